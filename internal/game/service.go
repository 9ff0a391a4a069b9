// Package game has the use cases of a match. Each checks who is asking, applies the
// rules, commits the change if nobody else got there first, and only then tells
// anyone about it.
package game

import (
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/batch"
	"digitduel/internal/feed"
	"digitduel/internal/game/rules"
	"digitduel/internal/job"
)

const (
	maxBatchSize = 256

	// extraBatchSize calls need not wait for the batch that is under way. With fewer,
	// what each batch costs outweighs the second CPU that Postgres can then use.
	extraBatchSize = 16
)

// Config is what a Service needs.
type Config struct {
	Store Store
	Gate  *admit.Gate
	Relay *feed.Relay
	Jobs  *job.Runner

	// Now is the clock, in whole milliseconds.
	Now func() time.Time

	// UpSince says when the service last came back from an outage. Deadlines wait
	// while that is not known.
	UpSince func() (_ time.Time, known bool)

	// OnCommit is told of the changes that each transaction made, and its length.
	OnCommit func(changes []*Change, took time.Duration)
}

// A Service is one instance's way to the matches. Any number may share a store.
type Service struct {
	config  Config
	store   Store
	cache   cache
	reads   *batch.Group[MatchQuery, Snapshot]
	commits *batch.Group[write, writeResult]
	feeds   *feeds
	inboxes *inboxes
}

// The kinds of topic that instances tell each other of.
const matchTopic, tokenTopic = "match", "token"

// New returns a Service, which works for as long as config.Jobs runs.
func New(config Config) *Service {
	store, jobs := config.Store, config.Jobs
	s := &Service{
		config: config, store: store, cache: newCache(), feeds: newFeeds(store, jobs), inboxes: newInboxes(config),
		reads: batch.New(jobs, batch.Config[MatchQuery, Snapshot]{
			Name: "read", MaxSize: maxBatchSize, Extra: 1, ExtraSize: extraBatchSize, Serve: store.Read,
		}),
		commits: batch.New(jobs, batch.Config[write, writeResult]{
			Name: "commit", MaxSize: maxBatchSize, Extra: 1, ExtraSize: extraBatchSize, Serve: committer{store, config.OnCommit}.serve,
		}),
	}
	config.Relay.Handle(tokenTopic, s.inboxes.Invalidate)
	config.Relay.Handle(matchTopic, func(id uuid.UUID) {
		s.cache.markStale(id)
		s.feeds.Invalidate(id)
	})
	return s
}

// announce tells other instances, and the streams of the participants' tokens, that a match has changed.
func (s *Service) announce(id uuid.UUID, participants []rules.Owner) {
	s.config.Relay.Announce(matchTopic, id)
	for _, owner := range participants {
		s.inboxes.Invalidate(topicOf(owner))
		s.config.Relay.Announce(tokenTopic, topicOf(owner))
	}
}
