package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/client"
	"digitduel/internal/game/rules"
	"digitduel/internal/load/choice"
	"digitduel/internal/wire"
)

// A player is one client. It has all the people's seats in its matches, so it
// knows of every move that belongs in their logs.
type player struct {
	run    *Run
	client *client.Client
	rand   *rand.Rand

	records       []*matchRecord
	latencies     []time.Duration // for each move's answer, retries included
	discrepancies []Discrepancy
}

// A matchRecord is what the server has acknowledged of one match.
type matchRecord struct {
	id    uuid.UUID
	plan  plan
	moves []move
}

// A move is a person's expression, "" for a skip, and its place in the log.
type move struct {
	seq        int
	expression string
}

func (p *player) play(ctx context.Context, stop <-chan struct{}) error {
	for !closed(stop) {
		if err := p.playMatch(ctx, stop); err != nil {
			return fmt.Errorf("playing: %w", err)
		}
	}
	return nil
}

// playMatch leaves a match at its first discrepancy, since more would only follow from it.
func (p *player) playMatch(ctx context.Context, stop <-chan struct{}) error {
	plan := newPlan(p.rand)
	entry, err := p.client.Create(ctx, plan.request())
	if err != nil {
		return err
	}
	record, replay := &matchRecord{id: entry.Match.ID, plan: plan}, plan.replay()
	p.records = append(p.records, record)

	d := check(replay, entry.Events, entry.Match)
	for d == nil && replay.State().Status == rules.Active && !closed(stop) {
		result, err := p.move(ctx, record, replay.Seq(), choose(p.rand, replay.State()))
		switch {
		case refused(err):
			d = newDiscrepancy(Wrong, "a move at version %d was refused: %v", replay.Seq(), err)
		case err != nil:
			return err
		default:
			d = check(replay, result.Events, result.Match)
			time.Sleep(p.run.pause)
		}
	}
	p.note(record.id, d)
	return nil
}

// move sends half of all moves without their version, so that only the key keeps
// a retry from playing the next turn too.
func (p *player) move(ctx context.Context, record *matchRecord, version int, expression string) (result wire.MoveResult, err error) {
	match := wire.Match{ID: record.id, Version: choice.Of(p.rand, version, 0)}
	began := time.Now()
	if expression == "" {
		result, err = p.client.Skip(ctx, match)
	} else {
		result, err = p.client.Play(ctx, match, expression)
	}
	if err == nil {
		p.latencies = append(p.latencies, time.Since(began))
		record.moves = append(record.moves, move{result.Move.Seq, expression})
		p.run.counts.moves.Add(1)
	}
	return result, err
}

// onRetry counts a retry. A 429 ends the run, and a 500 is a discrepancy.
func (p *player) onRetry(err error) {
	p.run.counts.retries.Add(1)
	switch status(err) {
	case http.StatusTooManyRequests:
		p.run.abort(ErrRateLimited)
	case http.StatusInternalServerError:
		p.note(uuid.Nil, newDiscrepancy(Wrong, "a request got a 500: %v", err))
	}
}

func (p *player) note(match uuid.UUID, discrepancies ...*Discrepancy) {
	for _, d := range discrepancies {
		if d != nil {
			d.Match = match
			p.discrepancies = append(p.discrepancies, *d)
		}
	}
}

// refused reports whether err is a 4xx other than the rate limit.
func refused(err error) bool {
	return status(err)/100 == 4 && status(err) != http.StatusTooManyRequests
}

func closed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
