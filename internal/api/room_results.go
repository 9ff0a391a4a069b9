package api

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"digitduel/internal/arena/room"
)

var resultsHeader = []string{"rank", "name", "points", "wins", "draws", "losses", "correct", "wrong", "skipped", "timed_out"}

func (a *api) getRoomResults(c *call, id uuid.UUID) error {
	r, err := a.Rooms.ReadAsHost(c.r.Context(), id, c.keyless())
	if err != nil {
		return err
	}
	rows := [][]string{resultsHeader}
	for i, rank := range r.Ranks() {
		m := r.Members[i]
		counts := []int{room.Points(m.Record), m.Wins, m.Draws, m.Losses, m.Moves.Correct, m.Moves.Wrong, m.Moves.Skipped, m.Moves.TimedOut}
		rows = append(rows, append([]string{strconv.Itoa(rank), asSpreadsheetText(m.Name)}, each(counts, strconv.Itoa)...))
	}
	c.w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	c.w.Header().Set("Content-Disposition", `attachment; filename="results.csv"`)
	_, _ = io.WriteString(c.w, "\uFEFF") // without it, Excel does not take the file for UTF-8
	out := csv.NewWriter(c.w)
	out.UseCRLF = true
	_ = out.WriteAll(rows) // fails only if the client has gone
	return nil
}

// asSpreadsheetText puts an apostrophe before a text that would be taken for a formula.
// Some spreadsheets take the full-width signs for them too.
func asSpreadsheetText(text string) string {
	if strings.IndexAny(text, "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
