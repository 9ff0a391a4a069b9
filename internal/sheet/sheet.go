// Package sheet writes a table as a file for spreadsheets: a workbook, or CSV. In both,
// a text stays a text, whatever it looks like.
package sheet

// A Table is rows under a header. A cell is a string, an int, or nil for an empty one.
type Table struct {
	Name   string // of a workbook's sheet
	Header []string
	Rows   [][]any
}

// lines are the header and then the rows.
func (t Table) lines() [][]any {
	header := make([]any, len(t.Header))
	for i, heading := range t.Header {
		header[i] = heading
	}
	return append([][]any{header}, t.Rows...)
}
