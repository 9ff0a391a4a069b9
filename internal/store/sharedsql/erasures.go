package sharedsql

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/account"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/record"
)

const erasureColumns = `token_hash, erased_by, erased_at`

func intoErasure(e *account.Erasure) []any {
	return []any{hash(e.Account[:]), hash(e.Asker[:]), Time(&e.AskedAt)}
}

// beginErasure also takes the account out of its group and the rated queue.
func beginErasure(ctx context.Context, tx Tx, e account.Erasure) error {
	err := tx.Exec(ctx, `update accounts set erased_by = $2, erased_at = $3, erasure_due = $3 where token_hash = $1`, e.Account[:], e.Asker[:], e.AskedAt)
	if err != nil {
		return err
	}
	return tx.ExecEach(ctx, []string{
		`update groups set member_count = member_count - 1 where id = (select group_id from group_members where token_hash = $1)`,
		`delete from group_members where token_hash = $1`,
		`update tickets set expires_at = null where holder_id = (select id from users where token_hash = $1)`,
	}, e.Account[:])
}

// ErasuresDue implements account.ErasureStore.
func (s *Store) ErasuresDue(ctx context.Context, now time.Time, limit int) ([]account.Erasure, error) {
	return all(ctx, s.db.Read, intoErasure, `
		select `+erasureColumns+` from accounts where erased_at is not null and erasure_due <= $1 order by erased_at desc limit $2`, now, limit)
}

// PostponeErasure implements account.ErasureStore.
func (s *Store) PostponeErasure(ctx context.Context, id rules.Owner, until time.Time) error {
	return Query(s.Write).Exec(ctx, `update accounts set erasure_due = $2 where token_hash = $1`, id[:], until)
}

// FinishErasure implements account.ErasureStore.
func (s *Store) FinishErasure(ctx context.Context, id rules.Owner) error {
	return Query(s.Write).Exec(ctx, `delete from accounts where token_hash = $1 and erased_at is not null`, id[:])
}

// MatchesToErase implements game.ErasureStore.
func (s *Store) MatchesToErase(ctx context.Context, owner rules.Owner, limit int) ([]uuid.UUID, error) {
	return Column[uuid.UUID](ctx, s.db.Read, `
		select match_id from participants where token_hash = $1 union all select match_id from departures where token_hash = $1 limit $2`, owner[:], limit)
}

// Departures implements game.ErasureStore.
func (s *Store) Departures(ctx context.Context, id uuid.UUID, owner rules.Owner) ([]uuid.UUID, error) {
	return Column[uuid.UUID](ctx, s.db.Read, `select player_id from departures where match_id = $1 and token_hash = $2`, id, owner[:])
}

// A request's digest has no secret in it, so a name or a phone number could be found from it by trying.
const forgetRequest = `idempotency_key = null, request = null, last_seq = null`

// RewriteEvents implements game.ErasureStore.
func (s *Store) RewriteEvents(ctx context.Context, id uuid.UUID, events []game.Event) error {
	args := make([][]any, len(events))
	for i, e := range events {
		_, data := record.Event(e.What)
		args[i] = []any{id, e.Seq, record.JSON(data)}
	}
	return s.db.WriteEach(ctx, func(Row) error { return nil }, `update events set data = $3, `+forgetRequest+` where match_id = $1 and seq = $2`, args...)
}

// Anonymise implements game.ErasureStore. The match's row comes before the seats, since its lock keeps commits out.
func (s *Store) Anonymise(ctx context.Context, id uuid.UUID, owner rules.Owner) error {
	return s.db.Transact(ctx, func(tx Tx) error {
		err := tx.ExecEach(ctx, []string{
			`update events set ` + forgetRequest + ` where match_id = $1 and seq = 1 and (select host_token_hash from matches where id = $1) = $2`,
			`update matches set revision = revision + 1, host_token_hash = nullif(host_token_hash, $2) where id = $1`,
			`delete from participants where match_id = $1 and token_hash = $2`,
			`delete from departures where match_id = $1 and token_hash = $2`,
		}, id, owner[:])
		if err != nil {
			return err
		}
		return tx.Exec(ctx, `update seats set name = $3, token_hash = $4, user_id = null, external_id = null where match_id = $1 and token_hash = $2`,
			id, owner[:], game.FormerPlayer, game.Erased[:])
	})
}
