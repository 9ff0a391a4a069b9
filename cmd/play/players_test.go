package main

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"digitduel/internal/client"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// sampleRaceWin makes 6 from all of 5, 7, 7 and 6, the first deal of the sample seed's race.
const sampleRaceWin = "6+5*(7-7)"

func newClient(t *testing.T, server string) *client.Client {
	t.Helper()
	api, err := client.Connect(t.Context(), client.Config{URLs: []string{server}})
	check(t, err)
	return api
}

// A rival is Betty, who plays through the API when the test says so.
type rival struct {
	t     *testing.T
	api   *client.Client
	match wire.Match
}

// hostRace opens a lobby for a race of two, with the sample seed.
func hostRace(t *testing.T, server string, rules wire.RulesRequest) *rival {
	t.Helper()
	api := newClient(t, server)
	rules.Race = new(true)
	entry, err := api.Create(t.Context(), wire.CreateMatchRequest{
		Players: []string{"Betty"}, OpenSeats: new(1), Seed: new(testkit.SampleSeed), Rules: &rules,
	})
	check(t, err)
	return &rival{t: t, api: api, match: entry.Match}
}

func (r *rival) refresh() wire.Match {
	r.t.Helper()
	match, err := r.api.Match(r.t.Context(), r.match.ID)
	check(r.t, err)
	return match
}

func (r *rival) play(expression string) {
	r.t.Helper()
	_, err := r.api.Play(r.t.Context(), r.refresh(), expression)
	check(r.t, err)
}

var lastDeal = regexp.MustCompile(`(?s).*Result (\d+)\n.*hand: (\[[\d,]*\d)`)

// playBest answers each new prompt with the best play, and ends each pause, until the match
// ends. After a move that leaves digits it calls others, who must finish the round.
func (s *session) playBest(server gameServer, others func()) {
	s.t.Helper()
	api := newClient(s.t, server.URL)
	for {
		var over, paused bool
		testkit.Eventually(s.t, "it prompts, pauses or ends", func() bool {
			unread := s.text()[s.read:]
			over, paused = strings.Contains(unread, "overall winner"), server.Clock != nil && strings.Contains(unread, " starts in ")
			return over || paused || strings.Contains(unread, "Enter expression:")
		})
		if over {
			return
		} else if paused {
			server.deal(s)
		}
		s.expect("Enter expression:")
		deal := lastDeal.FindStringSubmatch(s.text()[:s.read])
		var question wire.SolveRequest
		question.Target, _ = strconv.Atoi(deal[1])
		check(s.t, json.Unmarshal([]byte(deal[2]+"]"), &question.Digits))
		best, err := api.Solve(s.t.Context(), question)
		check(s.t, err)
		if best.Expression == nil {
			s.send("\n").expect("Skipped ")
		} else {
			s.send(*best.Expression + "\n").expect("Correct!")
		}
		if len(best.Used) < len(question.Digits) {
			others()
		}
	}
}
