package reason

// A verdict on an expression that could be read.
var (
	Correct        = with2[string, string]("correct", "expression", "value")
	WrongValue     = with3[string, string, int]("wrong_value", "expression", "value", "target")
	WrongNumber    = with2[string, int]("wrong_number", "value", "target")
	DivisionByZero = with1[string]("division_by_zero", "expression")
	ZeroUsed       = with1[string]("zero_used", "expression")
	DigitsJoined   = with1[string]("digits_joined", "number")
	DigitMissing   = with1[int]("digit_missing", "digit")
	DigitOverused  = with2[string, int]("digit_overused", "expression", "digit")
	NotInHand      = plain("not_in_hand")
)

// A verdict on an expression that could not be read.
var (
	SyntaxError       = plain("syntax_error")
	NeedsNumberBefore = with2[string, int]("needs_number_before", "symbol", "position")
	NeedsNumberAfter  = with2[string, int]("needs_number_after", "symbol", "position")
	NeedsOperator     = with2[string, int]("needs_operator", "symbol", "position")
	OperatorDoubled   = with2[string, int]("operator_doubled", "symbol", "position")
	BracketNotClosed  = with2[string, int]("bracket_not_closed", "symbol", "position")
	BracketNotOpened  = with2[string, int]("bracket_not_opened", "symbol", "position")
	BracketMismatch   = with3[string, int, int]("bracket_mismatch", "symbol", "position", "opened_at")
	OnlyPlusMinus     = with2[string, int]("only_plus_minus", "symbol", "position")
	WouldMultiply     = with2[string, int]("would_multiply", "symbol", "position")
	NoEquations       = with2[string, int]("no_equations", "symbol", "position")
	NoDecimals        = with2[string, int]("no_decimals", "symbol", "position")
	NoSuchOperator    = with2[string, int]("no_such_operator", "symbol", "position")
	UnknownSymbol     = with2[string, int]("unknown_symbol", "symbol", "position")
)

// A verdict on a turn with no expression.
var (
	BlankExpression  = plain("blank_expression")
	Skipped          = with1[int]("skipped", "drawn")
	SkippedWithCard  = plain("skipped_with_card")
	TimedOut         = with1[int]("timed_out", "drawn")
	TimedOutWithCard = plain("timed_out_with_card")
)

// A fault in a field.
var (
	Required            = plain("required")
	Blank               = plain("blank")
	TooLong             = with2[int, int]("too_long", "max", "length")
	Unprintable         = plain("unprintable")
	OutOfRange          = with3[int, int, int]("out_of_range", "min", "max", "value")
	SameName            = with1[int]("same_name", "player")
	SeatCount           = with3[int, int, int]("seat_count", "min", "max", "count")
	NoPerson            = plain("no_person")
	MinAboveMax         = with2[int, int]("min_above_max", "min", "max")
	NeedsOpenHands      = plain("needs_open_hands")
	RaceWithFinishRound = plain("race_with_finish_round")
	SoloNeedsRace       = plain("solo_needs_race")
	GivenTwice          = plain("given_twice")
	UnknownField        = plain("unknown_field")
	InvalidValue        = plain("invalid_value")
)

// A fault in a deck.
var (
	NotACard            = with2[string, int]("not_a_card", "word", "position")
	MisspeltCard        = with3[string, int, string]("misspelt_card", "word", "position", "nearest")
	NoJokers            = with2[string, int]("no_jokers", "word", "position")
	CardCount           = with2[int, int]("card_count", "cards", "unknown")
	CardCountAfterTitle = with3[int, int, string]("card_count_after_title", "cards", "unknown", "title")
	RankCounts          = with2[[]string, []int]("rank_counts", "ranks", "counts")
	RankCountsAt        = with3[[]string, []int, []int]("rank_counts_at", "ranks", "counts", "positions")
	MisnumberedLine     = with2[string, int]("misnumbered_line", "line", "number")
	ExtraField          = with1[string]("extra_field", "name")
	MoreFaults          = with1[int]("more_faults", "count")
	NotText             = plain("not_text")
	OnlyFileName        = plain("only_file_name")
	UnreadableDeck      = plain("unreadable_deck")
)

