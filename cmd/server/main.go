// Command server is the Digit Duel game server. Run it with -help for its settings.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/internal/connlimit"
	"digitduel/internal/game/solver"
	"digitduel/internal/metrics"
	"digitduel/internal/store"
	"digitduel/internal/store/postgres"
)

// version is set by the release build.
var version = "dev"

// stopWait is longer than any request waits for the database, and shorter than
// the ten seconds that Docker allows.
const stopWait = 8 * time.Second

// warmDelay leaves a restarted server's first seconds to the clients that are coming back.
const warmDelay = 3 * time.Second

func main() {
	s, err := readSettings(os.Args[1:], os.Getenv, os.Stdout)
	switch {
	case errors.Is(err, flag.ErrHelp):
	case err != nil:
		fmt.Fprintf(os.Stderr, "%v\nRun with -help to see the settings.\n", err)
		os.Exit(2)
	case s.showVersion:
		fmt.Println("digitduel", version)
	case s.healthCheck:
		if err := checkHealth(s.addr); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	case s.importDir != "":
		if err := importSQLite(s, os.Stdout); err != nil {
			fmt.Fprintln(os.Stderr, "The import failed:", err)
			os.Exit(1)
		}
	default:
		log, flush := newLog(os.Stderr, s.logLevel)
		defer flush()
		if err := serve(s, log); err != nil {
			log.Error("cannot serve", "error", err)
			os.Exit(1)
		}
	}
}

func serve(s settings, log *slog.Logger) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	db, err := store.Open(ctx, store.Config{DataDir: s.dataDir, Postgres: postgres.Config{
		URL: s.databaseURL, ListenURL: s.listenURL, Wait: s.databaseWait,
		OnWait: func(err error) { log.Warn("waiting for the database", "error", err) },
	}})
	if ctx.Err() != nil {
		return nil
	} else if err != nil {
		return err
	}
	defer closeStore(db)
	warnOfSQLite(ctx, s, log)
	listener, err := net.Listen("tcp", s.addr)
	if err != nil {
		return err
	}
	log.Info("serving", "url", localURL(listener.Addr().String()), "store", db.String(), "version", version)

	time.AfterFunc(warmDelay, func() {
		solver.Warm()
		debug.FreeOSMemory() // building the tables leaves as much garbage again
	})
	counters := metrics.New(db.Connections)
	instance := app.Start(app.Config{Store: db, Log: log, Metrics: counters, Retention: s.retention})
	defer instance.Stop()
	_, _, storeConnections := db.Connections()
	connections, streams := divideFiles(openFileLimit(), storeConnections, s.maxStreams, log)
	server := api.NewServer(api.Config{
		Services: instance.Services, Operator: s.operator, Log: log, Metrics: counters, Timeouts: api.DefaultTimeouts,
		NoPublicPlay: !s.publicPlay, PrivacyURL: s.privacyURL,
		CORSOrigins: s.corsOrigins, TrustedProxies: s.trustedProxies, RateLimit: s.rateLimit,
		MaxStreams: streams, MaxStreamsPerAddress: s.maxStreamsPerAddress,
	})
	failed := make(chan error, 1)
	go func() { failed <- connlimit.Serve(server, listener.(*net.TCPListener), connections) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	stop() // a second signal ends the process at once
	log.Info("stopping")
	instance.Uptime.Drain() // or turns would run out while nobody can connect
	shutDown(server, log)
	return nil
}

func shutDown(server *http.Server, log *slog.Logger) {
	ctx, cancel := context.WithTimeout(context.Background(), stopWait)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		log.Warn("cutting off clients that are too slow")
		_ = server.Close()
	}
}

// closeStore gives a database that hangs one second. Every change is already committed.
func closeStore(db store.Store) {
	closed := make(chan struct{})
	go func() {
		db.Close()
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(time.Second):
	}
}
