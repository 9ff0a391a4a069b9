// Package reason makes the sentences that a player can be shown. Each comes with a stable
// reason and the values that it names, so that a client can say it in another language.
//
// A reason is a function. It takes the English sentence as a format, then the reason's
// arguments, and then any values that only the English needs:
//
//	reason.RoomFull("This room is full: it has %d members.", MaxMembers)
//
// The contract's schema Reason lists them all, and a test holds the two together.
package reason

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A Name is a reason as the API gives it. Clients and stored moves depend on these strings.
type Name string

// A Sentence is an English message, with what a client needs to translate it.
type Sentence struct {
	Message   string
	Reason    Name
	Arguments Arguments
}

// Arguments is a JSON object, or empty if there are none. As text, it is stored and
// served without being decoded, and can be compared with ==.
type Arguments string

// MarshalJSON returns the object, and never fails.
func (a Arguments) MarshalJSON() ([]byte, error) { return a.JSON(), nil }

// JSON returns the object.
func (a Arguments) JSON() []byte {
	if a == "" {
		return []byte("{}")
	}
	return []byte(a)
}

// UnmarshalJSON undoes the spaces and escapes that an encoder may have added.
func (a *Arguments) UnmarshalJSON(data []byte) error {
	object := jsontext.Value(slices.Clone(data))
	err := object.Format()
	if *a = Arguments(object); *a == "{}" {
		*a = ""
	}
	return err
}

// A value is what an argument can be. A text is the player's own, or a name from the API, and never English.
type value interface {
	int | string | []int | []string
}

var defined = map[Name]map[string]reflect.Type{}

// All returns every reason, with the types of its arguments.
func All() map[Name]map[string]reflect.Type { return maps.Clone(defined) }

// define lists a reason, and returns what makes its sentences. The first values are its arguments.
func define(name Name, keys []string, types ...reflect.Type) func(format string, values ...any) Sentence {
	defined[name] = map[string]reflect.Type{}
	for i, key := range keys {
		defined[name][key] = types[i]
	}
	return func(format string, values ...any) Sentence {
		return Sentence{Message: fmt.Sprintf(format, values...), Reason: name, Arguments: object(keys, values)}
	}
}

func object(keys []string, values []any) Arguments {
	if len(keys) == 0 {
		return ""
	}
	text := make([]byte, 0, 128)
	for i, key := range keys {
		text = append(append(append(text, `,"`...), key...), `":`...)
		switch v := values[i].(type) {
		case int:
			text = strconv.AppendInt(text, int64(v), 10)
		case string:
			text, _ = jsontext.AppendQuote(text, v) // What is not UTF-8 is replaced.
		default:
			list, _ := json.Marshal(v, jsontext.AllowInvalidUTF8(true))
			text = append(text, list...)
		}
	}
	text[0] = '{'
	return Arguments(append(text, '}'))
}

func plain(name Name) func(string, ...any) Sentence { return define(name, nil) }

func with1[A value](name Name, a string) func(string, A, ...any) Sentence {
	say := define(name, []string{a}, reflect.TypeFor[A]())
	return func(format string, a A, more ...any) Sentence { return say(format, append([]any{a}, more...)...) }
}

func with2[A, B value](name Name, a, b string) func(string, A, B, ...any) Sentence {
	say := define(name, []string{a, b}, reflect.TypeFor[A](), reflect.TypeFor[B]())
	return func(format string, a A, b B, more ...any) Sentence {
		return say(format, append([]any{a, b}, more...)...)
	}
}

func with3[A, B, C value](name Name, a, b, c string) func(string, A, B, C, ...any) Sentence {
	say := define(name, []string{a, b, c}, reflect.TypeFor[A](), reflect.TypeFor[B](), reflect.TypeFor[C]())
	return func(format string, a A, b B, c C, more ...any) Sentence {
		return say(format, append([]any{a, b, c}, more...)...)
	}
}
