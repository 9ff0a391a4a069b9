-- +goose Up

-- In every table, token_hash is an account: the hash of its first token or, for a group's member, random bytes.
-- An account has a row here only once it has needed a lock, or the operator has moderated it.
create table accounts (
    token_hash  bytea primary key,
    given_name  text, -- by the operator
    hidden      boolean not null default false,
    erased_by   bytea, -- these three are set until its erasure has finished, and the row goes
    erased_at   timestamptz,
    erasure_due timestamptz
);

create index accounts_hidden on accounts (token_hash) where hidden;
create index accounts_being_erased on accounts (erased_at) where erased_at is not null;

-- A token that has ended keeps only its hash, so that it never becomes an account of its own.
create table tokens (
    hash       bytea primary key,
    account    bytea, -- null once it has ended
    label      text,
    created_at timestamptz, -- null for an account's first
    expires_at timestamptz,
    withdrawal bigint -- by which instances learn of it
);

create index tokens_by_account on tokens (account) where account is not null;
create index tokens_by_withdrawal on tokens (withdrawal) where withdrawal is not null;

-- One row, whose lock makes withdrawals commit in the order of their numbers.
create table withdrawals (
    only_row boolean primary key check (only_row),
    latest   bigint not null
);

-- Who gave back a seat in a lobby. Their name is still in its log, where an erasure must find it.
create table departures (
    match_id   uuid not null references matches on delete cascade,
    player_id  uuid not null,
    token_hash bytea not null,
    primary key (match_id, player_id)
);

create index departures_by_token on departures (token_hash, match_id);

create table groups (
    id              uuid primary key,
    name            text not null,
    host_token_hash bytea, -- null once it is marked for deletion
    strangers       boolean not null,
    member_count    integer not null default 0,
    result_count    integer not null default 0, -- the last seq; this row's lock orders the results
    created_at      timestamptz not null,
    deleted_at      timestamptz,
    idempotency_key bytea unique,
    request         bytea
);

create index groups_by_host on groups (host_token_hash, id);
create index groups_deleted on groups (deleted_at) where deleted_at is not null;

create table group_members (
    token_hash  bytea primary key,
    group_id    uuid not null references groups,
    id          uuid not null, -- orders them, and is what results refer to
    external_id text not null,
    name        text not null,
    code        text unique, -- as it is, so that a card can be printed again
    created_at  timestamptz not null,
    unique (group_id, external_id),
    unique (group_id, id)
);

-- A row for each person in each finished match. It outlives both the match and the member.
create table group_results (
    group_id      uuid not null references groups,
    seq           integer not null,
    place         smallint not null, -- among the match's people
    match_id      uuid not null,
    room_id       uuid,
    finished_at   timestamptz not null,
    finish_reason text not null,
    member_id     uuid,
    outcome       text not null check (outcome in ('win', 'draw', 'loss', 'none')),
    games_won     smallint not null,
    correct       integer not null,
    wrong         integer not null,
    skipped       integer not null,
    timed_out     integer not null,
    no_play       integer not null,
    primary key (group_id, seq, place)
);

-- No foreign key: a group's matches are deleted one by one.
alter table matches add column group_id uuid;
alter table seats add column external_id text;

create index matches_by_group on matches (group_id) where group_id is not null;
