-- +goose Up

-- The changes of ../postgres, where they are explained.

alter table matches add column options text not null default '{}';
alter table matches add column kind text not null default 'casual';
alter table matches add column room_id text;
alter table matches alter column host_token_hash drop not null;
alter table matches add column started_at text;
alter table matches add column rematch_by text not null default '[]';
alter table matches add column rematch_deleted integer;
alter table matches add column moved text not null default '[]';
alter table matches add column bot_at text;
alter table matches drop constraint only_active_matches_have_a_turn;
alter table matches add constraint only_active_matches_have_a_turn check (turn_seat is null or status = 'active');

update matches as m set
    options = json_object(
        'starting_hand_size', starting_hand_size, 'wins_needed', wins_needed, 'penalty_digits', penalty_digits,
        'target_min', target_min, 'target_max', target_max, 'finish_round', json(iif(finish_round, 'true', 'false')),
        'turn_seconds', turn_seconds, 'hidden_hands', json(iif(hidden_hands, 'true', 'false'))),
    started_at = (select at from events where match_id = m.id and type = 'game_started' order by seq limit 1),
    rematch_by = (
        select json_group_array(seat order by seat) from seats s join matches rematch on rematch.host_token_hash = s.token_hash
        where s.match_id = m.id and rematch.id = m.rematch_id);

alter table matches drop column starting_hand_size;
alter table matches drop column wins_needed;
alter table matches drop column penalty_digits;
alter table matches drop column target_min;
alter table matches drop column target_max;
alter table matches drop column finish_round;
alter table matches drop column turn_seconds;
alter table matches drop column hidden_hands;

-- A bot's moment is set only while it comes before due_at.
drop index matches_due;
create index matches_due on matches (coalesce(bot_at, due_at)) where due_at is not null;
create index matches_by_rematch on matches (rematch_id) where rematch_id is not null;
create index matches_by_room on matches (room_id) where room_id is not null;
drop index matches_finished;
create index matches_finished on matches (finished_at) where finished_at is not null and room_id is null;

alter table seats add column user_id text;
create index seats_by_user on seats (user_id) where user_id is not null;

create table participants (
    match_id   text not null references matches on delete cascade,
    token_hash blob not null,
    status     text not null,
    primary key (match_id, token_hash)
) strict, without rowid;

insert into participants
select id, host_token_hash, status from matches
union
select id, token_hash, status from matches join seats on match_id = id where token_hash is not null;

create index participants_by_token on participants (token_hash, status, match_id);
drop index matches_by_host;
drop index seats_by_token;

create table uptime (
    only_row integer primary key check (only_row = 1),
    up_since text not null,
    beats    integer not null
) strict;

create table users (
    id         text primary key,
    name       text,
    token_hash blob unique,
    rating     real not null,
    deviation  real not null,
    volatility real not null,
    wins       integer not null default 0,
    draws      integer not null default 0,
    losses     integer not null default 0,
    listed     integer not null default false,
    played_at  text,
    created_at text not null
) strict, without rowid;

create index users_by_rating on users (rating desc, created_at, id) where listed;
create index users_by_last_match on users (played_at) where listed;

create table rating_changes (
    user_id       text not null references users,
    number        integer not null,
    match_id      text not null,
    finished_at   text not null,
    outcome       text not null check (outcome in ('win', 'draw', 'loss')),
    rating_before real not null,
    rating_after  real not null,
    primary key (user_id, number)
) strict, without rowid;

create table days (
    day       text primary key,
    seed      text not null,
    finishers integer not null default 0
) strict, without rowid;

create table attempts (
    user_id      text not null references users,
    day          text not null,
    match_id     text not null,
    turns        integer,
    milliseconds integer,
    finished_at  text,
    primary key (user_id, day)
) strict, without rowid;

create index attempts_by_score on attempts (day, turns, milliseconds, finished_at, user_id) where turns is not null;

create table rooms (
    id              text primary key,
    version         integer not null default 0,
    name            text not null,
    host_token_hash blob not null,
    status          text not null check (status in ('waiting', 'active', 'finished')),
    join_code       text unique,
    locked          integer not null default false,
    options         text not null,
    minutes         integer not null,
    created_at      text not null,
    started_at      text,
    ends_at         text not null,
    deleted         integer not null default false,
    idempotency_key blob unique,
    request         blob
) strict, without rowid;

create index rooms_by_host on rooms (host_token_hash, id);
create index rooms_due on rooms (ends_at) where status <> 'finished';
create index rooms_finished on rooms (ends_at) where status = 'finished';
create index rooms_deleted on rooms (id) where deleted;

create table members (
    id         text primary key,
    room_id    text not null references rooms on delete cascade,
    token_hash blob not null,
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
) strict, without rowid;

create index members_by_room on members (room_id);

create table removals (
    room_id    text not null references rooms on delete cascade,
    token_hash blob not null,
    primary key (room_id, token_hash)
) strict, without rowid;

create table tickets (
    holder_id        text primary key,
    room_id          text,
    since            text not null,
    expires_at       text,
    left_at          text,
    match_id         text,
    last_opponent_id text,
    constraint a_used_ticket_is_not_live check (expires_at is null or match_id is null)
) strict, without rowid;

create index tickets_live on tickets (expires_at) where expires_at is not null;
create index tickets_by_room on tickets (room_id) where room_id is not null;

create table results (
    id          integer primary key,
    match_id    text not null unique,
    kind        text not null,
    room_id     text,
    finished_at text not null,
    first_id    text not null,
    second_id   text,
    first_won   integer not null,
    second_won  integer not null
) strict;

create index results_by_first on results (first_id, id);
create index results_by_second on results (second_id, id);

create table endings (
    token_hash blob not null,
    match_id   text not null,
    at         text not null,
    primary key (token_hash, match_id)
) strict, without rowid;

create index endings_by_time on endings (at);
