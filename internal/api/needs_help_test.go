package api_test

import (
	"fmt"
	"testing"
	"time"

	"digitduel/internal/wire"
)

// needingHelp has the names that the host is given, in the order of the standings.
func (v visitor) needingHelp() (names []string) {
	v.Helper()
	for _, m := range v.room().Members {
		if *m.NeedsHelp {
			names = append(names, m.Name)
		}
	}
	return names
}

func TestNobodyWhoAlwaysMakesTheBestPlayNeedsHelp(t *testing.T) {
	t.Parallel()
	for level, rules := range map[string]string{
		"first steps":    `"operators":"+-","starting_hand_size":2,"penalty_digits":0,"clearable_targets":true`,
		"plus and minus": `"operators":"+-","starting_hand_size":3,"penalty_digits":1,"clearable_targets":true`,
		"standard":       `"starting_hand_size":4,"penalty_digits":2`,
		"large targets":  `"target_min":10,"target_max":36,"clearable_targets":true`,
	} {
		for _, race := range []bool{true, false} {
			t.Run(fmt.Sprint(level, ", race ", race), func(t *testing.T) {
				t.Parallel()
				in := onAnyStore(t)
				host, alan, betty, _ := in.startRoom(fmt.Sprintf(`"pause_seconds":0,"race":%t,%s`, race, rules))
				p, tokens := alan.meets(betty), []string{alan.token, betty.token}
				for m, turn := p.match(), 0; m.Status == wire.StatusActive; m, turn = p.match(), turn+1 {
					mover := p.as(tokens[m.ToMove[turn%len(m.ToMove)]])
					mover.playBest(mover.match())
					equal(t, host.needingHelp(), nil)
				}
				in.applyResults()
				equal(t, host.needingHelp(), nil)
				for _, m := range host.room().Members {
					equal(t, m.Moves.NoPlay, m.Moves.Skipped)
				}
			})
		}
	}
}

func TestTurnsWithNoPlayCountAgainstNobody(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, _ := in.startSoloRoom(`"turn_seconds":60,` + noPlay)
		p := alan.playsAlone()
		for range 2 {
			in.advance(time.Minute)
			p.play("")
			p.play("0")
		}
		equal(in, host.needingHelp(), nil)
		p.resign()
		in.applyResults()
		equal(in, host.needingHelp(), nil)
		equal(in, *alan.room().Members[0].Moves, wire.MoveCounts{Wrong: 2, Skipped: 2, TimedOut: 2, NoPlay: 6})
	})
}

func TestUnderHalfRightOfAtLeastFourNeedsHelp(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, _ := in.startSoloRoom(`"wins_needed":9,` + alwaysAPlay)
		var got string
		for _, step := range "wwsrr.r.ww" { // wrong, skip, right, and the end of a match
			switch p := alan.playsAlone(); step {
			case 'r':
				p.playBest(p.match())
			case '.':
				p.resign()
				equal(in, fmt.Sprint(len(host.needingHelp())), got[len(got)-1:]) // whether or not it has counted yet
				in.applyResults()
			default:
				p.play(map[rune]string{'w': "0"}[step])
			}
			got += fmt.Sprint(len(host.needingHelp()))
		}
		equal(in, got, "0001110011")
	})
}

func TestTwoWhoOnlyTimeOutBothNeedHelp(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		runOut := func(p player, each func()) {
			for p.match().Status == wire.StatusActive {
				each()
				in.advance(time.Minute)
			}
			in.applyResults()
		}
		for _, race := range []bool{true, false} {
			host, alan, betty, cy := in.startRoom(fmt.Sprintf(`"pause_seconds":0,"race":%t,%s`, race, noPlay))
			runOut(alan.meets(betty), func() {})
			equal(in, len(host.needingHelp()), 2)

			// Alan plays again, and Cy is away. Betty's last match is still the first.
			p := alan.meets(cy)
			runOut(p, func() { p.post("/skips", "") })
			equal(in, host.needingHelp(), []string{"Betty", "Cy"})
		}
	})
}

func TestOnlyTheHostSeesWhoNeedsHelpAndTheirIDs(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		teacher := in.createGroup("", `{"name":"Year 7"}`)
		host := teacher.openRoom(`,"rules":{"pause_seconds":0,` + alwaysAPlay + `}`)
		alan, betty := teacher.seat(host, "=u-1", "Alan"), teacher.seat(host, "007", "Betty")
		p, stream := alan.meets(betty), in.openStream(host.path+"/stream", host.token)
		for range 3 {
			p.play("0")
			p.as(betty.token).play("0")
		}
		p.play("0")
		for r := nextState[wire.RoomNews](stream).Room; !*r.Members[0].NeedsHelp; {
			r = nextState[wire.RoomNews](stream).Room
		}
		private := func(m wire.Member) []any { return []any{m.ExternalID, m.NeedsHelp} }
		for _, r := range host.everyView() {
			equal(in, pluck(r.Members, private), [][]any{{new("=u-1"), new(true)}, {new("007"), new(false)}})
		}
		hidden := private(wire.Member{})
		for _, viewer := range []visitor{alan, betty, host.as(teacher.admit("u-3", "Cy"))} {
			for _, r := range append(viewer.everyView(), read[wire.Export](in.send("GET /v1/me/export", viewer.token, "")).Rooms...) {
				equal(in, pluck(r.Members, private), [][]any{hidden, hidden})
			}
		}
		equal(in, host.csvRows(), []string{"1,Alan,0,0,0,0,0,0,0,0,0,'=u-1", "1,Betty,0,0,0,0,0,0,0,0,0,007"})
		equal(in, host.ask("GET /results.xlsx", "").cells("Results")[2], []any{1, "Betty", 0, 0, 0, 0, 0, 0, 0, 0, 0, "007"})

		open, _, _, _ := in.startRoom("")
		equal(in, private(open.room().Members[0]), []any{(*string)(nil), new(false)})
		for _, stranger := range []string{"", operatorToken} {
			for _, r := range open.as(stranger).everyView() {
				equal(in, private(r.Members[0]), hidden)
			}
		}
	}, withOperator)
}
