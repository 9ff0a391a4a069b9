-- Ends commit.sql for changes of any kind. What it adds is written seldom, and so
-- comes as JSON, which is plainer than an array for each column but slower.
, creation as (
    select * from (select unnest($26::uuid[]) as id, nullif(unnest($27::text[]), '') as code, unnest($28::bytea[]) as idempotency_key) c
    where not exists (select from join_codes j where j.code = c.code offset 0)
      and not exists (select from creation_keys k where k.idempotency_key = c.idempotency_key offset 0)
), taken as (
    select id from change union all select id from creation
), whole as (
    select * from json_populate_recordset(null::matches, $29) where id in (select id from taken)
), match as (
    insert into matches select * from whole
    on conflict (id) do update
    set (version, game, round, target, turn_seat, moved, updated_at, due_at, bot_at, scan_at, rules_version, status, kind, room_id,
        host_token_hash, seed, custom_seed, options, open_seats, playing_order, winners, finish_reason, rematch_id, rematch_by, created_at,
        started_at, finished_at)
      = (excluded.version, excluded.game, excluded.round, excluded.target, excluded.turn_seat, excluded.moved, excluded.updated_at,
        excluded.due_at, excluded.bot_at, excluded.scan_at, excluded.rules_version, excluded.status, excluded.kind, excluded.room_id,
        excluded.host_token_hash, excluded.seed, excluded.custom_seed, excluded.options, excluded.open_seats, excluded.playing_order, excluded.winners,
        excluded.finish_reason, excluded.rematch_id, excluded.rematch_by, excluded.created_at, excluded.started_at, excluded.finished_at)
), join_code as (
    insert into join_codes (code, match_id) select code, id from creation where code is not null
), creation_key as (
    insert into creation_keys (idempotency_key, match_id) select idempotency_key, id from creation where idempotency_key is not null
), seat as (
    insert into seats select * from json_populate_recordset(null::seats, $30) where match_id in (select id from taken)
    on conflict (match_id, seat) do update
    set player_id = excluded.player_id, name = excluded.name, token_hash = excluded.token_hash, bot_level = excluded.bot_level,
        user_id = excluded.user_id, wins = excluded.wins, resigned = excluded.resigned, timeouts = excluded.timeouts
), participant as (
    insert into participants select * from json_populate_recordset(null::participants, $31) where match_id in (select id from taken)
    on conflict (match_id, token_hash) do update set status = excluded.status
), skip_card as (
    insert into skip_cards select * from json_populate_recordset(null::skip_cards, $32) where match_id in (select id from taken)
    on conflict (match_id, game, seat) do update set state = excluded.state
), game as (
    insert into games select * from json_populate_recordset(null::games, $33) where match_id in (select id from taken)
), deleted_seat as (
    delete from seats s using json_populate_recordset(null::seats, $34) d
    where (s.match_id, s.seat) = (d.match_id, d.seat) and d.match_id in (select id from taken)
), deleted_participant as (
    delete from participants p using json_populate_recordset(null::participants, $35) d
    where (p.match_id, p.token_hash) = (d.match_id, d.token_hash) and d.match_id in (select id from taken)
), result as (
    insert into results (match_id, kind, room_id, finished_at, first_id, second_id, first_won, second_won)
    select match_id, kind, room_id, finished_at, first_id, second_id, first_won, second_won
    from json_populate_recordset(null::results, $36) where match_id in (select id from taken)
), ending as (
    insert into endings select * from json_populate_recordset(null::endings, $37) where match_id in (select id from taken)
    on conflict (token_hash, match_id) do update set at = excluded.at
), dealt_hand as (
    insert into hands select * from json_populate_recordset(null::hands, $38) where match_id in (select id from taken)
)
select id from taken
