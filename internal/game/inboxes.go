package game

import (
	"context"
	"maps"
	"math"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/feed"
	"digitduel/internal/game/rules"
	"digitduel/internal/job"
)

const (
	// tombstoneLifetime is how long the store lists a match that has finished or gone.
	tombstoneLifetime = time.Minute

	// maxPollGap is the longest time between two polls in which no tombstone can be missed.
	maxPollGap = tombstoneLifetime / 2
)

// An InboxStore tells what tokens' streams must send.
type InboxStore interface {
	// Activity returns, for each owner, the matches that it takes part in and that are
	// unfinished, and its tombstones: matches that lately finished, changed after finishing,
	// were deleted, or that it left.
	Activity(ctx context.Context, owners ...rules.Owner) (map[rules.Owner]Activity, error)

	// DropTombstones drops those from before a time.
	DropTombstones(ctx context.Context, before time.Time) error
}

// Activity is the versions of matches, by id. That of a deleted one is Deleted.
type Activity map[uuid.UUID]int

// Deleted comes after every version.
const Deleted = math.MaxInt32

// An inbox is the latest that this instance knows of a watched token.
type inbox struct {
	owner    rules.Owner
	activity Activity
	changes  int  // counts the values of activity
	broken   bool // a change may have been missed
	restarts int  // counts the times that the store was found to have lost changes
}

// inboxes keeps the inbox of each watched token current.
type inboxes struct {
	*feed.Hub[uuid.UUID, inbox]
	store    Store
	lastPoll time.Time
}

func newInboxes(store Store, jobs *job.Runner, now func() time.Time) *inboxes {
	in := &inboxes{store: store, lastPoll: time.Now()}
	in.Hub = feed.NewHub(jobs, "refresh_inboxes", nil, in.refresh)
	jobs.Every("poll_inboxes", pollPeriod, func(ctx context.Context) error { return admit.Background(ctx, in.poll) })
	jobs.Every("forget_endings", tombstoneLifetime/6, func(ctx context.Context) error {
		return admit.Background(ctx, func(ctx context.Context) error { return store.DropTombstones(ctx, now().Add(-tombstoneLifetime)) })
	})
	return in
}

// topicOf is enough of an owner to tell it from all others.
func topicOf(owner rules.Owner) uuid.UUID { return uuid.UUID(owner[:16]) }

func (in *inboxes) refresh(ctx context.Context, topic uuid.UUID, have inbox) error {
	found, err := in.store.Activity(ctx, have.owner)
	if err != nil {
		return err
	}
	lost, err := have.activity.lostIn(ctx, in.store, found[have.owner])
	if err != nil {
		return err
	}
	in.Update(topic, func(box inbox) (inbox, bool) {
		changed := !maps.Equal(box.activity, found[have.owner])
		box = box.restartIf(lost, have)
		box.activity, box.changes = found[have.owner], box.changes+1
		return box, changed
	})
	return nil
}

// poll finds the changes whose notice was lost, in one query.
func (in *inboxes) poll(ctx context.Context) (err error) {
	var owners []rules.Owner
	for _, topic := range in.Keys() {
		if box, _ := in.Value(topic); box.owner != rules.Nobody {
			owners = append(owners, box.owner)
		}
	}
	var found map[rules.Owner]Activity
	if owners != nil {
		found, err = in.store.Activity(ctx, owners...)
	}
	if err != nil {
		return err
	}
	late := time.Since(in.lastPoll) > maxPollGap
	in.lastPoll = time.Now()
	for _, owner := range owners {
		if box, _ := in.Value(topicOf(owner)); late {
			in.Update(topicOf(owner), func(box inbox) (inbox, bool) { return inbox{owner: box.owner, broken: true}, true })
		} else if !maps.Equal(box.activity, found[owner]) {
			in.Invalidate(topicOf(owner))
		}
	}
	return nil
}
