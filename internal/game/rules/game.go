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
	t.Target = t.drawTarget()
	t.log(RoundStarted{Game: t.Game, Round: t.Round, Target: t.Target})
	t.Moved = nil
	t.Turn = t.yetToMove(t.Order)[0]
}

// passTurn goes on to the next player, the next round or the end of the game.
func (t *table) passTurn() {
	rest := t.Order
	if !t.Options.Race {
		rest = rest[slices.Index(rest, t.Turn)+1:]
	}
	rest = t.yetToMove(rest)
	if len(rest) > 0 {
		t.Turn = rest[0]
		return
	}
	fewest := t.leaders(func(p Player) int { return -len(p.Hand) })
	switch {
	case len(t.Players[fewest[0]].Hand) > 0 && t.Round < MaxRounds:
		t.startRound()
	case len(t.Players) == 1:
		t.finishMatch(Expired, nil) // in practice, the fewest digits would be a win for nothing
	default:
		t.finishGame(fewest)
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
	t.Target, t.Turn, t.Moved = 0, 0, nil
	for seat := range t.Players {
		t.Players[seat].expireSkipCard()
	}
}
