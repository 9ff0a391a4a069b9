package sheet

import (
	"fmt"
	"regexp"
	"strings"
)

// separators are those that a spreadsheet may split a line at, whichever one the file uses.
const separators = ",;\t|"

// formulaStart matches a formula's sign wherever a cell could begin. Some spreadsheets
// take the full-width signs too.
var formulaStart = regexp.MustCompile(`((?:^|[` + separators + `])[\pZ"]*)([-=+@＝＋－＠])`)

// CSV returns the table in UTF-8, with the byte order mark that Excel needs. It does not
// use encoding/csv, which quotes a field only for the one separator that it writes.
func (t Table) CSV() []byte {
	file := []byte("\uFEFF")
	for _, line := range t.lines() {
		fields := make([]string, len(line))
		for i, cell := range line {
			if text, ok := cell.(string); ok {
				fields[i] = textField(text)
			} else if cell != nil {
				fields[i] = fmt.Sprint(cell)
			}
		}
		file = append(file, strings.Join(fields, ",")+"\r\n"...)
	}
	return file
}

func textField(text string) string {
	text = formulaStart.ReplaceAllString(text, "$1'$2")
	if strings.ContainsAny(text, separators+"\"\r\n") {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}
