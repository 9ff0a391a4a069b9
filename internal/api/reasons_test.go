package api_test

import (
	"strings"
	"testing"
	"time"

	"digitduel/internal/wire"
)

func because(reason string, arguments wire.Arguments) string { return reason + " " + string(arguments) }

func reasonOf(m wire.MoveEvent) string {
	if m.Reason == nil {
		return because("null", m.Arguments)
	}
	return because(*m.Reason, m.Arguments)
}

func reasonsIn(events wire.Events) []string { return pluck(only[wire.MoveEvent](events), reasonOf) }

// reasons lists a problem's own, and then those of its faults.
func (a answer) reasons() []string {
	p := a.problem()
	return append([]string{because(p.Reason, p.Arguments)}, pluck(p.Errors, func(f wire.FieldError) string { return because(f.Reason, f.Arguments) })...)
}

func TestAMoveHasItsReasonWhereverItIsRead(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(`{"players":["Alan","Betty"],"seed":"demo-58158","rules":{"turn_seconds":60}}`)
		live, other := p.follow("?after=0"), p.via(in.peer())
		var want []string
		for _, move := range [][2]string{
			{"5+1", `correct {"expression":"5+1","value":"6"}`},
			{"7-5", `wrong_value {"expression":"7-5","value":"2","target":6}`},
			{"1<2", `unknown_symbol {"symbol":"\u003c","position":2}`},
			{"99", `digits_joined {"number":"99"}`},
			{"", `skipped {"drawn":2}`},
		} {
			for _, sender := range []player{p, other} { // the second gets a replay
				result := read[wire.MoveResult](sender.post("/expressions", `{"expression":"`+move[0]+`"}`, key, "k"+move[0]))
				equal(in, []string{reasonOf(result.Move), reasonsIn(result.Events)[0]}, []string{move[1], move[1]})
			}
			want = append(want, move[1])
		}
		in.advance(61 * time.Second)
		want = append(want, `timed_out {"drawn":2}`)

		version := p.match().Version
		exported := read[wire.Export](in.send("GET /v1/me/export", p.token, "")).Matches[0].Events
		for _, events := range []wire.Events{other.events(), live.until(version), other.follow("?after=0").until(version), exported} {
			equal(in, reasonsIn(events), want)
		}
		equal(in, in.count(`events where type = 'move' and data ->> 'reason' is null and data ->> 'arguments' is null`), 1)
	})
}

func TestAMoveFromAnOlderLogMayHaveNoReason(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(sample)
		p.play("5+1")
		p.play("")
		in.db.Exec(in, `update events set data = '{"game":1,"round":1,"seat":0,"verdict":"skipped","message":"Skipped and drew no digits.","hand":[5]}' where seq = 5`)
		equal(in, reasonsIn(p.events()), []string{`correct {"expression":"5+1","value":"6"}`, "null {}"})
	})
}

func TestArgumentsNameNoDigitOfAHiddenHand(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		for rules, want := range map[string][]string{
			`{}`:                    {`digit_missing {"digit":9}`, `digit_overused {"expression":"5+5","digit":5}`},
			`{"hidden_hands":true}`: {"not_in_hand {}", "not_in_hand {}"},
		} {
			p := in.create(`{"players":["Alan","Betty"],"seed":"demo-58158","rules":` + rules + `}`)
			equal(in, []string{reasonOf(p.play("9").Move), reasonOf(p.play("5+5").Move)}, want)
			equal(in, reasonsIn(p.as("").events()), want)
		}
	})
}

func TestAnErasureTakesAMovesArguments(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan := in.create(`{"players":["Alan"],"open_seats":1,"seed":"demo-58158"}`)
		gone := alan.invite("Betty")
		gone.play("☂")
		alan.play("☃")
		gone.play("7700900123")
		equal(in, strings.Count(in.db.Contents(in), `"number":"7700900123"`), 1)
		in.send("POST /v1/me/erasure", gone.token, "").is("202")
		in.finishErasures()
		in.dumpLacks("☂", "7700900123")
		equal(in, reasonsIn(alan.events()), []string{"syntax_error {}", `unknown_symbol {"symbol":"☃","position":1}`, "not_in_hand {}"})
	})
}

func TestAChecksReason(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	for body, want := range map[string]string{
		`{"expression":"7÷2","target":6}`: `wrong_number {"value":"7/2","target":6}`,
		`{"expression":"2×(3"}`:           `bracket_not_closed {"symbol":"(","position":3}`,
		`{"expression":" "}`:              `blank_expression {}`,
	} {
		got := read[wire.Check](in.send("POST /v1/expressions/check", "", body))
		equal(t, because(got.Reason, got.Arguments), want)
	}
}

func TestAProblemAndItsFaultsHaveReasons(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	setup := `{"players":["Alan","ALAN"," ","` + strings.Repeat("é", 33) + `"],"seed":"","rules":{"wins_needed":12}}`
	equal(t, in.send("POST /v1/matches", "", setup).reasons(), []string{
		"invalid_request {}", `same_name {"player":1}`, "blank {}", `too_long {"max":32,"length":33}`, `out_of_range {"min":1,"max":9,"value":12}`, "blank {}",
	})

	alan := in.create(`{"players":["Alan"],"open_seats":1,"seed":"demo-58158"}`)
	equal(t, alan.joining("", "alan").reasons(), []string{`name_taken {"name":"Alan"}`})
	alan.invite("Betty")
	equal(t, alan.post("/skips", "").reasons(), []string{`turn_of {"name":"Betty","seat":1}`})
	equal(t, alan.joining("", "Cy").reasons(), []string{"lobby_started {}"})
	equal(t, in.send("GET /v1/nothing", "", "").reasons(), []string{"not_found {}"})
}

func TestADecksFaultsHaveReasons(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	cards := strings.Fields(example(t, "deck.txt"))
	rest := strings.Join(cards[1:], "\n")
	for deck, want := range map[string][]string{
		"ace\n" + rest: {`rank_counts_at {"ranks":["three","ace"],"counts":[3,5],"positions":[1,23,26,31,48]}`},
		"My deck\n" + rest + "\nace\njoker": {
			`no_jokers {"word":"joker","position":53}`, `card_count_after_title {"cards":52,"unknown":1,"title":"My deck"}`,
			`rank_counts_at {"ranks":["ace"],"counts":[5],"positions":[22,25,30,47,52]}`,
		},
		rest:                   {`card_count {"cards":51,"unknown":0}`, `rank_counts {"ranks":["three"],"counts":[3]}`},
		`["zzzz\u202ezzzz"]`:   {`not_a_card {"word":"zzzz\\u202ezzzz","position":1}`, `card_count {"cards":0,"unknown":1}`},
		"[\"zzzz\u202ezzzz\"]": {"not_a_card {\"word\":\"zzzz\ufffdzzzz\",\"position\":1}", `card_count {"cards":0,"unknown":1}`},
		"deck.txt":             {"only_file_name {}"},
	} {
		equal(t, in.send("POST /v1/decks/score", "", deck).reasons(), append([]string{"invalid_deck {}"}, want...))
	}
	equal(t, in.send("POST /v1/decks/score", "", `["two",]`).reasons(), []string{`malformed_deck {"byte":8}`})
}
