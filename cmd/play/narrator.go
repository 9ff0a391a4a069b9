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
	screen   *console
	match    wire.Match
	hands    map[int]hand // as of the last event printed; the match may already have the next deal
	prompted int          // the seat whose prompt no move has followed yet, or noSeat
}

const noSeat = -1

func newNarrator(screen *console) *narrator {
	return &narrator{screen: screen, hands: map[int]hand{}, prompted: noSeat}
}

func (n *narrator) narrate(update wire.Update) {
	n.match = update.Match
	for _, event := range update.Events {
		switch e := event.(type) {
		case wire.PlayerJoinedEvent:
			n.screen.say("%s has joined", e.Name)
		case wire.PlayerLeftEvent:
			n.departure(e.Name, "has left", e.Removed)
		case wire.GameStartedEvent:
			n.gameStarted(e)
		case wire.RoundStartedEvent:
			n.screen.say("Round %d: Result %d", e.Round, e.Target)
		case wire.MoveEvent:
			n.move(e)
		case wire.GameFinishedEvent:
			n.gameFinished(e)
		case wire.PlayerResignedEvent:
			n.departure(n.name(e.Seat), "has resigned", e.Removed)
		case wire.ClockRestartedEvent:
			n.screen.say("The server was away, so %s's clock starts again", n.name(e.Seat))
		case wire.MatchFinishedEvent:
			n.matchFinished(e)
		}
	}
}

// announceRules names the rules that change how to play, and so says nothing of the default match.
func (n *narrator) announceRules(match wire.Match) {
	switch {
	case !match.Rules.Race:
	case len(match.Players)+match.OpenSeats == 1:
		n.screen.say("You play alone: empty your hand %s, in as few turns as you can.", count(match.Rules.WinsNeeded, "time"))
	default:
		n.screen.say("This is a race: everyone has the same digits and plays at once. The first empty hand wins the game.")
		if len(match.YourSeats) > 1 {
			n.screen.say("To move before your prompt comes, start with your name, as in %s: 5+1", match.Players[match.YourSeats[1]].Name)
		}
	}
	if match.Rules.Operators == wire.OperatorsPlusMinus {
		n.screen.say("This match has only plus and minus.")
	}
	if match.Rules.ClearableTargets {
		n.screen.say("Where it can be, each result is one that empties somebody's hand.")
	}
}

func (n *narrator) announceTurn(seat int) {
	n.prompted = seat
	n.showHand(seat)
	if n.match.Deadline != nil {
		n.screen.say("Seconds left: %d", n.secondsLeft(n.match.Rules.TurnSeconds))
	}
}

func (n *narrator) announceWait() {
	switch {
	case n.match.Status == wire.StatusWaiting:
		n.screen.say("Waiting for %d more to join...", n.match.OpenSeats)
	case len(n.match.ToMove) == 0:
		n.screen.say("Game %d starts in %s...", n.match.Game+1, count(n.secondsLeft(n.match.Rules.PauseSeconds), "second"))
	default:
		n.screen.say("Waiting for %s...", n.names(n.match.ToMove))
	}
}

// secondsLeft is the time to the deadline, kept within limit since this machine's clock may be wrong.
func (n *narrator) secondsLeft(limit int) int {
	return min(max(int(time.Until(*n.match.Deadline).Round(time.Second).Seconds()), 0), limit)
}

func (n *narrator) departure(name, how string, removed bool) {
	if removed {
		how = "has been removed"
	}
	n.screen.say("%s %s", name, how)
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
	// A move that directly follows its prompt has had its hand and expression shown.
	if e.Seat != n.prompted {
		n.showHand(e.Seat)
		if e.Expression != nil {
			n.screen.say("%s plays %s", n.name(e.Seat), *e.Expression)
		}
	}
	n.prompted = noSeat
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
	switch len(e.Winners) {
	case 0:
		n.screen.say("The match is over with no winner (%s)", e.Reason)
	case 1:
		n.screen.say("%s is the overall winner!!", n.names(e.Winners))
	default:
		n.screen.say("%s are the overall winners!!", n.names(e.Winners))
	}
}

func (n *narrator) showHand(seat int) { n.screen.say("%s's hand: %s", n.name(seat), n.hands[seat]) }

func (n *narrator) name(seat int) string { return n.match.Players[seat].Name }

func (n *narrator) names(seats []int) string {
	var names []string
	for _, seat := range seats {
		names = append(names, n.name(seat))
	}
	return strings.Join(names, " and ")
}

// count gives "1 round" or "2 rounds".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
