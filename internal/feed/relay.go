package feed

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/job"
)

const (
	maxUnannounced = 4096

	// announceGap gathers changes under load. The first after a quiet spell goes at once.
	announceGap = 10 * time.Millisecond

	restartDelay = time.Second
)

// A Transport carries short notices, with no spaces in them, between instances.
type Transport interface {
	// Announce sends notices to the other instances. They may be lost.
	Announce(ctx context.Context, notices []string) error

	// Listen calls ready once it can hear other instances, and heard for each of
	// their notices, until ctx ends or the connection is lost.
	Listen(ctx context.Context, ready func(), heard func(notice string)) error
}

// A Relay tells other instances which topics have changed, so that their readers
// hear at once. A notice may be lost, so every hub needs a poll as well.
type Relay struct {
	transport Transport
	outgoing  chan notice
	handlers  map[string]func(uuid.UUID)
}

type notice struct {
	kind string
	id   uuid.UUID
}

// NewRelay returns a Relay that does nothing until it is started.
func NewRelay(transport Transport) *Relay {
	return &Relay{transport: transport, outgoing: make(chan notice, maxUnannounced), handlers: map[string]func(uuid.UUID){}}
}

// Handle adds a kind of topic, before Start. The returned function tells other
// instances that a topic has changed, and changed is called when one of them says so.
func (r *Relay) Handle(kind string, changed func(uuid.UUID)) (announce func(uuid.UUID)) {
	r.handlers[kind] = changed
	return func(id uuid.UUID) {
		select {
		case r.outgoing <- notice{kind, id}:
		default:
		}
	}
}

// Start announces and listens for as long as the runner runs.
func (r *Relay) Start(runner *job.Runner) {
	runner.Every(announceGap, announcer{r})
	runner.Every(restartDelay, listener{r, runner})
}

type announcer struct{ *Relay }

func (announcer) Name() string { return "announce" }

// Run waits for a notice, and sends it with all others that are waiting.
func (a announcer) Run(ctx context.Context) error {
	distinct := map[notice]bool{}
	select {
	case first := <-a.outgoing:
		distinct[first] = true
	case <-ctx.Done():
		return nil
	}
	for range len(a.outgoing) {
		distinct[<-a.outgoing] = true
	}
	notices := make([]string, 0, len(distinct))
	for n := range distinct {
		notices = append(notices, n.kind+":"+n.id.String())
	}
	ctx, cancel := context.WithTimeout(ctx, admit.StoreTimeout)
	defer cancel()
	return a.transport.Announce(ctx, notices)
}

type listener struct {
	*Relay
	runner *job.Runner
}

func (listener) Name() string { return "listen" }

func (l listener) Run(ctx context.Context) error {
	return l.transport.Listen(ctx, func() { l.runner.Report(l.Name(), nil) }, func(notice string) {
		kind, text, _ := strings.Cut(notice, ":")
		if id, err := uuid.Parse(text); err == nil && l.handlers[kind] != nil {
			l.handlers[kind](id)
		}
	})
}
