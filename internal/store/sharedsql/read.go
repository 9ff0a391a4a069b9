package sharedsql

import (
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/record"
)

// MatchColumns are those of a match m. Each store adds its seats and its games, as JSON lists, so
// that a read is one statement and sees one moment.
const MatchColumns = `
    m.id, m.version, m.revision, m.rules_version, m.status, m.kind, m.room_id, m.group_id, m.host_token_hash, m.seed, m.custom_seed, m.options,
    m.play, m.rematch_id, m.rematch_deleted is true, m.created_at, m.updated_at, m.started_at, m.finished_at, m.due_at, m.bot_at,
    coalesce((select code from join_codes where match_id = m.id), '')`

// These are the items of those lists, and of the list of events.
type (
	seatRow struct {
		PlayerID   uuid.UUID   `json:"player_id"`
		Name       string      `json:"name"`
		TokenHash  string      `json:"token_hash"` // in hex
		BotLevel   rules.Level `json:"bot_level"`
		UserID     uuid.UUID   `json:"user_id"`
		ExternalID string      `json:"external_id"`
	}
	gameRow struct {
		Number  int   `json:"game"`
		Winners []int `json:"winners"`
		Rounds  int   `json:"rounds"`
	}
	eventRow struct {
		Seq  int            `json:"seq"`
		At   time.Time      `json:"at"`
		Type string         `json:"type"`
		Data jsontext.Value `json:"data"`
	}
)

// scanMatch reads MatchColumns, the seats and the games, and then any more columns into more.
func scanMatch(row Row, more ...any) (found game.Snapshot, _ error) {
	m := &game.Match{}
	var play []byte
	var seats []seatRow
	var games []gameRow
	err := row.Scan(append([]any{
		&m.ID, &m.Version, &m.Revision, &m.RulesVersion, &m.Status, &m.Kind, &m.RoomID, &m.GroupID, hash(m.Host[:]),
		&m.Seed, &m.CustomSeed, options(&m.Options), &play,
		&m.RematchID, &found.RematchDeleted, Time(&m.CreatedAt), Time(&m.UpdatedAt), Time(&m.StartedAt), Time(&m.FinishedAt), Time(&m.DueAt), Time(&m.BotAt),
		&m.JoinCode, fromJSON(&seats), fromJSON(&games),
	}, more...)...)
	if err != nil {
		return found, err
	} else if m.RulesVersion > rules.Version {
		return found, fmt.Errorf("match %s is played by rules version %d: %w", m.ID, m.RulesVersion, admit.ErrNewer)
	}
	for _, s := range seats {
		p := rules.Player{ID: s.PlayerID, Name: s.Name, Bot: s.BotLevel, UserID: s.UserID, ExternalID: s.ExternalID}
		if s.TokenHash != "" {
			decoded, _ := hex.DecodeString(s.TokenHash) // the database made it
			err = errors.Join(err, hash(p.Owner[:])(decoded))
		}
		m.Players = append(m.Players, p)
	}
	for _, g := range games {
		m.Games = append(m.Games, rules.Game(g))
	}
	found.Match = m
	return found, errors.Join(err, record.ReadPlay(play, m))
}

// QueryValues are what a store's read needs: the match, the key, the first and last seq, and the query's place among others.
func QueryValues(q game.MatchQuery, place int) []any {
	return []any{q.ID, keyOrNull(q.Key), int64(q.After) + 1, int64(q.After) + int64(q.Limit), place}
}

// ScanAnswer reads a match, what was asked under the query's key, the events as a JSON list,
// and the query's place in found.
func ScanAnswer(row Row, found []game.Snapshot) error {
	var request game.Digest
	var events []eventRow
	var place int
	answer, err := scanMatch(row, hash(request[:]), fromJSON(&events), &place)
	if err != nil {
		return err
	}
	answer.Request = request
	for _, e := range events {
		what, err := record.ReadEvent(e.Type, e.Data)
		if err != nil {
			return err
		}
		answer.Events = append(answer.Events, game.Event{Seq: e.Seq, At: e.At.UTC(), What: what})
	}
	found[place] = answer
	return nil
}

func fromJSON(into any) scanner {
	return func(value any) error { return json.Unmarshal(bytesOf(value), into) }
}
