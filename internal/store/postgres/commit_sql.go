package postgres

// These are the parts of the one statement that commits a batch of changes, each to a
// different match. It returns the matches whose change it took, and writes no row of the others.

// The guard is in changed. Skipping a locked match keeps it from holding up the others, and two
// instances from deadlocking. The offset keeps the second test a look-up by key.
const guardChanges = `
with proposed as (
    select unnest(?::uuid[]) as id, unnest(?::int[]) as old_version, unnest(?::bytea[]) as idempotency_key, unnest(?::bool[]) as whole,
        unnest(?::int[]) as version, unnest(?::int[]) as game, unnest(?::int[]) as round,
        nullif(unnest(?::int[]), 0) as target, nullif(unnest(?::int[]), -1) as turn_seat, unnest(?::text[])::smallint[] as moved,
        unnest(?::timestamptz[]) as updated_at, unnest(?::timestamptz[]) as due_at, unnest(?::timestamptz[]) as bot_at
), changed as (
    select * from proposed c
    where exists (select from matches m where m.id = c.id and m.version = c.old_version for no key update skip locked)
      and not exists (select from events e where e.match_id = c.id and e.idempotency_key = c.idempotency_key offset 0)
)`

// One of these two follows.
const (
	takeChanged = `
, taken as (select array(select id from changed) as ids)`

	takeChangedAndCreated = `
, created as (
    select * from (select unnest(?::uuid[]) as id, nullif(unnest(?::text[]), '') as code, unnest(?::bytea[]) as idempotency_key) c
    where not exists (select from join_codes j where j.code = c.code offset 0)
      and not exists (select from creation_keys k where k.idempotency_key = c.idempotency_key offset 0)
), join_code as (
    insert into join_codes (code, match_id) select code, id from created where code is not null
), creation_key as (
    insert into creation_keys (idempotency_key, match_id) select idempotency_key, id from created where idempotency_key is not null
), taken as (select array(select id from changed union all select id from created) as ids)`
)

const isTaken = ` = any ((select ids from taken)::uuid[])`

const (
	// The last test changes no result. It keeps a plan that was made for one row from reading all matches.
	updatePositions = `
, position as (
    update matches m
    set version = c.version, game = c.game, round = c.round, target = c.target, turn_seat = c.turn_seat, moved = c.moved,
        updated_at = c.updated_at, due_at = c.due_at, bot_at = c.bot_at, scan_at = least(m.scan_at, c.due_at, c.bot_at)
    from changed c
    where m.id = c.id and not c.whole and m.id` + isTaken + `
)`

	insertEvents = `
, event as (
    insert into events (match_id, seq, at, type, data, idempotency_key, request, last_seq)
    select * from (
        select unnest(?::uuid[]) as match_id, unnest(?::int[]), unnest(?::timestamptz[]), unnest(?::text[]),
            unnest(?::json[]), unnest(?::bytea[]), unnest(?::bytea[]), nullif(unnest(?::int[]), 0)
    ) e
    where match_id` + isTaken + `
)`

	updateHands = `
, hand as (
    update hands h set digits = n.digits, received = n.received
    from (
        select unnest(?::uuid[]) as match_id, unnest(?::int[]) as game, unnest(?::int[]) as seat,
            unnest(?::text[])::hand as digits, unnest(?::int[]) as received
    ) n
    where (h.match_id, h.game, h.seat) = (n.match_id, n.game, n.seat) and n.match_id` + isTaken + `
)`
)

// A move within a game writes none of these rows. They come as JSON, which is plainer
// than an array for each column but slower.
const (
	putMatches = `
, match as (
    insert into matches select * from json_populate_recordset(null::matches, ?) where id` + isTaken + `
    on conflict (id) do update
    set (version, game, round, target, turn_seat, moved, updated_at, due_at, bot_at, scan_at, rules_version, status, kind, room_id,
        host_token_hash, seed, custom_seed, options, open_seats, playing_order, winners, finish_reason, rematch_id, rematch_by, created_at,
        started_at, finished_at)
      = (excluded.version, excluded.game, excluded.round, excluded.target, excluded.turn_seat, excluded.moved, excluded.updated_at,
        excluded.due_at, excluded.bot_at, excluded.scan_at, excluded.rules_version, excluded.status, excluded.kind, excluded.room_id,
        excluded.host_token_hash, excluded.seed, excluded.custom_seed, excluded.options, excluded.open_seats, excluded.playing_order, excluded.winners,
        excluded.finish_reason, excluded.rematch_id, excluded.rematch_by, excluded.created_at, excluded.started_at, excluded.finished_at)
)`

	putSeats = `
, seat as (
    insert into seats select * from json_populate_recordset(null::seats, ?) where match_id` + isTaken + `
    on conflict (match_id, seat) do update
    set player_id = excluded.player_id, name = excluded.name, token_hash = excluded.token_hash, bot_level = excluded.bot_level,
        user_id = excluded.user_id, wins = excluded.wins, resigned = excluded.resigned, timeouts = excluded.timeouts
)`

	putParticipants = `
, participant as (
    insert into participants select * from json_populate_recordset(null::participants, ?) where match_id` + isTaken + `
    on conflict (match_id, token_hash) do update set status = excluded.status
)`

	insertHands = `
, dealt_hand as (
    insert into hands select * from json_populate_recordset(null::hands, ?) where match_id` + isTaken + `
)`

	putSkipCards = `
, skip_card as (
    insert into skip_cards select * from json_populate_recordset(null::skip_cards, ?) where match_id` + isTaken + `
    on conflict (match_id, game, seat) do update set state = excluded.state
)`

	insertGames = `
, game as (
    insert into games select * from json_populate_recordset(null::games, ?) where match_id` + isTaken + `
)`

	insertResults = `
, result as (
    insert into results (match_id, kind, room_id, finished_at, first_id, second_id, first_won, second_won)
    select match_id, kind, room_id, finished_at, first_id, second_id, first_won, second_won
    from json_populate_recordset(null::results, ?) where match_id` + isTaken + `
)`

	putEndings = `
, ending as (
    insert into endings select * from json_populate_recordset(null::endings, ?) where match_id` + isTaken + `
    on conflict (token_hash, match_id) do update set at = excluded.at
)`

	deleteSeats = `
, deleted_seat as (
    delete from seats s using json_populate_recordset(null::seats, ?) d
    where (s.match_id, s.seat) = (d.match_id, d.seat) and d.match_id` + isTaken + `
)`

	deleteParticipants = `
, deleted_participant as (
    delete from participants p using json_populate_recordset(null::participants, ?) d
    where (p.match_id, p.token_hash) = (d.match_id, d.token_hash) and d.match_id` + isTaken + `
)`
)

const selectTaken = `
select unnest(ids) from taken`
