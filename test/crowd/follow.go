package crowd

import (
	"slices"
	"strconv"

	"github.com/google/uuid"

	"digitduel/internal/wire"
)

// follow opens the streams of the match and of its viewer's token, until the scenario ends.
func (t *table) follow() {
	if t.streams == nil {
		t.streams = []*stream{t.followMatch(), t.followToken()}
		t.followed = append(t.followed, t)
	}
}

// unfollow lets the streams end once they have all that their tables have seen.
func (c *client) unfollow() {
	for _, t := range c.followed {
		goal := t.Version
		if c.crowd.Ledger.Deleted(t.ID) {
			goal = deleted
		}
		for _, s := range t.streams {
			s.endAt(goal)
		}
	}
	c.followed = nil
}

// followMatch checks that each event comes once and in order, and that the match never goes back.
func (t *table) followMatch() *stream {
	s := t.newStream("a match's", t.viewer, "/v1/matches/"+t.ID.String()+"/stream", t.ID)
	s.lastID = "0"
	seq, version := 0, 0
	s.check = func(data []byte) {
		var message struct {
			Match  struct{ Version int }
			Events []struct {
				Seq, Seat     int
				Type, Verdict string
			}
		}
		s.decode(data, &message)
		for _, e := range message.Events {
			if e.Seq != seq+1 {
				s.fatalf("%s sent event %d after event %d", s.path, e.Seq, seq)
			}
			seq = e.Seq
			if e.Type == "move" {
				s.crowd.Ledger.Streamed(s.subject, e.Seq, e.Seat, e.Verdict)
			}
		}
		if s.lastID != strconv.Itoa(seq) || message.Match.Version < max(seq, version) {
			s.fatalf("%s sent version %d with the id %q, after version %d and event %d", s.path, message.Match.Version, s.lastID, version, seq)
		}
		version = message.Match.Version
		s.reach(seq)
	}
	s.start()
	return s
}

// followToken checks that none of a token's matches goes back, and that only those which were deleted are said to be.
func (t *table) followToken() *stream {
	s := t.newStream("a token's", t.viewer, "/v1/me/stream", t.ID)
	// A new connection owes nothing of a match that has ended, so only one that it has sent is waited for.
	s.onOpen = func() { s.reach(deleted) }
	versions := map[uuid.UUID]int{}
	room := t.RoomID // whose deletion may take a match that its player has not yet seen
	s.check = func(data []byte) {
		var message struct {
			Match struct {
				ID      uuid.UUID
				Version int
			}
			DeletedID uuid.UUID `json:"deleted_id"`
		}
		s.decode(data, &message)
		id, version := message.Match.ID, message.Match.Version
		if message.DeletedID != uuid.Nil {
			id, version = message.DeletedID, deleted
			if !s.crowd.Ledger.Deleted(id) && !s.crowd.Ledger.Deleted(room) {
				s.fatalf("a token's stream says that match %s was deleted", id)
			}
		}
		if version < versions[id] {
			s.fatalf("a token's stream took match %s back from version %d to %d", id, versions[id], version)
		}
		versions[id] = version
		if id == s.subject {
			s.reach(version)
		}
	}
	s.start()
	return s
}

// stageOf numbers the statuses in their order.
func stageOf(status wire.Status) int {
	return slices.Index([]wire.Status{wire.StatusWaiting, wire.StatusActive, wire.StatusFinished}, status)
}

// follow checks that neither the room's status nor a member's record goes back, and that
// only a member who was removed leaves the table, for good.
func (r *room) follow() {
	s := r.newStream("a room's", r.host, r.path+"/stream", r.ID)
	var last wire.Room
	gone := map[uuid.UUID]bool{}
	s.check = func(data []byte) {
		var message wire.RoomNews
		s.decode(data, &message)
		now := message.Room
		back := stageOf(now.Status) < stageOf(last.Status) || slices.ContainsFunc(now.Members, func(m wire.Member) bool { return gone[m.ID] })
		for _, was := range last.Members {
			if i := slices.IndexFunc(now.Members, func(m wire.Member) bool { return m.ID == was.ID }); i >= 0 {
				m := now.Members[i]
				back = back || m.Wins < was.Wins || m.Draws < was.Draws || m.Losses < was.Losses
			} else {
				gone[was.ID] = true
				back = back || !s.crowd.Ledger.Deleted(was.ID)
			}
		}
		if back {
			s.fatalf("%s went back from %+v to %+v", s.path, last, now)
		}
		last = now
		s.reach(stageOf(now.Status))
	}
	s.start()
	r.stream = s
}
