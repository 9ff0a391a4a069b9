package client

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/wire"
)

var errStreamTimeout = errors.New("the stream sent nothing for too long")

// Follow yields each event whose seq is above after, once and in order, with the
// match as it is then. Every connection starts with an update, which may have no
// events. It goes on past the match's end, until the caller breaks or it yields an
// error: ctx has ended, the match is gone, or the server was unreachable for RetryFor.
func (c *Client) Follow(ctx context.Context, id uuid.UUID, after int) iter.Seq2[wire.Update, error] {
	return stream[wire.Update](ctx, c, matchPath(id)+"/stream", strconv.Itoa(after))
}

// FollowMine yields the token's unfinished matches, and then each of its matches that
// changes. Every connection starts again in that way. It ends as Follow does.
func (c *Client) FollowMine(ctx context.Context) iter.Seq2[wire.MatchNews, error] {
	return stream[wire.MatchNews](ctx, c, "/v1/me/stream", "")
}

// stream yields the messages at path, and reconnects from the last one that had an id.
func stream[T any](ctx context.Context, c *Client, path, firstID string) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		tries, lastID := c.newRetrier(), firstID
		for {
			r := get(path)
			if lastID != "" {
				r.header = http.Header{"Last-Event-Id": {lastID}}
			}
			err := listen(ctx, c, tries.url(), r, func(id string, message T) bool {
				lastID = id
				tries.reset()
				return yield(message, nil)
			})
			if err == nil {
				return
			}
			if err := tries.wait(ctx, err); err != nil {
				var none T
				yield(none, err)
				return
			}
		}
	}
}

// listen reads one connection. It returns nil only if handle returns false.
func listen[T any](ctx context.Context, c *Client, base string, r request, handle func(id string, message T) bool) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	timer := time.AfterFunc(c.config.StreamTimeout, func() { cancel(errStreamTimeout) })
	defer timer.Stop()
	body, err := c.open(ctx, base, r)
	if err != nil {
		return err
	}
	defer func() { _ = body.Close() }()
	for lines := bufio.NewReader(timeoutReader{body, timer, c.config.StreamTimeout}); ; {
		id, message, err := readMessage[T](lines)
		if err != nil {
			return fmt.Errorf("reading the stream: %w", err)
		}
		if !handle(id, message) {
			return nil
		}
	}
}

// A timeoutReader runs its timer only during a read, so that a slow caller does not
// cause a timeout.
type timeoutReader struct {
	io.Reader
	timer *time.Timer
	limit time.Duration
}

func (w timeoutReader) Read(p []byte) (int, error) {
	w.timer.Reset(w.limit)
	defer w.timer.Stop()
	return w.Reader.Read(p)
}

// readMessage reads server-sent events up to the blank line that ends one with data.
func readMessage[T any](lines *bufio.Reader) (id string, message T, err error) {
	var data []byte
	for {
		line, err := lines.ReadString('\n')
		if err != nil {
			return "", message, err
		}
		line = strings.TrimRight(line, "\r\n")
		switch field, value, _ := strings.Cut(line, ":"); {
		case field == "id":
			id = strings.TrimSpace(value)
		case field == "data":
			data = append(data, value...)
		case line == "" && data != nil:
			err = json.Unmarshal(data, &message)
			return id, message, err
		}
	}
}
