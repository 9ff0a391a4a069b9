package postgres

import (
	"strconv"
	"strings"
)

// A statement is SQL that is put together from parts, with its arguments.
type statement struct {
	sql  strings.Builder
	args []any
}

// add appends a part, which has a question mark for each argument.
func (s *statement) add(part string, args ...any) {
	for _, arg := range args {
		before, after, _ := strings.Cut(part, "?")
		s.args, part = append(s.args, arg), after
		s.sql.WriteString(before)
		s.sql.WriteByte('$')
		s.sql.WriteString(strconv.Itoa(len(s.args)))
	}
	s.sql.WriteString(part)
}
