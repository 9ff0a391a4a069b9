package game

import (
	"bytes"
	"context"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/feed"
	"digitduel/internal/game/rules"
)

const (
	// A match is listed as recently changed by its first change in each listingPeriod, so most moves write nothing for it.
	listingPeriod   = 15 * time.Second
	listingLifetime = 90 * time.Second

	// maxPollGap is the longest time between two polls in which no listing can be missed, with time to spare for its commit.
	maxPollGap = listingLifetime - 2*listingPeriod

	// refreshGapPerMatch is about twenty times what a match adds to a refresh.
	refreshGapPerMatch = 100 * time.Microsecond
)

// An InboxStore tells what tokens' streams must send.
type InboxStore interface {
	// Activity returns, for each owner, its matches that are listed as recently changed: by a change
	// that BeginsPeriod, by the owner's joining or leaving, or by their deletion.
	Activity(ctx context.Context, owners ...rules.Owner) (map[rules.Owner]Activity, error)

	// DropActivity drops the listings from before a time.
	DropActivity(ctx context.Context, before time.Time) error
}

// BeginsPeriod reports whether a change must list its match as recently changed.
func (c *Change) BeginsPeriod() bool {
	const seconds = int64(listingPeriod / time.Second)
	return c.Creates() || c.Before.UpdatedAt.Unix()/seconds != c.After.UpdatedAt.Unix()/seconds
}

// Activity is the versions of matches, by id. That of a deleted one is Deleted.
type Activity map[uuid.UUID]int

// Deleted comes after every version.
const Deleted = math.MaxInt32

// An inbox is the latest that this instance knows of a watched token. All the token's streams share
// it, and it has nothing of the matches that have not changed lately.
type inbox struct {
	owner    rules.Owner // Nobody until activity has been read
	activity Activity

	changes []numberedChange // each listed match's last since the first read, in order
	latest  int              // the last number that was given
	expired int              // the highest number of those that are no longer listed

	restarts int // counts the times that changes were missed or lost, which ends the streams
}

type numberedChange struct {
	MatchVersion
	number int
}

// advance numbers the changes that a later read shows.
func (box inbox) advance(found Activity) inbox {
	var changed []MatchVersion
	for id, version := range found {
		if version != box.activity[id] {
			changed = append(changed, MatchVersion{ID: id, Version: version})
		}
	}
	slices.SortFunc(changed, func(a, b MatchVersion) int { return bytes.Compare(a.ID[:], b.ID[:]) })
	next := box
	next.activity, next.changes = found, make([]numberedChange, 0, len(box.changes)+len(changed))
	for _, c := range box.changes {
		switch found[c.ID] {
		case c.Version:
			next.changes = append(next.changes, c)
		case 0:
			next.expired = max(next.expired, c.number)
		}
	}
	for _, match := range changed {
		next.latest++
		next.changes = append(next.changes, numberedChange{match, next.latest})
	}
	return next
}

func (box inbox) refreshGap() time.Duration {
	return time.Duration(len(box.activity)) * refreshGapPerMatch
}

// inboxes keeps the inbox of each watched token current.
type inboxes struct {
	*feed.Hub[uuid.UUID, inbox]
	config   Config
	lastPoll time.Time
}

func newInboxes(config Config) *inboxes {
	in := &inboxes{config: config, lastPoll: time.Now()}
	in.Hub = feed.NewHub(config.Jobs, "refresh_inboxes", inbox.refreshGap, in.refresh)
	config.Jobs.Every("poll_inboxes", pollPeriod, func(ctx context.Context) error { return admit.Background(ctx, in.poll) })
	config.Jobs.Every("forget_endings", listingPeriod, func(ctx context.Context) error { return admit.Background(ctx, in.dropOld) })
	return in
}

// topicOf is enough of an owner to tell it from all others.
func topicOf(owner rules.Owner) uuid.UUID { return uuid.UUID(owner[:16]) }

// load makes a token's first read, unless another stream's comes first, and returns how many matches it listed.
func (in *inboxes) load(ctx context.Context, owner rules.Owner) (int, error) {
	found, err := in.config.Store.Activity(ctx, owner)
	if err != nil {
		return 0, err
	}
	in.Update(topicOf(owner), func(box inbox) (inbox, bool) {
		return inbox{owner: owner, activity: found[owner], restarts: box.restarts}, box.owner == rules.Nobody
	})
	in.Invalidate(topicOf(owner)) // for any notice that came meanwhile
	return len(found[owner]), nil
}

func (in *inboxes) refresh(ctx context.Context, topic uuid.UUID, have inbox) error {
	if have.owner == rules.Nobody {
		return nil
	}
	found, err := in.config.Store.Activity(ctx, have.owner)
	if err != nil || maps.Equal(have.activity, found[have.owner]) {
		return err
	}
	lost, err := have.activity.lostIn(ctx, in.config.Store, found[have.owner])
	if err != nil {
		return err
	} else if lost {
		in.restart(have)
		return nil
	}
	next := have.advance(found[have.owner])
	in.Update(topic, func(box inbox) (inbox, bool) { return next, box.restarts == have.restarts })
	return nil
}

// restart ends a token's streams, unless that has been done since its inbox was known.
func (in *inboxes) restart(known inbox) {
	in.Update(topicOf(known.owner), func(box inbox) (inbox, bool) {
		return inbox{restarts: box.restarts + 1}, box.restarts == known.restarts
	})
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
		found, err = in.config.Store.Activity(ctx, owners...)
	}
	if err != nil {
		return err
	}
	// Listings outlast an outage of the whole service, but not one of this instance alone.
	late := time.Since(in.lastPoll) > maxPollGap
	upSince, known := in.config.UpSince()
	missed := late && known && in.config.Now().Sub(upSince) > maxPollGap
	if !late || known {
		in.lastPoll = time.Now()
	}
	for _, owner := range owners {
		if box, _ := in.Value(topicOf(owner)); missed {
			in.restart(box)
		} else if !maps.Equal(box.activity, found[owner]) {
			in.Invalidate(topicOf(owner))
		}
	}
	return nil
}

// dropOld waits after an outage until every instance has had time to poll.
func (in *inboxes) dropOld(ctx context.Context) error {
	before := in.config.Now().Add(-listingLifetime)
	if upSince, known := in.config.UpSince(); !known || upSince.After(before) {
		return nil
	}
	return in.config.Store.DropActivity(ctx, before)
}
