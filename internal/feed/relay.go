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

	// announceGap gathers changes under load. A lone change is announced at once.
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

// Handle adds a kind of topic, before Start. changed is called when another instance announces one.
func (r *Relay) Handle(kind string, changed func(uuid.UUID)) { r.handlers[kind] = changed }

// Announce tells other instances that a topic has changed, unless too many notices are waiting.
func (r *Relay) Announce(kind string, id uuid.UUID) {
	select {
	case r.outgoing <- notice{kind, id}:
	default:
	}
}

// Start announces and listens for as long as the runner runs.
func (r *Relay) Start(runner *job.Runner) {
	runner.Every("announce", announceGap, r.send)
	runner.Every("listen", restartDelay, func(ctx context.Context) error {
		return r.transport.Listen(ctx, func() { runner.Report("listen", nil) }, r.hear)
	})
}

// send waits for a notice, and sends it with all others that are waiting.
func (r *Relay) send(ctx context.Context) error {
	distinct := map[notice]bool{}
	select {
	case first := <-r.outgoing:
		distinct[first] = true
	case <-ctx.Done():
		return nil
	}
	for range len(r.outgoing) {
		distinct[<-r.outgoing] = true
	}
	notices := make([]string, 0, len(distinct))
	for n := range distinct {
		notices = append(notices, n.kind+":"+n.id.String())
	}
	return admit.Background(ctx, func(ctx context.Context) error { return r.transport.Announce(ctx, notices) })
}

func (r *Relay) hear(notice string) {
	kind, text, _ := strings.Cut(notice, ":")
	if id, err := uuid.Parse(text); err == nil && r.handlers[kind] != nil {
		r.handlers[kind](id)
	}
}
