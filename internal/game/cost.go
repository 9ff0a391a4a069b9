package game

import (
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
)

// These are bytes on disk with indexes, in whichever store takes more. BenchmarkStorage checks them.
const (
	matchBytes       = 1500
	seatBytes        = 250
	participantBytes = 500
	eventBytes       = 250
	moveBytes        = 400
	reasonBytes      = 25 // beside its text, for any move but a right one
	gameBytes        = 500
	departureBytes   = 300
	groupResultBytes = 400 // for each seat

	// A text is stored more than once, may need escapes, and can leave the rest of a page empty.
	bytesPerTextByte = 8
	bytesPerNameByte = 3

	// laterMoveBytes is for a move whose text is not known yet: a bot's, or a timeout.
	laterMoveBytes = 450
)

// Cost is what a request pays for a change, in bytes: what it stores now, and what it adds to
// all that the match can go on to store by itself. So jobs, which have no address, need not pay.
func (c *Change) Cost() int {
	cost := c.After.unattendedBytes() - c.Before.unattendedBytes() + len(c.EndedGames)*gameBytes
	seated := len(c.Before.Players)
	if c.Creates() {
		cost += matchBytes + participantBytes
	} else if len(c.After.Players) > seated {
		cost += participantBytes
	} else if len(c.After.Players) < seated {
		cost += departureBytes
	}
	for i := seated; i < len(c.After.Players); i++ {
		cost += seatBytes + len(c.After.Players[i].Name)*bytesPerNameByte
		if id := c.After.Players[i].ExternalID; id != "" {
			cost += participantBytes + groupResultBytes + len(id)*bytesPerNameByte
		}
	}
	for _, event := range c.Events {
		if move, ok := event.What.(rules.Move); ok {
			cost += moveBytes + len(move.Expression)*bytesPerTextByte
			if move.Verdict != expr.Correct {
				cost += reasonBytes + len(move.Reason) + len(move.Arguments)
			}
		} else {
			cost += eventBytes
		}
	}
	return cost
}

// unattendedBytes is the most that a match can store if no request ever comes for it. Each round
// then either ends with a bot's winning a game, or needs the people's time to run out.
func (m *Match) unattendedBytes() int {
	if m.Status == rules.Waiting {
		return eventBytes
	} else if m.Status != rules.Active {
		return 0
	}
	games, rounds := 0, 0
	for i := range m.Players {
		switch p := &m.Players[i]; {
		case p.Resigned:
		case p.Bot != "":
			games = max(games, 1) + m.Options.WinsNeeded - 1 - p.Wins
		case m.Options.TurnSeconds > 0:
			rounds = max(rounds, rules.MaxTimeouts-p.Timeouts)
		}
	}
	round := eventBytes + len(m.Players)*laterMoveBytes
	game := round + gameBytes + 3*eventBytes // its end, a pause and the next deal
	return rounds*round + games*game + eventBytes
}
