package api

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"runtime/debug"
	"strconv"
	"sync"
	"time"

	"digitduel/internal/admit"
	"digitduel/internal/arena/account"
	"digitduel/internal/game/rules"
)

// streamBuffer is less than other connections get, since streams are many and last long.
const streamBuffer = 32 << 10

// retryDelay is how long a stream waits after finding the database away or busy.
const retryDelay = time.Second

// A source is what a stream follows: a match, a token or a room.
type source interface {
	// AfterNews calls wake, once and in a new goroutine, when next may have a message.
	AfterNews(wake func())
	// next returns a message with no data if there is none after all. An error ends the stream,
	// unless it says that the database is away or busy.
	next() (message, error)
	Close()
}

// A message is one event of a stream. Only a match's have ids.
type message struct {
	id   *int
	data any
}

// A stream sends one viewer a source's messages. It takes its connection over from
// net/http, whose buffers and deep stacks would triple the memory it holds.
type stream struct {
	*api
	conn        net.Conn
	releaseSlot func()
	pace        *pace
	address     string
	credential  account.Credential // zero for a caller with no token

	mu        sync.Mutex // held for each step
	source    source
	heartbeat *time.Timer
	ended     bool
}

// serveStream opens a source, if there is room for one more, and answers with its first
// messages and all that follow.
func (a *api) serveStream(c *call, pace *pace, open func() (source, []message, error)) error {
	releaseSlot, err := a.admitStream(c)
	if err != nil {
		return err
	}
	source, first, err := open()
	if err != nil {
		releaseSlot()
		return err
	}
	s := &stream{api: a, source: source, releaseSlot: releaseSlot, pace: pace, address: addressOf(c.r), credential: c.credential}
	text, err := opening(first)
	if err != nil {
		s.release()
		return err
	}
	c.turn.end(len(text))
	s.conn = c.hijack()
	if s.conn == nil {
		s.release()
		return nil
	}
	s.start(text)
	return nil
}

// hijack sends the headers and returns the connection, or nil if no body follows.
func (c *call) hijack() net.Conn {
	header := c.w.Header()
	header.Set("Content-Type", "text/event-stream")
	// Compressing proxies would hold the messages back, unless told not to transform them.
	header.Set("Cache-Control", "private, no-cache, no-transform")
	header.Set("X-Accel-Buffering", "no")       // or nginx holds the messages back
	header.Set("Transfer-Encoding", "identity") // tells net/http that the body ends when the connection does
	c.w.WriteHeader(http.StatusOK)
	control := http.NewResponseController(c.w)
	if c.r.Method == http.MethodHead || control.Flush() != nil {
		return nil
	}
	conn, _, _ := control.Hijack()
	if tcp, ok := conn.(interface{ SetWriteBuffer(int) error }); ok {
		_ = tcp.SetWriteBuffer(streamBuffer) // fails only if the client has gone
	}
	return conn
}

func (s *stream) release() {
	s.source.Close()
	s.releaseSlot()
}

// start leaves one goroutine, which waits for the end. Each message is sent by a new one.
func (s *stream) start(opening []byte) {
	s.step(func() error {
		s.heartbeat = time.AfterFunc(s.Timeouts.Heartbeat, s.beat)
		go s.awaitEnd(s.Metrics.StreamOpened())
		s.source.AfterNews(s.follow)
		return s.send(opening)
	})
}

// awaitEnd returns once the connection is closed at either end, or the client has sent
// 64 bytes, which no client of a stream does.
func (s *stream) awaitEnd(countClosed func()) {
	if s.credential.Account != rules.Nobody {
		stop := s.Accounts.Watch(s.stopping, s.credential, s.disconnect)
		defer stop()
	}
	stopWatching := context.AfterFunc(s.stopping, s.disconnect)
	_, _ = io.ReadFull(s.conn, make([]byte, 64))
	s.disconnect()
	stopWatching()
	countClosed()

	s.mu.Lock()
	defer s.mu.Unlock()
	s.ended = true
	s.heartbeat.Stop()
	s.release()
}

// disconnect does not tell the client why, since it reconnects in every case.
func (s *stream) disconnect() { _ = s.conn.Close() }

// step does one thing at a time with a stream that is still open, and ends it if that fails.
func (s *stream) step(do func() error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil { // as net/http would have done
			s.Log.Error("stream failed", "error", cause, "stack", string(debug.Stack()))
			s.ended = true
			s.disconnect()
		}
	}()
	if !s.ended && do() != nil {
		s.ended = true
		s.disconnect()
	}
}

func (s *stream) follow() {
	s.step(func() error {
		turn := s.pace.await(s.address)
		defer turn.end(0)
		next, err := s.source.next()
		if errors.Is(err, admit.ErrUnavailable) || errors.Is(err, admit.ErrServerFull) {
			time.AfterFunc(retryDelay, s.follow)
			return nil
		}
		if err == nil && next.data != nil {
			err = s.sendMessage(next, turn)
		}
		s.source.AfterNews(s.follow)
		return err
	})
}

func (s *stream) beat() {
	s.step(func() error { return s.send([]byte(comment)) })
}

const comment = ": still here\n\n"

// opening is the text of a stream's first messages, or else a comment, so that the reader sees it open.
func opening(messages []message) (text []byte, _ error) {
	if len(messages) == 0 {
		return []byte(comment), nil
	}
	for _, m := range messages {
		if err := m.encode(func(lines []byte) { text = append(text, lines...) }); err != nil {
			return nil, err
		}
	}
	return text, nil
}

// encode calls use with the message's lines, which it may not keep.
func (m message) encode(use func(lines []byte)) error {
	prefix := "data: "
	if m.id != nil {
		prefix = "id: " + strconv.Itoa(*m.id) + "\n" + prefix
	}
	return encode(prefix, m.data, func(lines []byte) error {
		use(append(lines, '\n'))
		return nil
	})
}

func (s *stream) sendMessage(m message, turn *turn) error {
	var sendErr error
	err := m.encode(func(lines []byte) {
		turn.end(len(lines))
		sendErr = s.send(lines)
	})
	if err != nil { // a bug, unlike a failure to send
		s.Log.Error("stream failed", "error", err)
	}
	return errors.Join(err, sendErr)
}

func (s *stream) send(message []byte) error {
	s.heartbeat.Reset(s.Timeouts.Heartbeat)
	if err := s.conn.SetWriteDeadline(time.Now().Add(s.Timeouts.Write)); err != nil {
		return err
	}
	_, err := s.conn.Write(message)
	return err
}
