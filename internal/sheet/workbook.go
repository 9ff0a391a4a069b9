package sheet

import (
	"bytes"
	"errors"
	"strconv"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// WorkbookType is the media type of an .xlsx file.
const WorkbookType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

// Columns are as wide as their longest text, within these numbers of characters.
const minWidth, maxWidth = 6, 40

// Workbook returns the table as an .xlsx file with one sheet, whose header stays in view.
func (t Table) Workbook() ([]byte, error) {
	book := excelize.NewFile()
	var file bytes.Buffer
	err := t.fill(book)
	if err == nil {
		err = book.Write(&file)
	}
	return file.Bytes(), errors.Join(err, book.Close())
}

func (t Table) fill(book *excelize.File) error {
	if err := book.SetSheetName(book.GetSheetName(0), t.Name); err != nil {
		return err
	}
	lines := t.lines()
	for i, line := range lines {
		if err := book.SetSheetRow(t.Name, "A"+strconv.Itoa(i+1), &line); err != nil {
			return err
		}
	}
	for i := range t.Header {
		column, err := excelize.ColumnNumberToName(i + 1)
		if err == nil {
			err = book.SetColWidth(t.Name, column, column, width(lines, i))
		}
		if err != nil {
			return err
		}
	}
	return book.SetPanes(t.Name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
}

func width(lines [][]any, column int) float64 {
	const margin = 2
	longest := minWidth
	for _, line := range lines {
		text, _ := line[column].(string)
		longest = max(longest, utf8.RuneCountInString(text))
	}
	return float64(min(longest, maxWidth) + margin)
}
