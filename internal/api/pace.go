package api

import (
	"sync"
	"time"

	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// An address has a few slots for each kind of work whose cost grows with its size. A slot is taken while an
// answer or a message is made, and then rests in proportion to its bytes. So each allows a megabyte a second.
const (
	readSlots        = 4
	messageSlots     = 8  // for the streams of matches and tokens
	roomMessageSlots = 24 // whose bytes are cheap, since viewers share them

	restPerTurn = time.Millisecond
	restPerByte = time.Microsecond

	// Rows that are read and may not be sent count as so many bytes.
	memberBytes      = 160
	listedMatchBytes = 100
	readMatchBytes   = 2000 // by statements of its own
	readEventBytes   = 200
	solvedTurnBytes  = 500
)

// A pace has addresses' slots for one kind of work. Nil is no limit.
type pace struct{ slots *quota }

func (c Config) newPace(slots int) *pace {
	if c.RateLimit == 0 {
		return nil
	}
	return &pace{newQuota(unbounded, slots*max(c.RateLimit/usualRateLimit, 1))}
}

// A turn is the use of a slot. Nil is for work that has no limit.
type turn struct {
	release func()
	bytes   int
	ended   sync.Once
}

// await takes a turn, however long that takes.
func (p *pace) await(address string) *turn {
	if p == nil {
		return nil
	}
	release, _ := p.slots.take(address, nil) // fails only by giving up
	return &turn{release: release}
}

// add counts work that the bytes to be sent do not show.
func (t *turn) add(bytes int) {
	if t != nil {
		t.bytes += bytes
	}
}

// end is called before the bytes are sent, so that a slow reader holds no slot. Only its first call counts.
func (t *turn) end(bytes int) {
	if t != nil {
		t.ended.Do(func() { time.AfterFunc(restPerTurn+time.Duration(t.bytes+bytes)*restPerByte, t.release) })
	}
}

var errNoReadSlot = refusal.New(refusal.Unavailable, reason.Unavailable("This address is asking for long answers faster than it may be sent them. Try again shortly."))

// limit is for a read whose answer can be as large as hundreds of ordinary ones.
func (p *pace) limit(h handler) handler {
	if p == nil {
		return h
	}
	return func(c *call) error {
		release, err := c.awaitSlot(p.slots)
		if err != nil {
			return errNoReadSlot
		}
		c.turn = &turn{release: release}
		defer c.turn.end(0)
		return h(c)
	}
}
