package audit

import (
	"fmt"
	"hash/fnv"

	"github.com/google/uuid"
)

// An Act is something that a person did in a match. It holds only a digest, so that a
// million take eight megabytes.
type Act struct {
	seq    int32 // of a move; the answer to a repeat of another act may have no events
	digest uint32
}

func newAct(seq int, parts ...any) Act {
	digest := fnv.New32a()
	_, _ = fmt.Fprintln(digest, parts...)
	return Act{int32(seq), digest.Sum32()}
}

// Moved is the expression that was sent, "" for a skip, with what the answer made of it.
func Moved(seq, seat int, expression, verdict string, hand []int) Act {
	return newAct(seq, "move", seat, expression, verdict, hand)
}

// Joined is taking an open seat.
func Joined(name string) Act { return newAct(0, "join", name) }

// Left is giving up a seat before the start.
func Left(name string, removed bool) Act { return newAct(0, "leave", name, removed) }

// Resigned is giving up a seat in play.
func Resigned(seat int, removed bool) Act { return newAct(0, "resign", seat, removed) }

// Cancelled is the host's ending of a match.
func Cancelled() Act { return newAct(0, "cancel") }

// Offered is the offer of a rematch.
func Offered(rematch uuid.UUID) Act { return newAct(0, "offer", rematch) }

// streamedMove leaves out what depends on the viewer.
func streamedMove(seq, seat int, verdict string) Act { return newAct(seq, "streamed", seat, verdict) }
