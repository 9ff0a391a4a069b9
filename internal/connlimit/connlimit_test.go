package connlimit_test

import (
	"bufio"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"testing"
	"time"

	"digitduel/internal/connlimit"
)

const (
	get  = "GET / HTTP/1.1\r\nHost: test\r\n\r\n"
	hold = "POST /hold HTTP/1.1\r\nHost: test\r\nContent-Length: 1\r\n\r\nx"
)

// A fixture answers /hold only when it is released, and /large without end.
type fixture struct {
	*testing.T
	server        *http.Server
	addr          string
	held, release chan struct{}
}

func start(t *testing.T, limit int) *fixture {
	tcp, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	s := &fixture{T: t, addr: tcp.Addr().String(), held: make(chan struct{}), release: make(chan struct{})}
	s.server = &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, err := io.ReadAll(r.Body)
		if r.URL.Path == "/hold" {
			s.held <- struct{}{}
			<-s.release
		}
		for r.URL.Path == "/large" && err == nil {
			_, err = w.Write(make([]byte, 1<<20))
		}
	})}
	go func() { _ = connlimit.Serve(s.server, tcp, limit) }()
	t.Cleanup(func() { _ = s.server.Close() })
	return s
}

func (s *fixture) send(text string) net.Conn {
	conn, err := net.Dial("tcp", s.addr)
	if err != nil {
		s.Fatal(err)
	}
	s.Cleanup(func() { _ = conn.Close() })
	_, _ = io.WriteString(conn, text)
	return conn
}

func answer(conn net.Conn, within time.Duration) error {
	_ = conn.SetReadDeadline(time.Now().Add(within))
	_, err := http.ReadResponse(bufio.NewReader(conn), nil)
	return err
}

func (s *fixture) wantAnswer(conn net.Conn) {
	s.Helper()
	if err := answer(conn, time.Minute); err != nil {
		s.Fatal(err)
	}
}

func TestAnUnusedConnectionMakesRoomAndABusyOneStays(t *testing.T) {
	t.Parallel()
	for name, sent := range map[string]string{
		"silent":          "",
		"idle":            get,
		"half its header": "GET / HT",
		"half its body":   "POST / HTTP/1.1\r\nHost: test\r\nContent-Length: 2\r\n\r\nx",
		"not reading":     "GET /large HTTP/1.1\r\nHost: test\r\n\r\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, 2)
			busy := s.send(hold)
			<-s.held
			unused := s.send(sent)
			s.wantAnswer(s.send(get))
			_ = unused.SetReadDeadline(time.Now().Add(time.Minute))
			if _, err := io.Copy(io.Discard, unused); errors.Is(err, os.ErrDeadlineExceeded) {
				t.Error("the unused connection is still open")
			}
			close(s.release)
			s.wantAnswer(busy)
		})
	}
}

func TestWhileAllAreBusyTheNextWaits(t *testing.T) {
	t.Parallel()
	s := start(t, 1)
	busy := s.send(hold)
	<-s.held
	next := s.send(get)
	if err := answer(next, 100*time.Millisecond); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Fatalf("a connection past the limit got %v", err)
	}
	close(s.release)
	s.wantAnswer(busy)
	s.wantAnswer(next)
}