// A request that cannot be used.
var (
	InvalidRequest       = plain("invalid_request")
	InvalidDeck          = plain("invalid_deck")
	MalformedJSON        = plain("malformed_json")
	MalformedDeck        = with1[int]("malformed_deck", "byte")
	BodyTooLarge         = with1[int]("body_too_large", "max")
	RequestTimeout       = plain("request_timeout")
	MethodNotAllowed     = plain("method_not_allowed")
	IdempotencyKeyReused = plain("idempotency_key_reused")
)

// Something that is not there.
var (
	NotFound        = plain("not_found")
	NoMatch         = plain("no_match")
	NoLobby         = plain("no_lobby")
	LobbyStarted    = plain("lobby_started")
	LobbyEnded      = plain("lobby_ended")
	RematchDeleted  = plain("rematch_deleted")
	NoRoom          = plain("no_room")
	NoOpenRoom      = plain("no_open_room")
	RoomDeleted     = plain("room_deleted")
	NoGroup         = plain("no_group")
	WrongSignInCode = plain("wrong_sign_in_code")
	NoSuchPlayer    = plain("no_such_player")
	AttemptDeleted  = plain("attempt_deleted")
	DayNotBegun     = plain("day_not_begun")
)

// Something that the caller may not do.
var (
	Unauthorized      = plain("unauthorized")
	TokenEnded        = plain("token_ended")
	NeedsLastingToken = plain("needs_lasting_token")
	NotAllowed        = plain("not_allowed")
	NoPublicPlay      = plain("no_public_play")
	NoStrangers       = plain("no_strangers")
	NotInMatch        = plain("not_in_match")
	NotInRoom         = plain("not_in_room")
	OnlyForGroup      = plain("only_for_group")
	Removed           = plain("removed")
	NotHost           = plain("not_host")
	HostIsPlaying     = plain("host_is_playing")
	NotOperator       = plain("not_operator")
	NoUser            = plain("no_user")
	RateLimited       = plain("rate_limited")
	TooManyGuesses    = plain("too_many_guesses")
)

// Something that the state of a match does not allow.
var (
	MatchWaiting    = plain("match_waiting")
	MatchActive     = plain("match_active")
	MatchFinished   = plain("match_finished")
	CancelFirst     = plain("cancel_first")
	ReviewWaits     = plain("review_waits")
	NotYourTurn     = plain("not_your_turn")
	TurnOf          = with2[string, int]("turn_of", "name", "seat")
	NotDealt        = plain("not_dealt")
	StaleVersion    = with2[int, int]("stale_version", "version", "given")
	StaleRound      = with2[int, int]("stale_round", "game", "round")
	AlreadyResigned = plain("already_resigned")
	LobbyClosed     = plain("lobby_closed")
	NameTaken       = with1[string]("name_taken", "name")
	TooFewPlayers   = plain("too_few_players")
	NobodyLeft      = plain("nobody_left")
	NoRematch       = plain("no_rematch")
	MatchInRoom     = plain("match_in_room")
)

// Something that a room or an account does not allow.
var (
	RoomLocked     = plain("room_locked")
	RoomFull       = with1[int]("room_full", "max")
	TooManyRemoved = with1[int]("too_many_removed", "count")
	RoomFinished   = plain("room_finished")
	TooManyTokens  = with1[int]("too_many_tokens", "max")
	TooManyGroups  = with1[int]("too_many_groups", "max")
	GroupTooLarge  = with1[int]("group_too_large", "max")
	HostsGroup     = plain("hosts_group")
)

// A failure of the server.
var (
	Internal    = plain("internal")
	Unavailable = plain("unavailable")
)
