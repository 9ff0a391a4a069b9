package testkit

import (
	"bufio"
	"io"
	"strings"
)

// A Stream reads server-sent events.
type Stream struct {
	body  io.Closer
	lines *bufio.Reader
}

func newStream(body io.ReadCloser) *Stream { return &Stream{body, bufio.NewReader(body)} }

// Line returns the next line, without its end. The error is io.EOF if the server ended the stream cleanly.
func (s *Stream) Line() (string, error) {
	line, err := s.lines.ReadString('\n')
	return strings.TrimSuffix(line, "\n"), err
}

// Next returns the fields of the next message by their names. It passes over comments.
func (s *Stream) Next() (map[string]string, error) {
	message := map[string]string{}
	for {
		line, err := s.Line()
		if err != nil {
			return nil, err
		}
		if line == "" && len(message) > 0 {
			return message, nil
		}
		if name, value, _ := strings.Cut(line, ": "); name != "" {
			message[name] = value
		}
	}
}

// Close hangs up.
func (s *Stream) Close() { _ = s.body.Close() }
