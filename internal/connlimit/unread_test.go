//go:build unix

package connlimit_test

import (
	"errors"
	"io"
	"net"
	"net/http"
	"syscall"
	"testing"
	"time"

	"digitduel/internal/connlimit"
)

func TestLittleIsHeldForAClientThatDoesNotReadAndNothingOnceItIsCutOff(t *testing.T) {
	t.Parallel()
	tcp, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	taken := make(chan int, 1)
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		_ = conn.SetWriteDeadline(time.Now().Add(200 * time.Millisecond))
		n, _ := conn.Write(make([]byte, 8<<20))
		_ = conn.Close()
		taken <- n
	})}
	go func() { _ = connlimit.Serve(server, tcp, 1) }()
	t.Cleanup(func() { _ = server.Close() })

	client := (&fixture{T: t, addr: tcp.Addr().String()}).send(get)
	if n := <-taken; n > 1<<20 {
		t.Errorf("the two ends' buffers took %d bytes", n)
	}
	if _, err := io.Copy(io.Discard, client); !errors.Is(err, syscall.ECONNRESET) {
		t.Errorf("the connection was not reset: %v", err)
	}
}
