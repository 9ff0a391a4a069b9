package api_test

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/internal/game"
	"digitduel/internal/store"
	"digitduel/test/testkit"
)

func TestLogsAreJSONWithRequestIDsAndNoSecrets(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	alan := in.create(`{"players":["Alan"],"open_seats":1}`)
	betty := alan.invite("Betty")
	in.send("GET /v1/matches/"+betty.token+"?token="+betty.token, betty.token+"x", "")
	in.send("GET /"+betty.token, "", "")
	in.send(betty.token+" /", "", "")
	id := alan.post("/cancel", "").header.Get("X-Request-Id")
	testkit.Eventually(t, "the last request is logged", func() bool { return strings.Contains(in.log.String(), id) })

	for _, secret := range []string{alan.token, betty.token, alan.code} {
		equal(t, strings.Contains(in.log.String()+string(in.send("GET /metrics", "", "").body), secret), false)
	}
	for line := range strings.Lines(in.log.String()) {
		var entry map[string]any
		equal(t, json.Unmarshal([]byte(line), &entry), nil)
		if entry["request_id"] == id {
			equal(t, []any{entry["route"], entry["status"], entry["match"]}, []any{"/v1/matches/{id}/cancel", 200.0, alan.match().ID.String()})
		}
	}
}

func TestMetrics(t *testing.T) {
	t.Parallel()
	in := onPostgres(t)
	p := in.create(sample)
	p.follow("").next()
	p.play("5+1")
	p.play("7")
	p.play("1")
	for series, want := range map[string]string{
		`digitduel_requests_total{method="POST",route="/v1/matches/{id}/expressions",status="200"}`: "3",
		`digitduel_moves_total{verdict="correct"}`:                                                  "1",
		`digitduel_moves_total{verdict="wrong_result"}`:                                             "2",
		`digitduel_commit_seconds_count`:                                                            "4",
		`digitduel_pool_connections{state="limit"}`:                                                 "11",
		`digitduel_streams`: "1",
	} {
		testkit.Eventually(t, series+" is "+want, func() bool { return in.metric(series) == want })
	}
}

type panickingStore struct{ store.Store }

func (panickingStore) List(context.Context, game.MatchFilter) ([]*game.Match, error) { panic("boom") }

func TestTheCauseOfA500GoesOnlyToTheLog(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, func(c *app.Config, _ *api.Config) { c.Store = panickingStore{c.Store} })
	in.broken = true
	a := in.send("GET /v1/matches", in.newToken(), "").is("500 internal")
	equal(t, errors.Is(checkAgainstContract(in.request("GET /v1/matches", "", ""), a), errInternal), true)
	equal(t, strings.Contains(string(a.body), "boom"), false)
	testkit.Eventually(t, "the cause is logged", func() bool {
		return strings.Contains(in.log.String(), `"request_id":"`+a.problem().RequestID+`","error":"panic: boom`)
	})
}
