package bench

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"digitduel/test/testkit"
)

// A socket is one connection to a server. It takes far less of the two cores than
// net/http's client, whose goroutines would be measured along with the server.
type socket struct {
	conn net.Conn
	in   *bufio.Reader
	out  []byte
	body bytes.Buffer
}

var keys atomic.Int64

func address(server *testkit.Server) string { return strings.TrimPrefix(server.URL, "http://") }

func dial(address string) (*socket, error) {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	return &socket{conn: conn, in: bufio.NewReaderSize(conn, 2048)}, conn.SetDeadline(time.Now().Add(5 * time.Minute))
}

func (s *socket) write(line, token, body string) error {
	s.out = fmt.Appendf(s.out[:0], "%s HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\nIdempotency-Key: %d\r\nContent-Length: %d\r\n\r\n%s",
		line, token, keys.Add(1), len(body), body)
	_, err := s.conn.Write(s.out)
	return err
}

// send returns an answer's body, which is good until the next call, and an error unless it is a 2xx.
func (s *socket) send(line, token, body string) ([]byte, error) {
	if err := s.write(line, token, body); err != nil {
		return nil, err
	}
	status, length := "", int64(0)
	for {
		header, err := s.in.ReadSlice('\n')
		if err != nil {
			return nil, err
		}
		if status == "" {
			status = string(header[len("HTTP/1.1 "):][:3])
		} else if value, found := bytes.CutPrefix(header, []byte("Content-Length:")); found {
			length, _ = strconv.ParseInt(string(bytes.TrimSpace(value)), 10, 64)
		} else if len(header) == len("\r\n") {
			break
		}
	}
	s.body.Reset()
	if _, err := io.CopyN(&s.body, s.in, length); err != nil {
		return nil, err
	}
	if status[0] != '2' {
		return s.body.Bytes(), fmt.Errorf("%s: %s %s", line, status, s.body.Bytes())
	}
	return s.body.Bytes(), nil
}

// nextMessage waits for a stream's next message.
func (s *socket) nextMessage() error {
	for isData := false; ; {
		line, more, err := s.in.ReadLine()
		isData = isData || bytes.HasPrefix(line, []byte("data:"))
		if err != nil || isData && !more {
			return err
		}
	}
}

// A socketPool lends the sockets to one server.
type socketPool chan *socket

func newSocketPool(b *testing.B, address string, size int) socketPool {
	pool := make(socketPool, size)
	for range size {
		s, err := dial(address)
		ok(b, err)
		b.Cleanup(func() { _ = s.conn.Close() })
		pool <- s
	}
	return pool
}

func (p socketPool) send(line, token, body string, read func([]byte) error) error {
	s := <-p
	defer func() { p <- s }()
	answer, err := s.send(line, token, body)
	if err != nil {
		return err
	}
	return read(answer)
}
