package api

import (
	"net/http"
	"slices"

	"github.com/google/uuid"

	"digitduel/internal/arena/group"
	"digitduel/internal/sheet"
	"digitduel/internal/wire"
)

func (a *api) getGroupProgress(c *call, id uuid.UUID) error {
	after, limit, err := c.page(uuid.Nil)
	if err != nil {
		return err
	}
	members, err := a.Groups.Progress(c.r.Context(), c.credential, id, after, limit+1)
	if err != nil {
		return err
	}
	members, cursor := cutPage(members, limit, func(p group.Progress) uuid.UUID { return p.ID })
	return c.reply(http.StatusOK, wire.ProgressPage{Members: each(members, showProgress), NextCursor: cursor})
}

var progressHeader = slices.Concat([]string{"name", "external_id", "week", "matches", "wins"}, movesHeader)

func (a *api) getGroupWorkbook(c *call, id uuid.UUID) error {
	members, err := a.Groups.AllProgress(c.r.Context(), c.credential, id)
	if err != nil {
		return err
	}
	table := sheet.Table{Name: "Progress", Header: progressHeader}
	for _, m := range members {
		for _, w := range m.Weeks {
			table.Rows = append(table.Rows, append([]any{m.Name, m.ExternalID, w.Monday, w.Matches, w.Wins}, movesCells(w.Moves)...))
		}
	}
	c.turn.add((len(members) + len(table.Rows)) * memberBytes)
	return c.sendWorkbook("progress", table)
}
