package solver

import (
	_ "embed"
	"encoding/binary"
	"math/bits"
	"sync"

	"digitduel/internal/game/expr"
)

//go:generate go run targets_gen.go

// ShortPlay is the most digits of a play whose targets are looked up, not searched for.
const ShortPlay = 6

// Targets is a set of targets from 1 to 99, as bits.
type Targets [2]uint64

const maxTarget = 99

func (t Targets) has(target int) bool { return t[target/64]>>(target%64)&1 == 1 }

// Between lists the targets from low to high that are in the set, ascending.
func (t Targets) Between(low, high int) []int {
	found := make([]int, 0, bits.OnesCount64(t[0])+bits.OnesCount64(t[1]))
	for target := low; target <= high; target++ {
		if t.has(target) {
			found = append(found, target)
		}
	}
	return found
}

// Union returns the targets that are in either set.
func (t Targets) Union(other Targets) Targets { return Targets{t[0] | other[0], t[1] | other[1]} }

// ShortPlays returns the targets that up to ShortPlay of the digits make, and those of
// them that take every digit. It searches for nothing, so no hand makes it slow.
func ShortPlays(digits []int, operators expr.Operators) (some, all Targets) {
	// No count reaches its highest bit, so that bit survives a subtraction just where enough is held.
	const highBits = (1<<(9*countBits) - 1) / countMask << (countBits - 1)
	h, made := handOf(digits...), storedTargets()[operators]
	for i, part := range shortHands() {
		if ((h|highBits)-part)&highBits == highBits {
			some = some.Union(made[i])
			if part == h {
				all = made[i]
			}
		}
	}
	return some, all
}

// shortHands are the 5,004 hands of up to ShortPlay digits.
var shortHands = sync.OnceValue(func() (hands []hand) {
	const oneOfEach = hand((1<<(9*countBits) - 1) / countMask)
	for size := 1; size <= ShortPlay; size++ {
		for h := range (ShortPlay * oneOfEach).parts(size) {
			hands = append(hands, h)
		}
	}
	return hands
})

// targetFile is what TargetFile returns. It is stored because making it takes seconds, which a round would wait for.
//
//go:embed targets.bin
var targetFile []byte

var operatorSets = []expr.Operators{expr.AllOperators, expr.PlusMinus}

// TargetFile solves every short hand for every target, with each set of operators in turn.
func TargetFile() (file []byte) {
	for _, operators := range operatorSets {
		for _, h := range shortHands() {
			var made Targets
			digits := h.digits()
			for target := 1; target <= maxTarget; target++ {
				if len(Best(digits, target, ShortPlay, operators).Used) == len(digits) {
					made[target/64] |= 1 << (target % 64)
				}
			}
			file = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(file, made[0]), made[1])
		}
	}
	return file
}

var storedTargets = sync.OnceValue(func() map[expr.Operators][]Targets {
	stored, rest := map[expr.Operators][]Targets{}, targetFile
	for _, operators := range operatorSets {
		made := make([]Targets, len(shortHands()))
		for i := range made {
			made[i], rest = Targets{binary.LittleEndian.Uint64(rest), binary.LittleEndian.Uint64(rest[8:])}, rest[16:]
		}
		stored[operators] = made
	}
	return stored
})
