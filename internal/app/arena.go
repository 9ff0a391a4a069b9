package app

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/daily"
	"digitduel/internal/arena/queue"
	"digitduel/internal/arena/room"
	"digitduel/internal/arena/user"
	"digitduel/internal/feed"
	"digitduel/internal/game"
	"digitduel/internal/job"
)

// arenaWorkers is a little above the connections that a store has for such writes.
const arenaWorkers = 4

func (a *App) startArena(config Config, base arena.Base, relay *feed.Relay) {
	db, counters := config.Store, config.Metrics
	a.Users = &user.Service{Base: base, Store: db}
	a.Daily = &daily.Service{Base: base, Store: db, Users: a.Users}
	a.Users.Streak = a.Daily.Streak
	a.Queue = queue.New(base, db, a.jobs)
	a.Rooms = room.New(base, db, a.Queue, relay, a.jobs)

	a.Pairing = job.ForEach(a.jobs, arenaWorkers, queue.PairingJob{
		Service: a.Queue, OnWaiting: counters.TicketsWaiting,
		OnPaired: func(pair queue.Pair, at time.Time) {
			for _, ticket := range pair {
				counters.Paired(at.Sub(ticket.Since))
			}
			if id := pair[0].RoomID; id != uuid.Nil {
				a.Rooms.Changed(id)
			}
		},
	})
	a.Results = job.ForEach(a.jobs, arenaWorkers, arena.ResultJob{
		Store: db, Gate: base.Gate, OnWaiting: counters.ResultsWaiting,
		Apply: map[game.Kind]func(context.Context, game.Result) error{
			game.Rated: a.Users.ApplyResult, game.Daily: a.Daily.ApplyResult, game.InRoom: a.Rooms.ApplyResult,
		},
	})
	a.jobs.Every(promptPeriod, a.Pairing)
	a.jobs.Every(promptPeriod, a.Results)
	a.jobs.Every(2*promptPeriod, job.ForEach(a.jobs, arenaWorkers, room.EndJob{Service: a.Rooms}))
	a.jobs.Every(time.Second, job.ForEach(a.jobs, 1, room.DeletionJob{Service: a.Rooms, Keep: config.Retention}))
	a.jobs.Every(time.Minute, user.LeaderboardJob{Service: a.Users})
}
