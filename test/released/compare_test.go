package released

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// These match the end of a value's path in an answer.
var (
	// Sentences about errors are for people, and may be reworded.
	alwaysVaries = regexp.MustCompile(`\.(detail|request_id|errors\.\d+\.message)$`)
	times        = regexp.MustCompile(`\.(at|created_at|updated_at|finished_at|ends_at|deadline)$`)
	durations    = regexp.MustCompile(`\.milliseconds$`)
	dealt        = regexp.MustCompile(`\.(seed|seed_hash|target|turn_seat|order|hand|hands|drawn)(\.\d+)*$`)
	generated    = regexp.MustCompile(`\.(id|\w+_id|token|join_code|next_cursor|ETag)$`)
)

// clockTolerance allows for the release's jobs, which ran between two requests, while a
// replay's clock moves only with each request.
const clockTolerance = 2 * time.Second

// A comparison checks that today's answers contain the recorded ones.
type comparison struct {
	sameData bool              // the server has the recorded database, so its ids and times are the same
	today    map[string]string // what the server generated in place of each recorded id, token or code
}

// A fault is a recorded value that today's answer lacks.
type fault struct {
	path string // "status", or such as "header.Location" and "body.match.players.0.name"
	what string
}

func (f fault) String() string { return f.path + " " + f.what }

// translate puts today's ids, tokens and codes in a recorded text.
func (c comparison) translate(text string) string {
	for recorded, today := range c.today {
		text = strings.ReplaceAll(text, recorded, today)
	}
	return text
}

func (c comparison) translateRequest(r request) request {
	r.Line, r.Body, r.Headers = c.translate(r.Line), c.translate(r.Body), maps.Clone(r.Headers)
	for name, value := range r.Headers {
		r.Headers[name] = c.translate(value)
	}
	return r
}

// missing lists what the recorded answer has and today's lacks.
func (c comparison) missing(e exchange, got answer) (faults []fault) {
	if got.Status != e.Answer.Status {
		return []fault{{"status", fmt.Sprintf("is %d, and was %d: %v", got.Status, e.Answer.Status, got.Body)}}
	}
	if e.Answer.Body != nil {
		faults = c.compare(e, "body", e.Answer.Body, got.Body)
	}
	for name, want := range e.Answer.Headers {
		if name != "Allow" {
			faults = append(faults, c.compare(e, "header."+name, want, got.Headers[name])...)
			continue
		}
		for method := range strings.SplitSeq(want, ", ") {
			if !strings.Contains(got.Headers[name], method) {
				faults = append(faults, fault{"header.Allow", "lacks " + method})
			}
		}
	}
	return faults
}

func (c comparison) compare(e exchange, path string, want, got any) (faults []fault) {
	differs := func() []fault { return []fault{{path, fmt.Sprintf("is %#v, and was %#v", got, want)}} }
	if reflect.TypeOf(want) != reflect.TypeOf(got) || (want == "") != (got == "") {
		return differs()
	}
	switch want := want.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(want)) {
			value, present := got.(map[string]any)[name]
			if !present {
				faults = append(faults, fault{path + "." + name, "is gone"})
				continue
			}
			faults = append(faults, c.compare(e, path+"."+name, expected(e, want, got.(map[string]any), name), value)...)
		}
		return faults
	case []any:
		if len(want) != len(got.([]any)) {
			return differs()
		}
		for i, item := range got.([]any) {
			faults = append(faults, c.compare(e, fmt.Sprint(path, ".", i), want[i], item)...)
		}
		return faults
	}
	if !c.agree(e, path, want, got) {
		return differs()
	}
	return nil
}

// expected is the recorded value of a field. But where players take turns in a random order,
// the one who is to move is whoever has the turn today.
func expected(e exchange, recorded, today map[string]any, field string) any {
	if rules, _ := recorded["rules"].(map[string]any); e.Random && field == "to_move" && rules["race"] == false && recorded["turn_seat"] != nil {
		return []any{today["turn_seat"]}
	}
	return recorded[field]
}

