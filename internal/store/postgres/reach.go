package postgres

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	defaultPoolSize = 10
	connectTimeout  = 3 * time.Second
)

// reach checks that a setting's URL leads to a database, and returns the way to
// connect to it, and whether a pooler is in between.
func (c Config) reach(ctx context.Context, setting, url string) (config *pgxpool.Config, pooler bool, err error) {
	config, err = parse(setting, url)
	if err != nil {
		return nil, false, err
	}
	pooler, err = c.await(ctx, config.ConnConfig)
	if err != nil {
		return nil, false, fmt.Errorf("cannot use %s (%s): %w", describe(config.ConnConfig), setting, err)
	}
	if pooler && !strings.Contains(url, "default_query_exec_mode=") {
		// The next transaction may be on a connection that lacks a prepared statement.
		config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	return config, pooler, nil
}

func parse(setting, url string) (*pgxpool.Config, error) {
	public, plain := withoutPassword(url)
	config, err := pgxpool.ParseConfig(url)
	if plain && err != nil {
		// pgx's error quotes the URL, so it is asked about one that has no secret.
		if _, err := pgxpool.ParseConfig(public); err != nil {
			return nil, fmt.Errorf("%s is not valid: %w", setting, err)
		}
	}
	if !plain || err != nil {
		return nil, fmt.Errorf("%s is not a URL of the form postgres://user:password@host:port/database "+
			"(characters such as @ / ? # %% in a password must be percent-encoded)", setting)
	}
	if !strings.Contains(url, "pool_max_conns=") {
		config.MaxConns = defaultPoolSize
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	if config.ConnConfig.RuntimeParams["application_name"] == "" {
		config.ConnConfig.RuntimeParams["application_name"] = "digitduel"
	}
	config.ConnConfig.RuntimeParams["client_encoding"] = "UTF8"
	return config, nil
}

// withoutPassword cuts a URL down to what may be shown. It reports false for one with
// an @ out of place, where part of a password could pass for a host or a database.
func withoutPassword(url string) (public string, plain bool) {
	scheme, rest, _ := strings.Cut(url, "://")
	user, place, hasUser := strings.Cut(rest, "@")
	if !hasUser {
		user, place = "", rest
	}
	plain = (scheme == "postgres" || scheme == "postgresql") && !strings.ContainsAny(user, "/?") && !strings.Contains(place, "@")
	place, _, _ = strings.Cut(place, "password=")
	return scheme + "://" + strings.TrimRight(place, "?&"), plain
}

// await gives a database that is starting some time. One that refuses us, say
// for a wrong password, gets none.
func (c Config) await(ctx context.Context, config *pgx.ConnConfig) (pooler bool, err error) {
	giveUp := time.Now().Add(c.Wait)
	for first := true; ; first = false {
		pooler, err = probe(ctx, config)
		if err == nil || loginRefused(err) || errors.Is(err, errEncoding) || time.Now().After(giveUp) || ctx.Err() != nil {
			return pooler, err
		}
		if first && c.OnWait != nil {
			c.OnWait(err)
		}
		time.Sleep(250 * time.Millisecond)
	}
}

var errEncoding = errors.New("names and expressions need a database that was created with encoding UTF8")

// probe connects once. A pooler shows itself by greeting with a made-up process id.
func probe(ctx context.Context, config *pgx.ConnConfig) (pooler bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, 2*config.ConnectTimeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, err
	}
	defer func() { _ = conn.Close(ctx) }()
	if encoding := conn.PgConn().ParameterStatus("server_encoding"); encoding != "UTF8" {
		return false, fmt.Errorf("its encoding is %s: %w", encoding, errEncoding)
	}
	var pid uint32
	err = conn.QueryRow(ctx, `select pg_backend_pid()`, pgx.QueryExecModeExec).Scan(&pid)
	return pid != conn.PgConn().PID(), err
}

func describe(c *pgx.ConnConfig) string {
	return "Postgres at " + net.JoinHostPort(c.Host, strconv.Itoa(int(c.Port))) + "/" + c.Database
}
