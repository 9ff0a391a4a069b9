package api

import (
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/google/uuid"
)

const requestIDHeader = "X-Request-Id"

// idLabels name the id in a path, for the log.
var idLabels = map[string]string{"/v1/matches": "match", "/v1/rooms": "room", "/v1/users": "user", "/v1/groups": "group", "/v1/me/tokens": "token_id"}

// observe gives a request its id, turns a panic into a 500, and logs and counts
// the result. It records the route's pattern, never the URL: that is the user's
// text, and may hold a join code or a token that was put there by mistake.
func (a *api) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		began := time.Now()
		id := hex.EncodeToString(binary.BigEndian.AppendUint64(make([]byte, 0, 8), rand.Uint64()))
		w.Header().Set(requestIDHeader, id)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		answer := &recorder{ResponseWriter: w}
		defer func() {
			if cause := recover(); cause != nil {
				a.fail(answer, r, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
			}
			a.record(r, id, cmp.Or(answer.status, http.StatusOK), time.Since(began))
		}()
		next.ServeHTTP(answer, r)
	})
}

func (a *api) record(r *http.Request, id string, status int, took time.Duration) {
	route, method := cmp.Or(chi.RouteContext(r.Context()).RoutePattern(), "none"), r.Method
	if method != http.MethodOptions && !slices.Contains(methods, method) {
		method = "OTHER"
	}
	a.Metrics.Request(method, route, status, took)

	level := slog.LevelInfo
	if status == http.StatusOK && (isProbe(r) || route == "/metrics") {
		level = slog.LevelDebug
	}
	attrs := append(make([]slog.Attr, 0, 6), slog.String("request_id", id), slog.String("method", method),
		slog.String("route", route), slog.Int("status", status), slog.Int64("duration_us", took.Microseconds()))
	if id := chi.URLParam(r, "id"); len(id) == 36 && uuid.Validate(id) == nil {
		resource, _, _ := strings.Cut(route, "/{id}")
		attrs = append(attrs, slog.String(idLabels[resource], id))
	}
	a.Log.LogAttrs(r.Context(), level, "request", attrs...)
}

// A recorder notes the status of an answer.
type recorder struct {
	http.ResponseWriter
	status int
}

func (r *recorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

// Unwrap lets a stream reach the connection.
func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
