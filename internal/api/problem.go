package api

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

//exhaustive:enforce
var statuses = map[refusal.Code]int{
	refusal.MalformedJSON:    http.StatusBadRequest,
	refusal.Unauthorized:     http.StatusUnauthorized,
	refusal.NotInMatch:       http.StatusForbidden,
	refusal.NotHost:          http.StatusForbidden,
	refusal.NotInRoom:        http.StatusForbidden,
	refusal.NotOperator:      http.StatusForbidden,
	refusal.NotAllowed:       http.StatusForbidden,
	refusal.NotFound:         http.StatusNotFound,
	refusal.MethodNotAllowed: http.StatusMethodNotAllowed,
	refusal.RequestTimeout:   http.StatusRequestTimeout,
	refusal.NotYourTurn:      http.StatusConflict,
	refusal.StaleVersion:     http.StatusConflict,
	refusal.StaleRound:       http.StatusConflict,
	refusal.MatchWaiting:     http.StatusConflict,
	refusal.MatchActive:      http.StatusConflict,
	refusal.MatchFinished:    http.StatusConflict,
	refusal.AlreadyResigned:  http.StatusConflict,
	refusal.LobbyClosed:      http.StatusConflict,
	refusal.NameTaken:        http.StatusConflict,
	refusal.TooFewPlayers:    http.StatusConflict,
	refusal.NoUser:           http.StatusConflict,
	refusal.NoRematch:        http.StatusConflict,
	refusal.MatchInRoom:      http.StatusConflict,
	refusal.RoomClosed:       http.StatusConflict,
	refusal.RoomFinished:     http.StatusConflict,
	refusal.LimitReached:     http.StatusConflict,
	refusal.HostsGroup:       http.StatusConflict,
	refusal.BodyTooLarge:     http.StatusRequestEntityTooLarge,
	refusal.InvalidRequest:   http.StatusUnprocessableEntity,
	refusal.InvalidDeck:      http.StatusUnprocessableEntity,
	refusal.KeyReused:        http.StatusUnprocessableEntity,
	refusal.RateLimited:      http.StatusTooManyRequests,
	refusal.Internal:         http.StatusInternalServerError,
	refusal.Unavailable:      http.StatusServiceUnavailable,
}

// fail is the one place where an error becomes an answer.
func (a *api) fail(w http.ResponseWriter, r *http.Request, err error) {
	header := w.Header()
	id := header.Get(requestIDHeader)
	refused, meantForCaller := errors.AsType[*refusal.Error](err)
	if meantForCaller && statuses[refused.Code] == 0 {
		meantForCaller, err = false, fmt.Errorf("the code %q has no status: %w", refused.Code, err)
	}
	if !meantForCaller {
		a.Log.ErrorContext(r.Context(), "request failed", "request_id", id, "error", err)
		refused = publicError(err)
	}
	status := statuses[refused.Code]
	switch status {
	case http.StatusUnauthorized:
		header.Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests:
		header.Set("Retry-After", "60")
	case http.StatusServiceUnavailable:
		header.Set("Retry-After", "1")
	}
	header.Set("Cache-Control", "no-store")
	problem := wire.Problem{
		Type: "about:blank", Title: http.StatusText(status), Status: status,
		Code: string(refused.Code), Detail: refused.Message, Reason: string(refused.Reason), Arguments: refused.Arguments.JSON(), RequestID: id,
		Errors: each(refused.Faults, func(f refusal.Fault) wire.FieldError {
			return wire.FieldError{
				Field: f.Field, Message: f.Message, Reason: string(f.Reason), Arguments: f.Arguments.JSON(), Span: (*wire.Span)(f.Span),
			}
		}),
	}
	if late, ok := errors.AsType[*game.LateError](err); ok {
		problem.MatchID, problem.MatchStatus = &late.Match.ID, new(wire.Status(late.Match.Status))
	}
	_ = writeJSON(w, status, "application/problem+json", problem)
}

// publicError is what the caller is told of a failure whose cause is only logged.
func publicError(err error) *refusal.Error {
	switch {
	case errors.Is(err, admit.ErrUnavailable):
		return &refusal.Error{Code: refusal.Unavailable, Sentence: reason.Unavailable("The database is not answering. Try again, with the same Idempotency-Key.")}
	case errors.Is(err, admit.ErrNewer):
		return &refusal.Error{Code: refusal.Unavailable, Sentence: reason.Unavailable("This match was stored by a newer release, and this server must be upgraded first.")}
	default:
		return &refusal.Error{Code: refusal.Internal, Sentence: reason.Internal("Something went wrong on the server. Its log has the cause, under the request id.")}
	}
}

func noRoute(*call) error {
	return refusal.New(refusal.NotFound, reason.NotFound("There is no such route. /docs lists them all."))
}

var methods = []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}

func (a *api) wrongMethod(c *call) error {
	var allowed []string
	for _, method := range methods {
		if a.router.Match(chi.NewRouteContext(), strings.Replace(method, http.MethodHead, http.MethodGet, 1), c.r.URL.Path) {
			allowed = append(allowed, method)
		}
	}
	if allowed == nil {
		return noRoute(c)
	}
	c.w.Header().Set("Allow", strings.Join(allowed, ", "))
	return refusal.New(refusal.MethodNotAllowed, reason.MethodNotAllowed("This route takes %s.", strings.Join(allowed, " or ")))
}
