package pairing

import "math"

// eachRepeat visits any two of those left who have just met, and are both still unpaired.
func (p plan) eachRepeat(left []int, visit func(older, younger int)) {
	for n, i := range left {
		for _, j := range left[n+1:] {
			if !p.paired(i) && !p.paired(j) && p.justMet(i, j) {
				visit(i, j)
			}
		}
	}
}

// avoidRepeat finds new opponents for i and j among those who are paired, and keeps everyone
// paired. Of the ways to do that it takes the one that adds the least distance.
//
// It splits one pair or, failing that, two. Where reach does not limit them, splitting more
// cannot help: everyone has one last opponent, so those who have just met form no cycle.
func (p plan) avoidRepeat(i, j int) {
	var best [][2]int
	least := math.Inf(1)
	consider := func(splitDistance float64, pairs ...[2]int) {
		added := -splitDistance
		for _, pair := range pairs {
			if !p.suits(pair[0], pair[1]) {
				return
			}
			added += p.distance(pair[0], pair[1])
		}
		if added < least {
			best, least = append(best[:0], pairs...), added
		}
	}
	forI := p.takenWhoSuit(i)
	for _, x := range forI {
		y := p.opponent[x]
		consider(p.distance(x, y), [2]int{i, x}, [2]int{j, y})
	}
	if best == nil {
		for _, a := range p.takenWhoSuit(j) {
			for _, x := range forI {
				if b, y := p.opponent[a], p.opponent[x]; a != x && a != y {
					consider(p.distance(x, y)+p.distance(a, b), [2]int{y, b}, [2]int{i, x}, [2]int{j, a})
				}
			}
		}
	}
	for _, pair := range best {
		p.pair(pair[0], pair[1])
	}
}

func (p plan) takenWhoSuit(i int) (taken []int) {
	for j := range p.candidates {
		if p.paired(j) && p.suits(i, j) {
			taken = append(taken, j)
		}
	}
	return taken
}
