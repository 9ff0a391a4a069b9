package storetest

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/app"
	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/store"
	"digitduel/internal/store/record"
	"digitduel/test/testkit"
)

// randomMatchesReadBack drives the real service through every kind of event, and every
// field of a match. A new field fails it until random play sets it and the store keeps it.
func randomMatchesReadBack(f *fixture) {
	var committed sync.Map // by id, the match as the service last committed it
	instance := f.clock.StartApp(f, recording{f.Store, &committed})
	service, kinds, unset := instance.Game, map[string]bool{}, fieldsOf(reflect.TypeFor[game.Match](), "")
	checkStored := func(id uuid.UUID) *game.Match {
		f.Helper()
		m, _ := committed.Load(id)
		f.equal(f.read(game.MatchQuery{ID: id}).Match, m)
		unset.remove(reflect.ValueOf(m).Elem(), "")
		return m.(*game.Match)
	}
	check := func(o game.Outcome, err error) *game.Match {
		f.Helper()
		f.ok(err)
		found := f.read(game.MatchQuery{ID: o.Match.ID, After: o.Events[0].Seq - 1, Limit: 1000})
		f.equal(found, game.Snapshot{Match: o.Match, Events: o.Events})
		return checkStored(o.Match.ID)
	}
	for seed := range uint64(16) {
		r := rand.New(rand.NewPCG(seed, 1))
		m := check(service.Create(f.Context(), game.Caller{Owner: ann}, randomSetup(r)))
		m = check(service.Join(f.Context(), m.JoinCode, game.Caller{Owner: bob}, "Zoë \"\\ 👩‍👧"))
		m = check(service.Resign(f.Context(), m.ID, game.Caller{Owner: []rules.Owner{ann, bob}[seed%2]}, nil, ""))
		m = check(service.Join(f.Context(), m.JoinCode, game.Caller{Owner: bob}, "'); --"))
		m = check(service.Join(f.Context(), m.JoinCode, game.Caller{Owner: rules.Owner{9}}, "Rude"))
		m = check(service.RemovePlayer(f.Context(), m.ID, game.Caller{Owner: ann}, m.Players[len(m.Players)-1].ID, ""))
		m = check(service.StartEarly(f.Context(), m.ID, game.Caller{Owner: ann}))
		for step := 0; m.Status == rules.Active; step++ {
			f.clock.Advance(time.Millisecond)
			player := m.Players[m.Turn]
			if seat := slices.IndexFunc(m.ToMove(), func(seat int) bool { return m.Players[seat].Bot == "" }); seat >= 0 {
				player = m.Players[m.ToMove()[seat]]
			}
			caller := game.Caller{Owner: player.Owner}
			switch roll := r.IntN(20); {
			case step > 30:
				m = check(service.Cancel(f.Context(), m.ID, game.Caller{Owner: ann}, ""))
			case roll == 0 && !m.AwaitsDeal():
				m = check(service.Resign(f.Context(), m.ID, caller, new(slices.IndexFunc(m.Players, func(p rules.Player) bool { return p.ID == player.ID })), ""))
			case roll == 1 && step > 5:
				person := slices.IndexFunc(m.Players, func(p rules.Player) bool { return p.Bot == "" && !p.Resigned })
				m = check(service.RemovePlayer(f.Context(), m.ID, game.Caller{Owner: ann}, m.Players[person].ID, ""))
			case roll < 4 || m.AwaitsDeal():
				f.reachDeadline(instance, m, r.IntN(2) == 0)
				m = checkStored(m.ID)
			case roll < 9:
				m = check(service.Play(f.Context(), m.ID, caller, game.Guard{}, []string{"", "7 ÷ 2", "1/(\t"}[roll%3]))
			default:
				m = check(service.Play(f.Context(), m.ID, caller, game.Guard{}, solver.Best(player.Hand, m.Target, 4, m.Options.Operators).Expression))
			}
		}
		if !slices.Contains(m.Removed, bob) {
			if next := check(service.Rematch(f.Context(), m.ID, game.Caller{Owner: bob})); next.Status != rules.Finished {
				check(service.Cancel(f.Context(), next.ID, game.Caller{Owner: bob}, ""))
			}
		}
		checkStored(m.ID)
		log := f.read(game.MatchQuery{ID: m.ID, Limit: 1 << 20}).Events
		f.handsAreAsLogged(m.ID, log)
		for _, event := range log {
			kinds[reflect.TypeOf(event.What).Name()] = true
		}
	}
	hidden := randomSetup(rand.New(rand.NewPCG(0, 0))) // a chosen seed allows this only with no open seats
	hidden.OpenSeats, hidden.Options.HiddenHands, hidden.Options.Race, hidden.Options.ClearableTargets = 0, true, false, false
	check(service.Create(f.Context(), game.Caller{Owner: ann}, hidden))

	arranged := f.opening(0, ann, bob) // the arena's services make these, so the fields are set here
	arranged.After.Kind, arranged.After.RoomID, arranged.After.Host = game.InRoom, uuid.New(), rules.Nobody
	arranged.After.GroupID, arranged.After.Players[0].UserID, arranged.After.Players[0].ExternalID = uuid.New(), uuid.New(), "u-17"
	arranged.After.Tallies = map[uuid.UUID]game.Tally{arranged.After.Players[0].ID: {Right: 2, Missed: 3}}
	committed.Store(arranged.After.ID, f.create(arranged))
	checkStored(arranged.After.ID)

	f.equal(slices.Sorted(maps.Keys(kinds)), f.eventTypes())
	f.equal(unset, fields{})
}

