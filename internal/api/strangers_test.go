package api_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"digitduel/internal/wire"
)

func TestWhatIsTypedIsNoWayToTalkToStrangers(t *testing.T) {
	t.Parallel()
	const phone = "7700900123"
	onBothStores(t, func(in *instance) {
		in.db.Exec(in, `insert into days (day, seed) values ('2030-03-04', 'demo')`)
		host, alan, betty, _ := in.startRoom(`"wins_needed":1`)
		for _, begin := range []func() (writer player, opponent string){
			func() (player, string) { return alan.meets(betty), betty.token },
			func() (player, string) { return in.newUser("Cy").beginDaily(), "" },
			func() (player, string) { other := in.newUser("Di"); return in.newUser("Ed").meets(other), other.token },
		} {
			writer, opponent := begin()
			writer.dealt()
			viewers := []string{"", opponent, host.token, operatorToken}
			streams := pluck(viewers, func(token string) *reader { return writer.as(token).follow("?after=0") })
			box := in.openInbox(cmp.Or(opponent, writer.token))
			var seen []any // by anyone but the writer

			digit := fmt.Sprint(writer.match().Players[0].Hand[0])
			sum := "(" + digit + "*1000) + " + phone
			texts := []string{"call " + phone, phone, sum, " [" + digit + "] = " + phone}
			for i, text := range texts {
				body, sameKey := fmt.Sprintf(`{"expression":%q}`, text), fmt.Sprint("k", i)
				for range 2 { // the second is a replay
					equal(in, *read[wire.MoveResult](writer.post("/expressions", body, key, sameKey)).Move.Expression, text)
				}
				seen = append(seen, string(writer.as(operatorToken).post("/expressions", body, key, sameKey).is("403 not_in_match").body))
				for n := 0; n < 2 && opponent != ""; n++ {
					seen = append(seen, read[wire.MoveResult](writer.as(opponent).post("/skips", "", key, sameKey)))
				}
			}
			for m := writer.match(); len(m.Games) == 0; m = writer.match() {
				writer.playBest(m)
				if opponent != "" {
					writer.as(opponent).post("/skips", "")
				}
			}

			last := writer.match()
			for i, token := range viewers {
				p := writer.as(token)
				seen = append(seen, p.match(), p.events(), streams[i].until(last.Version), read[wire.Review](p.get("/games/1")))
				moves := slices.DeleteFunc(only[wire.MoveEvent](p.events()), func(m wire.MoveEvent) bool { return m.Seat != 0 })
				for _, m := range moves[:3] {
					equal(in, []*string{m.Expression, m.Normalized, m.Value}, make([]*string, 3))
				}
				equal(in, []any{moves[0].Verdict, moves[1].Verdict, moves[2].Message}, []any{wire.Verdict("syntax_error"), wire.Verdict("not_in_hand"), moves[1].Message})
				equal(in, pluck(moves[:3], reasonOf), []string{"syntax_error {}", "not_in_hand {}", "not_in_hand {}"})
				equal(in, []string{*moves[3].Expression, *moves[3].Normalized}, []string{"(" + digit + ")", "(" + digit + ")"})
			}
			box.reaches(writer.as(cmp.Or(opponent, writer.token)).match())
			seen = append(seen, box.latest, host.room())
			if text, err := json.Marshal(seen); err != nil || strings.Contains(string(text), phone) {
				in.Errorf("in a %s match the text came through: %v %s", last.Kind, err, text)
			}
			equal(in, *read[wire.Review](writer.get("/games/1")).Turns[len(last.Players)].Normalized, phone)
		}
	}, withOperator)
}
