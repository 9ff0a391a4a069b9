package connlimit

import (
	"context"
	"io"
	"net"
	"net/http"
)

type connKey struct{}

// Serve is server.Serve with at most limit connections open, hijacked ones
// included. It sets the server's ConnState and ConnContext, and wraps its Handler.
func Serve(server *http.Server, tcp *net.TCPListener, limit int) error {
	server.ConnContext = func(ctx context.Context, c net.Conn) context.Context {
		return context.WithValue(ctx, connKey{}, c)
	}
	server.ConnState = func(c net.Conn, state http.ConnState) {
		switch state {
		case http.StateIdle:
			c.(*conn).set(idle)
		case http.StateHijacked:
			c.(*conn).set(busy)
		}
	}
	next := server.Handler
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := r.Context().Value(connKey{}).(*conn)
		if r.Body == http.NoBody {
			c.set(busy)
		} else {
			c.set(awaiting)
			r = r.WithContext(r.Context()) // a copy, since net/http still needs its own Body
			r.Body = &body{r.Body, c}
		}
		next.ServeHTTP(w, r)
	})
	return server.Serve(&listener{TCPListener: tcp, limit: limit})
}

// A body marks its connection as busy once all of it has arrived.
type body struct {
	io.ReadCloser
	conn *conn
}

func (b *body) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if err == io.EOF {
		b.conn.set(busy)
	}
	return n, err
}
