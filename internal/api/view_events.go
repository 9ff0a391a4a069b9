package api

import (
	"fmt"

	"digitduel/internal/game"
	"digitduel/internal/game/review"
	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
)

func (v view) events(events []game.Event) wire.Events {
	return each(events, v.event)
}

// event shows an entry of the log. Seats are final once a match has started, so
// the events from then on need not store their player's id.
func (v view) event(event game.Event) wire.Event {
	seq, at := event.Seq, event.At
	switch e := event.What.(type) {
	case rules.MatchCreated:
		return wire.MatchCreatedEvent{Seq: seq, At: at, Type: "match_created"}
	case rules.PlayerJoined:
		return wire.PlayerJoinedEvent{Seq: seq, At: at, Type: "player_joined", Seat: e.Seat, PlayerID: e.PlayerID, Name: e.Name}
	case rules.PlayerLeft:
		return wire.PlayerLeftEvent{Seq: seq, At: at, Type: "player_left", Seat: e.Seat, PlayerID: e.PlayerID, Name: e.Name, Removed: e.Removed}
	case rules.GameStarted:
		hands := make([]wire.Digits, len(e.Hands))
		for seat, hand := range e.Hands {
			hands[seat] = v.digits(seat, hand)
		}
		return wire.GameStartedEvent{Seq: seq, At: at, Type: "game_started", Game: e.Game, Hands: hands, SkipCards: list(e.SkipCards)}
	case rules.RoundStarted:
		return wire.RoundStartedEvent{Seq: seq, At: at, Type: "round_started", Game: e.Game, Round: e.Round, Target: e.Target}
	case rules.Move:
		e = v.move(e)
		return wire.MoveEvent{
			Seq: seq, At: at, Type: "move", Game: e.Game, Round: e.Round, Seat: e.Seat, PlayerID: v.m.Players[e.Seat].ID,
			Verdict: wire.Verdict(e.Verdict), Message: e.Message, Reason: orNull(string(e.Reason)), Arguments: e.Arguments.JSON(),
			Expression: orNull(e.Expression), Normalized: orNull(e.Normalized), Value: orNull(e.Value),
			Used: list(e.Used), Drawn: v.digits(e.Seat, e.Drawn), SkipCardUsed: e.SkipCardUsed,
			Hand: v.digits(e.Seat, e.Hand), HandSize: len(e.Hand),
		}
	case rules.GameFinished:
		return wire.GameFinishedEvent{
			Seq: seq, At: at, Type: "game_finished", Game: e.Game, Winners: e.Winners, Rounds: e.Rounds,
			Wins: e.Wins, ExpiredSkipCards: list(e.ExpiredSkipCards),
		}
	case rules.PlayerResigned:
		return wire.PlayerResignedEvent{Seq: seq, At: at, Type: "player_resigned", Seat: e.Seat, PlayerID: v.m.Players[e.Seat].ID, Removed: e.Removed}
	case rules.ClockRestarted:
		return wire.ClockRestartedEvent{Seq: seq, At: at, Type: "clock_restarted", Seat: e.Seat, PlayerID: v.m.Players[e.Seat].ID, Deadline: e.Deadline}
	case rules.MatchEnded:
		return wire.MatchFinishedEvent{Seq: seq, At: at, Type: "match_finished", Winners: list(e.Winners), Reason: string(e.Reason), Seed: v.seed}
	case rules.PauseStarted:
		return wire.PauseStartedEvent{Seq: seq, At: at, Type: "pause_started", Deadline: e.Deadline}
	case rules.RematchOffered:
		return wire.RematchOfferedEvent{Seq: seq, At: at, Type: "rematch_offered", RematchID: e.RematchID}
	}
	panic(fmt.Sprintf("api: no view of %T", event.What))
}

func (v view) review(r game.Review) wire.Review {
	return wire.Review{Game: r.Game.Number, Winners: r.Game.Winners, Rounds: r.Game.Rounds, Turns: each(r.Turns, v.turn)}
}

func (v view) turn(t review.Turn) wire.ReviewTurn {
	shown := wire.ReviewTurn{
		Round: t.Round, Seat: t.Seat, Target: t.Target, Hand: t.Hand, Used: []int{},
		Best: showPlay(t.Best), Milliseconds: int(t.Took.Milliseconds()),
	}
	if t.Move != nil {
		move := v.move(*t.Move)
		shown.Verdict, shown.Normalized, shown.Used = new(wire.Verdict(move.Verdict)), orNull(move.Normalized), list(move.Used)
	}
	return shown
}
