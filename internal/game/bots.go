package game

import (
	"strconv"

	"github.com/google/uuid"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
)

var bots = map[rules.Level]struct {
	name      string
	maxDigits int
}{
	rules.Easy:   {"Easy Bot", 2},
	rules.Medium: {"Medium Bot", 3},
	rules.Hard:   {"Hard Bot", rules.MaxHand},
}

// botMove returns the move of the bot on turn, or nil if no bot is.
func botMove(s rules.State) rules.Command {
	if s.Status != rules.Active || s.Players[s.Turn].Bot == "" {
		return nil
	}
	bot := s.Players[s.Turn]
	// With nothing to play the expression is blank, which is a skip.
	return rules.Play{Expression: solver.Best(bot.Hand, s.Target, bots[bot.Bot].maxDigits, expr.AllOperators).Expression}
}

// newBot returns a bot with a name that nobody at the table has.
func newBot(level rules.Level, table rules.State) rules.Player {
	name := bots[level].name
	for n := 2; ; n++ {
		if _, taken := table.SeatNamed(name); !taken {
			return rules.Player{ID: uuid.New(), Name: name, Bot: level}
		}
		name = bots[level].name + " " + strconv.Itoa(n)
	}
}
