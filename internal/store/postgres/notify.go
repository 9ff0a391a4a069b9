package postgres

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"digitduel/internal/admit"
)

const (
	channel = "digitduel"

	// noticesPerPayload keeps one under Postgres's 8,000 bytes.
	noticesPerPayload = 160

	// A listening connection that has been quiet this long is pinged, since a
	// dead one is just as quiet. It has as long again to answer.
	quietLimit = 2 * time.Second
)

// Announce implements feed.Transport. It has a transaction of its own, because one
// that notifies holds a cluster-wide lock until it has committed.
func (s *Store) Announce(ctx context.Context, notices []string) error {
	for chunk := range slices.Chunk(notices, noticesPerPayload) {
		payload := s.instance + " " + strings.Join(chunk, " ")
		err := s.pool.use(ctx, s.pool.background, func(conn *pgx.Conn) error {
			_, err := conn.Exec(ctx, `select pg_notify($1, $2)`, channel, payload)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Listen implements feed.Transport, on a connection of its own.
func (s *Store) Listen(ctx context.Context, ready func(), heard func(string)) error {
	if s.listener == nil {
		<-ctx.Done()
		return ctx.Err()
	}
	conn, err := s.listener(ctx)
	if err != nil {
		return admit.Unavailable(err)
	}
	defer func() { _ = conn.Close(ctx) }()
	if err := listen(ctx, conn); err != nil {
		return admit.Unavailable(err)
	}
	ready()
	for {
		quiet, cancel := context.WithTimeout(ctx, quietLimit)
		notice, err := conn.WaitForNotification(quiet)
		cancel()
		if err == nil {
			s.hear(notice.Payload, heard)
		} else if pgconn.Timeout(err) && ctx.Err() == nil {
			err = listen(ctx, conn)
		}
		if err != nil {
			return admit.Unavailable(err)
		}
	}
}

// listen changes nothing when it is repeated, so it serves as the ping too.
func listen(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, quietLimit)
	defer cancel()
	_, err := conn.Exec(ctx, "listen "+channel)
	return err
}

func (s *Store) hear(payload string, heard func(string)) {
	sender, notices, _ := strings.Cut(payload, " ")
	if sender == s.instance {
		return
	}
	for notice := range strings.FieldsSeq(notices) {
		heard(notice)
	}
}
