package app

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/account"
	"digitduel/internal/arena/daily"
	"digitduel/internal/arena/group"
	"digitduel/internal/arena/queue"
	"digitduel/internal/arena/room"
	"digitduel/internal/arena/user"
	"digitduel/internal/feed"
	"digitduel/internal/game"
	"digitduel/internal/job"
)

// arenaWorkers is a little above the connections that a store keeps for background work.
const arenaWorkers = 4

// erasureWorkers keep a long erasure from holding up a short one, and leave a connection to other jobs.
const erasureWorkers = 2

func (a *App) startArena(config Config, base arena.Base, relay *feed.Relay) {
	db, counters, jobs := config.Store, config.Metrics, a.jobs
	a.Daily = &daily.Service{Base: base, Store: db}
	a.Users = &user.Service{Base: base, Store: db, Streak: a.Daily.Streak}
	a.Queue = queue.New(base, db, jobs)
	a.Rooms = room.New(base, db, a.Queue, relay, jobs)

	a.Accounts = account.New(base, db, jobs)
	a.Groups = &group.Service{Base: base, Store: db, Accounts: a.Accounts, Rooms: a.Rooms}
	eraser := account.Eraser{Base: base, Store: db, Users: a.Users, Rooms: a.Rooms}
	pairer := queue.Pairer{
		Service: a.Queue, OnWaiting: counters.TicketsWaiting,
		OnPaired: func(pair queue.Pair, at time.Time) {
			for _, ticket := range pair {
				counters.Paired(at.Sub(ticket.Since))
			}
			if id := pair[0].RoomID; id != uuid.Nil {
				a.Rooms.Changed(id)
			}
		},
	}
	results := arena.Results{
		Store: db, OnWaiting: counters.ResultsWaiting,
		ByKind: map[game.Kind]func(context.Context, game.Result) error{
			game.Rated: a.Users.ApplyResult, game.Daily: a.Daily.ApplyResult, game.InRoom: a.Rooms.ApplyResult, game.InGroup: a.Groups.ApplyResult,
		},
	}
	a.Pairing = job.Each(jobs, "pairing", promptPeriod, arenaWorkers, pairer.Find, pairer.StartMatch)
	a.Results = job.Each(jobs, "results", promptPeriod, arenaWorkers, results.Find, results.Apply)
	job.Each(jobs, "end_rooms", 2*promptPeriod, arenaWorkers, a.Rooms.FindDue, a.Rooms.End)
	a.Sweeps = job.Each(jobs, "sweep_rooms", time.Second, 1, a.Rooms.FindToSweep, a.Rooms.Sweep)
	job.Each(jobs, "delete_rooms", time.Second, 1, a.Rooms.FindToDelete(config.Retention), a.Rooms.Discard)
	job.Each(jobs, "delete_groups", time.Second, 1, a.Groups.FindToDelete, a.Groups.Discard)
	a.Erasures = job.Each(jobs, "erasures", 2*promptPeriod, erasureWorkers, eraser.Find, eraser.Work)
	jobs.Every("retire_leaders", time.Minute, a.Users.RetireLeaders)
}
