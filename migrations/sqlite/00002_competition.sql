-- +goose Up

-- The changes of ../postgres, where they are explained.

alter table matches add column options text not null default '{}';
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
