package testkit

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	"digitduel/internal/wire"
)

// A Caller sends one token's requests to any route. Unlike package client it never
// retries, so a test sees every failure.
type Caller struct {
	HTTP       *http.Client
	URL, Token string
}

// A Refusal is an answer that is no success.
type Refusal struct{ wire.Problem }

func (r Refusal) Error() string { return fmt.Sprintf("%d %s: %s", r.Status, r.Code, r.Detail) }

// Call sends a request such as "PUT /v1/queue". Unless they are nil, body is sent as JSON,
// and the answer is read into answer: as it is for a *[]byte, and else as JSON.
func (c Caller) Call(ctx context.Context, line string, body, answer any) error {
	response, err := c.open(ctx, line, body)
	if err != nil {
		return err
	}
	defer func() { _ = response.Close() }()
	data, err := io.ReadAll(response)
	if raw, isRaw := answer.(*[]byte); isRaw {
		*raw = data
	} else if err == nil && answer != nil {
		err = json.Unmarshal(data, answer)
	}
	return err
}

// Follow passes the data of a stream's messages to each, until that returns false or the stream ends.
func (c Caller) Follow(ctx context.Context, path string, each func(data []byte) bool) error {
	response, err := c.open(ctx, "GET "+path, nil)
	if err != nil {
		return err
	}
	defer func() { _ = response.Close() }()
	lines := bufio.NewScanner(response)
	for lines.Buffer(nil, 1<<20); lines.Scan(); {
		if data, found := bytes.CutPrefix(lines.Bytes(), []byte("data: ")); found && !each(data) {
			return nil
		}
	}
	return cmp.Or(lines.Err(), io.ErrUnexpectedEOF)
}

func (c Caller) open(ctx context.Context, line string, body any) (io.ReadCloser, error) {
	var content bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&content).Encode(body); err != nil {
			return nil, err
		}
	}
	method, path, _ := strings.Cut(line, " ")
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, &content)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	if method == http.MethodPost {
		request.Header.Set("Idempotency-Key", rand.Text())
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode < http.StatusMultipleChoices {
		return response.Body, nil
	}
	defer func() { _ = response.Body.Close() }()
	var refused Refusal
	if err := json.NewDecoder(response.Body).Decode(&refused.Problem); err != nil {
		return nil, err
	}
	return nil, fmt.Errorf("%s: %w", line, refused)
}
