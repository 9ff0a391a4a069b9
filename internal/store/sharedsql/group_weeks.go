package sharedsql

import (
	"context"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/group"
	"digitduel/internal/game/rules"
)

// addToWeek does nothing for a member who has been erased. The group's lock keeps an erasure out meanwhile.
func addToWeek(ctx context.Context, tx Tx, monday string, p arena.PlayerResult) error {
	var won arena.Record
	won.Add(p.Outcome)
	return tx.Exec(ctx, `
		insert into group_weeks as w (token_hash, week, matches, wins, `+moveColumns+`)
		select token_hash, $2, 1, $3, $4, $5, $6, $7, $8 from group_members where token_hash = $1
		on conflict (token_hash, week) do update set matches = w.matches + 1, wins = w.wins + $3, correct = w.correct + $4,
			wrong = w.wrong + $5, skipped = w.skipped + $6, timed_out = w.timed_out + $7, no_play = w.no_play + $8`,
		append([]any{p.Account[:], monday, won.Wins}, movesValues(p.Moves)...)...)
}

const weekColumns = `week, matches, wins, ` + moveColumns

func intoWeek(w *group.Week) []any {
	return append([]any{&w.Monday, &w.Matches, &w.Wins}, intoMoves(&w.Moves)...)
}

// WeeksOf implements group.ResultStore.
func (s *Store) WeeksOf(ctx context.Context, member rules.Owner) ([]group.Week, error) {
	return all(ctx, s.db.Read, intoWeek, `select `+weekColumns+` from group_weeks where token_hash = $1 order by week`, member[:])
}

const weeksOfPage = `
select ` + weekColumns + `, id from (
    select w.*, m.id, row_number() over (partition by m.id order by week desc) as age
    from group_members m join group_weeks w on w.token_hash = m.token_hash
    where m.group_id = $1 and m.id between $2 and $3
) numbered
where age <= $4 order by week`

// GroupProgress implements group.ResultStore.
func (s *Store) GroupProgress(ctx context.Context, id, after uuid.UUID, limit, weeks int) ([]group.Progress, error) {
	page, err := all(ctx, s.db.Read, func(p *group.Progress) []any { return []any{&p.ID, &p.ExternalID, &p.Name} },
		`select id, external_id, name from group_members where group_id = $1 and id > $2 order by id limit $3`, id, after, limit)
	if err != nil || page == nil {
		return nil, err
	}
	found := map[uuid.UUID][]group.Week{}
	var week group.Week
	var member uuid.UUID
	into := append(intoWeek(&week), &member)
	err = s.db.Read(ctx, func(row Row) error {
		err := row.Scan(into...)
		found[member] = append(found[member], week)
		return err
	}, weeksOfPage, id, page[0].ID, page[len(page)-1].ID, weeks)
	for i := range page {
		page[i].Weeks = found[page[i].ID]
	}
	return page, err
}
