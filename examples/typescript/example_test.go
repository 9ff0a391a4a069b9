// Package typescript_test runs the TypeScript example against the real server.
package typescript_test

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"digitduel/internal/client"
	"digitduel/internal/wire"
	"digitduel/test/flaky"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func connect(t *testing.T, server string) *client.Client {
	t.Helper()
	c, err := client.Connect(t.Context(), client.Config{URLs: []string{server}})
	check(t, err)
	return c
}

// startBot runs the example as Ada until the test ends. What it returns waits for her
// next result, and gives what she printed up to that.
func startBot(t *testing.T, server, token string) (nextResult func() string) {
	t.Helper()
	cmd := testkit.Node(t, "--import", "tsx", "src/main.ts", server, "Ada")
	cmd.Env = append(os.Environ(), "DIGITDUEL_TOKEN="+token)
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	testkit.StartTool(t, cmd)
	lines := bufio.NewScanner(stdout)
	return func() (output string) {
		t.Helper()
		for lines.Scan() {
			output += lines.Text() + "\n"
			if strings.Contains(lines.Text(), "Won by ") {
				return output
			}
		}
		t.Fatalf("the bot ended after\n%s", output)
		return ""
	}
}

// play gives the bot's token a seeded match against the server's bot, and runs the example
// at address. It returns the finished match and the output.
func play(t *testing.T, server, address string, rules wire.RulesRequest) (wire.Match, string) {
	t.Helper()
	c := connect(t, server)
	entry, err := c.Create(t.Context(), wire.CreateMatchRequest{
		Players: []string{"Ada"}, Bots: []wire.BotLevel{wire.BotLevelMedium}, Rules: &rules, Seed: new(testkit.SampleSeed),
	})
	check(t, err)
	output := startBot(t, address, c.Token())()
	match, err := c.Match(t.Context(), entry.Match.ID)
	check(t, err)
	return match, output
}

var takingTurns = wire.RulesRequest{FinishRound: new(true)}

func TestQueuesAndPlaysRatedMatches(t *testing.T) {
	t.Parallel()
	clock := &testkit.Clock{}
	server := testkit.StartInstance(t, testkit.SQLite(t), clock).URL
	nextResult, betty := startBot(t, server, ""), connect(t, server)
	_, err := betty.SetName(t.Context(), "Betty")
	check(t, err)
	pair := func() (match *wire.Match) {
		testkit.Eventually(t, "Betty is paired", func() bool {
			place, err := betty.EnterQueue(t.Context())
			check(t, err)
			time.Sleep(100 * time.Millisecond)
			clock.Advance(500 * time.Millisecond) // Players who have just met must wait for each other.
			match = place.Match
			return match != nil
		})
		return match
	}
	// Betty skips whenever Ada has moved and left digits, so that the next round comes.
	for update, err := range betty.Follow(t.Context(), pair().ID, 0) {
		check(t, err)
		if match := update.Match; match.Status == wire.StatusFinished {
			break
		} else if match.Target == nil {
			clock.Advance(max(match.Deadline.Sub(clock.Now()), 0))
		} else if slices.Equal(match.ToMove, match.YourSeats) {
			_, _ = betty.Skip(t.Context(), match) // A state that is sent twice is refused the second time.
		}
	}
	if output := nextResult(); !strings.Contains(output, "Ada 3") || !strings.HasSuffix(output, "Won by Ada\n") {
		t.Errorf("the output is\n%s", output)
	}
	if second := pair(); second.Status != wire.StatusActive {
		t.Errorf("the second match is %+v", second)
	}
}

func TestPlaysAMatch(t *testing.T) {
	t.Parallel()
	server := testkit.SharedInstance(t)
	for name, rules := range map[string]wire.RulesRequest{
		"taking turns":                       takingTurns,
		"a race with pauses, plus and minus": {Race: new(true), PauseSeconds: new(1), Operators: new(wire.OperatorsPlusMinus), WinsNeeded: new(2)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			match, output := play(t, server, server, rules)
			if match.Status != wire.StatusFinished || len(match.Winners) != 1 {
				t.Fatalf("the server has %+v", match)
			}
			ada, bot := match.Players[0], match.Players[1]
			if !strings.HasSuffix(output, fmt.Sprintf("Ada %d, %s %d. Won by %s\n", ada.Wins, bot.Name, bot.Wins, match.Players[match.Winners[0]].Name)) {
				t.Errorf("the server has %+v, but the output is\n%s", match, output)
			}
			log, err := connect(t, server).Log(t.Context(), match.ID)
			check(t, err)
			for _, event := range log {
				if move, ok := event.(wire.MoveEvent); ok && move.Seat == 0 && move.Expression != nil && move.Verdict != wire.VerdictCorrect {
					t.Errorf("Ada played %s: %s", *move.Expression, move.Message)
				}
			}
		})
	}
}

func TestAddressNeedsNoScheme(t *testing.T) {
	t.Parallel()
	server := testkit.SharedInstance(t)
	if _, output := play(t, server, strings.TrimPrefix(server, "http://"), takingTurns); !strings.Contains(output, "Won by ") {
		t.Errorf("the output is\n%s", output)
	}
}

func TestLostAnswersChangeNothing(t *testing.T) {
	t.Parallel()
	server := testkit.SharedInstance(t)
	_, want := play(t, server, server, takingTurns)
	change, streams := flaky.FirstOfEachChange(), 0
	proxy := flaky.Start(t, server, func(r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, "/stream") {
			streams++
			return streams == 1
		}
		return strings.HasPrefix(r.URL.Path, "/v1/matches/") && change(r)
	})
	// One for the stream, and one for each move.
	losses := 1 + strings.Count(want, "\nGame ")
	if _, got := play(t, server, proxy.URL, takingTurns); got != want || proxy.Lost() != losses {
		t.Errorf("with %d of %d answers lost, got\n%s\nwant\n%s", proxy.Lost(), losses, got, want)
	}
}

func TestRestartChangesNothing(t *testing.T) {
	t.Parallel()
	other, server := testkit.SharedInstance(t), testkit.StartServer(t)
	_, want := play(t, other, other, takingTurns)
	// The server dies between storing the first move and its answer getting through.
	restarted := false
	proxy := flaky.Start(t, server.URL, func(r *http.Request) bool {
		if restarted || !strings.HasSuffix(r.URL.Path, "/expressions") {
			return false
		}
		restarted = true
		server.Kill()
		server.Start()
		return true
	})
	if _, got := play(t, server.URL, proxy.URL, takingTurns); got != want || proxy.Lost() != 1 {
		t.Errorf("after %d restarts, got\n%s\nwant\n%s", proxy.Lost(), got, want)
	}
}
