package storetest

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"time"

	"digitduel/test/testkit"
)

// fields is a set of paths such as .State.Players.Name.
type fields map[string]bool

func isLeaf(t reflect.Type) bool {
	return t.Kind() != reflect.Struct && t.Kind() != reflect.Slice || t == reflect.TypeFor[time.Time]()
}

// fieldsOf lists every field within a type.
func fieldsOf(t reflect.Type, path string) fields {
	if isLeaf(t) {
		return fields{path: true}
	}
	if t.Kind() == reflect.Slice {
		return fieldsOf(t.Elem(), path)
	}
	all := fields{}
	for field := range t.Fields() {
		maps.Copy(all, fieldsOf(field.Type, path+"."+field.Name))
	}
	return all
}

// remove takes out the fields that are not zero in v.
func (set fields) remove(v reflect.Value, path string) {
	switch {
	case v.IsZero():
	case isLeaf(v.Type()):
		delete(set, path)
	case v.Kind() == reflect.Slice:
		for _, item := range v.Seq2() {
			set.remove(item, path)
		}
	default:
		for field, value := range v.Fields() {
			set.remove(value, path+"."+field.Name)
		}
	}
}

// eventTypes lists the rules' events, from their source, since reflection cannot.
func (f *fixture) eventTypes() (names []string) {
	source, err := os.ReadFile(filepath.Join(testkit.Root(), "internal/game/rules/events.go"))
	f.ok(err)
	for _, match := range regexp.MustCompile(`(?m)^func \((\w+)\) event\(\)`).FindAllSubmatch(source, -1) {
		names = append(names, string(match[1]))
	}
	return slices.Sorted(slices.Values(names))
}
