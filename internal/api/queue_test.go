package api_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena/queue"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func (p person) matches() []wire.Match {
	p.Helper()
	return read[wire.MatchPage](p.send("GET /v1/matches", p.token, "")).Matches
}

func TestTwoNewUsersArePairedWithNoWait(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan, betty := in.newUser("Alan"), in.peer().newUser("Betty")
		inbox := alan.openInbox(alan.token)
		equal(in, []wire.QueuePlace{alan.queue("PUT"), betty.queue("PUT")}, []wire.QueuePlace{{Status: "waiting"}, {Status: "waiting"}})
		m := nextState[wire.MatchNews](inbox.reader).Match // the clock has not moved
		equal(in, alan.queue("PUT"), wire.QueuePlace{Status: "paired", Match: m})
		equal(in, alan.queue("DELETE"), wire.QueuePlace{Status: "paired", Match: m})

		want := in.create(sample).match().Rules
		want.Race, want.TurnSeconds, want.PauseSeconds = true, 60, 3
		equal(in, []any{m.Rules, m.RoomID, m.Players[0].IsHost}, []any{want, (*uuid.UUID)(nil), false})

		in.newUser("Cy").queue("PUT")
		betty.queue("PUT")
		equal(in, len(in.choosePairs()), 0) // neither got a ticket
	})
}

func TestATicketLapsesTenSecondsAfterItsLastRenewal(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan, betty := in.newUser("Alan"), in.newUser("Betty")
		began := in.clock.Now()
		alan.queue("PUT")
		in.clock.Advance(9 * time.Second)
		alan.queue("PUT")
		in.clock.Advance(9999 * time.Millisecond)
		betty.queue("PUT")
		equal(in, in.choosePairs()[0][0].Since, began) // a renewal keeps the place

		in.clock.Advance(time.Millisecond)
		equal(in, len(in.choosePairs()), 0)
		alan.queue("PUT")
		equal(in, in.choosePairs()[0][1].Since, in.clock.Now())
	}, withIdleJobs)
}

func TestAChosenPairIsDroppedIfATicketHasEndedSince(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		for what, happen := range map[string]func(person){
			"lapsed":  func(person) { in.clock.Advance(10 * time.Second) },
			"left":    func(p person) { equal(in, p.queue("DELETE").Status, "left") },
			"deleted": func(p person) { p.send("DELETE /v1/me", p.token, "").is("204") },
			"taken anew": func(p person) {
				p.queue("DELETE")
				in.clock.Advance(time.Millisecond)
				p.queue("PUT")
			},
		} {
			alan, betty := in.newUser("Alan"), in.newUser("Betty")
			alan.queue("PUT")
			betty.queue("PUT")
			pairs := in.choosePairs()
			happen(betty)
			in.makeMatches(pairs)
			if len(pairs) != 1 || len(alan.matches()) != 0 {
				in.Errorf("%s: %d pairs led to %d matches", what, len(pairs), len(alan.matches()))
			}
			in.clock.Advance(10 * time.Second)
		}
	}, withIdleJobs)
}

func TestARenewalThatIsOvertakenByLeavingTakesNoTicket(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan, betty := in.newUser("Alan"), in.newUser("Betty")
		asked := in.clock.Now()
		in.clock.Advance(time.Millisecond)
		alan.queue("DELETE")
		renewLate := func() {
			_, err := in.app.Queue.Enter(in.Context(), queue.Holder{ID: alan.id}, asked)
			equal(in, err, nil)
		}
		renewLate()
		betty.queue("PUT")
		equal(in, len(in.choosePairs()), 0)

		alan.queue("PUT")
		renewLate()
		equal(in, len(in.choosePairs()), 1)
	}, withIdleJobs)
}

func (in *instance) ticketsOf(holder uuid.UUID) (n int) {
	in.Helper()
	equal(in, in.db.SQL(in).QueryRowContext(in.Context(), `select count(*) from tickets where holder_id = '`+holder.String()+`'`).Scan(&n), nil)
	return n
}

func TestARequestThatIsOvertakenByItsHoldersDeletionLeavesNoTicket(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		user, playing := in.newUser("Alan"), in.newUser("Betty")
		match := playing.meets(in.newUser("Cy")).match()
		host, member, _, _ := in.startRoom("")
		gone := []queue.Holder{{ID: user.id}, {ID: uuid.MustParse(member.id), RoomID: host.room().ID}}
		user.queue("PUT")
		in.send("DELETE /v1/me", user.token, "").is("204")
		host.ask("DELETE /members/"+member.id, "").is("200")

		now := in.clock.Now()
		for _, holder := range gone {
			matches, err := in.store.SetTickets(in.Context(), []queue.Request{
				{Holder: holder, At: now, Until: now.Add(time.Second)}, {Holder: queue.Holder{ID: playing.id}, At: now}, {Holder: holder, At: now},
			})
			equal(in, []any{matches, err, in.ticketsOf(holder.ID)}, []any{[]uuid.UUID{uuid.Nil, match.ID, uuid.Nil}, nil, 0})
		}
	}, withIdleJobs)
}

