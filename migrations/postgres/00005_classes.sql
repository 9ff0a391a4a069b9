-- +goose Up

-- A room now keeps its join code after it finishes, so that its members can return by it.
alter table rooms
    add column group_id uuid, -- no foreign key: a group's rooms are deleted one by one
    add column solo     boolean not null default false,
    add column sweep_at timestamptz; -- when a finished solo room is next searched for matches that have been left

create index rooms_by_group on rooms (group_id, id) where group_id is not null and not deleted;
create index rooms_to_sweep on rooms (sweep_at) where sweep_at is not null;

-- All that is kept of a deleted room, so that its address can be told from a mistyped one.
create table deleted_rooms (id uuid primary key);

alter table members
    add column external_id text,
    add column no_play     integer not null default 0,
    add column was_absent  boolean not null default false; -- their own timeouts ended their last match

-- An index of seats would do, but every match would pay for it.
create table member_matches (
    member_id uuid not null references members on delete cascade,
    match_id  uuid not null,
    primary key (member_id, match_id)
);

insert into member_matches
select m.id, s.match_id
from matches join seats s on s.match_id = matches.id join members m on m.id = s.player_id
where matches.room_id is not null;

-- The sums of group_results, so that reading a member's progress costs the same however much they play.
create table group_weeks (
    token_hash bytea not null references group_members on delete cascade,
    week       text not null, -- its Monday by UTC, such as 2026-12-21
    matches    integer not null,
    wins       integer not null,
    correct    integer not null,
    wrong      integer not null,
    skipped    integer not null,
    timed_out  integer not null,
    no_play    integer not null,
    primary key (token_hash, week)
);
