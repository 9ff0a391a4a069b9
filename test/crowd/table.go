package crowd

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/solver"
	"digitduel/internal/load/choice"
	"digitduel/internal/wire"
	"digitduel/test/audit"
)

// A match is the part of wire.Match that the clients need.
type match struct {
	ID                           uuid.UUID
	Status                       wire.Status
	Version, Game, Round, Target int
	Deadline                     time.Time
	UpdatedAt                    time.Time `json:"updated_at"`
	RoomID                       uuid.UUID `json:"room_id"`
	JoinCode                     string    `json:"join_code"`
	ToMove                       []int     `json:"to_move"`
	YourSeats                    []int     `json:"your_seats"`
	Winners                      []int
	Rules                        struct{ Operators expr.Operators }
	Players                      []player
}

type player struct {
	ID       string
	Name     string
	Hand     []int
	UserID   uuid.UUID `json:"user_id"`
	Resigned bool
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
	lasting   bool // nobody will delete it

	streams []*stream
}

func (c *client) sit(m *match, viewer string) *table {
	t := &table{client: c, match: *m, viewer: viewer, seats: map[string]string{}}
	for _, seat := range m.YourSeats {
		t.seats[m.Players[seat].Name] = viewer
	}
	t.note()
	if m.RoomID != uuid.Nil {
		c.crowd.Ledger.InRoom(m.ID, m.RoomID)
	}
	if c.rand.IntN(8) == 0 {
		t.follow()
	}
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

// change sends a request that changes the match, and reports whether it was taken. If the
// table is contested, it may be refused with one of the codes.
func (t *table) change(token, line string, body any, codes ...string) (answer update, taken bool) {
	if !t.contested {
		codes = nil
	}
	switch t.try(token, line, body, &answer, append(codes, "not_found")...) {
	case "":
		t.show(answer.Match)
		return answer, true
	case "not_found":
		t.noteGone()
	default:
		t.refresh()
	}
	return answer, false
}

func (t *table) refresh() {
	var m match
	if t.try(t.viewer, t.line("GET", ""), nil, &m, "not_found") != "" {
		t.noteGone()
		return
	}
	t.show(&m)
}

// noteGone ends play at a match that someone else has deleted.
func (t *table) noteGone() {
	if !t.crowd.Ledger.Deleted(t.ID) {
		t.fatalf("nobody deleted match %s, but a request got %s", t.ID, t.last)
	}
	t.Status, t.ToMove = wire.StatusFinished, nil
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
	return choice.Of(t.rand, own...), true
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
	answer, taken := t.change(t.seats[t.Players[seat].Name], t.line("POST", route), body, "match_finished", "stale_version", "stale_round", "not_your_turn")
	if !taken {
		return
	}
	move := answer.Move
	t.note(audit.Moved(move.Seq, move.Seat, expression, move.Verdict, move.Hand))
	t.instance().Moves.Add(1)
	if t.lasting {
		t.crowd.LastingMoves.Add(1)
	}
}

// choose returns what a player types, or "" for a skip.
func (t *table) choose(hand []int) string {
	if t.careful {
		return solver.Best(hand[:min(len(hand), 8)], t.Target, 8, t.Rules.Operators).Expression
	}
	return choice.Expression(t.rand, hand, t.Target, t.Rules.Operators)
}

// sitOut lets the present turn pass. It reports whether that came before the crowd stopped.
func (t *table) sitOut() bool {
	seat, ok := t.awaitTurn()
	game, round := t.Game, t.Round
	return ok && t.waitWhile(func() bool { return t.Game == game && t.Round == round && slices.Contains(t.ToMove, seat) })
}

// giveUp takes a player out of the lobby or out of play: at their own wish, or at the viewer's, who is
// the host. It reports whether that came before the match's end.
func (t *table) giveUp(name string, removed bool) bool {
	seat := t.seatOf(name)
	act, token, line, body := audit.Resigned(seat, removed), t.seats[name], t.line("POST", "/resignations"), any(object{"seat": seat})
	if t.Status == wire.StatusWaiting {
		act = audit.Left(name, removed)
	}
	if removed {
		token, line, body = t.viewer, t.line("DELETE", "/players/"+t.Players[seat].ID), nil
	}
	_, taken := t.change(token, line, body, "match_finished")
	if taken {
		t.note(act)
	}
	return taken
}