// agree compares two values of one type that have no parts. It learns the ids that are new.
func (c comparison) agree(e exchange, path string, want, got any) bool {
	text, isText := want.(string)
	switch {
	case alwaysVaries.MatchString(path):
		return true
	case isText && strings.HasPrefix(text, csvStart):
		return hasColumns(got.(string), text)
	case c.sameData:
		return want == got
	case !isText && want == got, durations.MatchString(path), e.Random && dealt.MatchString(path):
		return true
	case !isText:
		return false
	case times.MatchString(path):
		return e.At.IsZero() || near(text, got.(string))
	}
	if _, known := c.today[text]; !known && generated.MatchString(path) {
		c.today[text] = got.(string)
		return true
	}
	return c.translate(text) == got
}

const csvStart = "\uFEFF"

// hasColumns allows a CSV file more columns, after the recorded ones.
func hasColumns(today, recorded string) bool {
	return slices.EqualFunc(strings.Split(today, "\r\n"), strings.Split(recorded, "\r\n"), func(now, then string) bool {
		return strings.HasPrefix(now+",", then+",")
	})
}

func TestAFileMayOnlyGainLastColumns(t *testing.T) {
	for today, want := range map[string]bool{
		"a,b\r\n1,2\r\n": true, "a,b,c\r\n1,2,\r\n": true,
		"a,c,b\r\n1,3,2\r\n": false, "a,b\r\n1,23\r\n": false, "a\r\n1\r\n": false, "a,b\r\n1,2\r\n3,4\r\n": false,
	} {
		if got := (comparison{}).agree(exchange{}, "body", csvStart+"a,b\r\n1,2\r\n", csvStart+today); got != want {
			t.Errorf("%q: got %t", today, got)
		}
	}
}

func near(recorded, today string) bool {
	then, _ := time.Parse(time.RFC3339, recorded)
	now, err := time.Parse(time.RFC3339, today)
	return err == nil && now.Sub(then).Abs() <= clockTolerance
}

func TestTheComparisonAllowsOnlyAdditions(t *testing.T) {
	type object = map[string]any
	recorded := object{"id": "old", "move": object{"player_id": "old"}, "hand": []any{5.0}, "seed": nil, "wins": 1.0, "deadline": "2026-12-26T12:00:03Z"}
	for name, test := range map[string]struct {
		change         object
		random, breaks bool
	}{
		"a new field":                {change: object{"paused": true}},
		"another value":              {change: object{"hand": []any{6.0}}, breaks: true},
		"a longer list":              {change: object{"hand": []any{5.0, 5.0}}, breaks: true},
		"another type":               {change: object{"seed": ""}, breaks: true},
		"a lost field":               {change: object{"move": object{}}, breaks: true},
		"an inconsistent id":         {change: object{"move": object{"player_id": "other"}}, breaks: true},
		"another deadline":           {change: object{"deadline": "2026-12-26T12:00:00Z"}, breaks: true},
		"another random digit":       {change: object{"hand": []any{6.0}}, random: true},
		"more random digits":         {change: object{"hand": []any{5.0, 5.0}}, random: true, breaks: true},
		"another score, when random": {change: object{"wins": 2.0}, random: true, breaks: true},
	} {
		today := object{"id": "new", "move": object{"player_id": "new"}, "hand": []any{5.0}, "seed": nil, "wins": 1.0, "deadline": "2026-12-26T12:00:03.2Z"}
		maps.Copy(today, test.change)
		e := exchange{Answer: answer{Body: recorded}, Random: test.random, At: time.Unix(1, 0)}
		if faults := (comparison{today: map[string]string{}}).missing(e, answer{Body: today}); (len(faults) > 0) != test.breaks {
			t.Errorf("%s: got %q", name, faults)
		}
	}
}
