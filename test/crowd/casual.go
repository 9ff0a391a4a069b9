package crowd

import (
	"fmt"
	"slices"

	"digitduel/internal/load/choice"
	"digitduel/test/audit"
)

var people = []string{"Alan", "Betty", "Chidi", "Dána"}

// create makes a match in which the client's first token has all the people's seats.
func (c *client) create(players int, request object) *table {
	request["players"], request["seed"] = people[:players], fmt.Sprintf("crowd-%x", c.rand.Uint64())
	var answer update
	host := c.token(people[0])
	c.must(host, "POST /v1/matches", request, &answer)
	t := c.sit(answer.Match, host)
	t.lasting = true
	return t
}

// anyRules have no clock that could run out.
func (c *client) anyRules(race bool) object {
	r := c.rand
	return object{
		"race": race, "finish_round": !race && choice.Of(r, true, false), "turn_seconds": choice.Of(r, 0, 86400),
		"starting_hand_size": 3 + r.IntN(4), "wins_needed": 2 + r.IntN(6), "penalty_digits": 1 + r.IntN(2),
		"target_max": choice.Of(r, 9, 9, 12), "operators": choice.Of(r, "+-*/", "+-*/", "+-*/", "+-"),
		"clearable_targets": r.IntN(4) == 0, "show_value": r.IntN(4) > 0,
	}
}

func (c *client) takeTurns() bool {
	rules := c.anyRules(false)
	rules["hidden_hands"] = choice.Of(c.rand, true, false) && rules["clearable_targets"] == false
	return c.create(2+c.rand.IntN(3), object{"rules": rules}).playOut()
}

func (c *client) race() bool {
	return c.create(1+c.rand.IntN(4), object{"rules": c.anyRules(true)}).playOut()
}

func (c *client) meetBots() bool {
	race := choice.Of(c.rand, true, false)
	t := c.create(1+c.rand.IntN(2), object{"rules": c.anyRules(race), "bots": []string{choice.Of(c.rand, "easy", "medium", "hard")}})
	t.contested = race
	return t.playOut()
}

// endEarly resigns from one match and cancels another.
func (c *client) endEarly() bool {
	t := c.create(3, object{"rules": c.anyRules(choice.Of(c.rand, true, false))})
	t.playUpTo(c.rand.IntN(2))
	if !t.finished() {
		t.giveUp(choice.Of(c.rand, people[:3]...), false)
	}
	t.playOut()

	t = c.create(2, object{"rules": c.anyRules(false)})
	t.playUpTo(c.rand.IntN(8))
	if t.finished() {
		return false
	}
	t.change(t.viewer, t.line("POST", "/cancel"), nil)
	t.note(audit.Cancelled())
	return true
}

// hostLobby has guests come, leave and be removed. Those who stay play, and then play a rematch.
func (c *client) hostLobby() bool {
	seats := 2 + c.rand.IntN(2)
	t := c.create(1, object{"rules": c.anyRules(choice.Of(c.rand, true, false)), "open_seats": seats})
	lobby := "POST /v1/lobbies/" + t.JoinCode + "/players"
	for _, removed := range []bool{false, true} {
		t.join(lobby, people[3], object{"name": people[3]})
		t.giveUp(people[3], removed)
	}
	guests := people[1:3]
	for _, name := range guests {
		t.join(lobby, name, object{"name": name})
	}
	if seats > len(guests) {
		t.change(t.viewer, t.line("POST", "/start"), nil)
	}
	if !t.playOut() {
		return false
	}

	var answer update
	c.must(t.viewer, t.line("POST", "/rematch"), nil, &answer)
	t.note(audit.Offered(answer.Match.ID))
	rematch := c.sit(answer.Match, t.viewer)
	rematch.lasting = true
	for _, name := range guests {
		rematch.join(t.line("POST", "/rematch"), name, nil)
	}
	rematch.giveUp(choice.Of(c.rand, guests...), true)
	return rematch.playOut()
}

func (t *table) join(line, name string, body any) {
	t.seats[name] = t.token(name)
	t.change(t.seats[name], line, body)
	t.note(audit.Joined(name))
}

// timeOut lets a turn run out. It then plays on, or leaves the match to expire.
func (c *client) timeOut() bool {
	t := c.create(2, object{"rules": object{"turn_seconds": 5, "race": choice.Of(c.rand, true, false)}})
	t.contested = true
	return t.sitOut() && (c.rand.IntN(4) == 0 || t.playOut())
}

// waitForBot lets a bot move first in a race with pauses. Of several, one is soon ready.
func (c *client) waitForBot() bool {
	const bots = 7
	t := c.create(1, object{"rules": object{"race": true, "pause_seconds": 1, "wins_needed": 2}, "bots": slices.Repeat([]string{"hard"}, bots)})
	t.contested = true
	_, dealt := t.awaitTurn()
	return dealt && t.waitWhile(func() bool { return t.Game == 1 && len(t.ToMove) > bots }) && t.playOut()
}
