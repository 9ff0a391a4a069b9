package api_test

import (
	"cmp"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func externalIDs(m wire.Match) []*string {
	return pluck(m.Players, func(p wire.Player) *string { return p.ExternalID })
}

func TestAHostArrangesAMatchAndReadsItsResult(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.createGroup("", `{"name":"App"}`)
		tokens := []string{host.admit("u-1", "Alan"), host.admit("u-2", "Betty")}
		box := in.peer().openInbox(tokens[1])
		const body = `{"members":["u-1","u-2"],"seed":"demo-58158"}`
		created := host.ask("POST /matches", body, key, "k").is("201")
		p := player{instance: in, token: host.token, path: created.header.Get("Location")}
		m, betty := p.match(), p.as(tokens[1]).match()
		equal(in, []any{m.Kind, m.Status, m.Rules, "/v1/groups/" + m.GroupID.String()}, []any{wire.KindGroup, wire.StatusActive, in.create(sample).match().Rules, host.path})
		equal(in, []any{externalIDs(m), m.YourSeats, externalIDs(betty), betty.YourSeats}, []any{[]*string{new("u-1"), new("u-2")}, []int{}, []*string{nil, nil}, []int{1}})
		box.reaches(betty)

		// The counts are worked out from the reviews, in which a turn with no play has no best one.
		want := []wire.PlayerResult{{ExternalID: new("u-1"), Outcome: "win", GamesWon: 3}, {ExternalID: new("u-2"), Outcome: "loss"}}
		for _, turn := range testkit.SampleMatch(in) {
			p.as(tokens[*p.match().TurnSeat]).play(turn.Plays)
		}
		m = p.match()
		want[1].GamesWon = m.Players[1].Wins
		for _, g := range m.Games {
			for _, turn := range read[wire.Review](p.get(fmt.Sprint("/games/", g.Game))).Turns {
				moves := &want[turn.Seat].Moves
				*cmp.Or(map[wire.Verdict]*int{"correct": &moves.Correct, "skipped": &moves.Skipped}[*turn.Verdict], &moves.Wrong)++
				if turn.Best.Expression == nil {
					moves.NoPlay++
				}
			}
		}
		page := wire.GroupResultPage{Results: []wire.GroupResult{{Seq: 1, MatchID: m.ID, FinishedAt: m.UpdatedAt, FinishReason: "won", Players: want}}}
		equal(in, host.results(""), page)
		equal(in, read[wire.Export](host.ask("GET /members/u-2/export", "")).Matches, []wire.Update{{Match: p.as(tokens[1]).match(), Events: p.as(tokens[1]).events()}})

		host.ask("DELETE /members/u-2", "").is("202")
		in.refuses(tokens[1])
		want[1].ExternalID = nil
		equal(in, host.results(""), page)
		again := host.ask("POST /matches", body, key, "k").is("201")
		equal(in, []string{again.header.Get("Idempotent-Replayed"), again.header.Get("Location")}, []string{"true", p.path})
		in.finishErasures()
		in.dumpLacks("u-2")
		equal(in, []any{names(p.match()), externalIDs(p.match())}, []any{[]string{"Alan", "Former player"}, []*string{new("u-1"), nil}})

		p.as(host.admit("u-2", "Another Betty")).post("/rematch", "").is("403 not_in_match")
		p.delete().is("204")
		equal(in, host.results(""), page)
	})
}

func TestWhatIsStoredOfARequestDoesNotFollowFromItsMembersIDs(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	host := in.createGroup("", `{"name":"App"}`)
	host.put("ada@example.org", "Ada")
	for _, k := range []string{"one", "another"} {
		host.ask("POST /matches", `{"members":["ada@example.org"],"bots":["easy"]}`, key, k).is("201")
	}
	equal(in, in.count(`(select distinct request from events where seq = 1) as digests`), 2)
}

