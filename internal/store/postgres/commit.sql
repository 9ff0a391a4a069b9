-- Commits any number of changes, each to a different match, as one statement. It goes
-- on in commit_moves.sql or commit_all.sql, which define taken and whole; "recursive" lets
-- them come later. It returns the matches whose change it took, and writes no row of the others.
with recursive proposed as (
    select unnest($1::uuid[]) as id, unnest($2::int[]) as old_version, unnest($3::bytea[]) as idempotency_key,
        unnest($4::int[]) as version, unnest($5::int[]) as game, unnest($6::int[]) as round,
        nullif(unnest($7::int[]), 0) as target, nullif(unnest($8::int[]), -1) as turn_seat, unnest($9::text[])::smallint[] as moved,
        unnest($10::timestamptz[]) as updated_at, unnest($11::timestamptz[]) as due_at, unnest($12::timestamptz[]) as bot_at
), change as (
    -- The guard. Skipping a locked match keeps it from holding up the others, and two
    -- instances from deadlocking. The offset keeps the second test a look-up by key.
    select * from proposed c
    where exists (select from matches m where m.id = c.id and m.version = c.old_version for no key update skip locked)
      and not exists (select from events e where e.match_id = c.id and e.idempotency_key = c.idempotency_key offset 0)
), moved as (
    update matches m
    set version = c.version, game = c.game, round = c.round, target = c.target, turn_seat = c.turn_seat, moved = c.moved,
        updated_at = c.updated_at, due_at = c.due_at, bot_at = c.bot_at, scan_at = least(m.scan_at, c.due_at, c.bot_at)
    from change c
    where m.id = c.id and c.id not in (select id from whole)
), event as (
    insert into events (match_id, seq, at, type, data, idempotency_key, request, last_seq)
    select * from (
        select unnest($13::uuid[]) as match_id, unnest($14::int[]), unnest($15::timestamptz[]), unnest($16::text[]),
            unnest($17::json[]), unnest($18::bytea[]), unnest($19::bytea[]), nullif(unnest($20::int[]), 0)
    ) e
    where match_id in (select id from taken)
), hand as (
    update hands h set digits = n.digits, received = n.received
    from (
        select unnest($21::uuid[]) as match_id, unnest($22::int[]) as game, unnest($23::int[]) as seat,
            unnest($24::text[])::hand as digits, unnest($25::int[]) as received
    ) n
    where (h.match_id, h.game, h.seat) = (n.match_id, n.game, n.seat) and n.match_id = any (array(select id from taken))
)
