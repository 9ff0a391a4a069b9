package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"time"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestPractice(t *testing.T) {
	t.Parallel()
	server := serve(t)
	s := start(t, server.URL, "-race", "-seed", testkit.SampleSeed).send("\nAlan\n\n4\nhint\n")
	s.expect("Enter your name first.", "You play alone", "Alan's hand: [5,7,7,6]", "Hint: use [5,6,7,7].")
	s.playBest(server, func() {})
	if !strings.HasSuffix(s.exits(0), "Overall game score: Alan 3\nAlan is the overall winner!!\n") {
		t.Error("the practice ended wrongly")
	}
}

func TestRaceAgainstABot(t *testing.T) {
	t.Parallel()
	server := serve(t)
	s := start(t, server.URL, "-race", "-bot", "hard", "-seed", testkit.SampleSeed).send("Alan\n\n4\n6\n")
	s.expect("This is a race")
	server.deal(s)
	s.expect("Enter expression: 6\nCorrect!\nAlan's hand: [5,7,7]\nHard Bot's hand: [5,7,7,6]\nHard Bot plays ",
		"Hard Bot wins this game in 1 round!!", "Game 2 starts in ")
	server.pass(arenaPause)
	s.expect("Game 2\n", "Enter expression:")
}

func TestRaceAtOneKeyboard(t *testing.T) {
	t.Parallel()
	s := start(t, serve(t).URL, "-race", "-seed", testkit.SampleSeed).send(sampleSetup)
	s.expect("start with your name", "Betty's hand: [5,7,7,6]\nEnter expression:")
	s.send("alan: 6\n").expect("Alan plays 6\nCorrect!\nAlan's hand: [5,7,7]\nBetty's hand: [5,7,7,6]\nEnter expression:")
	s.send("Alan: 5\n").expect("Alan has no move left in this round.")
	s.send(sampleRaceWin + "\n").expect("Correct!\nBetty's hand: []\nBetty wins this game in 1 round!!")
}

func TestRivalsWinEndsThePrompt(t *testing.T) {
	t.Parallel()
	server := serve(t)
	alan := start(t, server.URL, "-race", "-host", "1", "-pause", "5", "-seed", testkit.SampleSeed).send("Alan\n\n4\n")
	betty := start(t, server.URL, "-join", alan.joinCode()).send("Betty\n")
	alan.expect("Game 1 starts in ")
	server.pass(5 * time.Second)
	alan.expect("Enter expression:")
	betty.send(sampleRaceWin + "\n")
	alan.expect("\nBetty's hand: [5,7,7,6]\nBetty plays "+sampleRaceWin, "Betty wins this game", "Game 2 starts in ")
	alan.send("6\n").expect(tooLateNotice)
	server.pass(5 * time.Second)
	alan.expect("Game 2\n", "Enter expression:")
	alan.send("\n").expect("Skipped ", "Waiting for Betty...")
	if strings.Contains(alan.text(), "Enter expression: 6") {
		t.Error("the late line was played in the next game")
	}
}

func TestRoundRunsOutInARace(t *testing.T) {
	t.Parallel()
	server := serve(t)
	s := start(t, server.URL, "-race", "-clock", "5", "-seed", testkit.SampleSeed).send("Alan\n\n4\n")
	s.prints("Enter expression:")
	server.pass(5 * time.Second)
	s.expect("Enter expression:\nAlan ran out of time\n", "Round 2: ", "Alan's hand: [5,7,7,6,7,4]\nSeconds left: ")
}

func TestMoveBehindTheWinnersCostsNothing(t *testing.T) {
	t.Parallel()
	server := serve(t).URL
	betty := hostRace(t, server, wire.RulesRequest{})
	target, err := url.Parse(server)
	check(t, err)
	// The proxy keeps Alan's move back until Betty has won.
	sent, won := make(chan struct{}), make(chan struct{})
	proxy := httptest.NewServer(&httputil.ReverseProxy{FlushInterval: -1, Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		if r.In.Method == http.MethodPost && strings.HasSuffix(r.In.URL.Path, "/expressions") {
			close(sent)
			<-won
		}
	}})
	t.Cleanup(proxy.Close)
	alan := start(t, proxy.URL, "-join", *betty.match.JoinCode).send("Alan\n6\n")
	<-sent
	func() {
		defer close(won)
		betty.play(sampleRaceWin)
	}()
	alan.expect("Enter expression: 6\n"+tooLateNotice, "Betty wins this game", "Game 2\n", "Enter expression:")
	if match := betty.refresh(); len(match.ToMove) != 2 || match.Players[1].HandSize != 4 {
		t.Errorf("Alan's move was played: %+v", match)
	}
}

func TestPlusAndMinusOnly(t *testing.T) {
	t.Parallel()
	s := start(t, serve(t).URL, "-operators", "+-", "-seed", testkit.SampleSeed).send(sampleSetup)
	s.send("hint\n").expect("This match has only plus and minus.", "Hint: use [1,2,5].")
	s.send("5+1*1\n").expect("Incorrect! ", "plus and minus")
}

func TestAMatchAtABeginnersLevel(t *testing.T) {
	t.Parallel()
	server := serve(t).URL
	betty := hostRace(t, server, wire.RulesRequest{ClearableTargets: new(true), ShowValue: new(false)})
	start(t, server, "-join", *betty.match.JoinCode).send("Alan\n").expect("each result is one that empties somebody's hand.", "Enter expression:")
}

func TestFinishRoundGivesTheOtherATurn(t *testing.T) {
	t.Parallel()
	s := start(t, serve(t).URL, "-finish-round", "-seed", testkit.SampleSeed)
	s.send(sampleSetup+"5+2-1*1\n"+sampleRaceWin+"\n").expect("Betty's hand: []\nAlan's hand: [5,7,7,6]", "Overall game score: Alan 1, Betty 1")
}

func TestRulesThatFollowFromOtherFlags(t *testing.T) {
	type rules struct {
		finishRound bool
		pause       int
	}
	for args, want := range map[string]rules{
		"": {}, "-bot easy": {finishRound: true}, "-bot easy -finish-round=false": {}, "-pause 2": {pause: 2},
		"-race": {}, "-race -bot easy": {pause: 3}, "-race -host 1": {pause: 3}, "-race -host 1 -pause 0": {},
	} {
		o, err := readOptions(strings.Fields(args), io.Discard)
		check(t, err)
		request := o.request(nil, defaultHandSize).Rules
		got := rules{finishRound: *request.FinishRound}
		if request.PauseSeconds != nil {
			got.pause = *request.PauseSeconds
		}
		if got != want {
			t.Errorf("%q gave %+v, want %+v", args, got, want)
		}
	}
}
