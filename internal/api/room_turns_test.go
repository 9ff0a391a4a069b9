package api_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"digitduel/internal/arena/room"
	"digitduel/internal/wire"
)

func (v visitor) pageOfTurns(of visitor, query string) wire.MemberTurnPage {
	v.Helper()
	return read[wire.MemberTurnPage](v.ask("GET /members/"+of.id+"/turns"+query, ""))
}

// turns reads all of a member's, so many at a time.
func (v visitor) turns(of visitor, limit int) (all []wire.MemberTurn) {
	v.Helper()
	for cursor := new(""); cursor != nil; {
		page := v.pageOfTurns(of, fmt.Sprintf("?limit=%d&cursor=%s", limit, *cursor))
		equal(v, len(page.Turns) <= limit, true)
		all, cursor = append(all, page.Turns...), page.NextCursor
	}
	return all
}

// typed has what v is shown of each turn's expression, with a dash for none.
func (v visitor) typed(of visitor) []string {
	v.Helper()
	return pluck(v.turns(of, 50), func(t wire.MemberTurn) string {
		if t.Expression == nil {
			return "-"
		}
		return *t.Expression
	})
}

func TestAMembersTurnsAreThoseOfTheReviewsNewestFirst(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty, cy := in.startRoom(`"wins_needed":2,"pause_seconds":0,` + alwaysAPlay)
		var want []wire.ReviewTurn
		var places []string
		for _, rival := range []visitor{betty, cy} {
			p := rival.meets(alan)
			for game := 1; game <= 2; game++ {
				p.as(alan.token).play("0")
				p.play("rival's words")
				p.playBest(p.match()) // before Alan's second turn
				for _, turn := range read[wire.Review](p.as(alan.token).get(fmt.Sprint("/games/", game))).Turns {
					if turn.Seat == 1 {
						want, places = append(want, turn), append(places, fmt.Sprint(p.match().ID, game))
					}
				}
			}
		}
		slices.Reverse(want)
		slices.Reverse(places)
		equal(in, len(want), 8)
		for _, limit := range []int{1, 3, 4, 200} {
			turns := alan.turns(alan, limit)
			text, _ := json.Marshal(turns)
			var got []wire.ReviewTurn
			equal(in, json.Unmarshal(text, &got), nil)
			equal(in, got, want)
			equal(in, pluck(turns, func(t wire.MemberTurn) string { return fmt.Sprint(t.MatchID, t.Game) }), places)
			equal(in, strings.Contains(string(text), "rival"), false)
		}
		equal(in, alan.typed(alan), slices.Repeat([]string{"-", "0"}, 4))

		idle, elsewhere := host.join("Dee"), in.createRoom(host.token, `{"name":"Club"}`)
		equal(in, host.pageOfTurns(idle, ""), wire.MemberTurnPage{Turns: []wire.MemberTurn{}})
		host.ask("GET /members/"+alan.id+"/turns?limit=201&cursor=x", "").blames("limit", "cursor")
		host.ask("GET /members/7/turns", "").is("404 not_found")
		elsewhere.ask("GET /members/"+alan.id+"/turns", "").is("404 not_found")
		host.ask("DELETE /members/"+alan.id, "").is("200")
		host.ask("GET /members/"+alan.id+"/turns", "").is("404 not_found")
		alan.ask("GET /members/"+alan.id+"/turns", "").is("403 not_host")
		equal(in, len(host.turns(betty, 50)), 4)
	})
}

func TestOnlyAGroupsHostSeesWhatAMemberTyped(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		const fields = `,"solo":true,"rules":{` + noPlay + `}`
		teacher := in.createGroup("", `{"name":"Year 7","strangers":true}`)
		own, open := teacher.openRoom(fields), in.createRoom(teacher.token, `{"name":"Club"`+fields+`}`)
		open.ask("POST /start", "").is("200")
		for _, host := range []visitor{own, open} {
			alan := teacher.seat(host, "u-1", "Alan")
			p := alan.playsAlone()
			digit := p.match().Players[0].Hand[0]
			typed := []string{"call 7700900123", fmt.Sprintf(" [%d] ", digit)}
			p.play(typed[1])
			p.play(typed[0])
			if host == own {
				equal(in, host.typed(alan), typed)
			} else {
				equal(in, host.typed(alan), []string{"-", fmt.Sprintf("(%d)", digit)})
			}
			equal(in, host.turns(alan, 50)[0].Best.Expression, nil)
			p.resign()
			equal(in, alan.typed(alan), typed)
		}
	})
}

