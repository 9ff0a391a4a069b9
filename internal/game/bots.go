package game

import (
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/name"
)

type botLevel struct {
	name      string
	maxDigits int

	// In a race a bot takes about thinkTime, and sees the best play sharpPercent of the time.
	thinkTime    time.Duration
	sharpPercent uint64
}

var bots = map[rules.Level]botLevel{
	rules.Easy:   {"Easy Bot", 2, 30 * time.Second, 10},
	rules.Medium: {"Medium Bot", 3, 20 * time.Second, 50},
	rules.Hard:   {"Hard Bot", rules.MaxHand, 12 * time.Second, 100},
}

// quickestBot returns the first bot of those that are to move, and how long after the
// round's start it moves in a race. The seat is -1 if there is none.
func (d *draft) quickestBot() (seat int, after time.Duration) {
	seat = -1
	for _, candidate := range d.ToMove() {
		level := d.Players[candidate].Bot
		if level == "" {
			continue
		}
		think := bots[level].thinkTime * time.Duration(500+d.chance.Draw("think", d.Game, d.Round, candidate)%1000) / 1000
		if seat < 0 || think < after {
			seat, after = candidate, think
		}
	}
	return seat, after
}

// botMove returns the move of the quickest bot, or nil if no bot is to move.
func (d *draft) botMove() rules.Command {
	seat, _ := d.quickestBot()
	if seat < 0 {
		return nil
	}
	bot := d.Players[seat]
	maxDigits := bots[bot.Bot].maxDigits
	if d.Options.Race && d.chance.Draw("sharp", d.Game, d.Round, seat)%100 < bots[bot.Bot].sharpPercent {
		maxDigits = rules.MaxHand
	}
	// With nothing to play the expression is blank, which is a skip.
	return rules.As{Seat: seat, Move: rules.Play{Expression: solver.Best(bot.Hand, d.Target, maxDigits, d.Options.Operators).Expression}}
}

// newBot returns a bot with a name that nobody at the table has.
func newBot(level rules.Level, table rules.State) rules.Player {
	wanted := bots[level].name
	for n := 2; ; n++ {
		if _, taken := table.SeatNamed(wanted); !taken {
			return rules.Player{ID: uuid.New(), Name: wanted, Bot: level}
		}
		wanted = name.Numbered(bots[level].name, n)
	}
}