func TestAMatchThatCannotBeArranged(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	host := in.createGroup("", `{"name":"App"}`)
	host.put("a", "Ada")
	in.createGroup(host.token, `{"name":"Other"}`).put("b", "Betty")
	for body, fields := range map[string][]string{
		`{"bots":["easy","easy"]}`: {"members"},
		`{"members":["a"]}`:        {"members"},
		`{"members":["a","b"]}`:    {"members[1]"},
		`{"members":["a","a",""],"bots":["odd"],"rules":{"wins_needed":0},"seed":""}`:        {"members[1]", "bots[0]", "rules.wins_needed", "seed", "members[2]"},
		`{"members":["a"],"bots":["easy","easy","easy","easy","easy","easy","easy","easy"]}`: {"members"},
	} {
		host.ask("POST /matches", body).blames(fields...)
	}
	host.arrange(`{"members":["a"],"rules":{"race":true}}`)
}

func TestTheResultsHaveEveryKindOfEnding(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.createGroup("", `{"name":"App"}`)
		var tokens []string
		for i := range 8 {
			tokens = append(tokens, host.admit(fmt.Sprint(i), "Pupil"))
		}
		last := func() wire.GroupResult {
			all := host.results("").Results
			equal(in, all[len(all)-1].Seq, len(all))
			return all[len(all)-1]
		}
		outcomes := func(r wire.GroupResult) string {
			return r.FinishReason + ": " + strings.Join(pluck(r.Players, func(p wire.PlayerResult) string { return *p.ExternalID + " " + p.Outcome }), ", ")
		}
		p := host.arrange(`{"members":["0","1","2","3","4","5","6","7"]}`)
		for _, token := range tokens[:7] {
			p.as(token).resign()
		}
		equal(in, outcomes(last()), "resigned: 0 loss, 1 loss, 2 loss, 3 loss, 4 loss, 5 loss, 6 loss, 7 win")
		host.arrange(`{"members":["1","0"]}`).post("/cancel", "").is("200")
		equal(in, outcomes(last()), "cancelled: 1 none, 0 none")
		host.arrange(`{"members":["2"],"bots":["easy"]}`).as(tokens[2]).resign()
		equal(in, outcomes(last()), "resigned: 2 loss")

		// One digit never makes 50, and with no penalty the game goes on until its rounds run out.
		p = host.arrange(`{"members":["0","1"],"rules":{"race":true,"turn_seconds":5,"starting_hand_size":1,"penalty_digits":0,"target_min":50,"target_max":50}}`)
		p.as(tokens[0]).play("1")
		p.as(tokens[1]).play("")
		in.advance(5 * time.Second)
		in.advance(5 * time.Second)
		equal(in, outcomes(last()), "expired: 0 none, 1 none")
		equal(in, pluck(last().Players, func(p wire.PlayerResult) wire.ResultMoves { return p.Moves }),
			[]wire.ResultMoves{{Wrong: 1, TimedOut: 2, NoPlay: 3}, {Skipped: 1, TimedOut: 2, NoPlay: 3}})

		p = host.arrange(`{"members":["0","1"],"seed":"demo-58158","rules":{"finish_round":true,"wins_needed":1,"starting_hand_size":12}}`)
		for range 2 {
			mover := p.as(tokens[*p.match().TurnSeat])
			mover.playBest(mover.match())
		}
		equal(in, outcomes(last()), "won: 0 draw, 1 draw")

		for query, want := range map[string]string{"?limit=2": "[1 2] true", "?after=3&limit=2": "[4 5] false", "?after=2147483647": "[] false"} {
			page := host.results(query)
			equal(in, fmt.Sprint(pluck(page.Results, func(r wire.GroupResult) int { return r.Seq }), page.HasMore), want)
		}
	})
}

func TestAReaderWhoKeepsTheLastSeqGetsEachResultOnce(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, instances := in.createGroup("", `{"name":"App"}`), []*instance{in, in.peer()}
		host.put("a", "Ada")
		var unread sync.Map
		const matches = 40
		race(matches, func(i int) answer {
			p := host.via(instances[i%2]).arrange(`{"members":["a"],"bots":["easy"]}`)
			unread.Store(p.match().ID, true)
			return p.post("/cancel", "").is("200")
		})
		seq := 0
		testkit.Eventually(in, "all are read", func() bool {
			for _, r := range read[wire.GroupResultPage](host.ask(fmt.Sprint("GET /results?after=", seq), "")).Results {
				seq++
				_, isNew := unread.LoadAndDelete(r.MatchID)
				equal(in, []any{r.Seq, isNew}, []any{seq, true})
			}
			return seq == matches
		})
	})
}
