package main

import (
	"bytes"
	"io"
	"log/slog"
	"sync"
	"time"
)

// logDelay is the longest that a request's line waits for others.
const logDelay = 20 * time.Millisecond

// newLog returns the server's log, and a function to call before exiting. Requests' lines
// are written several at a time, since a system call for each would cost a move about 3%.
// Any other line goes at once, after those before it.
func newLog(out io.Writer, level slog.Level) (_ *slog.Logger, flush func()) {
	w := &delayedWriter{out: out}
	return slog.New(slog.NewJSONHandler(w, &slog.HandlerOptions{Level: level})), w.flush
}

// A delayedWriter is no bufio.Writer, which would stay silent for ever after one failed write.
type delayedWriter struct {
	mu      sync.Mutex
	out     io.Writer
	waiting bytes.Buffer
}

var requestLine = []byte(`"msg":"request",`)

func (w *delayedWriter) Write(line []byte) (int, error) {
	w.mu.Lock()
	first := w.waiting.Len() == 0
	w.waiting.Write(line)
	w.mu.Unlock()
	if !bytes.Contains(line, requestLine) {
		w.flush()
	} else if first {
		time.AfterFunc(logDelay, w.flush)
	}
	return len(line), nil
}

func (w *delayedWriter) flush() {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, _ = w.waiting.WriteTo(w.out)
	w.waiting.Reset()
}
