package sharedsql

import "digitduel/internal/arena"

// moveColumns hold an arena.Moves, in members, group_results and group_weeks.
const moveColumns = `correct, wrong, skipped, timed_out, no_play`

func intoMoves(m *arena.Moves) []any {
	return []any{&m.Correct, &m.Wrong, &m.Skipped, &m.TimedOut, &m.NoPlay}
}

func movesValues(m arena.Moves) []any {
	return []any{m.Correct, m.Wrong, m.Skipped, m.TimedOut, m.NoPlay}
}
