package main

import (
	"testing"
	"time"

	"digitduel/test/testkit"
)

// arenaPause comes before each deal of a rated or daily match, and of a race against others.
const arenaPause = 3 * time.Second

// A gameServer runs in the test's process, on a clock that moves only when the test says so.
type gameServer struct {
	*testkit.Instance
	t *testing.T
}

func serve(t *testing.T) gameServer {
	t.Helper()
	return gameServer{testkit.StartInstance(t, testkit.SQLite(t), &testkit.Clock{}), t}
}

// pass moves the clock. The test then waits for what the program prints.
func (s gameServer) pass(d time.Duration) {
	s.t.Helper()
	s.Clock.Advance(d)
	check(s.t, s.App.Deadlines(s.t.Context())) // which saves a wait for the next pass
}

// deal waits until a player has been told of a pause, and ends it.
func (s gameServer) deal(player *session) {
	s.t.Helper()
	player.expect(" starts in ")
	s.pass(arenaPause)
}
