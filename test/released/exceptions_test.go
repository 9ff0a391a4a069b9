package released

import (
	"slices"
	"testing"
)

// exceptions lists the recorded values that have since been corrected on purpose.
var exceptions = exceptionList{
	{"235ed92/arena.jsonl", 93, "body.match.seed", secretSeed},
	{"235ed92/arena.jsonl", 93, "body.events.2.seed", secretSeed},
	{"235ed92/arena.jsonl", 99, "body.match.seed", secretSeed},
	{"235ed92/arena.jsonl", 99, "body.events.1.seed", secretSeed},
	{"235ed92/postgres.jsonl", 2, "body.match.seed", secretSeed},
	{"235ed92/postgres.jsonl", 224, "body.match.seed", secretSeed},
	{"235ed92/postgres.jsonl", 224, "body.events.1.seed", secretSeed},
	{"235ed92/sqlite.jsonl", 2, "body.match.seed", secretSeed},
	{"235ed92/sqlite.jsonl", 224, "body.match.seed", secretSeed},
	{"235ed92/sqlite.jsonl", 224, "body.events.1.seed", secretSeed},
}

const secretSeed = "a day's seed was shown before the day had ended, so the challenge could be rehearsed"

// An exception frees one value of a recording from the comparison.
type exception struct {
	recording string // such as "235ed92/arena.jsonl"
	line      int    // from 1
	path      string // as the failing replay prints it, such as "body.match.winners.0"
	reason    string
}

type exceptionList []exception

// of returns the exceptions for one line.
func (list exceptionList) of(recording string, line int) exceptionList {
	return slices.DeleteFunc(slices.Clone(list), func(x exception) bool { return x.recording != recording || x.line != line })
}

// excuse drops the faults of a line that have an exception, and adds one for each exception that has no fault.
func (list exceptionList) excuse(faults []fault) (left []fault) {
	for _, f := range faults {
		if !slices.ContainsFunc(list, func(x exception) bool { return x.path == f.path }) {
			left = append(left, f)
		}
	}
	for _, x := range list {
		if !slices.ContainsFunc(faults, func(f fault) bool { return f.path == x.path }) {
			left = append(left, fault{x.path, "does not differ, so its exception must go"})
		}
	}
	return left
}

// unsound returns the exceptions that have no reason, or that no replay would come to.
func (list exceptionList) unsound(t *testing.T) exceptionList {
	recordings := glob(t, "*/*.jsonl")
	return slices.DeleteFunc(slices.Clone(list), func(x exception) bool {
		return x.reason != "" && slices.Contains(recordings, x.recording) && x.line >= 1 && x.line <= len(readRecording(t, x.recording))
	})
}

func TestEachExceptionHasALineAndAReason(t *testing.T) {
	wrong := exceptionList{
		{"e36cfb9/limits.jsonl", 2, "status", ""},
		{"e36cfb9/limits.jsonl", 0, "status", "a reason"},
		{"e36cfb9/limits.jsonl", 3, "status", "a reason"},
		{"e36cfb9/none.jsonl", 1, "status", "a reason"},
	}
	sound := exception{"e36cfb9/limits.jsonl", 2, "status", "a reason"}
	if got := append(wrong, sound).unsound(t); !slices.Equal(got, wrong) {
		t.Errorf("of the examples, these count as unsound: %v", got)
	}
	for _, x := range exceptions.unsound(t) {
		t.Errorf("%+v lacks a reason, or names no line of a recording", x)
	}
}

func TestAnExceptionExcusesItsOwnValueAndMustBeNeeded(t *testing.T) {
	type object = map[string]any
	list := exceptionList{{"a.jsonl", 2, "body.user.rating", "it was rounded down"}}
	recorded := exchange{Answer: answer{Body: object{"user": object{"rating": 1661.0, "wins": 1.0}}}}
	for name, test := range map[string]struct {
		recording    string
		line         int
		rating, wins float64
		want         []string
	}{
		"the corrected value": {"a.jsonl", 2, 1662, 1, nil},
		"another value too":   {"a.jsonl", 2, 1662, 2, []string{"body.user.wins"}},
		"another line":        {"a.jsonl", 3, 1662, 1, []string{"body.user.rating"}},
		"another recording":   {"b.jsonl", 2, 1662, 1, []string{"body.user.rating"}},
		"no longer needed":    {"a.jsonl", 2, 1661, 1, []string{"body.user.rating"}},
	} {
		today := answer{Body: object{"user": object{"rating": test.rating, "wins": test.wins}}}
		var got []string
		for _, f := range list.of(test.recording, test.line).excuse(comparison{}.missing(recorded, today)) {
			got = append(got, f.path)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: the faults are at %q, want %q", name, got, test.want)
		}
	}
}
