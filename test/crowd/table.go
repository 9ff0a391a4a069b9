package crowd

import (
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/solver"
	"digitduel/internal/wire"
	"digitduel/test/audit"
)

// A match is the part of wire.Match that the clients need.
type match struct {
	ID                           uuid.UUID
	Status                       wire.Status
	Version, Game, Round, Target int
	Deadline                     time.Time
	JoinCode                     string `json:"join_code"`
	ToMove                       []int  `json:"to_move"`
	YourSeats                    []int  `json:"your_seats"`
	Winners                      []int
	Rules                        struct{ Operators expr.Operators }
	Players                      []player
}

type player struct {
	ID   string
	Name string
	Hand []int
}

// An update is any answer that has a match.
type update struct {
	Match *match
	Move  struct {
		Seq, Seat int
		Verdict   string
		Hand      []int
	}
}

// A table is a client at one match.
type table struct {
	*client
	match
	viewer string            // a token
	seats  map[string]string // the tokens of the client's players, by name

	// contested says that a clock, a bot or another client may move first, so that a
	// refusal is no fault.
	contested bool
	careful   bool // it makes the best play that it sees, and no mistakes
}

func (c *client) sit(m *match, viewer string) *table {
	t := &table{client: c, match: *m, viewer: viewer, seats: map[string]string{}}
	for _, seat := range m.YourSeats {
		t.seats[m.Players[seat].Name] = viewer
	}
	t.note()
	return t
}

func (t *table) note(acts ...audit.Act) { t.crowd.Ledger.Match(t.ID, acts...) }

func (t *table) line(method, rest string) string {
	return method + " /v1/matches/" + t.ID.String() + rest
}

func (t *table) finished() bool { return t.Status == wire.StatusFinished }

func (t *table) seatOf(name string) int {
	return slices.IndexFunc(t.Players, func(p player) bool { return p.Name == name })
}

// change sends a request that changes the match, and reports whether it was taken.
func (t *table) change(token, line string, body object) (answer update, taken bool) {
	if code := t.try(token, line, body, &answer); code == "" {
		t.show(answer.Match)
		return answer, true
	} else if !t.contested {
		t.fatalf("%s with %v was refused at version %d: %s", line, body, t.Version, &t.buffer)
	}
	t.refresh()
	return answer, false
}

func (t *table) refresh() {
	var m match
	t.must(t.viewer, t.line("GET", ""), nil, &m)
	t.show(&m)
}

func (t *table) show(m *match) {
	if m.Version < t.Version {
		t.fatalf("match %s went back from version %d to %d", t.ID, t.Version, m.Version)
	}
	t.match = *m
}

// waitWhile polls the match. It reports whether the wait ended before the crowd stopped.
func (t *table) waitWhile(waiting func() bool) bool {
	for wait := 20 * time.Millisecond; waiting(); wait = min(2*wait, 500*time.Millisecond) {
		if !t.going() {
			return false
		}
		if len(t.ToMove) == 0 {
			t.sleep(time.Until(t.Deadline))
		}
		t.sleep(wait)
		t.refresh()
	}
	return true
}

// awaitTurn returns one of the client's seats that is to move, unless play is over.
func (t *table) awaitTurn() (seat int, ok bool) {
	var own []int
	t.waitWhile(func() bool {
		own = slices.DeleteFunc(slices.Clone(t.ToMove), func(seat int) bool { return t.seats[t.Players[seat].Name] == "" })
		return len(own) == 0 && !t.finished()
	})
	if len(own) == 0 || !t.going() {
		return 0, false
	}
	return oneOf(t.rand, own...), true
}

// playUpTo makes so many moves, unless play is over first.
func (t *table) playUpTo(moves int) {
	for range moves {
		seat, ok := t.awaitTurn()
		if !ok {
			return
		}
		t.move(seat)
	}
}

// playOut reports whether the match was played to its end.
func (t *table) playOut() bool {
	t.playUpTo(1 << 20)
	return t.finished()
}

// move leaves half of all moves unguarded, so that only the key keeps a retry from playing
// the next turn too.
func (t *table) move(seat int) {
	body := object{}
	switch t.rand.IntN(4) {
	case 0:
		body["version"], body["seat"] = t.Version, seat
	case 1:
		body["game"], body["round"], body["seat"] = t.Game, t.Round, seat
	}
	route, expression := "/skips", t.choose(t.Players[seat].Hand)
	if expression != "" {
		route, body["expression"] = "/expressions", expression
	}
	if answer, taken := t.change(t.seats[t.Players[seat].Name], t.line("POST", route), body); taken {
		move := answer.Move
		t.note(audit.Moved(move.Seq, move.Seat, expression, move.Verdict, move.Hand))
		t.instance().Moves.Add(1)
	}
}

// choose returns what a player types, or "" for a skip. Most choices are right, and the
// rest cover every other verdict.
func (t *table) choose(hand []int) string {
	first, middle, last := hand[0], hand[len(hand)/2], hand[len(hand)-1]
	switch n := t.rand.IntN(10); {
	case t.careful:
		return solver.Best(hand[:min(len(hand), 8)], t.Target, 8, t.Rules.Operators).Expression
	case n == 0:
		return ""
	case n == 1:
		return fmt.Sprintf("%d ÷ (%d − %d)", first, middle, last)
	case n == 2:
		return fmt.Sprintf(oneOf(t.rand, "%d+", "%d*8-4/2", "1%d"), first)
	default:
		return solver.Best(hand[:min(len(hand), 5)], t.Target, 3+t.rand.IntN(2), t.Rules.Operators).Expression
	}
}

// sitOut lets the present turn pass. It reports whether that came before the crowd stopped.
func (t *table) sitOut() bool {
	seat, ok := t.awaitTurn()
	game, round := t.Game, t.Round
	return ok && t.waitWhile(func() bool { return t.Game == game && t.Round == round && slices.Contains(t.ToMove, seat) })
}

// giveUp takes a player out of the lobby or out of play: at their own wish, or at the viewer's, who is the host.
func (t *table) giveUp(name string, removed bool) {
	seat := t.seatOf(name)
	act, token, line, body := audit.Resigned(seat, removed), t.seats[name], t.line("POST", "/resignations"), object{"seat": seat}
	if t.Status == wire.StatusWaiting {
		act = audit.Left(name, removed)
	}
	if removed {
		token, line, body = t.viewer, t.line("DELETE", "/players/"+t.Players[seat].ID), nil
	}
	if _, taken := t.change(token, line, body); taken {
		t.note(act)
	}
}
