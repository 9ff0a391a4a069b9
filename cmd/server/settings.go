package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"strings"
	"time"

	"digitduel/internal/arena/account"
)

type settings struct {
	addr                 string
	databaseURL          string
	listenURL            string
	databaseWait         time.Duration
	dataDir              string
	corsOrigins          []string
	rateLimit            int
	maxStreams           int
	maxStreamsPerAddress int
	trustedProxies       []netip.Prefix
	retention            time.Duration
	operator             account.Hash
	publicPlay           bool
	privacyURL           string
	logLevel             slog.Level

	showVersion, healthCheck bool
	importDir                string
}

// A setting is an environment variable and, in lower case with dashes, a flag.
type setting struct {
	name, fallback, help string
	read                 func(string) error
}

func (s *settings) table(port string) []setting {
	addr := "127.0.0.1:8080"
	if port != "" {
		addr = ":" + port
	}
	return []setting{
		{"ADDR", addr, "host:port to listen on; all addresses at $PORT if that is set", into(&s.addr, parseAddr)},
		{"DATABASE_URL", "", "postgres://user:password@host:port/database; SQLite is used without it", into(&s.databaseURL, parseText)},
		{"LISTEN_URL", "", "a direct URL of the same database, if DATABASE_URL is a pooler's", into(&s.listenURL, parseText)},
		{"DATABASE_WAIT", "15s", "how long to wait at start for Postgres to answer", into(&s.databaseWait, parseDuration)},
		{"DATA_DIR", "./data", "the directory of the SQLite file", into(&s.dataDir, parseText)},
		{"CORS_ORIGINS", "*", "the origins whose pages may call the API, separated by commas", into(&s.corsOrigins, parseOrigins)},
		{"RATE_LIMIT", "6000", "requests a minute from one address; 0 lifts every limit on an address", into(&s.rateLimit, parseCount)},
		{"MAX_STREAMS", "10000", "open streams on this instance", into(&s.maxStreams, parseCount)},
		{"MAX_STREAMS_PER_ADDRESS", "2000", "open streams from one address; 0 for no limit", into(&s.maxStreamsPerAddress, parseCount)},
		{"TRUSTED_PROXIES", "", "the CIDRs whose X-Forwarded-For is believed, separated by commas", into(&s.trustedProxies, parseProxies)},
		{"RETENTION", "", "delete finished matches after this long, such as 90d or 12h; all are kept without it", into(&s.retention, parseDuration)},
		{"OPERATOR_TOKEN", "", "a token that may moderate every match, room and user", into(&s.operator, parseToken)},
		{"PUBLIC_PLAY", "true", "false closes the rated queue, the leaderboard and the daily challenge", into(&s.publicPlay, parseBool)},
		{"PRIVACY_URL", "", "a page about privacy, to which every screen links", into(&s.privacyURL, parseLink)},
		{"LOG_LEVEL", "info", "debug, info, warn or error; info has a line for each request", into(&s.logLevel, parseLevel)},
	}
}

func into[T any](field *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*field, err = parse(text)
		return err
	}
}

func (s setting) flag() string {
	return strings.ReplaceAll(strings.ToLower(s.name), "_", "-")
}

// readSettings takes each setting from its flag, or else its variable, or else its
// default. Empty counts as not given. All bad settings are reported at once.
func readSettings(args []string, getenv func(string) string, help io.Writer) (settings, error) {
	var s settings
	table := s.table(strings.TrimSpace(getenv("PORT")))
	flags := flag.NewFlagSet("server", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&s.showVersion, "version", false, "")
	flags.BoolVar(&s.healthCheck, "healthcheck", false, "")
	flags.StringVar(&s.importDir, "import-sqlite", "", "")
	for _, entry := range table {
		flags.String(entry.flag(), getenv(entry.name), "")
	}
	if err := flags.Parse(args); err != nil {
		if errors.Is(err, flag.ErrHelp) {
			printHelp(help, table)
		}
		return s, err
	}
	if flags.NArg() > 0 {
		return s, errors.New("the server takes no arguments, only flags")
	}
	var errs []error
	for _, entry := range table {
		text := strings.TrimSpace(flags.Lookup(entry.flag()).Value.String())
		if text == "" {
			text = entry.fallback
		}
		if err := entry.read(text); err != nil {
			errs = append(errs, fmt.Errorf("%s (-%s) %w", entry.name, entry.flag(), err))
		}
	}
	if s.listenURL != "" && s.databaseURL == "" {
		errs = append(errs, errors.New("LISTEN_URL (-listen-url) needs DATABASE_URL"))
	}
	flags.Visit(func(f *flag.Flag) {
		if f.Name == "import-sqlite" && (s.importDir == "" || s.databaseURL == "") {
			errs = append(errs, errors.New("-import-sqlite needs a directory, and DATABASE_URL for the Postgres database to fill"))
		}
	})
	return s, errors.Join(errs...)
}

// printHelp shows defaults, never values: DATABASE_URL may hold a password.
func printHelp(w io.Writer, table []setting) {
	text := "The Digit Duel game server. Each setting is a flag and an environment variable; the flag wins.\n\n"
	for _, entry := range table {
		text += fmt.Sprintf("  -%s, %s\n      %s", entry.flag(), entry.name, entry.help)
		if entry.fallback != "" {
			text += " (default " + entry.fallback + ")"
		}
		text += "\n"
	}
	text += "\n  -healthcheck\n      ask the server at ADDR whether it is ready, and exit with 0 if so\n" +
		"  -import-sqlite DIR\n      copy the SQLite database in DIR into the empty one at DATABASE_URL, and exit\n" +
		"  -version\n      print the version\n"
	_, _ = io.WriteString(w, text)
}
