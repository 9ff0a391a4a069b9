package rules

import (
	"errors"
	"slices"
)

// Deal starts the next game, with a Skip card for each who lost the last. It is a
// command of its own, so that the state in which a game ended can be stored and shown.
type Deal struct{}

func (Deal) apply(t *table) error {
	if !t.AwaitsDeal() {
		return errors.New("rules: no deal is due")
	}
	var skipCards []int
	t.Game++
	t.Round = 0
	hands := make([][]int, len(t.Players))
	for seat := range t.Players {
		player := &t.Players[seat]
		player.Hand, player.Received, player.SkipCard = nil, 0, ""
		if player.Resigned {
			continue
		}
		hands[seat] = t.draw(seat, t.Options.StartingHandSize)
		if len(t.Games) > 0 && !slices.Contains(t.Games[len(t.Games)-1].Winners, seat) {
			player.SkipCard, skipCards = CardHeld, append(skipCards, seat)
		}
	}
	t.log(GameStarted{Game: t.Game, Hands: hands, SkipCards: skipCards})
	t.startRound()
	return nil
}

func (t *table) startRound() {
	t.Round++
	t.Target = t.chance.Target(t.Game, t.Round, t.Options.TargetMin, t.Options.TargetMax)
	t.log(RoundStarted{Game: t.Game, Round: t.Round, Target: t.Target})
	t.giveTurn(t.Order)
}

// giveTurn puts the first of seats that still plays on turn, if there is one.
func (t *table) giveTurn(seats []int) bool {
	for _, seat := range seats {
		if playing(t.Players[seat]) {
			t.Turn = seat
			return true
		}
	}
	return false
}

// passTurn goes on to the next player, the next round or the end of the game.
func (t *table) passTurn() {
	if t.giveTurn(t.Order[slices.Index(t.Order, t.Turn)+1:]) {
		return
	}
	fewest := t.leaders(func(p Player) int { return -len(p.Hand) })
	if len(t.Players[fewest[0]].Hand) == 0 || t.Round == MaxRounds {
		t.finishGame(fewest)
	} else {
		t.startRound()
	}
}

// leaders returns the seats, of those still playing, with the highest score.
func (t *table) leaders(score func(Player) int) []int {
	var seats []int
	var best int
	for seat, p := range t.Players {
		switch {
		case p.Resigned:
		case seats == nil || score(p) > best:
			seats, best = []int{seat}, score(p)
		case score(p) == best:
			seats = append(seats, seat)
		}
	}
	return seats
}

func (t *table) finishGame(winners []int) {
	wins := make([]int, len(t.Players))
	for seat := range t.Players {
		player := &t.Players[seat]
		if slices.Contains(winners, seat) {
			player.Wins++
		}
		wins[seat] = player.Wins
	}
	t.Games = append(slices.Clip(t.Games), Game{Number: t.Game, Winners: winners, Rounds: t.Round})
	t.log(GameFinished{Game: t.Game, Winners: winners, Rounds: t.Round, Wins: wins, ExpiredSkipCards: t.Seats(Player.HoldsSkipCard)})
	t.endPlay()

	if champions := t.Seats(func(p Player) bool { return p.Wins == t.Options.WinsNeeded }); champions != nil {
		t.finishMatch(Won, champions)
	}
}

// endPlay leaves no target, no turn and no Skip card.
func (t *table) endPlay() {
	t.Target, t.Turn = 0, 0
	for seat := range t.Players {
		t.Players[seat].expireSkipCard()
	}
}
