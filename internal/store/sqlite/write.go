package sqlite

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/portable"
	"digitduel/internal/store/record"
)

// Commit implements game.Writer.
func (s *Store) Commit(ctx context.Context, changes []*game.Change) ([]bool, error) {
	taken := make([]bool, len(changes))
	err := s.transactNext(ctx, func(t *transaction) {
		for i, c := range changes {
			taken[i] = t.write(c)
		}
	})
	return taken, err
}

// CommitWith implements game.Writer.
func (s *Store) CommitWith(ctx context.Context, change *game.Change, claim game.Claim) error {
	return s.transact(ctx, func(t *transaction) {
		t.must(t.write(change))
		if offer, isChange := claim.(*game.Change); isChange {
			t.must(t.write(offer))
		} else if t.err == nil {
			t.fail(portable.Claim(ctx, on(t), claim, change.After))
		}
	})
}

// Delete implements game.Writer.
func (s *Store) Delete(ctx context.Context, match game.MatchVersion, at time.Time) (participants []rules.Owner, _ error) {
	noteParticipant := func(row portable.Row) error {
		var hash []byte
		if err := row.Scan(&hash); err != nil {
			return err
		}
		participants = append(participants, rules.Owner(hash))
		return nil
	}
	err := s.transact(ctx, func(t *transaction) {
		t.fail(on(t)(ctx, noteParticipant, `insert into endings (token_hash, match_id, at) select token_hash, match_id, ? from participants
			where match_id = ? on conflict do update set at = excluded.at returning token_hash`, at, match.ID))
		t.exec(`update matches set rematch_deleted = true where rematch_id = (select id from matches where id = ? and game > 0)`, match.ID)
		t.must(t.exec(`delete from matches where id = ?1 and version = ?2 and not exists (select 1 from results where match_id = ?1)`, match.ID, match.Version))
	})
	return participants, err
}

const (
	positionColumns = `version, game, round, target, turn_seat, moved, updated_at, due_at, bot_at`
	detailColumns   = `rules_version, status, kind, room_id, host_token_hash, seed, custom_seed, options, open_seats, playing_order,
		winners, finish_reason, rematch_id, rematch_by, created_at, started_at, finished_at`
)

func positionValues(p record.Position) []any {
	return []any{p.Version, p.Game, p.Round, orNull(p.Target), p.TurnSeat, p.Moved, timestamp(p.UpdatedAt), timestamp(p.DueAt), timestamp(p.BotAt)}
}

func detailValues(s record.Details) []any {
	options, _ := json.Marshal(s.Options) // plain data
	return []any{
		s.RulesVersion, s.Status, s.Kind, orNull(s.RoomID), s.Host, s.Seed, s.CustomSeed, string(options), s.OpenSeats, s.PlayingOrder,
		s.Winners, orNull(s.FinishReason), orNull(s.RematchID), s.RematchBy, timestamp(s.CreatedAt), timestamp(s.StartedAt), timestamp(s.FinishedAt),
	}
}

// write makes a change if it passes the guard, and reports whether it did.
func (t *transaction) write(c *game.Change) bool {
	var w record.Writes
	if t.fail(w.Add(c)); t.err != nil || !t.writeMatch(c, &w) {
		return false
	}
	t.writeRows(&w)
	return true
}

func (t *transaction) writeMatch(c *game.Change, w *record.Writes) bool {
	id, code, key := c.After.ID, orNull(c.After.JoinCode), record.Key(c.Receipt.Key)
	columns, values := positionColumns, positionValues(w.Positions[0])
	if len(w.Matches) > 0 {
		columns, values = columns+", "+detailColumns, slices.Concat(values, detailValues(w.Matches[0].Details))
	}
	marks := strings.Repeat(", ?", len(values))[2:]
	if c.Before.Version > 0 {
		return t.exec(`update matches set (`+columns+`) = (`+marks+`)
			where id = ? and version = ? and not exists (select 1 from events where match_id = matches.id and idempotency_key = ?)`,
			append(values, id, c.Before.Version, key)...)
	}
	created := t.exec(`insert into matches (`+columns+`, id) select `+marks+`, ?
		where not exists (select 1 from join_codes where code = ?) and not exists (select 1 from creation_keys where idempotency_key = ?)`,
		append(values, id, code, key)...)
	if created && code != nil {
		t.exec(`insert into join_codes (code, match_id) values (?, ?)`, code, id)
	}
	if created && key != nil {
		t.exec(`insert into creation_keys (idempotency_key, match_id) values (?, ?)`, key, id)
	}
	return created
}

func (t *transaction) writeRows(w *record.Writes) {
	for _, r := range w.DeletedSeats {
		t.exec(`delete from seats where match_id = ? and seat = ?`, r.MatchID, r.Seat)
	}
	for _, r := range w.DeletedParticipants {
		t.exec(`delete from participants where match_id = ? and token_hash = ?`, r.MatchID, r.TokenHash)
	}
	for _, r := range w.Seats {
		t.exec(`insert into seats (match_id, seat, player_id, name, token_hash, bot_level, user_id, wins, resigned, timeouts)
			values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
			on conflict do update set player_id = excluded.player_id, name = excluded.name, token_hash = excluded.token_hash,
				bot_level = excluded.bot_level, user_id = excluded.user_id, wins = excluded.wins, resigned = excluded.resigned, timeouts = excluded.timeouts`,
			r.MatchID, r.Seat, r.PlayerID, r.Name, r.TokenHash, orNull(r.BotLevel), orNull(r.UserID), r.Wins, r.Resigned, r.Timeouts)
	}
	for _, r := range w.Participants {
		t.exec(`insert into participants (match_id, token_hash, status) values (?, ?, ?)
			on conflict do update set status = excluded.status`, r.MatchID, r.TokenHash, r.Status)
	}
	for _, r := range slices.Concat(w.Hands, w.DealtHands) {
		t.exec(`insert into hands (match_id, game, seat, digits, received) values (?, ?, ?, ?, ?)
			on conflict do update set digits = excluded.digits, received = excluded.received`,
			r.MatchID, r.Game, r.Seat, r.Digits, r.Received)
	}
	for _, r := range w.SkipCards {
		t.exec(`insert into skip_cards (match_id, game, seat, state) values (?, ?, ?, ?)
			on conflict do update set state = excluded.state`, r.MatchID, r.Game, r.Seat, r.State)
	}
	for _, r := range w.Games {
		t.exec(`insert into games (match_id, game, winners, rounds) values (?, ?, ?, ?)`, r.MatchID, r.Game, r.Winners, r.Rounds)
	}
	for _, r := range w.Results {
		t.exec(`insert into results (match_id, kind, room_id, finished_at, first_id, second_id, first_won, second_won) values (?, ?, ?, ?, ?, ?, ?, ?)`,
			r.MatchID, r.Kind, orNull(r.RoomID), timestamp(r.FinishedAt), r.FirstID, orNull(r.SecondID), r.FirstWon, r.SecondWon)
	}
	for _, r := range w.Endings {
		t.exec(`insert into endings (token_hash, match_id, at) values (?, ?, ?) on conflict do update set at = excluded.at`,
			r.TokenHash, r.MatchID, timestamp(r.At))
	}
	for _, r := range w.Events {
		t.exec(`insert into events (match_id, seq, at, type, data, idempotency_key, request, last_seq) values (?, ?, ?, ?, ?, ?, ?, ?)`,
			r.MatchID, r.Seq, timestamp(r.At), r.Type, string(r.Data), r.Key, r.Request, orNull(r.LastSeq))
	}
}
