package crowd

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"digitduel/test/testkit"
)

// deleted is the position of a stream whose subject has been deleted.
const deleted = math.MaxInt32

// A stream is a client that follows a match, a token or a room, and connects again whenever it is cut off.
type stream struct {
	*client
	kind, token, path string
	subject           uuid.UUID // whose deletion ends it
	lastID            string    // where it resumes, if its messages have ids

	onOpen func()
	check  func(data []byte)

	// It ends once its position, such as a match's version, has reached its goal.
	position, goal atomic.Int64
	ctx            context.Context
	cancel         context.CancelFunc
}

// newStream begins on the client's next instance, which has to hear of changes from another.
func (c *client) newStream(kind, token, path string, subject uuid.UUID) *stream {
	s := &stream{client: c.crowd.newClient(0, c.at+1), kind: kind, token: token, path: path, subject: subject, onOpen: func() {}}
	s.goal.Store(math.MaxInt64)
	s.ctx, s.cancel = context.WithCancel(c.crowd.ctx)
	return s
}

func (s *stream) start() { s.crowd.clients.Go(s.run) }

// endAt sets the goal, which the stream must then reach.
func (s *stream) endAt(goal int) {
	s.goal.Store(int64(goal))
	s.endIfThere()
	late := time.AfterFunc(patience, func() {
		s.crowd.fail(fmt.Errorf("%s, for %s, has stopped at %d, short of %d", s.path, s.subject, s.position.Load(), goal))
	})
	context.AfterFunc(s.ctx, func() { late.Stop() })
}

func (s *stream) reach(position int) {
	s.position.Store(int64(position))
	s.endIfThere()
}

func (s *stream) endIfThere() {
	if s.position.Load() >= s.goal.Load() {
		s.cancel()
	}
}

func (s *stream) run() {
	defer s.cancel()
	for opened, failures := 0, 1; s.ctx.Err() == nil; failures++ {
		var headers []string
		if s.lastID != "" {
			headers = []string{"Last-Event-ID", s.lastID}
		}
		switch answer, err := s.caller(s.token).Send(s.ctx, "GET "+s.path, nil, headers...); {
		case err != nil || answer.Status == http.StatusServiceUnavailable:
		case answer.Status == http.StatusNotFound && s.crowd.Ledger.Deleted(s.subject):
			s.count("ended by a deletion")
			return
		case answer.Stream == nil:
			s.fatalf("%s got %s", s.path, answer)
		default:
			s.read(answer.Stream, opened > 0)
			opened, failures = opened+1, 1
		}
		s.failOver(failures)
	}
}

func (s *stream) read(messages *testkit.Stream, resumed bool) {
	defer messages.Close()
	s.onOpen()
	for first := true; ; first = false {
		message, err := messages.Next()
		if err != nil {
			return
		}
		s.lastID = message["id"]
		s.check([]byte(message["data"]))
		if resumed && first {
			s.count("resumed")
		}
	}
}

func (s *stream) decode(data []byte, message any) {
	if err := json.Unmarshal(data, message); err != nil {
		s.fatalf("%s sent %s: %v", s.path, data, err)
	}
}

func (s *stream) count(what string) { s.crowd.count(s.crowd.seen, "stream: "+s.kind+", "+what) }
