package game

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/name"
	"digitduel/internal/refusal"
)

// maxSeed is HMAC's block size. A longer key is replaced by its SHA-256, which
// is the very hash that a match shows to everyone.
const maxSeed = 64

// A Setup describes a match to create.
type Setup struct {
	Players   []string // all played by the host
	Bots      []rules.Level
	OpenSeats int
	Options   rules.Options
	Seed      *string
}

// Create makes a match with the caller as its host.
func (s *Service) Create(ctx context.Context, caller Caller, setup Setup) (Outcome, error) {
	var faults refusal.Faults
	players := setup.seat(&faults, caller.Owner)
	if faults != nil {
		return Outcome{}, faults.Err()
	}
	receipt := caller.receipt(setup.request()...)
	if caller.Key != "" {
		// This key is not one of the match's own, so a move may use it again.
		receipt.Key = digest("create", string(receipt.Key[:]))
	}
	return admit(ctx, s, func(ctx context.Context) (Outcome, error) {
		return untilNoConflict(ctx, func() (Outcome, error) {
			open := rules.Open{Options: setup.Options, Players: players, OpenSeats: setup.OpenSeats}
			d, err := openMatch(caller.Owner, open, setup.Seed, s.now())
			if err != nil {
				return Outcome{}, err
			}
			d.change.Receipt = receipt
			if setup.OpenSeats > 0 {
				d.JoinCode = newJoinCode()
			}
			outcome, err := s.commit(ctx, &d.change)
			if errors.Is(err, ErrConflict) && caller.Key != "" {
				return s.replayCreation(ctx, receipt)
			}
			return outcome, err
		})
	})
}

// replayCreation answers with the match that was created under a key. If there
// is none, it was the join code that clashed, and the caller tries another.
func (s *Service) replayCreation(ctx context.Context, receipt Receipt) (Outcome, error) {
	id, err := s.store.ByCreationKey(ctx, receipt.Key)
	var found Reading
	if err == nil {
		found, err = s.store.Read(ctx, Query{ID: id, Key: receipt.Key})
	}
	if errors.Is(err, ErrNotFound) {
		return Outcome{}, ErrConflict
	} else if err != nil {
		return Outcome{}, err
	}
	return receipt.replay(found)
}

func openMatch(host rules.Owner, open rules.Open, seed *string, now time.Time) (*draft, error) {
	m := &Match{ID: uuid.Must(uuid.NewV7()), RulesVersion: rules.Version, Host: host, Seed: newSeed(), CreatedAt: now}
	if seed != nil {
		m.Seed, m.CustomSeed = *seed, true
	}
	d := newDraft(m, now)
	return d, d.apply(open)
}

// Check notes all that Create would refuse in the setup.
func (setup Setup) Check(faults *refusal.Faults) {
	setup.seat(faults, rules.Nobody)
}

// seat checks the whole setup, and returns its players and bots.
func (setup Setup) seat(faults *refusal.Faults, host rules.Owner) []rules.Player {
	var table rules.State
	setup.checkSeats(faults)
	for i, given := range setup.Players[:min(len(setup.Players), rules.MaxSeats)] {
		field := fmt.Sprintf("players[%d]", i)
		cleaned := name.Clean(faults, field, given)
		if seat, taken := table.SeatNamed(cleaned); taken && cleaned != "" {
			faults.Add(field, "is the same name as players[%d]", seat)
		}
		table.Players = append(table.Players, rules.Player{ID: uuid.New(), Name: cleaned, Owner: host})
	}
	for i, level := range setup.Bots[:min(len(setup.Bots), rules.MaxSeats)] {
		if _, known := bots[level]; !known {
			faults.Add(fmt.Sprintf("bots[%d]", i), "must be easy, medium or hard, not %.32q", level)
		}
		table.Players = append(table.Players, newBot(level, table))
	}
	setup.Options.Check(faults)
	setup.checkSeed(faults)
	return table.Players
}

func (setup Setup) checkSeats(faults *refusal.Faults) {
	if !faults.Range("open_seats", setup.OpenSeats, 0, rules.MaxSeats) {
		return
	}
	people := len(setup.Players) + setup.OpenSeats
	if seats := people + len(setup.Bots); seats < rules.MinSeats || seats > rules.MaxSeats {
		faults.Add("players", "must list names that, with any bots and open_seats, fill %d-%d seats, not %d", rules.MinSeats, rules.MaxSeats, seats)
	} else if people == 0 {
		faults.Add("players", "or open_seats must give a seat to a person")
	}
}

func (setup Setup) checkSeed(faults *refusal.Faults) {
	switch seed := setup.Seed; {
	case seed == nil:
	case len(*seed) < 1 || len(*seed) > maxSeed:
		faults.Add("seed", "must be 1-%d bytes long, not %d", maxSeed, len(*seed))
	case strings.ContainsFunc(*seed, func(r rune) bool { return !unicode.IsGraphic(r) }):
		faults.Add("seed", "must be printable text")
	case setup.Options.HiddenHands && setup.OpenSeats > 0:
		faults.Add("seed", "cannot be chosen with hidden hands and open seats, since it shows every hand")
	}
}

// request lists the setup for a receipt.
func (setup Setup) request() []string {
	o := setup.Options
	parts := []string{"create", strconv.Itoa(setup.OpenSeats), fmt.Sprint(o.StartingHandSize, o.WinsNeeded,
		o.PenaltyDigits, o.TargetMin, o.TargetMax, o.FinishRound, o.TurnSeconds, o.HiddenHands)}
	for _, name := range setup.Players {
		parts = append(parts, "player", name)
	}
	for _, level := range setup.Bots {
		parts = append(parts, "bot", string(level))
	}
	if setup.Seed != nil {
		parts = append(parts, "seed", *setup.Seed)
	}
	return parts
}
