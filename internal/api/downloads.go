package api

import (
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
	"digitduel/internal/sheet"
)

// A workbook takes as much CPU as dozens of moves, so only a few are made at once.
const (
	maxWorkbooks           = 2
	maxWorkbooksPerAddress = 1
)

var errNoWorkbookSlot = refusal.New(refusal.Unavailable, reason.Unavailable("The server is busy with other workbooks. Try again shortly."))

func (c *call) sendCSV(name string, table sheet.Table) error {
	c.attach(name+".csv", "text/csv; charset=utf-8", table.CSV())
	return nil
}

func (c *call) sendWorkbook(name string, table sheet.Table) error {
	file, err := c.makeWorkbook(table)
	if err == nil {
		c.attach(name+".xlsx", sheet.WorkbookType, file)
	}
	return err
}

// makeWorkbook frees its slot before the answer is sent, which a client may be slow to read.
func (c *call) makeWorkbook(table sheet.Table) ([]byte, error) {
	release, err := c.awaitSlot(c.api.workbooks)
	if err != nil {
		return nil, errNoWorkbookSlot
	}
	defer release()
	return table.Workbook()
}

func (c *call) attach(filename, contentType string, file []byte) {
	c.w.Header().Set("Content-Type", contentType)
	c.w.Header().Set("Content-Disposition", `attachment; filename="`+filename+`"`)
	_, _ = c.w.Write(file) // fails only if the client has gone
}
