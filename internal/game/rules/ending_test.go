package rules_test

import (
	"testing"

	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

func TestAResignedPlayerGetsNothingMore(t *testing.T) {
	m := deal(t, rules.Defaults(), 4, "1111", "2222", "3333", "5555")
	m.play("1+1+1+1")
	m.do(rules.Resign{Seat: 1})
	m.is("2.1 >1111 2222x 3333S 5555S")
	m.refuses(rules.Resign{Seat: 1}, refusal.AlreadyResigned)
	m.play("1", "")
	m.do(rules.Resign{Seat: 3}) // on turn, and last in the round
	m.is("2.2 >111199 2222x 3333 5555x")
	m.play("(1+1+1+1)*9/9")
	m.is("3.1 >1111 -x 3333S -x")
	m.play("", "")
	m.is("3.2 >111199 -x 3333 -x") // an empty hand that was never dealt wins nothing
}

func TestTheLastPlayerLeftWins(t *testing.T) {
	m := deal(t, rules.Defaults(), 4, "1111", "2222")
	m.play("1+1+1+1")
	m.do(rules.Resign{Seat: 0})
	m.ended(rules.Resigned, 1)
	equal(t, len(m.Games), 1)
	m.is("2.1 1111x 2222")
}

func TestOfBotsLeftAloneTheLeadersWin(t *testing.T) {
	m := deal(t, rules.Defaults(), 4, "2222", "1111", "3333", "1111")
	for seat := 1; seat < 4; seat++ {
		m.Players[seat].Bot = rules.Easy
	}
	m.play("", "1+1+1+1", "", "", "", "1+1+1+1")
	m.do(rules.Resign{Seat: 0})
	m.ended(rules.Resigned, 1, 3)
}

func TestAnEmptyHandThatResignsDoesNotWinTheRound(t *testing.T) {
	m := deal(t, options(func(o *rules.Options) { o.FinishRound = true }), 4, "1111", "2222", "3333")
	m.play("1+1+1+1")
	m.do(rules.Resign{Seat: 0})
	m.play("2+2", "")
	m.is("1.2 -x >22 333399")
}

func TestAMatchExpiresWhenEveryPersonHasTimedOutThreeTimesRunning(t *testing.T) {
	out := rules.TimeOut{}
	m := deal(t, options(func(o *rules.Options) { o.PenaltyDigits = 0 }), 4, "1111", "2222", "3333")
	m.Players[2].Bot = rules.Hard
	m.do(out, out, rules.Skip{}, out, out, rules.Skip{}, out, rules.Skip{}, rules.Skip{}) // seat 1 starts afresh
	m.do(out, out, rules.Skip{}, out, out, rules.Skip{}, out)
	equal(t, m.Status, rules.Active)
	m.do(out)
	m.ended(rules.Expired)
}

func TestAMatchExpiresWhenTheLastPersonPresentResigns(t *testing.T) {
	m := deal(t, rules.Defaults(), 4, "1111", "2222", "3333")
	for range rules.MaxTimeouts {
		m.do(rules.TimeOut{}, rules.TimeOut{}, rules.Skip{})
	}
	m.do(rules.Resign{Seat: 2})
	m.ended(rules.Expired)
}

func TestATimeoutSpendsTheCardLikeASkip(t *testing.T) {
	m := deal(t, rules.Defaults(), 4, "1111", "2222")
	m.play("1+1+1+1")
	m.do(rules.TimeOut{}, rules.TimeOut{})
	m.is("2.2 >111199 2222")
	equal(t, m.events[0].(rules.Move).Verdict, rules.TimedOut)
}

func TestALobbyFillsEmptiesAndStarts(t *testing.T) {
	m := &match{t: t, chance: script{4, []string{"1111", "2222", "3333"}}}
	join := func(name string) rules.Join { return rules.Join{Player: rules.Player{Name: name}} }
	m.do(rules.Open{Options: rules.Defaults(), Players: []rules.Player{{Name: "Straße"}}, OpenSeats: 2})
	m.refuses(rules.Start{}, refusal.TooFewPlayers)
	m.refuses(rules.Skip{}, refusal.MatchWaiting)
	m.refuses(join("STRASSE"), refusal.NameTaken)
	m.refuses(join("Stra\u00adße \u200b"), refusal.NameTaken)

	m.do(join("B"), rules.Resign{Seat: 0})
	equal(t, m.Players, []rules.Player{{Name: "B"}})
	equal(t, m.OpenSeats, 2)

	m.do(join("C"), join("D"))
	m.is("1.1 >1111 2222 3333")
	m.refuses(join("E"), refusal.LobbyClosed)
	m.refuses(rules.Start{}, refusal.MatchActive)
}

func TestBotsAloneCannotStart(t *testing.T) {
	m := &match{t: t}
	m.do(rules.Open{Players: []rules.Player{{Bot: rules.Easy}, {Bot: rules.Hard}}, OpenSeats: 1})
	m.refuses(rules.Start{}, refusal.TooFewPlayers)
}
