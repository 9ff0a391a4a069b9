package api

import (
	"net/http"

	"github.com/google/uuid"

	"digitduel/internal/arena/user"
	"digitduel/internal/web"
)

func (a *api) addRoutes() {
	r := a.router
	r.Post("/v1/tokens", a.anyone(a.createToken))
	r.Post("/v1/matches", a.anyone(a.createMatch))
	r.Get("/v1/matches", a.withToken(a.reads.limit(a.listMatches)))
	r.Get("/v1/matches/{id}", a.anyone(inMatch(a.getMatch)))
	r.Delete("/v1/matches/{id}", a.withToken(a.moderated(inMatch(a.deleteMatch))))
	r.Post("/v1/matches/{id}/expressions", a.withToken(inMatch(a.playExpression)))
	r.Post("/v1/matches/{id}/skips", a.withToken(inMatch(a.skip)))
	r.Post("/v1/matches/{id}/resignations", a.withToken(inMatch(a.resign)))
	r.Post("/v1/matches/{id}/start", a.withToken(inMatch(plainChange(a.Game.StartEarly))))
	r.Post("/v1/matches/{id}/cancel", a.withToken(a.moderated(inMatch(a.cancel))))
	r.Post("/v1/matches/{id}/rematch", a.withToken(inMatch(plainChange(a.rematch))))
	r.Delete("/v1/matches/{id}/players/{player_id}", a.withToken(a.moderated(inMatch(a.removePlayer))))
	r.Get("/v1/matches/{id}/events", a.anyone(a.reads.limit(inMatch(a.listEvents))))
	r.Get("/v1/matches/{id}/games/{game}", a.anyone(inMatch(a.reviewGame)))
	r.Get("/v1/matches/{id}/stream", a.anyone(a.reads.limit(inMatch(a.streamMatch))))
	r.Get("/v1/lobbies/{code}", a.anyone(a.guesses.guard(a.getLobby)))
	r.Post("/v1/lobbies/{code}/players", a.anyone(a.guesses.guard(a.joinLobby)))

	r.Put("/v1/me", a.anyone(a.setName))
	r.Get("/v1/me", a.withToken(a.getMe))
	r.Delete("/v1/me", a.withToken(a.deleteMe))
	r.Get("/v1/me/stream", a.withToken(a.reads.limit(a.streamInbox)))
	r.Get("/v1/me/rooms", a.withToken(a.reads.limit(a.listRoomSummaries)))
	r.Get("/v1/users/{id}", a.anyone(withID(user.ErrNotFound, a.getUser)))
	r.Delete("/v1/users/{id}", a.withToken(a.moderated(withID(user.ErrNotFound, a.deleteUser))))
	r.Get("/v1/leaderboard", a.anyone(a.getLeaderboard))
	r.Put("/v1/queue", a.withToken(atQueue(a.Queue.EnterRated)))
	r.Delete("/v1/queue", a.withToken(atQueue(a.Queue.LeaveRated)))
	r.Post("/v1/daily", a.withToken(a.beginDaily))
	r.Get("/v1/daily", a.anyone(a.getDaily))

	r.Post("/v1/rooms", a.anyone(a.createRoom))
	r.Get("/v1/rooms", a.withToken(a.reads.limit(a.listRooms)))
	r.Post("/v1/rooms/join", a.anyone(a.guesses.guard(a.joinRoom)))
	r.Get("/v1/rooms/{id}", a.anyone(a.reads.limit(inRoom(a.getRoom))))
	r.Get("/v1/rooms/{id}/stream", a.anyone(a.roomMessages.limit(inRoom(a.streamRoom))))
	r.Put("/v1/rooms/{id}/queue", a.withToken(inRoom(atRoomQueue(a.Rooms.EnterQueue))))
	r.Delete("/v1/rooms/{id}/queue", a.withToken(inRoom(atRoomQueue(a.Rooms.LeaveQueue))))
	asRoomHost := func(h func(*call, uuid.UUID) error) http.HandlerFunc { return a.withToken(a.moderated(inRoom(h))) }
	r.Post("/v1/rooms/{id}/start", asRoomHost(plainRoomChange(a.Rooms.Start)))
	r.Post("/v1/rooms/{id}/finish", asRoomHost(plainRoomChange(a.Rooms.Finish)))
	r.Patch("/v1/rooms/{id}", asRoomHost(a.lockRoom))
	r.Delete("/v1/rooms/{id}", asRoomHost(a.deleteRoom))
	r.Patch("/v1/rooms/{id}/members/{member_id}", asRoomHost(a.renameMember))
	r.Delete("/v1/rooms/{id}/members/{member_id}", asRoomHost(a.removeMember))
	r.Delete("/v1/rooms/{id}/removals", asRoomHost(a.clearRemovals))
	r.Get("/v1/rooms/{id}/results.csv", asRoomHost(a.roomResults((*call).sendCSV)))
	r.Get("/v1/rooms/{id}/results.xlsx", asRoomHost(a.roomResults((*call).sendWorkbook)))

	r.Post("/v1/expressions/check", a.anyone(checkExpression))
	r.Post("/v1/expressions/solve", a.anyone(solve))
	r.Post("/v1/decks/score", a.anyone(scoreDeck))

	r.Get("/healthz", a.handle(health))
	r.Get("/readyz", a.handle(a.readiness))
	r.Get("/openapi.yaml", a.handle(serveContract))
	r.Method(http.MethodGet, "/metrics", a.Metrics.Handler())
	web.Routes(r)

	r.NotFound(a.handle(unknownPath))
	r.MethodNotAllowed(a.handle(a.wrongMethod))
}
