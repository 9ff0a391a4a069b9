package api

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"digitduel/internal/arena/daily"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
)

// A view is a match as one viewer may see it. It is the only way from the game's
// types to the wire's, and it copies field by field: what is not named here, or in
// view_events.go, reaches nobody.
type view struct {
	m      *game.Match
	viewer rules.Owner
	seed   string // empty while it is secret
}

func (c *call) view(m *game.Match) view { return c.api.view(m, c.who.Owner) }

func (a *api) view(m *game.Match, viewer rules.Owner) view {
	v := view{m: m, viewer: viewer}
	if m.Status == rules.Finished && !daily.HidesSeed(m, a.Daily.Now()) {
		v.seed = m.Seed
	}
	return v
}

// digits decides who sees the digits that a seat holds or has drawn.
func (v view) digits(seat int, digits []int) wire.Digits {
	if v.m.Options.HiddenHands && v.m.Status != rules.Finished && !v.m.Plays(v.viewer, seat) {
		return nil
	}
	return list(digits)
}

// move decides who sees what was typed. Among strangers that must be no way to talk, so
// others get only what was read as an expression of the hand's own digits.
func (v view) move(m rules.Move) rules.Move {
	if v.m.Kind == game.Casual || v.m.Plays(v.viewer, m.Seat) {
		return m
	}
	return m.WithoutFreeText()
}

// etag has all that the view depends on.
func (v view) etag() string {
	var seats int
	for _, seat := range v.m.SeatsOf(v.viewer) {
		seats |= 1 << seat
	}
	tag := fmt.Sprintf("%d-%x-%t", v.m.Revision, seats, v.m.HostedBy(v.viewer))
	if v.m.Status == rules.Finished && v.seed == "" { // it will be shown later, at the same revision
		tag += "-no-seed"
	}
	return `"` + tag + `"`
}

func (v view) match() wire.Match {
	m := v.m
	seedHash := sha256.Sum256([]byte(m.Seed))
	shown := wire.Match{
		ID: m.ID, Kind: wire.Kind(m.Kind), RoomID: orNull(m.RoomID), GroupID: orNull(m.GroupID),
		Status: wire.Status(m.Status), Version: m.Version, Rules: showRules(m.Options),
		Players: make([]wire.Player, len(m.Players)), OpenSeats: m.OpenSeats,
		YourSeats: list(m.SeatsOf(v.viewer)), IsHost: m.HostedBy(v.viewer),
		Order: list(m.Order), Game: m.Game, Round: m.Round, ToMove: []int{},
		Games:   each(m.Games, showGame),
		Winners: list(m.Winners), FinishReason: orNull(string(m.Reason)),
		SeedHash: hex.EncodeToString(seedHash[:]), CustomSeed: m.CustomSeed,
		RematchID: orNull(m.RematchID), RematchBy: m.RematchBy,
		CreatedAt: m.CreatedAt, UpdatedAt: m.UpdatedAt,
	}
	for seat, p := range m.Players {
		shown.Players[seat] = wire.Player{
			ID: p.ID, Seat: seat, Name: p.Name, UserID: orNull(p.UserID), BotLevel: orNull(wire.BotLevel(p.Bot)), Wins: p.Wins,
			Hand: v.digits(seat, p.Hand), HandSize: len(p.Hand), HasSkipCard: p.HoldsSkipCard(), IsHost: m.HostedBy(p.Owner), Resigned: p.Resigned,
			ResignReason: v.resignReason(p), Timeouts: p.Timeouts,
		}
		if shown.IsHost {
			shown.Players[seat].ExternalID = orNull(p.ExternalID)
		}
	}
	switch m.Status {
	case rules.Waiting:
		shown.HasJoinCode = m.JoinCode != ""
		if m.Includes(v.viewer) {
			shown.JoinCode = orNull(m.JoinCode)
		}
	case rules.Active:
		if toMove := m.ToMove(); toMove != nil {
			// A released client knows only turn_seat, so in a race that is the viewer's own.
			own := slices.IndexFunc(toMove, func(seat int) bool { return m.Plays(v.viewer, seat) })
			shown.Target, shown.TurnSeat = &m.Target, new(toMove[max(own, 0)])
			slices.Sort(toMove)
			shown.ToMove = toMove
		}
		if m.OnClock() {
			shown.Deadline = &m.DueAt
		}
	case rules.Finished:
		shown.Seed = orNull(v.seed)
	}
	return shown
}

func (v view) resignReason(p rules.Player) *string {
	switch {
	case !p.Resigned:
		return nil
	case p.Removed:
		return new("removed")
	case v.m.Kind.Forfeited(p):
		return new("timed_out")
	default:
		return new("resigned")
	}
}

func (v view) update(events []game.Event) wire.Update {
	return wire.Update{Events: v.events(events), Match: v.match()}
}

func showGame(g rules.Game) wire.Game {
	return wire.Game{Game: g.Number, Winners: g.Winners, Rounds: g.Rounds}
}

// list makes an empty list [] rather than null.
func list(numbers []int) []int {
	if numbers == nil {
		return []int{}
	}
	return numbers
}

// each converts a list, and never returns null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// orNull makes a zero value null.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
