package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"digitduel/internal/wire"
)

// A narrator turns events into the dialogue, whose wording the exercise lays down.
type narrator struct {
	screen *console
	match  wire.Match
	hands  map[int]hand // as of the last event printed; the match may already have the next deal
}

func newNarrator(screen *console) *narrator {
	return &narrator{screen: screen, hands: map[int]hand{}}
}

func (n *narrator) narrate(update wire.Update) {
	n.match = update.Match
	for _, event := range update.Events {
		switch e := event.(type) {
		case wire.PlayerJoinedEvent:
			n.screen.say("%s has joined", e.Name)
		case wire.PlayerLeftEvent:
			n.screen.say("%s has left", e.Name)
		case wire.GameStartedEvent:
			n.gameStarted(e)
		case wire.RoundStartedEvent:
			n.screen.say("Round %d: Result %d", e.Round, e.Target)
		case wire.MoveEvent:
			n.move(e)
		case wire.GameFinishedEvent:
			n.gameFinished(e)
		case wire.PlayerResignedEvent:
			n.screen.say("%s has resigned", n.name(e.Seat))
		case wire.ClockRestartedEvent:
			n.screen.say("The server was away, so %s's clock starts again", n.name(e.Seat))
		case wire.MatchFinishedEvent:
			n.matchFinished(e)
		}
	}
}

func (n *narrator) announceTurn(seat int) {
	n.showHand(seat)
	if n.match.Deadline != nil {
		// This machine's clock may be wrong, so the result is kept within the turn's length.
		left := int(time.Until(*n.match.Deadline).Round(time.Second).Seconds())
		n.screen.say("Seconds left: %d", min(max(left, 0), n.match.Rules.TurnSeconds))
	}
}

func (n *narrator) announceWait() {
	if n.match.TurnSeat == nil {
		n.screen.say("Waiting for %d more to join...", n.match.OpenSeats)
	} else {
		n.screen.say("Waiting for %s...", n.name(*n.match.TurnSeat))
	}
}

func (n *narrator) gameStarted(e wire.GameStartedEvent) {
	if e.Game == 1 {
		n.screen.say("Let's play...")
	}
	n.screen.say("Game %d", e.Game)
	for seat, digits := range e.Hands {
		n.hands[seat] = hand{digits: digits, size: n.match.Rules.StartingHandSize, skipCard: slices.Contains(e.SkipCards, seat)}
	}
}

func (n *narrator) move(e wire.MoveEvent) {
	// For a move made here, the prompt has already shown the hand and the expression.
	if !slices.Contains(n.match.YourSeats, e.Seat) {
		n.showHand(e.Seat)
		if e.Expression != nil {
			n.screen.say("%s plays %s", n.name(e.Seat), *e.Expression)
		}
	}
	before := n.hands[e.Seat]
	n.verdict(e, e.HandSize-before.size)
	n.hands[e.Seat] = hand{digits: e.Hand, size: e.HandSize, skipCard: before.skipCard && !e.SkipCardUsed}
	n.showHand(e.Seat)
}

func (n *narrator) verdict(e wire.MoveEvent, drawn int) {
	if e.Verdict == wire.VerdictTimedOut {
		n.screen.say("%s ran out of time", n.name(e.Seat))
	}
	switch {
	case e.Verdict == wire.VerdictCorrect:
		n.screen.say("Correct!")
	case e.SkipCardUsed:
		n.screen.say("Skipped with no penalty!!")
	case e.Verdict == wire.VerdictSkipped, e.Verdict == wire.VerdictTimedOut:
		n.screen.say("Skipped and %s added to hand", count(drawn, "digit"))
	default:
		n.screen.say("Incorrect! %s", e.Message)
		n.screen.say("%s added to hand", count(drawn, "digit"))
	}
}

func (n *narrator) gameFinished(e wire.GameFinishedEvent) {
	for _, seat := range e.Winners {
		n.screen.say("%s wins this game in %s!!", n.name(seat), count(e.Rounds, "round"))
	}
	var scores []string
	for seat, wins := range e.Wins {
		scores = append(scores, fmt.Sprintf("%s %d", n.name(seat), wins))
	}
	n.screen.say("Overall game score: %s", strings.Join(scores, ", "))
}

func (n *narrator) matchFinished(e wire.MatchFinishedEvent) {
	var names []string
	for _, seat := range e.Winners {
		names = append(names, n.name(seat))
	}
	switch len(names) {
	case 0:
		n.screen.say("The match is over with no winner (%s)", e.Reason)
	case 1:
		n.screen.say("%s is the overall winner!!", names[0])
	default:
		n.screen.say("%s are the overall winners!!", strings.Join(names, " and "))
	}
}

func (n *narrator) showHand(seat int) { n.screen.say("%s's hand: %s", n.name(seat), n.hands[seat]) }

func (n *narrator) name(seat int) string { return n.match.Players[seat].Name }

// count gives "1 round" or "2 rounds".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
