package web_test

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"digitduel/internal/wire"
	"digitduel/test/skip"
)

func TestSlowAClassOfFourSharesTwoTabletsForTwoWeeks(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSiteOnClock(t)
	desk, left, right := s.visit("/"), s.visitOnPhone("/"), s.visitOnPhone("/")
	desk.click("My classes")
	desk.fill("Name of the class", "4B")
	desk.fill("Pupils’ names", "Name\r\nLucía\r\nTom\r\nMia\r\nعلي\r\n")
	desk.click("Make the class")
	desk.seeCount(".pupil-card", 4)
	c := desk.shownClass(s)
	var played []string
	// Signing out takes a moment, in which the moved clock may end the token first.
	left.console.expect("tokens/current")
	right.console.expect("tokens/current")

	// Monday's lesson. Each tablet changes hands once.
	desk.click("Go to the class")
	desk.click("Open a lesson")
	desk.click("First steps")
	desk.winInOneGame()
	desk.click("Open the lesson")
	desk.click("Start the matches")
	for _, pair := range [][2]string{{"Lucía", "Tom"}, {"Mia", "علي"}} {
		for i, tablet := range []*page{left, right} {
			tablet.signIn(c, pair[i])
			tablet.clickIn(".open-rooms", "First steps: Lesson")
		}
		left.see(".players", pair[1])
		left.see(".ending", "Get ready")
		s.clock.Advance(6 * time.Second)
		right.move("99")
		played = append(played, left.playToTheEnd(s))
		left.see(".ending", "with 2 points")
		left.signOut(pair[0])
		right.signOut(pair[1])
	}
	desk.see(".board", "Lucía, 2 points")
	desk.see(".board", "Mia, 2 points")

	// Homework until Tuesday week, which Tom begins on one tablet and finishes on the other.
	desk.navigate("/#/class/" + c.id).click("Set homework")
	desk.see(".room-levels :has(:checked)", "First steps")
	desk.fill("Name of the room", "Sums")
	desk.click("Plus and minus")
	desk.winInOneGame()
	await[string](desk, "the day", `() => document.querySelector("[name=day]").value = "2030-03-12"`)
	desk.click("Set it")
	desk.see(".host-view", "Homework, until Tuesday 12 March")
	s.clock.Advance(48 * time.Hour)
	left.signIn(c, "Tom")
	left.seeLines(".open-rooms button", "Sums: Homework, until Tuesday 12 March")
	left.click("Sums")
	left.move("")
	begun := left.path()
	left.signOut("Tom")
	left.signIn(c, "Lucía")
	left.click("Sums")
	played = append(played, left.playToTheEnd(s))
	left.see(".ending", "You have won 1 match.")
	left.click("Next match")
	left.see(".banner", "Round 1")
	played = append(played, left.playToTheEnd(s))

	// In the next week Lucía, who never signed out, has been signed out.
	left.console.expect("status of 401")
	s.clock.Advance(5 * 24 * time.Hour)
	left.reload()
	left.see("#ending", "Type the code on your card")
	right.signIn(c, "Tom")
	right.click("Sums")
	right.see(".banner", "Round 2")
	if right.path() != begun {
		t.Errorf("Tom carries on at %s, and began at %s", right.path(), begun)
	}
	played = append(played, right.playToTheEnd(s))
	right.signOut("Tom")

	// At home, the teacher sets targets that three digits cannot reach.
	desk.console.expect("status of 404")
	desk.navigate("/#/me").click("Add a device")
	desk.click("Show its key")
	desk.see(".secret", "dd_")
	home := s.visit("/#/me")
	home.console.expect("status of 404")
	home.click("Enter a key")
	home.fill("Key", desk.text(".secret"))
	home.click("Use this key")
	home.click("4B")
	home.click("Set homework")
	home.fill("Name of the room", "Far off")
	home.click("Plus and minus")
	home.click("More options")
	home.fill("Lowest target", "28")
	home.fill("Highest target", "30")
	home.click("Set it")
	home.see(".absent", "Mia")
	left.signIn(c, "Mia")
	left.click("Far off")
	left.move("")
	left.see(".no-play", "nobody could have made")
	left.click("Give up")
	left.click("Yes, give up")
	left.see(".ending", "You have won no match yet.")
	played = append(played, left.ownMatch(s).ID.String())
	home.see(".roster", "1 skipped (1 with no play)")

	s.clock.Advance(6 * 24 * time.Hour)
	right.signIn(c, "علي")
	right.seeLines(".open-rooms button > :first-child", "Far off")

	want := addUpLogs(c, played)
	home.click("Go to the class")
	home.click("Progress")
	home.seeLines("thead th", "Pupil", "Trend", "Week of 11 Mar", "Week of 4 Mar")
	home.seeCount(".trend", 4)
	for _, name := range []string{"Lucía", "Tom", "Mia", "علي"} {
		shown := eval[[]string](home, `name => [...[...document.querySelectorAll("tbody tr")]
			.find(row => row.cells[0].textContent === name).cells].slice(2).map(cell => cell.textContent)`, name)
		cells := []string{want[pupilWeek{name, "2030-03-11"}].cell(), want[pupilWeek{name, "2030-03-04"}].cell()}
		if !slices.Equal(shown, cells) {
			t.Errorf("the table gives %s %q, and the logs %q", name, shown, cells)
		}
	}
	if got := readWorkbook(t, home.downloadBytes("Download the workbook")); !maps.Equal(got, want) || len(want) != 6 {
		t.Errorf("the workbook has %v, and the logs %v", got, want)
	}
}

