package rules

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"hash"
	"strconv"
)

// Chance decides all that is random in a match. Each answer depends only on its
// arguments, so nothing but the count of digits received has to be stored.
type Chance interface {
	// Place ranks a seat for the playing order; the lowest goes first.
	Place(seat int) uint64
	// Target is a round's target, from low to high.
	Target(game, round, low, high int) int
	// Digit is the k-th digit, from 1, that a seat receives in a game.
	Digit(game, seat, k int) int
}

// Seeded returns the chance that follows from a seed.
func Seeded(seed string) *SeededChance {
	return &SeededChance{seed: seed}
}

// SeededChance is the Chance of real matches. It is for one goroutine.
type SeededChance struct {
	seed string
	mac  hash.Hash
	buf  [64]byte
}

// Place implements Chance.
func (s *SeededChance) Place(seat int) uint64 {
	return s.Draw("order", seat)
}

// Target implements Chance.
func (s *SeededChance) Target(game, round, low, high int) int {
	return low + int(s.Draw("target", game, round)%uint64(high-low+1))
}

// Digit implements Chance.
func (s *SeededChance) Digit(game, seat, k int) int {
	return 1 + int(s.Draw("digit", game, seat, k)%9)
}

// Draw returns the first eight bytes of HMAC-SHA256(seed, "name:n:n…").
func (s *SeededChance) Draw(name string, numbers ...int) uint64 {
	if s.mac == nil {
		s.mac = hmac.New(sha256.New, []byte(s.seed))
	} else {
		s.mac.Reset()
	}
	label := append(s.buf[:0], name...)
	for _, n := range numbers {
		label = strconv.AppendInt(append(label, ':'), int64(n), 10)
	}
	s.mac.Write(label)
	return binary.BigEndian.Uint64(s.mac.Sum(s.buf[:0]))
}
