package api

import (
	"bytes"
	"errors"
	"io"
	"os"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"digitduel/internal/refusal"
)

const maxBody = 64 << 10

var errTooLarge = refusal.New(refusal.BodyTooLarge, "The body must be at most %d bytes long.", maxBody)

// body reads the request's body, but no more of it than is allowed.
func (c *call) body() ([]byte, error) {
	var data []byte
	var err error
	if c.r.ContentLength <= maxBody {
		data, err = io.ReadAll(io.LimitReader(c.r.Body, maxBody+1))
	}
	switch {
	case c.r.ContentLength > maxBody || len(data) > maxBody:
		err = errTooLarge
	case errors.Is(err, os.ErrDeadlineExceeded):
		err = refusal.New(refusal.RequestTimeout, "The body took too long to arrive.")
	case err != nil:
		err = refusal.New(refusal.MalformedJSON, "The body broke off before its end.")
	default:
		return data, nil
	}
	c.w.Header().Set("Connection", "close") // rather than wait for the rest
	return nil, err
}

// decode reads the body as JSON, whatever it is labelled.
func (c *call) decode(into any) error {
	data, err := c.body()
	if err != nil {
		return err
	}
	return decodeJSON(data, into)
}

// decodeJSON uses the second version of encoding/json, whose errors have a path,
// and which does not guess at a name's case or take a name twice.
func decodeJSON(data []byte, into any) error {
	data = withoutBOM(data)
	if !utf8.Valid(data) {
		return refusal.New(refusal.MalformedJSON, "The body is not valid UTF-8.")
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil
	}
	err := json.Unmarshal(data, into, decoding)
	if err == nil {
		return nil
	}
	// Decoding stops at the first bad field, but bad syntax after it counts for more.
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](json.Unmarshal(data, new(jsontext.Value))); ok {
		return syntaxError(data, syntax)
	}
	if bad, ok := errors.AsType[*json.SemanticError](err); ok {
		return fieldError(bad)
	}
	return err
}

var decoding = json.JoinOptions(json.RejectUnknownMembers(true), json.WithUnmarshalers(json.UnmarshalFunc(wholeNumber)))

// wholeNumber also reads 4.0, which is how some languages write any number. Null
// comes here only as an item of a list.
func wholeNumber(text []byte, n *int) (err error) {
	whole, fraction, _ := bytes.Cut(text, []byte("."))
	if len(bytes.Trim(fraction, "0")) > 0 {
		return strconv.ErrSyntax
	}
	*n, err = strconv.Atoi(string(whole))
	return err
}

// withoutBOM also reads UTF-16, which is how Windows PowerShell saves a file.
func withoutBOM(data []byte) []byte {
	if len(data) > 0 && data[0] >= 0xEF {
		if text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil {
			return text
		}
	}
	return data
}

func syntaxError(data []byte, err *jsontext.SyntacticError) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return refusal.New(refusal.MalformedJSON, "The body is not valid JSON: it ends too soon.")
	}
	if errors.Is(err, jsontext.ErrDuplicateName) {
		return refusal.Invalid(fieldAt(err.JSONPointer), "is given twice")
	}
	before := data[:err.ByteOffset]
	found, _ := utf8.DecodeRune(data[err.ByteOffset:])
	line, column := bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])+1
	return refusal.New(refusal.MalformedJSON, "The body is not valid JSON: unexpected %q at line %d, column %d.", found, line, column)
}

func fieldError(err *json.SemanticError) error {
	field := fieldAt(err.JSONPointer)
	switch {
	case errors.Is(err, json.ErrUnknownName):
		return refusal.Invalid(field, "is not a field here; %s", fieldsOf(err.GoType))
	case errors.Is(err, strconv.ErrRange):
		return refusal.Invalid(field, "is out of range")
	default:
		return refusal.Invalid(field, "must be %s", describe(err.GoType))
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
