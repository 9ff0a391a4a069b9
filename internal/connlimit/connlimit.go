// Package connlimit bounds an HTTP server's open connections. At the bound it
// makes room by closing one on which the server is only waiting for the client,
// so that idle or stalled clients cannot keep others out. It also bounds what the
// kernel holds for a client that does not read.
package connlimit

import (
	"container/list"
	"errors"
	"net"
	"os"
	"sync"
	"time"
)

const (
	// grace is how long a client may take over its next step before it counts as
	// stalled. Without it a burst of new connections would close one another.
	grace = time.Second

	// recheck is how often a full listener looks for room.
	recheck = 5 * time.Millisecond

	// sendBuffer, which Linux doubles, replaces one that grows to megabytes. A write's
	// time limit counts only once the buffer is full.
	sendBuffer = 64 << 10
)

type state int

const (
	busy     state = iota // being served, or streaming
	idle                  // between requests
	awaiting              // the client is to send a request, finish one, or read a large answer
	closed
)

type listener struct {
	*net.TCPListener
	limit int

	mu             sync.Mutex
	stopped        bool
	open           int
	idle, awaiting list.List // of *conn, oldest first
}

// Accept holds one connection beyond the limit while it makes room for it. The
// others wait in the system's backlog, where they take no descriptor.
func (l *listener) Accept() (net.Conn, error) {
	tcp, err := l.AcceptTCP()
	if err != nil {
		return nil, err
	}
	_ = tcp.SetWriteBuffer(sendBuffer) // fails only if the client has gone
	for {
		l.mu.Lock()
		if l.stopped {
			l.mu.Unlock()
			_ = tcp.Close()
			return nil, net.ErrClosed
		}
		if l.open < l.limit {
			l.open++
			l.mu.Unlock()
			c := &conn{TCPConn: tcp, listener: l}
			c.set(awaiting)
			return c, nil
		}
		unused := l.takeUnused()
		l.mu.Unlock()
		if unused != nil {
			_ = unused.TCPConn.Close()
		} else {
			time.Sleep(recheck)
		}
	}
}

// takeUnused gives up the longest stalled connection, or else the longest idle
// one, for the caller to close. It returns nil if all are in use.
func (l *listener) takeUnused() *conn {
	oldest := l.awaiting.Front()
	if oldest == nil || time.Since(oldest.Value.(*conn).since) < grace {
		oldest = l.idle.Front()
	}
	if oldest == nil {
		return nil
	}
	c := oldest.Value.(*conn)
	l.move(c, closed)
	return c
}

func (l *listener) Close() error {
	l.mu.Lock()
	l.stopped = true
	l.mu.Unlock()
	return l.TCPListener.Close()
}

// move changes a connection's state. The caller holds the lock.
func (l *listener) move(c *conn, to state) {
	switch c.state {
	case closed:
		return
	case idle:
		l.idle.Remove(c.entry)
	case awaiting:
		l.awaiting.Remove(c.entry)
	case busy:
	}
	c.state = to
	switch to {
	case closed:
		l.open--
	case idle:
		c.entry = l.idle.PushBack(c)
	case awaiting:
		c.entry, c.since = l.awaiting.PushBack(c), time.Now()
	case busy:
	}
}

type conn struct {
	*net.TCPConn
	listener *listener

	// The listener's lock guards these.
	state state
	entry *list.Element
	since time.Time
}

func (c *conn) set(to state) {
	c.listener.mu.Lock()
	defer c.listener.mu.Unlock()
	c.listener.move(c, to)
}

// largeWrite is the size from which a write is likely to wait for the client.
const largeWrite = 16 << 10

func (c *conn) Write(p []byte) (int, error) {
	if len(p) >= largeWrite {
		c.set(awaiting)
		defer c.set(busy)
	}
	n, err := c.TCPConn.Write(p)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		_ = c.SetLinger(0) // or the kernel would keep what is unsent for minutes after Close
	}
	return n, err
}

func (c *conn) Close() error {
	defer c.set(closed)
	return c.TCPConn.Close()
}
