// Package app puts one instance's services and jobs together, for the server and for tests.
package app

import (
	"context"
	"log/slog"
	"time"

	"digitduel/internal/admit"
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
	"digitduel/internal/metrics"
	"digitduel/internal/store"
	"digitduel/internal/uptime"
)

// promptPeriod keeps a deadline, a pairing and a result within half a second of its time.
const promptPeriod = 200 * time.Millisecond

// deadlineWorkers fill two grouped commits.
const deadlineWorkers = 512

// Config is what an App needs. Only Store and Log are required.
type Config struct {
	Store   store.Store
	Log     *slog.Logger
	Metrics *metrics.Metrics

	// Retention is how long finished matches are kept; 0 is for ever.
	Retention time.Duration

	// Now is the clock, which a test can move. Such a test sets UpSince too, in place
	// of what the heartbeats say.
	Now     func() time.Time
	UpSince func() (_ time.Time, known bool)
}

// Services are what the API calls.
type Services struct {
	Game     *game.Service
	Users    *user.Service
	Queue    *queue.Service
	Daily    *daily.Service
	Rooms    *room.Service
	Accounts *account.Service
	Groups   *group.Service
	Uptime   *uptime.Monitor
}

// An App is a running instance, without its HTTP server.
type App struct {
	Services

	// Tests run a pass of these jobs after moving the clock.
	Deadlines, Retention, Pairing, Results, Erasures, Sweeps job.Func

	jobs *job.Runner
}

// Start returns a running App.
func Start(config Config) *App {
	if config.Metrics == nil {
		config.Metrics = metrics.New(config.Store.Connections)
	}
	db, jobs, relay := config.Store, job.NewRunner(config.Log, config.Metrics.JobFailed), feed.NewRelay(config.Store)
	a := &App{jobs: jobs, Services: Services{Uptime: uptime.New(db, config.now)}}
	if config.UpSince == nil {
		config.UpSince = a.Uptime.UpSince
	}
	gate := admit.NewGate()
	a.Game = game.New(game.Config{
		Store: db, Gate: gate, Relay: relay, Jobs: jobs, Now: config.now, UpSince: config.UpSince, OnCommit: config.Metrics.Commit,
	})

	_ = a.Uptime.Run(context.Background()) // so that the first request finds the instance ready; the job reports a failure
	jobs.Every("heartbeat", uptime.Period, a.Uptime.Run)
	jobs.Every("clock", uptime.ClockPeriod, uptime.CompareClocks(db, config.Log, config.Metrics.ClockOffset))

	// Many deadlines at once share commits. Deletions have one each, and are in no hurry.
	a.Deadlines = job.Each(jobs, "deadlines", promptPeriod, deadlineWorkers, a.Game.FindDue, a.Game.ApplyDeadlines)
	if config.Retention > 0 {
		period := min(max(config.Retention, time.Second), time.Minute)
		a.Retention = job.Each(jobs, "retention", period, 1, a.Game.FindOld(config.Retention), a.Game.Discard)
	}
	a.startArena(config, arena.Base{Game: a.Game, Gate: gate, Now: config.now}, relay)
	relay.Start(jobs)
	return a
}

// Stop ends the background work. Requests should have ended first.
func (a *App) Stop() { a.jobs.Stop() }

// now is in milliseconds, which both stores and JavaScript keep exactly.
func (c Config) now() time.Time {
	now := time.Now
	if c.Now != nil {
		now = c.Now
	}
	return now().UTC().Truncate(time.Millisecond)
}
