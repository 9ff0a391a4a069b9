package api

import (
	"net/http"

	"github.com/google/uuid"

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
	r.Post("/v1/matches/{id}/rematch", a.withToken(introduced(inMatch(plainChange(a.Game.Rematch)))))
	r.Delete("/v1/matches/{id}/players/{player_id}", a.withToken(a.moderated(inMatch(a.removePlayer))))
	r.Get("/v1/matches/{id}/events", a.anyone(a.reads.limit(inMatch(a.listEvents))))
	r.Get("/v1/matches/{id}/games/{game}", a.anyone(inMatch(a.reviewGame)))
	r.Get("/v1/matches/{id}/stream", a.anyone(a.reads.limit(inMatch(a.streamMatch))))
	r.Get("/v1/lobbies/{code}", a.anyone(amongStrangers(a.guesses.guard(a.getLobby))))
	r.Post("/v1/lobbies/{code}/players", a.anyone(amongStrangers(a.guesses.guard(a.joinLobby))))

	r.Put("/v1/me", a.anyone(amongStrangers(a.setName)))
	r.Get("/v1/me", a.withToken(a.getMe))
	r.Delete("/v1/me", a.withToken(a.deleteMe))
	r.Get("/v1/me/stream", a.withToken(a.reads.limit(a.streamInbox)))
	r.Get("/v1/me/rooms", a.withToken(a.reads.limit(a.listRoomSummaries)))
	r.Post("/v1/me/tokens", a.withToken(a.addToken))
	r.Get("/v1/me/tokens", a.withToken(a.listTokens))
	r.Delete("/v1/me/tokens", a.withToken(a.withdrawOtherTokens))
	r.Delete("/v1/me/tokens/{id}", a.withToken(a.withdrawToken))
	r.Get("/v1/me/export", a.withToken(a.exportMe))
	r.Post("/v1/me/erasure", a.withToken(a.eraseMe))

	r.Get("/v1/users", a.withToken(a.moderated(a.findUsers)))
	r.Get("/v1/users/{id}", a.anyone(ofUser(a.getUser)))
	r.Patch("/v1/users/{id}", a.withToken(a.moderated(ofUser(a.moderateUser))))
	r.Delete("/v1/users/{id}", a.withToken(a.moderated(ofUser(a.deleteUser))))
	r.Get("/v1/users/{id}/export", a.withToken(a.moderated(ofUser(a.exportUser))))
	r.Post("/v1/users/{id}/erasure", a.withToken(a.moderated(ofUser(a.eraseUser))))

	competing := func(h handler) handler { return a.publicPlay(amongStrangers(h)) }
	r.Get("/v1/leaderboard", a.anyone(a.publicPlay(a.getLeaderboard)))
	r.Put("/v1/queue", a.withToken(competing(atQueue(a.Queue.EnterRated))))
	r.Delete("/v1/queue", a.withToken(competing(atQueue(a.Queue.LeaveRated))))
	r.Post("/v1/daily", a.withToken(competing(a.beginDaily)))
	r.Get("/v1/daily", a.anyone(competing(a.getDaily)))

	r.Post("/v1/rooms", a.anyone(amongStrangers(a.createRoom)))
	r.Get("/v1/rooms", a.withToken(a.reads.limit(a.listRooms)))
	r.Post("/v1/rooms/join", a.anyone(introduced(a.guesses.guard(a.joinRoom))))
	r.Get("/v1/rooms/{id}", a.anyone(introduced(a.reads.limit(inRoom(a.getRoom)))))
	r.Get("/v1/rooms/{id}/stream", a.anyone(introduced(a.roomMessages.limit(inRoom(a.streamRoom)))))
	r.Put("/v1/rooms/{id}/queue", a.withToken(introduced(inRoom(atRoomQueue(a.Rooms.EnterQueue)))))
	r.Delete("/v1/rooms/{id}/queue", a.withToken(inRoom(atRoomQueue(a.Rooms.LeaveQueue))))
	asRoomHost := func(h func(*call, uuid.UUID) error) http.HandlerFunc { return a.withToken(a.moderated(inRoom(h))) }
	r.Post("/v1/rooms/{id}/start", asRoomHost(plainRoomChange(a.Rooms.Start)))
	r.Post("/v1/rooms/{id}/finish", asRoomHost(plainRoomChange(a.Rooms.Finish)))
	r.Patch("/v1/rooms/{id}", asRoomHost(a.lockRoom))
	r.Delete("/v1/rooms/{id}", asRoomHost(a.deleteRoom))
	r.Patch("/v1/rooms/{id}/members/{member_id}", a.withToken(a.moderated(introduced(inRoom(a.renameMember)))))
	r.Delete("/v1/rooms/{id}/members/{member_id}", asRoomHost(a.removeMember))
	r.Get("/v1/rooms/{id}/members/{member_id}/turns", a.withToken(a.reads.limit(inRoom(a.listMemberTurns))))
	r.Delete("/v1/rooms/{id}/removals", asRoomHost(a.clearRemovals))
	r.Get("/v1/rooms/{id}/results.csv", asRoomHost(a.roomResults((*call).sendCSV)))
	r.Get("/v1/rooms/{id}/results.xlsx", asRoomHost(a.roomResults((*call).sendWorkbook)))

	r.Post("/v1/groups", a.anyone(a.createGroup))
	r.Get("/v1/groups", a.withToken(a.listGroups))
	r.Get("/v1/groups/{id}", a.withToken(inGroup(a.getGroup)))
	r.Patch("/v1/groups/{id}", a.withToken(inGroup(a.updateGroup)))
	r.Delete("/v1/groups/{id}", a.withToken(a.moderated(inGroup(a.deleteGroup))))
	r.Get("/v1/groups/{id}/members", a.withToken(a.reads.limit(inGroup(a.listGroupMembers))))
	r.Put("/v1/groups/{id}/members/{external_id}", a.withToken(ofMember(a.putGroupMember)))
	r.Delete("/v1/groups/{id}/members/{external_id}", a.withToken(ofMember(a.eraseGroupMember)))
	r.Get("/v1/groups/{id}/members/{external_id}/export", a.withToken(ofMember(a.exportGroupMember)))
	r.Post("/v1/groups/{id}/members/{external_id}/tokens", a.withToken(ofMember(a.addGroupMemberToken)))
	r.Delete("/v1/groups/{id}/members/{external_id}/tokens", a.withToken(ofMember(a.signOutGroupMember)))
	r.Post("/v1/groups/{id}/members/{external_id}/code", a.withToken(ofMember(a.renewGroupMemberCode)))
	r.Post("/v1/groups/{id}/matches", a.withToken(inGroup(a.createGroupMatch)))
	r.Get("/v1/groups/{id}/results", a.withToken(a.reads.limit(inGroup(a.listGroupResults))))
	r.Get("/v1/groups/{id}/rooms", a.withToken(a.reads.limit(inGroup(a.listGroupRooms))))
	r.Get("/v1/groups/{id}/progress", a.withToken(a.reads.limit(inGroup(a.getGroupProgress))))
	r.Get("/v1/groups/{id}/progress.xlsx", a.withToken(a.reads.limit(inGroup(a.getGroupWorkbook))))
	r.Post("/v1/sign-ins", a.anyone(a.guesses.guard(a.signIn)))

	r.Post("/v1/expressions/check", a.unverified(checkExpression))
	r.Post("/v1/expressions/solve", a.unverified(solve))
	r.Post("/v1/decks/score", a.unverified(scoreDeck))

	r.Get("/v1/site", a.handle(a.getSite))
	r.Get("/healthz", a.handle(health))
	r.Get("/readyz", a.handle(a.readiness))
	r.Get("/openapi.yaml", a.handle(serveContract))
	r.Method(http.MethodGet, "/metrics", a.Metrics.Handler())
	web.Routes(r)
	r.Put(cookiePath, a.withToken(withCookie(keepToken)))
	r.Post(cookiePath, a.handle(withCookie(recallToken)))
	r.Delete(cookiePath, a.handle(withCookie(setCookie)))

	r.NotFound(a.handle(unknownPath))
	r.MethodNotAllowed(a.handle(a.wrongMethod))
}
