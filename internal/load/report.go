package load

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
)

// A Kind is a way in which a server can be at fault.
type Kind string

// The kinds of discrepancy.
const (
	Lost    Kind = "lost"    // a move or match was acknowledged, and is not there
	Doubled Kind = "doubled" // a move or match was made more often than it was asked for
	Gap     Kind = "gap"     // events are missing or out of order
	Wrong   Kind = "wrong"   // anything else that the rules and the moves sent do not give
)

// A Discrepancy is an answer that a correct server would not have given.
type Discrepancy struct {
	Kind   Kind
	Match  uuid.UUID // zero if it is not known
	Detail string
}

func newDiscrepancy(kind Kind, format string, args ...any) *Discrepancy {
	return &Discrepancy{Kind: kind, Detail: fmt.Sprintf(format, args...)}
}

// Progress is how far a run has got.
type Progress struct {
	Moves   int // acknowledged; the bots' are not counted
	Retries int
	Replays int // answers to a retry whose change had already been made
}

type counts struct{ moves, retries atomic.Int64 }

// Progress may be called at any time, from any goroutine.
func (r *Run) Progress() Progress {
	return Progress{Moves: int(r.counts.moves.Load()), Retries: int(r.counts.retries.Load()), Replays: int(r.transport.replays.Load())}
}

// A Report is the figures and findings of a run.
type Report struct {
	Progress
	Matches       int
	Played        time.Duration
	P50, P99      time.Duration // of the wait for a move's answer
	Discrepancies []Discrepancy
}

// Report sums up the run so far.
func (r *Run) Report() Report {
	report := Report{Progress: r.Progress(), Played: r.played}
	var latencies []time.Duration
	for _, p := range r.players {
		report.Matches += len(p.records)
		report.Discrepancies = append(report.Discrepancies, p.discrepancies...)
		latencies = append(latencies, p.latencies...)
	}
	slices.Sort(latencies)
	if len(latencies) > 0 {
		report.P50, report.P99 = latencies[len(latencies)/2], latencies[len(latencies)*99/100]
	}
	return report
}

// Count is the number of discrepancies of one kind.
func (r Report) Count(kind Kind) (n int) {
	for _, d := range r.Discrepancies {
		if d.Kind == kind {
			n++
		}
	}
	return n
}

// maxShown limits the discrepancies listed, since a broken server has thousands.
const maxShown = 20

// String is the report as lines of text.
func (r Report) String() string {
	const precision = 10 * time.Microsecond
	var text strings.Builder
	fmt.Fprintf(&text, "%d moves in %d matches in %.1f s: %.0f moves a second, p50 %v, p99 %v\n",
		r.Moves, r.Matches, r.Played.Seconds(), float64(r.Moves)/r.Played.Seconds(), r.P50.Round(precision), r.P99.Round(precision))
	fmt.Fprintf(&text, "%d retries, %d answers replayed\n", r.Retries, r.Replays)
	fmt.Fprintf(&text, "%d lost, %d doubled, %d gaps, %d wrong\n", r.Count(Lost), r.Count(Doubled), r.Count(Gap), r.Count(Wrong))
	for _, d := range r.Discrepancies[:min(len(r.Discrepancies), maxShown)] {
		fmt.Fprintf(&text, "%s: match %s: %s\n", d.Kind, d.Match, d.Detail)
	}
	if more := len(r.Discrepancies) - maxShown; more > 0 {
		fmt.Fprintf(&text, "and %d more\n", more)
	}
	return text.String()
}