// recording is a real store that notes each match before it is committed.
type recording struct {
	store.Store
	committed *sync.Map
}

func (r recording) Commit(ctx context.Context, changes []*game.Change) ([]*game.Change, error) {
	for _, c := range changes {
		r.committed.Store(c.After.ID, c.After)
	}
	return r.Store.Commit(ctx, changes)
}

func (r recording) CommitRematch(ctx context.Context, offer, rematch *game.Change) error {
	for _, c := range []*game.Change{offer, rematch} {
		r.committed.Store(c.After.ID, c.After)
	}
	return r.Store.CommitRematch(ctx, offer, rematch)
}

// handsAreAsLogged checks the hands of earlier games too, which no read returns.
func (f *fixture) handsAreAsLogged(id uuid.UUID, log []game.Event) {
	logged := map[string]string{}
	note := func(game, seat int, hand []int) {
		logged[fmt.Sprint(game, " ", seat)] = record.JSON(append([]int{}, hand...))
	}
	for _, event := range log {
		if move, ok := event.What.(rules.Move); ok {
			note(move.Game, move.Seat, move.Hand)
		} else if deal, ok := event.What.(rules.GameStarted); ok {
			for seat, hand := range deal.Hands {
				if hand != nil {
					note(deal.Game, seat, hand)
				}
			}
		}
	}
	stored := map[string]string{}
	for _, row := range f.column(fmt.Sprintf(`select game || ' ' || seat || ':' || cast(digits as text) from hands where match_id = '%s'`, id)) {
		key, hand, _ := strings.Cut(row, ":")
		stored[key] = "[" + strings.Trim(hand, "[]{}") + "]"
	}
	f.equal(stored, logged)
}

func randomSetup(r *rand.Rand) game.Setup {
	race := r.IntN(2) == 0
	return game.Setup{
		Players: []string{"Ann"}, Bots: []rules.Level{rules.Easy, rules.Hard, rules.Medium}[:1+r.IntN(3)], OpenSeats: 4,
		Seed: new(fmt.Sprint("ünï ", r.Int())),
		Options: rules.Options{
			StartingHandSize: 1 + r.IntN(8), WinsNeeded: 1 + r.IntN(4), PenaltyDigits: r.IntN(6), TargetMin: 1 + r.IntN(5),
			TargetMax: 9 + r.IntN(20), FinishRound: !race && r.IntN(2) == 0, TurnSeconds: []int{5, 40, 86400}[r.IntN(3)],
			Race: race, PauseSeconds: 3 * r.IntN(2), Operators: []expr.Operators{expr.AllOperators, expr.PlusMinus}[r.IntN(2)],
			ClearableTargets: r.IntN(2) == 0, ShowValue: r.IntN(2) == 0,
		},
	}
}

// reachDeadline moves the clock to a match's deadline, and waits for what follows.
func (f *fixture) reachDeadline(instance *app.App, m *game.Match, inOutage bool) {
	if wait := m.NextAt().Sub(f.clock.Now()); inOutage {
		f.clock.Outage(wait)
	} else {
		f.clock.Advance(wait)
	}
	testkit.Eventually(f, "the deadline is applied", func() bool {
		f.ok(instance.Deadlines(f.Context()))
		return f.read(game.MatchQuery{ID: m.ID}).Match.Version > m.Version
	})
}
