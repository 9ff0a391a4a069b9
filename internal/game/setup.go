package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/name"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// maxSeed is HMAC's block size. A longer key is replaced by its SHA-256, which
// is the very hash that a match shows to everyone.
const maxSeed = 64

// A Setup describes a match to create.
type Setup struct {
	Players   []string // all played by the host
	Bots      []rules.Level
	OpenSeats int
	Options   rules.Options
	Seed      *string
}

// Check notes all that Create would refuse in the setup.
func (setup Setup) Check(faults *refusal.Faults) {
	setup.seat(faults, rules.Nobody)
}

// seat checks the whole setup, and returns its players and bots.
func (setup Setup) seat(faults *refusal.Faults, host rules.Owner) []rules.Player {
	var table rules.State
	setup.checkSeats(faults)
	for i, given := range setup.Players[:min(len(setup.Players), rules.MaxSeats)] {
		field := fmt.Sprintf("players[%d]", i)
		cleaned := name.Clean(faults, field, given)
		if seat, taken := table.SeatNamed(cleaned); taken && cleaned != "" {
			faults.Add(field, reason.SameName("is the same name as players[%[2]d]", seat+1, seat))
		}
		table.Players = append(table.Players, rules.Player{ID: uuid.New(), Name: cleaned, Owner: host})
	}
	setup.checkPlay(faults)
	return setup.addBots(table.Players)
}

// CheckForGroup notes all that is wrong with the setup of a group's match, whose Players are external ids.
func (setup Setup) CheckForGroup(faults *refusal.Faults) {
	if seats := len(setup.Players) + len(setup.Bots); len(setup.Players) == 0 {
		faults.Add("members", reason.Required("must list at least one external_id"))
	} else if seats < rules.MinSeats && !setup.Options.Race || seats > rules.MaxSeats {
		faults.Add("members", reason.SeatCount("must, with any bots, fill %d-%d seats, not %d; a race may have one", rules.MinSeats, rules.MaxSeats, seats))
	}
	for i, id := range setup.Players[:min(len(setup.Players), rules.MaxSeats)] {
		if first := slices.Index(setup.Players, id); first < i {
			faults.Add(fmt.Sprintf("members[%d]", i), reason.GivenTwice("is the same as members[%d]", first))
		}
	}
	setup.checkPlay(faults)
}

// checkPlay checks all but the people.
func (setup Setup) checkPlay(faults *refusal.Faults) {
	for i, level := range setup.Bots[:min(len(setup.Bots), rules.MaxSeats)] {
		if _, known := bots[level]; !known {
			faults.Add(fmt.Sprintf("bots[%d]", i), reason.InvalidValue("must be easy, medium or hard, not %.32q", level))
		}
	}
	setup.Options.Check(faults)
	setup.checkSeed(faults)
}

func (setup Setup) addBots(people []rules.Player) []rules.Player {
	table := rules.State{Players: people}
	for _, level := range setup.Bots[:min(len(setup.Bots), rules.MaxSeats)] {
		table.Players = append(table.Players, newBot(level, table))
	}
	return table.Players
}

// withAllNamed gives every player the same name, numbered from the second on.
func (setup Setup) withAllNamed(text string) Setup {
	setup.Players = slices.Clone(setup.Players)
	for i := range min(len(setup.Players), rules.MaxSeats) {
		setup.Players[i] = name.Distinct(text, setup.Players[:i])
	}
	return setup
}

func (setup Setup) checkSeats(faults *refusal.Faults) {
	if !faults.Range("open_seats", setup.OpenSeats, 0, rules.MaxSeats) {
		return
	}
	people := len(setup.Players) + setup.OpenSeats
	practice := setup.Options.Race && len(setup.Players) == 1
	if seats := people + len(setup.Bots); seats < rules.MinSeats && !practice || seats > rules.MaxSeats {
		faults.Add("players", reason.SeatCount("must list names that, with any bots and open_seats, fill %d-%d seats, not %d", rules.MinSeats, rules.MaxSeats, seats))
	} else if people == 0 {
		faults.Add("players", reason.NoPerson("or open_seats must give a seat to a person"))
	}
}

func (setup Setup) checkSeed(faults *refusal.Faults) {
	switch seed := setup.Seed; {
	case seed == nil:
	case len(*seed) > maxSeed && charactersThatFit(*seed) < maxSeed:
		faults.Add("seed", reason.TooLong(
			"must be shorter: only its first %[1]d characters fit, since accents, other alphabets and emoji take more room than plain letters",
			charactersThatFit(*seed), utf8.RuneCountInString(*seed)))
	case len(*seed) < 1 || len(*seed) > maxSeed:
		faults.Length("seed", utf8.RuneCountInString(*seed), maxSeed)
	case strings.ContainsFunc(*seed, func(r rune) bool { return !unicode.IsGraphic(r) }):
		faults.Add("seed", reason.Unprintable("must be printable text"))
	case setup.Options.HiddenHands && setup.OpenSeats > 0:
		faults.Add("seed", reason.NeedsOpenHands("cannot be chosen with hidden hands and open seats, since it shows every hand"))
	}
}

// charactersThatFit gives the limit for a seed that is too long as people count it.
func charactersThatFit(seed string) int {
	return utf8.RuneCountInString(strings.ToValidUTF8(seed[:maxSeed], ""))
}

// request lists the setup for its idempotency record.
func (setup Setup) request() request {
	parts := append(request{"create", strconv.Itoa(setup.OpenSeats)}, OptionsRequest(setup.Options))
	for _, player := range setup.Players {
		parts = append(parts, "player", player)
	}
	for _, level := range setup.Bots {
		parts = append(parts, "bot", string(level))
	}
	if setup.Seed != nil {
		parts = append(parts, "seed", *setup.Seed)
	}
	return parts
}