func (p *page) winInOneGame() {
	p.t.Helper()
	p.click("More options")
	p.fill("Games to win", "1")
}

// move plays an expression, or with "" skips, and waits for the answer.
func (p *page) move(expression string) {
	p.t.Helper()
	p.see(`.moves [aria-disabled="false"]`, "Skip")
	moves := p.count(".log .move")
	if expression == "" {
		p.clickIn(".moves", "Skip")
	} else {
		p.play(expression)
	}
	await[bool](p, "the move's answer", `n => document.querySelectorAll(".log .move").length > n &&
		!document.querySelector(".stage").textContent.includes("Sending")`, moves)
}

// playToTheEnd makes a pupil's best plays until the match is over, and returns its id.
func (p *page) playToTheEnd(s *site) string {
	p.t.Helper()
	for {
		match := p.ownMatch(s)
		if match.Status == wire.StatusFinished {
			return match.ID.String()
		}
		p.see(".banner", fmt.Sprint("Round ", match.Round))
		p.move(bestSum(match))
	}
}

type pupilWeek struct{ name, monday string }

type tally struct{ matches, wins, correct, wrong, skipped, timedOut, noPlay int }

// cell is how the progress table words a week.
func (n tally) cell() string {
	if n.matches == 0 {
		return "Did not play"
	}
	turns, share, noun := n.correct+n.wrong+n.skipped+n.timedOut-n.noPlay, "–", "matches"
	if turns > 0 {
		share = fmt.Sprintf("%.0f%%", math.Round(100*float64(n.correct)/float64(turns)))
	}
	if n.matches == 1 {
		noun = "match"
	}
	return fmt.Sprintf("%s %d of %d right %d %s, %d won", share, n.correct, turns, n.matches, noun, n.wins)
}

// addUpLogs counts from the events of finished matches, with no help from the server's own counting.
func addUpLogs(c class, matchIDs []string) map[pupilWeek]tally {
	weeks := map[pupilWeek]tally{}
	for _, id := range matchIDs {
		match := fetch[wire.Match](c.teacher, "GET /matches/"+id, nil)
		events := fetch[wire.EventPage](c.teacher, "GET /matches/"+id+"/events", nil).Events
		end := events[len(events)-1].(wire.MatchFinishedEvent)
		monday := end.At.AddDate(0, 0, -(int(end.At.Weekday())+6)%7).Format(time.DateOnly)
		for seat, player := range match.Players {
			key := pupilWeek{player.Name, monday}
			n := weeks[key]
			n.matches++
			if slices.Equal(end.Winners, []int{seat}) {
				n.wins++
			}
			n.addMoves(events, seat)
			weeks[key] = n
		}
	}
	return weeks
}

func (n *tally) addMoves(events wire.Events, seat int) {
	var hand []int
	var target int
	for _, event := range events {
		switch e := event.(type) {
		case wire.GameStartedEvent:
			hand = e.Hands[seat]
		case wire.RoundStartedEvent:
			target = e.Target
		case wire.MoveEvent:
			if e.Seat != seat {
				continue
			}
			switch e.Verdict {
			case "correct":
				n.correct++
			case "skipped":
				n.skipped++
			case "timed_out":
				n.timedOut++
			default:
				n.wrong++
			}
			if !sumsTo(hand, target) {
				n.noPlay++
			}
			hand = e.Hand
		}
	}
}

// sumsTo reports whether some of the digits, each added or taken away, make the target.
func sumsTo(digits []int, target int) bool {
	if len(digits) == 0 {
		return target == 0
	}
	first, rest := digits[0], digits[1:]
	return sumsTo(rest, target) || sumsTo(rest, target-first) || sumsTo(rest, target+first)
}

func readWorkbook(t *testing.T, file []byte) map[pupilWeek]tally {
	t.Helper()
	book, err := excelize.OpenReader(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := book.GetRows(book.GetSheetName(0))
	if err != nil {
		t.Fatal(err)
	}
	weeks := map[pupilWeek]tally{}
	for _, row := range rows[1:] {
		var n tally
		if _, err := fmt.Sscan(strings.Join(row[3:], " "), &n.matches, &n.wins, &n.correct, &n.wrong, &n.skipped, &n.timedOut, &n.noPlay); err != nil {
			t.Fatalf("row %q: %v", row, err)
		}
		weeks[pupilWeek{row[0], row[2]}] = n
	}
	return weeks
}
