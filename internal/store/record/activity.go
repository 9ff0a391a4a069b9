package record

import (
	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// An Activity is a row of the query behind game.InboxStore.
type Activity struct {
	TokenHash []byte
	MatchID   uuid.UUID
	Version   int
}

// ByOwner groups the rows. It passes an error on, so that it can take a query's results.
func ByOwner(rows []Activity, err error) (map[rules.Owner]game.Activity, error) {
	found := map[rules.Owner]game.Activity{}
	for _, row := range rows {
		owner := rules.Owner(row.TokenHash)
		if found[owner] == nil {
			found[owner] = game.Activity{}
		}
		found[owner][row.MatchID] = row.Version
	}
	return found, err
}