func TestARenewalWaitsForADeletionThatIsUnderWay(t *testing.T) {
	t.Parallel()
	in := onPostgres(t, withIdleJobs)
	for _, hasTicket := range []bool{false, true} {
		alan := in.newUser("Alan")
		if hasTicket {
			alan.queue("PUT")
		}
		deletion, err := in.db.SQL(t).BeginTx(t.Context(), nil)
		equal(t, err, nil)
		for _, statement := range []string{`update users set name = null, token_hash = null where id = $1`, `delete from tickets where holder_id = $1`} {
			_, err := deletion.ExecContext(t.Context(), statement, alan.id)
			equal(t, err, nil)
		}
		renewal := []queue.Request{{Holder: queue.Holder{ID: alan.id}, At: in.clock.Now(), Until: in.clock.Now().Add(time.Second)}}
		_, err = in.store.SetTickets(t.Context(), renewal)
		equal(t, []any{errors.Is(err, admit.ErrConflict), deletion.Commit()}, []any{true, nil})
		_, err = in.store.SetTickets(t.Context(), renewal)
		equal(t, []any{err, in.ticketsOf(alan.id)}, []any{nil, 0})
	}
}

func TestInstancesThatChooseTheSameTicketMakeOneMatch(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		instances, alan := []*instance{in, in.peer(withIdleJobs)}, in.newUser("Alan")
		alan.queue("PUT")
		in.clock.Advance(time.Millisecond)
		for i := range 6 {
			in.newUser(fmt.Sprint("Rival ", i)).queue("PUT")
		}
		tickets, err := in.store.LiveTickets(in.Context(), in.clock.Now())
		equal(in, err, nil)
		race(12, func(i int) answer {
			instances[i%2].makeMatches([]queue.Pair{{tickets[0], tickets[1+i/2]}})
			return answer{}
		})
		in.makeMatches([]queue.Pair{{tickets[0], tickets[1]}}) // in case all gave way to each other
		left, err := in.store.LiveTickets(in.Context(), in.clock.Now())
		equal(in, []any{len(alan.matches()), len(left), err}, []any{1, 5, nil})
	}, withIdleJobs)
}

func TestTheQueueGoesByRatingAndAvoidsTheLastOpponent(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan, betty, cy := in.newUser("Alan"), in.newUser("Betty"), in.newUser("Cy")
		alan.beats(betty)
		in.app.Stop()
		in = start(in.T, in.db, in.clock, withIdleJobs)
		pairsAfter := func(wait time.Duration) []string {
			in.clock.Advance(wait)
			return pluck(in.choosePairs(), func(p queue.Pair) string { return p[0].Name + " " + p[1].Name })
		}
		alan.via(in).queue("PUT")
		in.clock.Advance(time.Millisecond)
		cy.via(in).queue("PUT")
		equal(in, pairsAfter(998*time.Millisecond), nil) // they are 162 apart
		equal(in, pairsAfter(time.Millisecond), []string{"Alan Cy"})

		cy.via(in).queue("DELETE")
		betty.via(in).queue("PUT")
		equal(in, pairsAfter(4999*time.Millisecond), nil)
		equal(in, pairsAfter(time.Millisecond), []string{"Alan Betty"})
	})
}

func TestNamesakesAreToldApartEvenIfANumberWouldBeCutOff(t *testing.T) {
	t.Parallel()
	in, stem := onAnyStore(t), strings.Repeat("a", 30)
	equal(t, names(in.newUser(stem+" 2").meets(in.newUser(stem+" 2")).match()), []string{stem + " 2", stem + " 3"})
}

func TestTheArenasMetrics(t *testing.T) {
	t.Parallel()
	t.Run("sqlite", checkArenaMetrics) // whose trigger makes a result fail
}

func checkArenaMetrics(t *testing.T) {
	in := onSQLite(t)
	reaches := func(series, value string) {
		testkit.Eventually(t, series+" is "+value, func() bool { return in.metric("digitduel_"+series) == value })
	}
	alan, betty := in.newUser("Alan"), in.newUser("Betty")
	alan.queue("PUT")
	reaches("tickets", "1")
	in.clock.Advance(2 * time.Second)
	betty.queue("PUT")
	reaches("pairing_seconds_count", "2")
	reaches("pairing_seconds_sum", "2")
	reaches("tickets", "0")

	in.db.Exec(t, `create trigger fail before insert on rating_changes begin select raise(abort, 'no'); end`)
	in.enter(wire.Entry{Match: *alan.queue("PUT").Match, Token: alan.token}).resign()
	testkit.Eventually(t, "the result fails", func() bool { return in.metric(`digitduel_job_failures_total{job="results"}`) != "" })
	reaches("results_waiting", "1")
	in.db.Exec(t, `drop trigger fail`)
	reaches("results_waiting", "0")
	equal(t, []int{alan.me().Rating, betty.me().Rating}, []int{1338, 1662})
}

func TestChecksAndRenewalsHaveALargerLimitOfTheirOwn(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, rateLimit(3))
	alan := in.newUser("Alan")
	member := in.createRoom("", `{"name":"Year 7"}`).join("Betty")
	in.send("DELETE /v1/queue", alan.token, "").is("429 rate_limited")
	frequent := func(int) answer { return in.send("POST /v1/expressions/check", "", `{"expression":"1"}`) }
	alan.queue("PUT")
	member.ask("PUT /queue", "").is("200")
	// The limiter's window may turn meanwhile, which lets a few more through.
	if counts := tally(race(40, frequent)); counts["200"] < 28 || counts["429 rate_limited"] == 0 {
		t.Errorf("got %v, want about 28 to pass", counts)
	}
}
