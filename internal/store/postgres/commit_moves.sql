-- Ends commit.sql when the changes are only moves within a game.
, taken as not materialized (
    select id from change
), whole as (
    select null::uuid as id where false
)
select id from taken
