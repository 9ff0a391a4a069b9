// Package game has the use cases of a match. Each loads the match, applies the
// rules, commits the change if nobody else got there first, and only then tells
// anyone about it.
package game

import (
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/feed"
	"digitduel/internal/game/rules"
	"digitduel/internal/job"
)

// Config is what a Service needs.
type Config struct {
	Store Store
	Gate  *admit.Gate
	Relay *feed.Relay
	Jobs  *job.Runner

	// Now is the clock, in whole milliseconds.
	Now func() time.Time

	// OnCommit is told of the changes that each transaction made, and its length.
	OnCommit func(changes []*Change, took time.Duration)
}

// A Service is one instance's way to the matches. Any number may share a store.
type Service struct {
	finder  Finder
	gate    *admit.Gate
	now     func() time.Time
	matches *matches
	feeds   *feeds
	inboxes *inboxes
}

// New returns a Service, which works for as long as config.Jobs runs.
func New(config Config) *Service {
	s := &Service{finder: config.Store, gate: config.Gate, now: config.Now, feeds: newFeeds(config.Store, config.Jobs)}
	s.matches = newMatches(config)
	s.inboxes = newInboxes(config.Store, config.Jobs)
	config.Jobs.Every(endingLifetime/6, endingsJob{config.Store, config.Now})

	announceMatch := config.Relay.Handle("match", func(id uuid.UUID) {
		s.matches.cache.markStale(id)
		s.feeds.Invalidate(id)
	})
	announceToken := config.Relay.Handle("token", s.inboxes.Invalidate)
	tell := func(id uuid.UUID, owners []rules.Owner) {
		announceMatch(id)
		for _, owner := range owners {
			s.inboxes.Invalidate(topicOf(owner))
			announceToken(topicOf(owner))
		}
	}
	s.matches.committed = func(c *Change) {
		s.feeds.publish(c)
		tell(c.After.ID, c.Participants())
	}
	s.matches.deleted = func(id uuid.UUID, owners []rules.Owner) {
		s.feeds.Invalidate(id)
		tell(id, owners)
	}
	return s
}
