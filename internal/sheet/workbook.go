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

// fill uses excelize's stream writer, since its other one lets a text such as _x0041_ be read as an escape.
func (t Table) fill(book *excelize.File) error {
	lines := t.lines()
	out, err := t.openSheet(book)
	if err != nil {
		return err
	}
	for i := range t.Header {
		if err := out.SetColWidth(i+1, i+1, width(lines, i)); err != nil {
			return err
		}
	}
	if err := out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return err
	}
	for i, line := range lines {
		if err := out.SetRow("A"+strconv.Itoa(i+1), line); err != nil {
			return err
		}
	}
	return out.Flush()
}

// openSheet names the sheet and gives its size, beyond which some programs read nothing.
func (t Table) openSheet(book *excelize.File) (*excelize.StreamWriter, error) {
	last, err := excelize.CoordinatesToCellName(len(t.Header), len(t.Rows)+1)
	err = errors.Join(err, book.SetSheetName(book.GetSheetName(0), t.Name), book.SetSheetDimension(t.Name, "A1:"+last))
	if err != nil {
		return nil, err
	}
	return book.NewStreamWriter(t.Name)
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
