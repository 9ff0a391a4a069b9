package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"digitduel/internal/store/record"
)

const heartbeat = `
insert into uptime (up_since, beats) values ($1, 1)
on conflict (only_row) do update
set up_since = case when $2 then excluded.up_since else least(uptime.up_since, excluded.up_since) end, beats = uptime.beats + 1
returning up_since`

// Heartbeat implements uptime.Store.
func (s *Store) Heartbeat(ctx context.Context, upSince time.Time, reset bool) (time.Time, error) {
	shared, err := record.Only(query(ctx, s, forHeartbeat, pgx.RowTo[time.Time], heartbeat, upSince, reset))
	return shared.UTC(), err
}
