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
	// endingLifetime is how long the store lists a match that has finished or gone.
	endingLifetime = time.Minute

	// maxBlindTime without a look at the store may have let such a match pass unseen.
	maxBlindTime = endingLifetime / 2
)

// An InboxStore tells what tokens' streams must send.
type InboxStore interface {
	// Activity returns, for each owner, the matches that it takes part in and that are
	// unfinished, and its endings: matches that lately finished, changed after finishing,
	// were deleted, or that it left.
	Activity(ctx context.Context, owners []rules.Owner) (map[rules.Owner]Activity, error)

	// ForgetEndings drops the endings from before a time.
	ForgetEndings(ctx context.Context, before time.Time) error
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
}

// inboxes keeps the inbox of each watched token current. It is also the job that polls
// for changes whose notice was lost.
type inboxes struct {
	*feed.Hub[uuid.UUID, inbox]
	store    InboxStore
	lastPoll time.Time
}

func newInboxes(store InboxStore, jobs *job.Runner) *inboxes {
	in := &inboxes{store: store, lastPoll: time.Now()}
	in.Hub = feed.NewHub(jobs, "refresh_inboxes", in.refresh)
	jobs.Every(pollPeriod, in)
	return in
}

// topicOf is enough of an owner to tell it from all others.
func topicOf(owner rules.Owner) uuid.UUID { return uuid.UUID(owner[:16]) }

func (in *inboxes) look(ctx context.Context, owners ...rules.Owner) (map[rules.Owner]Activity, error) {
	return admit.WithStoreTimeout(ctx, func(ctx context.Context) (map[rules.Owner]Activity, error) {
		return in.store.Activity(ctx, owners)
	})
}

func (in *inboxes) refresh(ctx context.Context, topic uuid.UUID, have inbox) error {
	found, err := in.look(ctx, have.owner)
	if err != nil {
		return err
	}
	in.Update(topic, func(box inbox) (inbox, bool) {
		changed := !maps.Equal(box.activity, found[have.owner])
		box.activity, box.changes = found[have.owner], box.changes+1
		return box, changed
	})
	return nil
}

func (*inboxes) Name() string { return "poll_inboxes" }

// Run compares every inbox with the store, in one query.
func (in *inboxes) Run(ctx context.Context) (err error) {
	var owners []rules.Owner
	for _, topic := range in.Keys() {
		if box, _ := in.Value(topic); box.owner != rules.Nobody {
			owners = append(owners, box.owner)
		}
	}
	var found map[rules.Owner]Activity
	if owners != nil {
		if found, err = in.look(ctx, owners...); err != nil {
			return err
		}
	}
	wasBlind := time.Since(in.lastPoll) > maxBlindTime
	in.lastPoll = time.Now()
	for _, owner := range owners {
		if box, _ := in.Value(topicOf(owner)); wasBlind {
			in.Update(topicOf(owner), func(box inbox) (inbox, bool) { return inbox{owner: box.owner, broken: true}, true })
		} else if !maps.Equal(box.activity, found[owner]) {
			in.Invalidate(topicOf(owner))
		}
	}
	return nil
}

// An endingsJob drops the endings that every stream has had time to see.
type endingsJob struct {
	store InboxStore
	now   func() time.Time
}

func (endingsJob) Name() string { return "forget_endings" }

func (j endingsJob) Run(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, admit.StoreTimeout)
	defer cancel()
	return j.store.ForgetEndings(ctx, j.now().Add(-endingLifetime))
}
