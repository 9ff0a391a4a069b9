// Package store opens the store that the settings ask for.
package store

import (
	"context"
	"fmt"

	"digitduel/internal/arena"
	"digitduel/internal/arena/account"
	"digitduel/internal/arena/daily"
	"digitduel/internal/arena/group"
	"digitduel/internal/arena/queue"
	"digitduel/internal/arena/room"
	"digitduel/internal/arena/user"
	"digitduel/internal/feed"
	"digitduel/internal/game"
	"digitduel/internal/store/postgres"
	"digitduel/internal/store/sqlite"
	"digitduel/internal/uptime"
)

// A Store is all that the services and jobs need, each of which declares its own part.
type Store interface {
	game.Store
	arena.ResultStore
	user.Store
	queue.Store
	daily.Store
	room.Store
	account.Store
	group.Store
	feed.Transport
	uptime.Store
	uptime.Clock

	fmt.Stringer // which database it is, without secrets
	Connections() (inUse, idle, limit int)
	Close()
}

// Config says where matches are kept: in Postgres if there is a URL, and else in
// SQLite under DataDir.
type Config struct {
	Postgres postgres.Config
	DataDir  string
}

// Open opens and migrates a store. A URL that does not work is an error: falling
// back to SQLite would split the matches between two places.
func Open(ctx context.Context, config Config) (Store, error) {
	if config.Postgres.URL != "" {
		return postgres.Open(ctx, config.Postgres)
	}
	return sqlite.Open(ctx, config.DataDir)
}
