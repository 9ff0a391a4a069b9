package api

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// A stream sends one viewer the changes to a match. It takes its connection over
// from net/http, whose buffers and deep stacks would triple the memory it holds.
type stream struct {
	*api
	conn    net.Conn
	viewer  rules.Owner
	watcher *game.Watcher

	releaseSlot func()
}

func (a *api) openStream(c *call, id uuid.UUID) error {
	after, err := c.resumePoint()
	if err != nil {
		return err
	}
	releaseSlot, err := a.admitStream(c)
	if err != nil {
		return err
	}
	watcher, first, err := a.Game.Watch(c.r.Context(), id, after)
	if err != nil {
		releaseSlot()
		return err
	}
	s := &stream{api: a, viewer: c.owner, watcher: watcher, releaseSlot: releaseSlot}
	if s.conn = c.hijack(); s.conn == nil {
		s.release()
		return nil
	}
	go s.run(first)
	return nil
}

// resumePoint prefers the header, because EventSource reconnects to the same URL.
func (c *call) resumePoint() (*int, error) {
	var faults refusal.Faults
	after := number(&faults, "after", c.query(&faults).Get("after"), 0, maxSeq)
	if last := number(&faults, "Last-Event-ID", c.r.Header.Get("Last-Event-ID"), 0, maxSeq); last != nil {
		after = last
	}
	return after, faults.Err()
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
	return conn
}

func (s *stream) release() {
	s.watcher.Close()
	s.releaseSlot()
}

// run sends changes until something ends the stream. The client is not told
// why, since it reconnects in every case.
func (s *stream) run(first game.Outcome) {
	defer func() {
		if cause := recover(); cause != nil { // as net/http would have done
			s.Log.Error("stream failed", "error", cause, "stack", string(debug.Stack()))
		}
	}()
	defer s.release()
	defer s.Metrics.StreamOpened()()
	defer func() { _ = s.conn.Close() }()
	heartbeat, hungUp := time.NewTicker(s.Timeouts.Heartbeat), s.awaitHangUp()
	defer heartbeat.Stop()

	for err := s.sendUpdate(first); err == nil; {
		select {
		case <-s.watcher.Ready():
			var next game.Outcome
			if next, err = s.watcher.Next(context.Background()); len(next.Events) > 0 {
				err = s.sendUpdate(next)
			}
		case <-heartbeat.C:
			err = s.send([]byte(": still here\n\n"))
		case <-hungUp:
			return
		case <-s.stopping:
			return
		}
	}
}

// awaitHangUp closes a channel when the client disconnects, or has sent 64 bytes,
// which no client of a stream does.
func (s *stream) awaitHangUp() <-chan struct{} {
	gone := make(chan struct{})
	go func() {
		_, _ = io.ReadFull(s.conn, make([]byte, 64))
		close(gone)
	}()
	return gone
}

func (s *stream) sendUpdate(o game.Outcome) error {
	prefix := "id: " + strconv.Itoa(s.watcher.Seq()) + "\ndata: "
	update := view{m: o.Match, viewer: s.viewer}.update(o.Events)
	var sendErr error
	err := encode(prefix, update, func(lines []byte) error {
		sendErr = s.send(append(lines, '\n'))
		return nil
	})
	if err != nil { // a bug, unlike a failure to send
		s.Log.Error("stream failed", "error", err)
	}
	return errors.Join(err, sendErr)
}

func (s *stream) send(message []byte) error {
	if err := s.conn.SetWriteDeadline(time.Now().Add(s.Timeouts.Write)); err != nil {
		return err
	}
	_, err := s.conn.Write(message)
	return err
}
