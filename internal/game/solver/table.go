package solver

import (
	"maps"
	"slices"
	"sync"
)

// A table lists every value that a hand makes with all its digits, sorted by
// key. It holds no pointers, so the garbage collector does not scan it.
type table []key

// A key is a fraction in one word. The denominator is the upper half, so whole
// numbers sort first. The halves are wide enough: a table is of at most seven
// digits (a height of 10^7) or of digits that sum to at most 15 (2^15).
type key uint64

func keyOf(f fraction) key { return key(f.den<<32 | f.num) }

func (k key) fraction() fraction { return fraction{uint64(uint32(k)), uint64(k >> 32)} }

func (t table) has(f fraction) bool {
	if (f.num|f.den)>>32 != 0 {
		return false // too high to pack, so not a value of any table
	}
	_, found := slices.BinarySearch(t, keyOf(f))
	return found
}

// keepsTable reports whether the table of h is worth keeping. Hands that are short,
// repetitive or low make few values: their tables are small, and a search of
// them would often try everything. If h keeps its table, so does each part of h.
func keepsTable(h hand) bool {
	return h.size()+h.distinct() <= 8 || h.sum() <= 15
}

// tables maps each hand whose table has been kept to a func() table.
var tables sync.Map

// Warm builds every table, which takes about half a second. Without it a call
// builds those that it needs, and so may take some milliseconds.
func Warm() { warmSupersets(0, 1) }

// warmSupersets builds the tables of all hands that add digits of lowest or more to h.
func warmSupersets(h hand, lowest int) {
	for d := lowest; d <= 9; d++ {
		if larger := h + single(d); keepsTable(larger) {
			tableOf(larger)
			warmSupersets(larger, d)
		}
	}
}

// tableOf returns the table of h. One that is kept is built only once.
func tableOf(h hand) table {
	get, ok := tables.Load(h)
	if !ok {
		if !keepsTable(h) {
			return buildTable(h)
		}
		get, _ = tables.LoadOrStore(h, sync.OnceValue(func() table { return buildTable(h) }))
	}
	return get.(func() table)()
}

func buildTable(h hand) table {
	if h.size() == 1 {
		return table{keyOf(whole(h.lowest()))}
	}
	values := valueSet{}
	for part, rest := range h.splits() {
		others := tableOf(rest)
		for _, a := range tableOf(part) {
			for _, b := range others {
				values.addResults(a.fraction(), b.fraction())
			}
		}
	}
	t := slices.AppendSeq(make(table, 0, len(values)), maps.Keys(values))
	slices.Sort(t)
	return t
}

type valueSet map[key]struct{}

func (s valueSet) add(f fraction) { s[keyOf(f)] = struct{}{} }

// addResults adds all that one operator makes of a and b.
func (s valueSet) addResults(a, b fraction) {
	s.add(a.plus(b))
	s.add(a.distance(b))
	s.add(a.times(b))
	if a != zero && b != zero { // otherwise a quotient is undefined, or 0 like the product
		s.add(a.over(b))
		s.add(b.over(a))
	}
}
