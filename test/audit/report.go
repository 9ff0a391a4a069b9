package audit

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// A Check is a way in which a database can be wrong.
type Check string

// The checks of an audit.
const (
	Lost     Check = "lost"     // it was acknowledged, and is not there
	Doubled  Check = "doubled"  // it is there more often than it was acknowledged
	Kept     Check = "kept"     // it was deleted, and is still there
	Overlap  Check = "overlap"  // a queue put someone in two matches at once
	Shown    Check = "shown"    // a stream's move or a host's table is not what the logs give
	Replay   Check = "replay"   // a match or its log is not what the rules give
	Rating   Check = "rating"   // a user's rating, record or history, or the leaderboard
	Rank     Check = "rank"     // a day's ranking
	Standing Check = "standing" // a room's table
	Feed     Check = "feed"     // a group's results, as its host read them
)

// A Report is what an audit found.
type Report struct {
	Moves        int           // of people, that were acknowledged and are in their logs
	DeletedMoves int           // that were acknowledged, and went with their matches
	Rated        []RatedResult // the earliest first
	Counts       Counts
	Failures     map[Check]int
	Examples     []string // the first few failures
}

// A RatedResult is a rated match's users, and the first one's score: 1, 0.5 or 0.
type RatedResult struct {
	Users [2]uuid.UUID
	Score float64
}

const maxExamples = 20

func (r *Report) add(check Check, format string, args ...any) {
	if r.Failures == nil {
		r.Failures = map[Check]int{}
	}
	r.Failures[check]++
	if len(r.Examples) < maxExamples {
		r.Examples = append(r.Examples, string(check)+": "+fmt.Sprintf(format, args...))
	}
}

// String is the report as lines of text.
func (r Report) String() string {
	return fmt.Sprintf("%s%d acknowledged moves found, and %d deleted; failures: %v\n%s",
		r.Counts, r.Moves, r.DeletedMoves, r.Failures, strings.Join(r.Examples, "\n"))
}

// Counts say how often each kind of thing was met.
type Counts map[string]int

// String has a line for each kind.
func (c Counts) String() string {
	var text strings.Builder
	for _, kind := range slices.Sorted(maps.Keys(c)) {
		fmt.Fprintf(&text, "%9d  %s\n", c[kind], kind)
	}
	return text.String()
}

func (c Counts) addIf(met bool, kind string) {
	if met {
		c[kind]++
	}
}

func (c Counts) addMatch(m *game.Match, log []game.Event) {
	bots := slices.ContainsFunc(m.Players, func(p rules.Player) bool { return p.Bot != "" })
	c["match: "+string(m.Kind)]++
	c.addIf(m.JoinCode != "", "match: from a lobby")
	c.addIf(m.Options.Race, "match: race")
	c.addIf(bots && m.Options.Race, "match: race with bots")
	c.addIf(bots && !m.Options.Race, "match: turns with bots")
	c.addIf(m.Status == rules.Finished, "ending: "+string(m.Reason))
	for i, event := range log {
		c["event: "+reflect.TypeOf(event.What).Name()]++
		if left, ok := event.What.(rules.PlayerLeft); ok {
			c.addIf(left.Removed, "removal: from a lobby")
		} else if resigned, ok := event.What.(rules.PlayerResigned); ok {
			c.addIf(resigned.Removed, "removal: from play")
			c.addIf(followsTimeout(log, i), "removal: for timeouts")
		} else if move, ok := event.What.(rules.Move); ok {
			bot := m.Players[move.Seat].Bot != ""
			c["move: "+string(move.Verdict)]++
			c.addIf(bot, "move: a bot's")
			c.addIf(bot && i > 0 && event.At.After(log[i-1].At), "move: a bot's, after thinking")
		}
	}
}
