package faults

import (
	"bytes"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
)

// A proxy stands between a server and its Postgres, and fails as a network does.
type proxy struct {
	url    string // of the database, by way of the proxy
	target string
	ended  <-chan struct{}

	gate   sync.RWMutex // locked while the proxy hangs
	doomed atomic.Pointer[string]
	mutes  atomic.Int64 // how often mute has been called
}

func startProxy(t *testing.T, database string) *proxy {
	t.Helper()
	u, err := url.Parse(database)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })

	p := &proxy{target: u.Host, ended: t.Context().Done()}
	u.Host = listener.Addr().String()
	p.url = u.String()
	go func() {
		for {
			server, err := listener.Accept()
			if err != nil {
				return
			}
			go p.connect(server)
		}
	}()
	return p
}

// hang stops all forwarding, but closes nothing. What was held back is delivered
// on resuming, however late that is.
func (p *proxy) hang(t *testing.T) (resume func()) {
	p.gate.Lock()
	resume = sync.OnceFunc(p.gate.Unlock)
	t.Cleanup(resume)
	return resume
}

// mute drops all that is sent on the connections that are open, and never closes
// them, as after a failover. New ones work.
func (p *proxy) mute() { p.mutes.Add(1) }

// loseAnswerTo lets the next query that holds text through, and cuts its
// connection when Postgres answers.
func (p *proxy) loseAnswerTo(text string) {
	p.doomed.Store(&text)
}

func (p *proxy) connect(server net.Conn) {
	postgres, err := net.Dial("tcp", p.target)
	if err != nil {
		_ = server.Close()
		return
	}
	var cut atomic.Bool
	go p.forward(server, postgres, func(query []byte) bool {
		if text := p.doomed.Load(); text != nil && bytes.Contains(query, []byte(*text)) {
			p.doomed.Store(nil)
			cut.Store(true)
		}
		return true
	})
	p.forward(postgres, server, func([]byte) bool { return !cut.Load() })
}

// forward copies for as long as pass allows, and then passes on the end too.
func (p *proxy) forward(from, to net.Conn, pass func([]byte) bool) {
	buffer, mutes := make([]byte, 64<<10), p.mutes.Load()
	for {
		n, err := from.Read(buffer)
		p.waitWhileHanging()
		if p.mutes.Load() != mutes {
			<-p.ended
			break
		}
		if err != nil || !pass(buffer[:n]) {
			break
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			break
		}
	}
	_ = to.Close()
}

func (p *proxy) waitWhileHanging() {
	p.gate.RLock()
	defer p.gate.RUnlock()
}
