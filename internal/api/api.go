// Package api serves the game over HTTP: it reads requests, calls the service,
// and shows each viewer what that viewer may see.
package api

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/cors"

	"digitduel/internal/app"
	"digitduel/internal/arena/account"
	"digitduel/internal/metrics"
)

// Config is what an API needs.
type Config struct {
	app.Services
	Log     *slog.Logger
	Metrics *metrics.Metrics

	// Operator is the hash of the token that moderates this server, or zero.
	Operator account.Hash
	// NoPublicPlay closes the rated queue, the leaderboard and the daily challenge.
	NoPublicPlay bool
	PrivacyURL   string

	CORSOrigins          []string
	TrustedProxies       []netip.Prefix
	RateLimit            int // requests a minute from one address; 0 for no limits
	MaxStreams           int
	MaxStreamsPerAddress int // 0 for no limit

	// Timeouts is DefaultTimeouts, unless a test cannot wait that long.
	Timeouts Timeouts
}

// Timeouts bound how long the server waits for a client.
type Timeouts struct {
	Header    time.Duration // to send a request's headers
	Request   time.Duration // to send all of it
	Write     time.Duration // to take an answer, or a message of a stream
	Idle      time.Duration // between requests
	Heartbeat time.Duration // of silence before a stream's comment
}

// DefaultTimeouts are the ones that the manual gives.
var DefaultTimeouts = Timeouts{
	Header: 5 * time.Second, Request: 10 * time.Second, Write: 10 * time.Second, Idle: 2 * time.Minute, Heartbeat: 6 * time.Second,
}

type api struct {
	Config
	router    chi.Router
	guesses   *guessLimit
	streams   *quota
	bodies    *quota
	reviews   *quota
	workbooks *quota
	exports   *quota
	stopping  context.Context

	reads, messages, roomMessages *pace
	memberTexts                   memberTexts
}

// NewServer returns a server for the whole API and the web client. Its Shutdown
// also closes the streams.
func NewServer(config Config) *http.Server {
	stopping, stop := context.WithCancel(context.Background())
	a := &api{
		Config:    config,
		router:    chi.NewRouter(),
		guesses:   newGuessLimit(config.RateLimit > 0),
		streams:   newQuota(config.MaxStreams, config.perAddress(config.MaxStreamsPerAddress)),
		bodies:    newQuota(largeBodies, config.perAddress(largeBodiesPerAddress)),
		reviews:   newQuota(maxReviews, config.perAddress(maxReviewsPerAddress)),
		workbooks: newQuota(maxWorkbooks, config.perAddress(maxWorkbooksPerAddress)),
		exports:   newQuota(maxExports, config.perAddress(maxExportsPerAddress)),
		stopping:  stopping,
	}
	a.reads, a.messages, a.roomMessages = config.newPace(readSlots), config.newPace(messageSlots), config.newPace(roomMessageSlots)
	a.memberTexts = newMemberTexts()
	a.useMiddleware()
	a.addRoutes()
	server := &http.Server{
		Handler:           a.router,
		ReadHeaderTimeout: config.Timeouts.Header,
		ReadTimeout:       config.Timeouts.Request,
		WriteTimeout:      config.Timeouts.Request + 2*config.Timeouts.Write, // counted from the end of the headers, so it includes reading the body
		IdleTimeout:       config.Timeouts.Idle,
		MaxHeaderBytes:    16 << 10, // net/http allows 4 KiB more
		ErrorLog:          slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(stop)
	return server
}

func (a *api) useMiddleware() {
	a.router.Use(a.observe, cors.Handler(cors.Options{
		AllowedOrigins: a.CORSOrigins,
		AllowedMethods: methods,
		AllowedHeaders: []string{"*"}, // tracing libraries add their own
		ExposedHeaders: []string{"Allow", "Date", "ETag", "Idempotent-Replayed", "Location", "Retry-After", "X-Request-Id"},
		MaxAge:         int(2 * time.Hour / time.Second),
	}))
	if a.RateLimit > 0 {
		a.router.Use(clientAddress(a.TrustedProxies), a.limitRate(), a.limitStorage())
	}
	a.router.Use(middleware.GetHead)
}
