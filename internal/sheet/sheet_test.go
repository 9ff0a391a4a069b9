package sheet_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/xuri/excelize/v2"

	"digitduel/internal/sheet"
)

func TestTextsInCSV(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"Ann Lee":       "Ann Lee",
		"Ann-Marie = 1": "Ann-Marie = 1",
		"O'Brien -1":    "O'Brien -1",
		"007":           "007",
		"=1+1":          "'=1+1",
		"'=1+1":         "'=1+1",
		"＠x":            "'＠x",
		"Lee; Kim":      `"Lee; Kim"`,
		"Lee, Kim":      `"Lee, Kim"`,
		"Lee|Kim":       `"Lee|Kim"`,
		"Bob;=6*7;":     `"Bob;'=6*7;"`,
		"a,+1;-2|@3":    `"a,'+1;'-2|'@3"`,
		"a;;\t=1":       "\"a;;\t'=1\"",
		"a;\u00a0 =1":   "\"a;\u00a0 '=1\"",
		`a; "=1"`:       `"a; ""'=1"""`,
		`"=1"`:          `"""'=1"""`,
		`a"=1`:          `"a""=1"`,
	} {
		table := sheet.Table{Header: []string{"name", "none", "n"}, Rows: [][]any{{text, nil, -1}}}
		if got := string(table.CSV()); got != "\uFEFFname,none,n\r\n"+want+",,-1\r\n" {
			t.Errorf("%s: got %q, want the field %s", text, got, want)
		}
	}
}

func TestAWorkbookKeepsTextsAndNumbersApart(t *testing.T) {
	t.Parallel()
	table := sheet.Table{Name: "Results", Header: []string{"name", "n"}}
	for i, text := range []string{"007", "3/4", "=1+1", "Bob;=6*7;", "1e3", "TRUE", `<a&"b">`, "_x0041_", "李雷 👩‍👧"} {
		table.Rows = append(table.Rows, []any{text, i})
	}
	file, err := table.Workbook()
	if err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	check := func(cell string, want any, wantType excelize.CellType) {
		value, err := book.GetCellValue("Results", cell)
		kind, _ := book.GetCellType("Results", cell)
		formula, _ := book.GetCellFormula("Results", cell)
		if err != nil || value != fmt.Sprint(want) || kind != wantType || formula != "" {
			t.Errorf("%s is %q of type %d with the formula %q (%v), want %#v", cell, value, kind, formula, err, want)
		}
	}
	check("B1", "n", excelize.CellTypeInlineString)
	for i, row := range table.Rows {
		check(fmt.Sprint("A", i+2), row[0], excelize.CellTypeInlineString)
		check(fmt.Sprint("B", i+2), row[1], excelize.CellTypeUnset) // the format's default is a number
	}
}

// BenchmarkWorkbook writes as much as a full room's results.
func BenchmarkWorkbook(b *testing.B) {
	table := sheet.Table{Name: "Results", Header: make([]string, 10)}
	for i := range 200 {
		table.Rows = append(table.Rows, []any{i, fmt.Sprintf("%032d", i), i, i, i, i, i, i, i, i})
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := table.Workbook(); err != nil {
			b.Fatal(err)
		}
	}
}
