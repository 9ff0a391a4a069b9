package api_test

import (
	"testing"
	"time"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// afterAFailover runs a test twice: where the old stream must find out by itself, and where a new one is opened first.
func afterAFailover(t *testing.T, test func(in *instance, oldFirst bool)) {
	for name, oldFirst := range map[string]bool{"the old stream first": true, "the new stream first": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) { test(start(t, db, &testkit.Clock{}), oldFirst) })
		})
	}
}

func TestAMatchsStreamsStartAgainFromWhatIsStored(t *testing.T) {
	t.Parallel()
	afterAFailover(t, func(in *instance, oldFirst bool) {
		p := in.create(endless)
		kept, loseChanges := p.match(), in.db.Snapshot(in)
		old := p.follow("")
		p.play("")
		lost := p.play("").Match
		old.until(lost.Version)
		loseChanges()
		if oldFirst {
			old.ends()
		}
		fresh := p.follow("?after=99")
		first := fresh.next()
		equal(in, []any{first.id, first.Match}, []any{kept.Version, kept})
		old.ends()
		moved := p.play("1")
		equal(in, fresh.next().Update, wire.Update{Events: moved.Events, Match: moved.Match})
	})
}

func TestATokensStreamsStartAgainFromWhatIsStored(t *testing.T) {
	t.Parallel()
	afterAFailover(t, func(in *instance, oldFirst bool) {
		p := in.create(endless)
		kept, loseChanges := p.match(), in.db.Snapshot(in)
		old := in.openInbox(p.token)
		p.play("")
		old.reaches(p.play("").Match)
		loseChanges()
		if oldFirst {
			old.ends()
		}
		fresh := in.openInbox(p.token)
		fresh.reaches(kept)
		old.ends()
		fresh.reaches(p.play("1").Match)
	})
}

func TestATokensStreamEndsIfTheCreationOfAMatchIsLost(t *testing.T) {
	t.Parallel()
	in := onSQLite(t)
	token, loseChanges := in.newToken(), in.db.Snapshot(in)
	old := in.openInbox(token)
	old.reaches(in.createWith(token, endless).match())
	loseChanges()
	old.ends()
}

func TestARoomsStreamsGoOnFromWhatIsStored(t *testing.T) {
	t.Parallel()
	afterAFailover(t, func(in *instance, oldFirst bool) {
		host := in.createRoom("", `{"name":"Year 7"}`)
		loseChanges := in.db.Snapshot(in)
		members := func(r *reader) int { return len(nextState[wire.RoomNews](r).Room.Members) }
		reaches := func(r *reader, want int) {
			for members(r) != want {
				continue
			}
		}
		old := in.openStream(host.path+"/stream", host.token)
		host.join("Alan")
		host.join("Betty")
		reaches(old, 2)
		loseChanges()
		if oldFirst {
			reaches(old, 0)
		}
		fresh := in.openStream(host.path+"/stream", host.token)
		equal(in, members(fresh), 0)
		host.join("Cy")
		equal(in, members(fresh), 1)
		reaches(old, 1)
	})
}

func TestALostVersionThatIsUsedAgainIsNotTakenForTheSame(t *testing.T) {
	t.Parallel()
	for name, movesAfter := range map[string]int{"at that version": 1, "past it": 2} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in := onSQLite(t)
			other := start(t, in.db, in.clock) // which sends no notices
			p := in.create(endless)
			loseChanges, old := in.db.Snapshot(in), p.follow("")
			old.until(p.play("").Match.Version)
			loseChanges()
			in.clock.Advance(time.Second)
			for range movesAfter {
				p.via(other).play("")
			}
			p.play("")
			old.ends()
		})
	}
}
