-- +goose Up

-- The changes of ../postgres, where they are explained.
create table accounts (
    token_hash  blob primary key,
    given_name  text,
    hidden      integer not null default false,
    erased_by   blob,
    erased_at   text,
    erasure_due text
) strict, without rowid;

create index accounts_hidden on accounts (token_hash) where hidden;
create index accounts_being_erased on accounts (erased_at) where erased_at is not null;

create table tokens (
    hash       blob primary key,
    account    blob,
    label      text,
    created_at text,
    expires_at text,
    withdrawal integer
) strict, without rowid;

create index tokens_by_account on tokens (account) where account is not null;
create index tokens_by_withdrawal on tokens (withdrawal) where withdrawal is not null;

create table withdrawals (
    only_row integer primary key check (only_row),
    latest   integer not null
) strict, without rowid;

create table departures (
    match_id   text not null references matches on delete cascade,
    player_id  text not null,
    token_hash blob not null,
    primary key (match_id, player_id)
) strict, without rowid;

create index departures_by_token on departures (token_hash, match_id);

create table groups (
    id              text primary key,
    name            text not null,
    host_token_hash blob,
    strangers       integer not null,
    member_count    integer not null default 0,
    result_count    integer not null default 0,
    created_at      text not null,
    deleted_at      text,
    idempotency_key blob unique,
    request         blob
) strict, without rowid;

create index groups_by_host on groups (host_token_hash, id);
create index groups_deleted on groups (deleted_at) where deleted_at is not null;

create table group_members (
    token_hash  blob primary key,
    group_id    text not null references groups,
    id          text not null,
    external_id text not null,
    name        text not null,
    code        text unique,
    created_at  text not null,
    unique (group_id, external_id),
    unique (group_id, id)
) strict, without rowid;

create table group_results (
    group_id      text not null references groups,
    seq           integer not null,
    place         integer not null,
    match_id      text not null,
    room_id       text,
    finished_at   text not null,
    finish_reason text not null,
    member_id     text,
    outcome       text not null check (outcome in ('win', 'draw', 'loss', 'none')),
    games_won     integer not null,
    correct       integer not null,
    wrong         integer not null,
    skipped       integer not null,
    timed_out     integer not null,
    no_play       integer not null,
    primary key (group_id, seq, place)
) strict, without rowid;

alter table matches add column group_id text;
alter table seats add column external_id text;

create index matches_by_group on matches (group_id) where group_id is not null;
