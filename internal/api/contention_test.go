package api_test

import (
	"context"
	"errors"
	"sync"
	"testing"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena/queue"
	"digitduel/test/testkit"
)

// Whatever needs the room's lock would run out of time, and get a 503.
func TestARoomRefusesOutsidersWithoutItsLock(t *testing.T) {
	t.Parallel()
	in := onPostgres(t)
	host := in.createRoom("", `{"name":"Year 7"}`)
	member, removed := host.join("Cy"), host.join("Rude")
	host.ask("DELETE /members/"+removed.id, "").is("200")
	_, err := testkit.Connect(t, in.db.URL).Exec(t.Context(), `begin; select from rooms for update`)
	equal(t, err, nil)

	member.ask("POST /start", "").is("403 not_host")
	member.ask("POST /finish", "").is("403 not_host")
	member.ask("PATCH ", `{"locked":true}`).is("403 not_host")
	member.ask("PATCH /members/"+member.id, `{"name":"Di"}`).is("403 not_host")
	member.ask("DELETE ", "").is("403 not_host")
	removed.ask("DELETE /members/"+member.id, "").is("403 not_host")
	in.send("POST /v1/rooms/join", removed.token, `{"code":"`+host.code+`","name":"Di"}`).is("403 not_in_room")
}

func TestAServerFullOfRequestsStillPairsAndRates(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan, betty, cy, di := in.newUser("Alan"), in.newUser("Betty"), in.newUser("Cy"), in.newUser("Di")
		match := cy.meets(di).dealt()

		var admitted sync.WaitGroup
		admitted.Add(admit.MaxCalls)
		for range admit.MaxCalls {
			go func() {
				_, _ = admit.Request(in.Context(), in.app.Users.Gate, func(context.Context) (int, error) {
					admitted.Done()
					<-in.Context().Done()
					return 0, errors.New("the test has ended")
				})
			}()
		}
		admitted.Wait()
		in.send("GET /v1/me", alan.token, "").is("503 unavailable")
		match.post("/resignations", "").is("200")
		for _, id := range []uuid.UUID{alan.id, betty.id} { // as requests that were admitted before
			_, err := in.app.Queue.Enter(in.Context(), queue.Holder{ID: id}, in.clock.Now())
			equal(in, err, nil)
		}

		sql := in.db.SQL(in)
		testkit.Eventually(in, "the two are paired, and the others rated", func() bool {
			var matches, ratings int
			equal(in, sql.QueryRow(`select (select count(*) from matches), (select count(*) from rating_changes)`).Scan(&matches, &ratings), nil)
			return matches == 2 && ratings == 2
		})
		equal(in, in.metric(`digitduel_job_failures_total{job="results"}`)+in.metric(`digitduel_job_failures_total{job="pairing"}`), "")
	})
}
