-- +goose Up

-- The changes of ../postgres, where they are explained.
alter table rooms add column group_id text;
alter table rooms add column solo integer not null default false;
alter table rooms add column sweep_at text;

create index rooms_by_group on rooms (group_id, id) where group_id is not null and not deleted;
create index rooms_to_sweep on rooms (sweep_at) where sweep_at is not null;

create table deleted_rooms (id text primary key) strict, without rowid;

alter table members add column external_id text;
alter table members add column no_play integer not null default 0;
alter table members add column was_absent integer not null default false;

create table member_matches (
    member_id text not null references members on delete cascade,
    match_id  text not null,
    primary key (member_id, match_id)
) strict, without rowid;

insert into member_matches
select m.id, s.match_id
from matches join seats s on s.match_id = matches.id join members m on m.id = s.player_id
where matches.room_id is not null;

create table group_weeks (
    token_hash blob not null references group_members on delete cascade,
    week       text not null,
    matches    integer not null,
    wins       integer not null,
    correct    integer not null,
    wrong      integer not null,
    skipped    integer not null,
    timed_out  integer not null,
    no_play    integer not null,
    primary key (token_hash, week)
) strict, without rowid;
