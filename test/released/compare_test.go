package released

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// These match the end of a value's path in an answer.
var (
	// Sentences about errors are for people, and may be reworded.
	alwaysVaries = regexp.MustCompile(`\.(detail|request_id|errors\.\d+\.message)$`)
	times        = regexp.MustCompile(`\.(at|created_at|updated_at|deadline)$`)
	dealt        = regexp.MustCompile(`\.(seed|seed_hash|target|turn_seat|order|hand|hands)(\.\d+)*$`)
	generated    = regexp.MustCompile(`\.(id|player_id|rematch_id|token|join_code|next_cursor|ETag)$`)
)

// A comparison checks that today's answers contain the recorded ones.
type comparison struct {
	sameData bool              // the server has the recorded database, so its ids and times are the same
	today    map[string]string // what the server generated in place of each recorded id, token or code
}

// translate puts today's ids, tokens and codes in a recorded text.
func (c comparison) translate(text string) string {
	for recorded, today := range c.today {
		text = strings.ReplaceAll(text, recorded, today)
	}
	return text
}

// missing lists what the recorded answer has and today's lacks.
func (c comparison) missing(e exchange, got answer) []string {
	if got.Status != e.Answer.Status {
		return []string{fmt.Sprintf("the status is %d, and was %d: %v", got.Status, e.Answer.Status, got.Body)}
	}
	var faults []string
	if e.Answer.Body != nil {
		faults = c.compare("body", e.Answer.Body, got.Body, e.Random)
	}
	for name, want := range e.Answer.Headers {
		if name != "Allow" {
			faults = append(faults, c.compare("header."+name, want, got.Headers[name], false)...)
			continue
		}
		for method := range strings.SplitSeq(want, ", ") {
			if !strings.Contains(got.Headers[name], method) {
				faults = append(faults, "Allow lacks "+method)
			}
		}
	}
	return faults
}

func (c comparison) compare(path string, want, got any, random bool) (faults []string) {
	differs := []string{fmt.Sprintf("%s is %#v, and was %#v", path, got, want)}
	if reflect.TypeOf(want) != reflect.TypeOf(got) || (want == "") != (got == "") {
		return differs
	}
	switch want := want.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(want)) {
			if value, present := got.(map[string]any)[name]; present {
				faults = append(faults, c.compare(path+"."+name, want[name], value, random)...)
			} else {
				faults = append(faults, path+"."+name+" is gone")
			}
		}
		return faults
	case []any:
		if len(want) != len(got.([]any)) {
			return differs
		}
		for i, item := range got.([]any) {
			faults = append(faults, c.compare(fmt.Sprint(path, ".", i), want[i], item, random)...)
		}
		return faults
	}
	if alwaysVaries.MatchString(path) || !c.sameData && (times.MatchString(path) || random && dealt.MatchString(path)) {
		return nil
	}
	if text, isText := want.(string); isText {
		if _, known := c.today[text]; !known && !c.sameData && generated.MatchString(path) {
			c.today[text] = got.(string)
			return nil
		}
		want = c.translate(text)
	}
	if want != got {
		return differs
	}
	return nil
}

func TestTheComparisonAllowsOnlyAdditions(t *testing.T) {
	type object = map[string]any
	recorded := object{"id": "old", "move": object{"player_id": "old"}, "hand": []any{5.0}, "seed": nil}
	for name, test := range map[string]struct {
		change object
		breaks bool
	}{
		"a new field":        {object{"paused": true}, false},
		"another value":      {object{"hand": []any{6.0}}, true},
		"a longer list":      {object{"hand": []any{5.0, 5.0}}, true},
		"another type":       {object{"seed": ""}, true},
		"a lost field":       {object{"move": object{}}, true},
		"an inconsistent id": {object{"move": object{"player_id": "other"}}, true},
	} {
		today := object{"id": "new", "move": object{"player_id": "new"}, "hand": []any{5.0}, "seed": nil}
		maps.Copy(today, test.change)
		faults := comparison{today: map[string]string{}}.missing(exchange{Answer: answer{Body: recorded}}, answer{Body: today})
		if (len(faults) > 0) != test.breaks {
			t.Errorf("%s: got %q", name, faults)
		}
	}
}
