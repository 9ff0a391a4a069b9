-- +goose Up

-- Options become one value, which is read over the defaults.
alter table matches
    add column options         json,
    add column kind            text not null default 'casual', -- or rated, daily, room
    add column room_id         uuid, -- no foreign key: a room's matches are deleted one by one
    add column started_at      timestamptz,
    add column rematch_by      smallint[] not null default '{}', -- the seats of whoever offered the rematch
    add column rematch_deleted boolean, -- true once a rematch that was played has been deleted
    add column moved           smallint[] not null default '{}', -- in a race, the seats that have had this round's turn
    add column bot_at          timestamptz, -- in a race, when the next bot moves
    drop constraint only_active_matches_have_a_turn;

update matches m set
    options = json_build_object(
        'starting_hand_size', starting_hand_size, 'wins_needed', wins_needed, 'penalty_digits', penalty_digits,
        'target_min', target_min, 'target_max', target_max, 'finish_round', finish_round,
        'turn_seconds', turn_seconds, 'hidden_hands', hidden_hands),
    started_at = case when game > 0 then
        (select at from events where match_id = m.id and type = 'game_started' order by seq limit 1) end,
    rematch_by = case when rematch_id is null then '{}' else array(
        select seat from seats s join matches rematch on rematch.host_token_hash = s.token_hash
        where s.match_id = m.id and rematch.id = m.rematch_id order by seat) end;

alter table matches
    alter column options set not null,
    alter column host_token_hash drop not null,
    drop column starting_hand_size, drop column wins_needed, drop column penalty_digits, drop column target_min,
    drop column target_max, drop column finish_round, drop column turn_seconds, drop column hidden_hands,
    add constraint only_active_matches_have_a_turn check (turn_seat is null or status = 'active');

comment on column matches.scan_at is
    'No later than due_at and bot_at. A move only ever lowers it, so it seldom touches an index; the deadline scan raises it.';

create index matches_by_rematch on matches (rematch_id) where rematch_id is not null;
create index matches_by_room on matches (room_id) where room_id is not null;
drop index matches_finished;
create index matches_finished on matches (finished_at) where finished_at is not null and room_id is null;

alter table seats add column user_id uuid;
create index seats_by_user on seats (user_id) where user_id is not null;

-- Each token that hosts a match or has a seat in it. With the status here, a page of a
-- token's matches costs the same however many others it has.
create table participants (
    match_id   uuid not null references matches on delete cascade,
    token_hash bytea not null,
    status     match_status not null,
    primary key (match_id, token_hash)
);

insert into participants
select id, host_token_hash, status from matches
union
select id, token_hash, status from matches join seats on match_id = id where token_hash is not null;

create index participants_by_token on participants (token_hash, status, match_id);
drop index matches_by_host, seats_by_token;

-- One row, which every instance's heartbeat writes.
create table uptime (
    only_row boolean primary key default true check (only_row),
    up_since timestamptz not null, -- when the service last came back from an outage
    beats    bigint not null
);

create table users (
    id         uuid primary key,
    name       text, -- null, like token_hash, once the user is deleted
    token_hash bytea unique,
    rating     double precision not null,
    deviation  double precision not null,
    volatility double precision not null,
    wins       integer not null default 0,
    draws      integer not null default 0,
    losses     integer not null default 0,
    listed     boolean not null default false, -- not provisional, not deleted, and not known to be inactive
    played_at  timestamptz,
    created_at timestamptz not null
);

create index users_by_rating on users (rating desc, created_at, id) where listed;
create index users_by_last_match on users (played_at) where listed;

-- Rows here and in attempts outlive their matches, so match_id is no foreign key.
create table rating_changes (
    user_id       uuid not null references users,
    number        integer not null, -- counts the user's rated matches from 1
    match_id      uuid not null,
    finished_at   timestamptz not null,
    outcome       text not null check (outcome in ('win', 'draw', 'loss')),
    rating_before double precision not null,
    rating_after  double precision not null,
    primary key (user_id, number)
);

create table days (
    day       text primary key, -- by UTC, such as 2026-12-25
    seed      text not null,
    finishers integer not null default 0
);

-- A user's one try at a day. It has a score if it was won.
create table attempts (
    user_id      uuid not null references users,
    day          text not null,
    match_id     uuid not null,
    turns        integer,
    milliseconds integer,
    finished_at  timestamptz,
    primary key (user_id, day)
);

create index attempts_by_score on attempts (day, turns, milliseconds, finished_at, user_id) where turns is not null;

create table rooms (
    id              uuid primary key,
    version         integer not null default 0,
    name            text not null,
    host_token_hash bytea not null,
    status          text not null check (status in ('waiting', 'active', 'finished')),
    join_code       text unique, -- until it finishes
    locked          boolean not null default false,
    options         text not null, -- JSON
    minutes         integer not null,
    created_at      timestamptz not null,
    started_at      timestamptz,
    ends_at         timestamptz not null, -- when it finishes by itself, or when it did finish
    deleted         boolean not null default false, -- hidden, while its matches are being deleted
    idempotency_key bytea unique,
    request         bytea
);

create index rooms_by_host on rooms (host_token_hash, id);
create index rooms_due on rooms (ends_at) where status <> 'finished';
create index rooms_finished on rooms (ends_at) where status = 'finished';
create index rooms_deleted on rooms (id) where deleted;

create table members (
    id         uuid primary key, -- also the player's id in the room's matches
    room_id    uuid not null references rooms on delete cascade,
    token_hash bytea not null,
    name       text not null,
    joined_as  integer not null,
    wins       integer not null,
    draws      integer not null,
    losses     integer not null,
    correct    integer not null,
    wrong      integer not null,
    skipped    integer not null,
    timed_out  integer not null,
    unique (token_hash, room_id)
);

create index members_by_room on members (room_id);

-- The tokens that a host has removed.
create table removals (
    room_id    uuid not null references rooms on delete cascade,
    token_hash bytea not null,
    primary key (room_id, token_hash)
);

-- One row for each user or member who has ever queued. It is live until expires_at, and
-- names its match once it has been used up.
create table tickets (
    holder_id        uuid primary key,
    room_id          uuid, -- no foreign key, which would fail a renewal that meets the room's deletion
    since            timestamptz not null,
    expires_at       timestamptz,
    left_at          timestamptz, -- a renewal that was asked for before this comes too late
    match_id         uuid,
    last_opponent_id uuid,
    constraint a_used_ticket_is_not_live check (expires_at is null or match_id is null)
);

create index tickets_live on tickets (expires_at) where expires_at is not null;
create index tickets_by_room on tickets (room_id) where room_id is not null;

-- What finished matches have left, until it is applied. A match is not deleted before that.
create table results (
    id          bigint generated always as identity primary key,
    match_id    uuid not null unique,
    kind        text not null,
    room_id     uuid,
    finished_at timestamptz not null,
    first_id    uuid not null, -- by seat: the id of a user or a member
    second_id   uuid,
    first_won   boolean not null,
    second_won  boolean not null
);

create index results_by_first on results (first_id, id);
create index results_by_second on results (second_id, id);

-- For tokens' streams: matches that finished, changed after finishing, were deleted or were
-- left, within about a minute.
create table endings (
    token_hash bytea not null,
    match_id   uuid not null,
    at         timestamptz not null,
    primary key (token_hash, match_id)
);

create index endings_by_time on endings (at);
