package postgres

import (
	"context"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/semaphore"

	"digitduel/internal/admit"
	"digitduel/internal/job"
)

const (
	// Requests' reads leave these connections to others, and one more to grouped commits.
	// A second grouped commit takes whichever is free first.
	writeConnections      = 2
	backgroundConnections = 3

	// A connection that has been idle for pingAfter must answer a ping before it is used.
	pingAfter   = 500 * time.Millisecond
	pingTimeout = time.Second

	// After Postgres has refused a connection, reads ask for no more for this long.
	shortageTime = 2 * time.Second
)

// A pool shares connections among four queues, so that a crowd in one holds up no other.
// Any connection serves any queue, so none is idle while a write lacks one.
type pool struct {
	*pgxpool.Pool
	commits, background, writes, reads slots

	// The heartbeat takes both commit slots, so a stuck commit makes it fail.
	heartbeat slots

	shortage atomic.Pointer[shortage]
	sockets  sync.Map // of net.Conn, by *pgx.Conn

	// diskFailed says that a statement has failed for the disk since the last trial write.
	diskFailed atomic.Bool
}

// slots are what one call takes of a queue.
type slots struct {
	queue *semaphore.Weighted
	count int64
}

// A shortage is a lower limit on reads, while Postgres allows no more connections.
type shortage struct {
	reads *semaphore.Weighted
	until time.Time
}

func newPool(ctx context.Context, config *pgxpool.Config) (_ *pool, err error) {
	config.MaxConns++ // pool_max_conns does not count the one for grouped commits
	commits := semaphore.NewWeighted(2)
	p := &pool{
		commits: slots{commits, 1}, heartbeat: slots{commits, 2},
		background: slots{semaphore.NewWeighted(backgroundConnections), 1},
		writes:     slots{semaphore.NewWeighted(writeConnections), 1}, reads: slots{readLimit(config.MaxConns), 1},
	}
	config.ShouldPing = p.failsPing
	config.AfterConnect = func(_ context.Context, conn *pgx.Conn) error {
		p.sockets.Store(conn, conn.PgConn().Conn())
		return nil
	}
	config.BeforeClose = func(conn *pgx.Conn) {
		// pgx would wait 15 seconds for a broken connection's last bytes, and keep its place.
		p.sockets.Delete(conn)
		if conn.IsClosed() {
			_ = conn.PgConn().Conn().Close()
		}
	}
	p.Pool, err = pgxpool.NewWithConfig(ctx, config)
	return p, err
}

func readLimit(connections int32) *semaphore.Weighted {
	return semaphore.NewWeighted(int64(max(connections-writeConnections-backgroundConnections-1, 1)))
}

// failsPing pings in pgx's place, so that one dead connection has all the idle ones replaced
// rather than each waited for. pgx then finds this one closed, and takes another.
func (p *pool) failsPing(_ context.Context, idle pgxpool.ShouldPingParams) bool {
	if idle.IdleDuration < pingAfter {
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), pingTimeout)
	defer cancel()
	if idle.Conn.Ping(ctx) == nil {
		return false
	}
	p.Reset()
	return true
}

// slotsFor returns the slots of background work, or else the given ones.
func (p *pool) slotsFor(ctx context.Context, requests slots) slots {
	if admit.IsBackground(ctx) {
		return p.background
	}
	return requests
}

// use waits for slots, and runs work on a connection. Its error is classified.
func (p *pool) use(ctx context.Context, slots slots, work func(*pgx.Conn) error) error {
	if err := slots.queue.Acquire(ctx, slots.count); err != nil {
		return admit.Unavailable(err)
	}
	defer slots.queue.Release(slots.count)
	for {
		refused, err := p.try(ctx, slots == p.reads, work)
		if !refused || !job.Sleep(ctx, 10*time.Millisecond) {
			return err
		}
	}
}

func (p *pool) try(ctx context.Context, read bool, work func(*pgx.Conn) error) (refused bool, _ error) {
	if short := p.currentShortage(); read && short != nil {
		if err := short.reads.Acquire(ctx, 1); err != nil {
			return false, admit.Unavailable(err)
		}
		defer short.reads.Release(1)
	}
	conn, err := p.Acquire(ctx)
	if err != nil {
		return p.noteRefusal(err), admit.Unavailable(err)
	}
	defer conn.Release()
	return false, p.classify(ctx, conn.Conn(), work(conn.Conn()))
}

// take removes a connection from the pool, for the caller to keep.
func (p *pool) take(ctx context.Context) (*pgx.Conn, error) {
	conn, err := p.Acquire(ctx)
	if err != nil {
		p.noteRefusal(err)
		return nil, err
	}
	p.sockets.Delete(conn.Conn())
	return conn.Hijack(), nil
}

// noteRefusal reports whether Postgres allows no more connections, and if so limits
// reads to those that are open, less what others need.
func (p *pool) noteRefusal(err error) bool {
	if !tooManyConnections(err) {
		return false
	}
	if p.currentShortage() == nil {
		stat := p.Stat()
		p.shortage.Store(&shortage{readLimit(stat.AcquiredConns() + stat.IdleConns()), time.Now().Add(shortageTime)})
	}
	return true
}

func (p *pool) currentShortage() *shortage {
	if short := p.shortage.Load(); short != nil && time.Now().Before(short.until) {
		return short
	}
	return nil
}

// disconnect closes every connection, and so fails the calls that are waiting on one.
func (p *pool) disconnect() {
	p.Reset()
	for _, socket := range p.sockets.Range {
		_ = socket.(net.Conn).Close()
	}
}
