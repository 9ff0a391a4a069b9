package refusal

// A Code names a kind of refusal. Clients depend on these strings.
type Code string

// The request is at fault.
const (
	MalformedJSON    Code = "malformed_json"
	InvalidRequest   Code = "invalid_request"
	InvalidDeck      Code = "invalid_deck"
	MethodNotAllowed Code = "method_not_allowed"
	RequestTimeout   Code = "request_timeout"
	BodyTooLarge     Code = "body_too_large"
	KeyReused        Code = "idempotency_key_reused"
	NotFound         Code = "not_found"
)

// The caller may not do this.
const (
	Unauthorized Code = "unauthorized"
	NotInMatch   Code = "not_in_match"
	NotHost      Code = "not_host"
	NotInRoom    Code = "not_in_room"
	NotOperator  Code = "not_operator"
	NotAllowed   Code = "not_allowed"
	NoUser       Code = "no_user"
	RateLimited  Code = "rate_limited"
)

// The match is in another state.
const (
	MatchWaiting    Code = "match_waiting"
	MatchActive     Code = "match_active"
	MatchFinished   Code = "match_finished"
	NotYourTurn     Code = "not_your_turn"
	StaleVersion    Code = "stale_version"
	StaleRound      Code = "stale_round"
	AlreadyResigned Code = "already_resigned"
	LobbyClosed     Code = "lobby_closed"
	NameTaken       Code = "name_taken"
	TooFewPlayers   Code = "too_few_players"
)

// The kind of match, or the room, does not allow it.
const (
	NoRematch    Code = "no_rematch"
	MatchInRoom  Code = "match_in_room"
	RoomClosed   Code = "room_closed"
	RoomFinished Code = "room_finished"
)

// The account does not allow it.
const (
	LimitReached Code = "limit_reached"
	HostsGroup   Code = "hosts_group"
)

// The server is at fault.
const (
	Internal    Code = "internal"
	Unavailable Code = "unavailable"
)
