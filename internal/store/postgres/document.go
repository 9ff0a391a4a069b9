package postgres

import (
	"github.com/jackc/pgx/v5"

	"digitduel/internal/game"
	"digitduel/internal/store/portable"
	"digitduel/internal/store/record"
)

// matchColumns are those of a match m, in the order of matchTargets. One JSON value, as
// in SQLite, would be less code, but costs a move on another instance's match 10% more.
const matchColumns = `
    m.id, m.version, m.game, m.round, coalesce(m.target, 0), m.turn_seat, m.moved,
    m.updated_at, m.due_at, m.bot_at,
    m.rules_version, m.status, m.kind, m.room_id, m.host_token_hash, m.seed, m.custom_seed, m.options,
    m.open_seats, m.playing_order, m.winners, m.finish_reason,
    m.rematch_id, m.rematch_by, m.rematch_deleted is true,
    m.created_at, m.started_at, m.finished_at,
    (select code from join_codes where match_id = m.id),
    array(
        select (s.player_id, s.name, s.token_hash, s.bot_level, s.user_id, s.wins, s.resigned, s.timeouts,
            h.digits::smallint[], coalesce(h.received, 0), k.state)
        from seats s
        left join hands h on (h.match_id, h.game, h.seat) = (m.id, m.game, s.seat)
        left join skip_cards k on (k.match_id, k.game, k.seat) = (m.id, m.game, s.seat)
        where s.match_id = m.id order by s.seat),
    array(select (game, winners, rounds) from games where match_id = m.id order by game)`

func matchTargets(d *record.Document) []any {
	return []any{
		intoID(&d.ID), &d.Version, &d.Game, &d.Round, &d.Target, &d.TurnSeat, intoList(&d.Moved),
		&d.UpdatedAt, intoTime(&d.DueAt), intoTime(&d.BotAt),
		&d.RulesVersion, intoText(&d.Status), intoText(&d.Kind), intoID(&d.RoomID), intoHash(&d.Host), &d.Seed, &d.CustomSeed, &d.Options,
		&d.OpenSeats, intoList(&d.PlayingOrder), intoList(&d.Winners), intoText(&d.FinishReason),
		intoID(&d.RematchID), intoList(&d.RematchBy), &d.RematchDeleted,
		&d.CreatedAt, intoTime(&d.StartedAt), intoTime(&d.FinishedAt),
		intoText(&d.JoinCode),
		intoRows(&d.Seats, func(p *record.Player) []any {
			return []any{
				intoID(&p.PlayerID), &p.Name, intoHash(&p.TokenHash), intoText(&p.BotLevel), intoID(&p.UserID), &p.Wins, &p.Resigned, &p.Timeouts,
				intoList(&p.Digits), &p.Received, intoText(&p.SkipCard),
			}
		}),
		intoRows(&d.Games, func(g *record.Game) []any { return []any{&g.Game, intoList(&g.Winners), &g.Rounds} }),
	}
}

func scanMatch(row pgx.CollectableRow) (game.Snapshot, error) {
	var d record.Document
	if err := row.Scan(matchTargets(&d)...); err != nil {
		return game.Snapshot{}, err
	}
	return d.Snapshot()
}

// scanAnswer puts a row of readMatches in its query's place.
func scanAnswer(row portable.Row, found []game.Snapshot) (err error) {
	var d record.Document
	var place int
	events := intoRows(&d.Events, func(e *record.Event) []any { return []any{&e.Seq, &e.At, &e.Type, (*[]byte)(&e.Data)} })
	if err := row.Scan(append(matchTargets(&d), &place, intoText(&d.Request), events)...); err != nil {
		return err
	}
	found[place], err = d.Snapshot()
	return err
}
