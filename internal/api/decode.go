package api

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// maxDepth is far more than any request has. The decoder recurses, so a run of
// brackets would otherwise grow a connection's stack to megabytes.
const maxDepth = 32

// largeDecodes has a slot for each CPU. A long list takes many times its size
// while it is decoded, and more at once would finish no sooner.
var largeDecodes = make(chan struct{}, runtime.GOMAXPROCS(0))

// decode reads the body as JSON, whatever it is labelled.
func (c *call) decode(into any) error {
	data, err := c.body()
	if err != nil {
		return err
	}
	if len(data) > smallBody {
		largeDecodes <- struct{}{}
		defer func() { <-largeDecodes }()
	}
	return decodeJSON(data, into)
}

// decodeJSON uses the second version of encoding/json, whose errors have a path,
// and which does not guess at a name's case or take a name twice.
func decodeJSON(data []byte, into any) error {
	// Windows PowerShell saves a file in UTF-16, or with a byte order mark.
	data, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if err != nil {
		return refusal.New(refusal.MalformedJSON, reason.MalformedJSON("The body is not valid UTF-8."))
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil
	}
	if err := checkSyntax(data); err != nil {
		return err
	}
	err = json.Unmarshal(data, into, decoding)
	if bad, ok := errors.AsType[*json.SemanticError](err); ok {
		return fieldError(bad)
	} else if err != nil {
		return syntaxError(data, err)
	}
	return nil
}

var scanners = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// checkSyntax comes before decoding, which stops at the first bad field and
// would miss bad syntax after it.
func checkSyntax(data []byte) error {
	scanner := scanners.Get().(*jsontext.Decoder)
	defer scanners.Put(scanner)
	scanner.Reset(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true)) // decoding finds them with less memory
	deepest := 0
	for more := true; more; more = scanner.StackDepth() > 0 {
		if _, err := scanner.ReadToken(); err != nil {
			return syntaxError(data, err)
		}
		deepest = max(deepest, scanner.StackDepth())
	}
	if rest := bytes.TrimLeft(data[scanner.InputOffset():], " \t\r\n"); len(rest) > 0 {
		return unexpectedAt(data, len(data)-len(rest))
	}
	if deepest > maxDepth {
		return refusal.Invalid("body", reason.InvalidValue("must not be nested more than %d deep", maxDepth))
	}
	return nil
}

var decoding = json.JoinOptions(json.RejectUnknownMembers(true), json.WithUnmarshalers(json.UnmarshalFunc(wholeNumber)))

// wholeNumber also reads 4.0, which is how some languages write any number. A null
// field never reaches it, and a null in a list is an error.
func wholeNumber(text []byte, n *int) (err error) {
	whole, fraction, _ := bytes.Cut(text, []byte("."))
	if len(bytes.Trim(fraction, "0")) > 0 {
		return strconv.ErrSyntax
	}
	*n, err = strconv.Atoi(string(whole))
	return err
}

func syntaxError(data []byte, err error) error {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !ok || errors.Is(err, io.ErrUnexpectedEOF):
		return refusal.New(refusal.MalformedJSON, reason.MalformedJSON("The body is not valid JSON: it ends too soon."))
	case errors.Is(err, jsontext.ErrDuplicateName):
		return refusal.Invalid(fieldAt(syntax.JSONPointer), reason.GivenTwice("is given twice"))
	default:
		return unexpectedAt(data, int(syntax.ByteOffset))
	}
}

func unexpectedAt(data []byte, offset int) error {
	before := data[:offset]
	found, _ := utf8.DecodeRune(data[offset:])
	line, column := bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])+1
	return refusal.New(refusal.MalformedJSON, reason.MalformedJSON("The body is not valid JSON: unexpected %q at line %d, column %d.", found, line, column))
}

func fieldError(err *json.SemanticError) error {
	field := fieldAt(err.JSONPointer)
	switch {
	case errors.Is(err, json.ErrUnknownName):
		return refusal.Invalid(field, reason.UnknownField("is not a field here; %s", fieldsOf(err.GoType)))
	case errors.Is(err, strconv.ErrRange):
		return refusal.Invalid(field, reason.InvalidValue("is out of range"))
	default:
		return refusal.Invalid(field, reason.InvalidValue("must be %s", describe(err.GoType)))
	}
}

// fieldAt writes a path as other faults do, such as rules.wins_needed or players[1].
func fieldAt(pointer jsontext.Pointer) string {
	var path strings.Builder
	for token := range pointer.Tokens() {
		if _, err := strconv.ParseUint(token, 10, 31); err == nil && path.Len() > 0 {
			path.WriteString("[" + token + "]")
		} else {
			path.WriteString("." + token)
		}
	}
	if path.Len() == 0 {
		return "body"
	}
	return printable(path.String()[1:])
}

func fieldsOf(request reflect.Type) string {
	var names []string
	for field := range request.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		names = append(names, name)
	}
	if names == nil {
		return "this request has none"
	}
	return "the fields are " + strings.Join(names, ", ")
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return describe(t.Elem())
	case reflect.String:
		return "a string"
	case reflect.Int:
		return "a whole number"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "an array"
	default:
		return "an object"
	}
}

// printable makes a user's text short, and harmless on a terminal.
func printable(text string) string {
	if runes := []rune(text); len(runes) > 64 {
		text = string(runes[:64]) + "…"
	}
	if quoted := strconv.Quote(text); text == "" || quoted[1:len(quoted)-1] != text {
		return quoted
	}
	return text
}