func TestTurnsOfAnUnfinishedMatchHelpNobodyToPlayIt(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		rounds := func(viewer, of visitor) []int {
			return pluck(viewer.turns(of, 1), func(t wire.MemberTurn) int { return t.Round })
		}
		host, alan, betty, cy := in.startRoom(`"pause_seconds":0,"target_max":2,"penalty_digits":0`)
		p := alan.meets(betty)
		var targets []int // by round
		for len(targets) < 40 && (!slices.Contains(targets, 1) || !slices.Contains(targets, 2)) {
			targets = append(targets, *p.match().Target)
			p.play("0")
			p.as(betty.token).play("0")
		}
		targets = append(targets, *p.match().Target)
		for _, moved := range []bool{false, true} {
			played := targets[:len(targets)-1]
			if moved {
				p.play("0")
				played = targets
			}
			var all, others []int
			for i, target := range slices.Backward(played) {
				if all = append(all, i+1); target != targets[len(targets)-1] {
					others = append(others, i+1)
				}
			}
			equal(in, [][]int{rounds(host, alan), rounds(alan, alan)}, [][]int{all, others})
		}
		p.resign()
		equal(in, len(rounds(alan, alan)), len(targets))

		playingHost := host.joinWith(host.token, "Host")
		p = playingHost.meets(cy)
		p.play("0")
		p.as(cy.token).play("0")
		equal(in, [][]int{rounds(host, cy), rounds(host, playingHost)}, [][]int{nil, nil})
		p.resign()
		equal(in, [][]int{rounds(host, cy), rounds(host, playingHost)}, [][]int{{1}, {1}})

		host, alan, betty, _ = in.startRoom(`"pause_seconds":0,"race":false,"hidden_hands":true`)
		p = alan.meets(betty)
		in.advance(p.match().Deadline.Sub(in.clock.Now()))
		equal(in, append(rounds(host, alan), rounds(host, betty)...), nil)
		p.resign()
		equal(in, append(rounds(host, alan), rounds(host, betty)...), []int{1})
	})
}

func TestAPageOfTurnsReadsOnlyAFewMatchesAndKeepsItsPlace(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, _ := in.startSoloRoom("")
		for i := range 21 {
			p := alan.playsAlone()
			if i == 0 {
				p.play("0")
			}
			p.resign()
		}
		first := host.pageOfTurns(alan, "")
		second := host.pageOfTurns(alan, "?cursor="+*first.NextCursor)
		equal(in, []any{len(first.Turns), len(second.Turns), second.NextCursor}, []any{0, 1, (*string)(nil)})

		p := alan.playsAlone()
		p.play("0")
		p.play("0")
		first = host.pageOfTurns(alan, "?limit=1")
		p.play("0")
		second = host.pageOfTurns(alan, "?limit=1&cursor="+*first.NextCursor)
		equal(in, []int{first.Turns[0].Round, second.Turns[0].Round}, []int{2, 1})
	})
}

func TestTurnsGoBackAThousandMatches(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty, _ := in.startRoom(`"pause_seconds":0`)
		asID := map[string]string{"postgres": "::uuid"}[in.db.Kind()]
		in.db.Exec(in, fmt.Sprintf(`with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < %d)
			insert into member_matches select id, ('00000000-0000-7000-8000-' || (100000000000 + n))%s from members, numbers`, room.ListedMatches, asID))
		alan.meets(betty).play("0")
		equal(in, len(host.pageOfTurns(alan, "").Turns), 1)
		const oldest = `member_matches where match_id = '00000000-0000-7000-8000-100000000001'` // which only Cy still has
		equal(in, []int{in.count("member_matches"), in.count(oldest)}, []int{3 * room.ListedMatches, 1})
	})
}

func TestTheTurnsOfALongMatchAreWholeThoughReadInParts(t *testing.T) {
	t.Parallel()
	in := onSQLite(t)
	host, alan, _ := in.startSoloRoom(`"turn_seconds":60,` + alwaysAPlay)
	p := alan.playsAlone()
	var want []string
	for game := 1; game <= 3; game++ {
		for round := 1; round < 95; round++ {
			p.play("0")
			want = append(want, fmt.Sprint(game, round, "not_in_hand"))
			for outages := 0; game == 2 && round > 60 && outages < 7; outages++ { // so that this game alone is more than one read
				in.outage(time.Minute)
			}
		}
		p.playBest(p.match())
		want = append(want, fmt.Sprint(game, 95, "correct"))
	}
	slices.Reverse(want)
	for _, limit := range []int{40, 95, 200} {
		equal(t, pluck(host.turns(alan, limit), func(t wire.MemberTurn) string { return fmt.Sprint(t.Game, t.Round, *t.Verdict) }), want)
	}
	id := p.match().ID
	equal(t, len(host.pageOfTurns(alan, "?cursor="+base64.RawURLEncoding.EncodeToString(append(id[:], 0, 0, 0, 0))).Turns), 0)
}
