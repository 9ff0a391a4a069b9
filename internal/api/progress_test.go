package api_test

import (
	"bytes"
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"digitduel/internal/arena/group"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

const week = 7 * 24 * time.Hour

// cells reads a workbook's sheet, with a string for a text and an int for a number. There must be no formula.
func (a answer) cells(sheet string) (cells [][]any) {
	a.t.Helper()
	book, err := excelize.OpenReader(bytes.NewReader(a.is("200").body))
	if err != nil {
		a.t.Fatal(err)
	}
	rows, err := book.GetRows(sheet)
	equal(a.t, err, nil)
	for y, row := range rows {
		cells = append(cells, make([]any, len(row)))
		for x, text := range row {
			name, _ := excelize.CoordinatesToCellName(x+1, y+1)
			kind, _ := book.GetCellType(sheet, name)
			formula, _ := book.GetCellFormula(sheet, name)
			equal(a.t, formula, "")
			if cells[y][x] = text; kind != excelize.CellTypeInlineString {
				cells[y][x], _ = strconv.Atoi(text)
			}
		}
	}
	return cells
}

func (b backend) progress() []wire.MemberProgress {
	b.Helper()
	b.applyResults()
	return read[wire.ProgressPage](b.ask("GET /progress", "")).Members
}

func TestProgressAddsUpAGroupsResultsByWeek(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		teacher := in.createGroup("", `{"name":"Year 7","strangers":true}`)
		lesson := teacher.openRoom(`,"rules":{"pause_seconds":0,` + noPlay + `}`)
		homework := teacher.openRoom(`,"solo":true,"minutes":20160,"rules":{"wins_needed":1,` + alwaysAPlay + `}`)
		alan, betty := teacher.seat(lesson, "007", "=1+1"), teacher.seat(lesson, "u-2", "Betty")
		teacher.put("u-3", "Cy")
		p := alan.meets(betty)
		p.play("")
		p.as(betty.token).play("0")
		p.as(betty.token).resign()
		teacher.arrange(`{"members":["u-2"],"bots":["easy"],"rules":{"race":true}}`).post("/cancel", "").is("200")
		outside, _, _ := in.startSoloRoom("")
		outside.joinWith(alan.token, "").playsAlone().resign()

		// The week is that of a match's end. The clock began on Monday 4 March.
		in.advance(time.Date(2030, time.March, 10, 23, 59, 59, 0, time.UTC).Sub(in.clock.Now()))
		alan = teacher.seat(homework, "007", "=1+1")
		p = alan.playsAlone()
		p.playBest(p.match())
		p = alan.playsAlone()
		p.play("0")
		p.playToWin() // a second later

		want := []wire.MemberProgress{
			{ExternalID: "007", Name: "=1+1", Weeks: []wire.Week{
				{Week: "2030-03-04", Matches: 2, Wins: 2, Moves: wire.MoveCounts{Correct: 1, Skipped: 1, NoPlay: 1}},
				{Week: "2030-03-11", Matches: 1, Wins: 1, Moves: wire.MoveCounts{Correct: 1, Wrong: 1}},
			}},
			{ExternalID: "u-2", Name: "Betty", Weeks: []wire.Week{{Week: "2030-03-04", Matches: 2, Moves: wire.MoveCounts{Wrong: 1, NoPlay: 1}}}},
			{ExternalID: "u-3", Name: "Cy", Weeks: []wire.Week{}},
		}
		equal(in, teacher.progress(), want)
		inRooms := 0
		for _, r := range teacher.results("").Results {
			if r.RoomID != nil {
				inRooms++
			}
		}
		equal(in, []int{len(teacher.results("").Results), inRooms}, []int{4, 3})

		first := read[wire.ProgressPage](teacher.ask("GET /progress?limit=1", ""))
		rest := read[wire.ProgressPage](teacher.ask("GET /progress?limit=2&cursor="+*first.NextCursor, ""))
		equal(in, []any{append(first.Members, rest.Members...), rest.NextCursor}, []any{want, (*string)(nil)})
		teacher.ask("GET /progress?limit=0&cursor=x", "").blames("limit", "cursor")

		file := teacher.ask("GET /progress.xlsx", "")
		equal(in, file.header.Get("Content-Disposition"), `attachment; filename="progress.xlsx"`)
		equal(in, file.cells("Progress"), [][]any{
			{"name", "external_id", "week", "matches", "wins", "correct", "wrong", "skipped", "timed_out", "no_play"},
			{"=1+1", "007", "2030-03-04", 2, 2, 1, 0, 1, 0, 1},
			{"=1+1", "007", "2030-03-11", 1, 1, 1, 1, 0, 0, 0},
			{"Betty", "u-2", "2030-03-04", 2, 0, 0, 1, 0, 0, 1},
		})
		for _, export := range []answer{in.send("GET /v1/me/export", alan.token, ""), teacher.ask("GET /members/007/export", "")} {
			equal(in, read[wire.Export](export).Weeks, want[0].Weeks)
		}
	})
}

func TestAWeekBeginsOnMondayByUTC(t *testing.T) {
	for moment, want := range map[string]string{
		"2026-12-21T00:00:00Z": "2026-12-21", "2026-12-27T23:59:59Z": "2026-12-21", "2027-01-03T12:00:00Z": "2026-12-28",
		"2026-12-28T00:30:00+01:00": "2026-12-21", "2026-12-27T19:00:00-05:00": "2026-12-28",
	} {
		at, err := time.Parse(time.RFC3339, moment)
		equal(t, []any{group.MondayOf(at), err}, []any{want, nil})
	}
}

func TestProgressHasTheLast52WeeksInWhichAMemberPlayed(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		teacher := in.createGroup("", `{"name":"Year 7"}`)
		teacher.put("u-1", "Alan")
		teacher.put("u-2", "Betty")
		var mondays []string
		for members := `"u-1","u-2"`; len(mondays) < 53; members = `"u-1"` {
			teacher.arrange(`{"members":[`+members+`],"rules":{"race":true}}`).post("/cancel", "").is("200")
			mondays = append(mondays, in.clock.Now().Format(time.DateOnly))
			in.clock.Advance(2 * week)
		}
		named := func(weeks []wire.Week) []string { return pluck(weeks, func(w wire.Week) string { return w.Week }) }
		members := teacher.progress()
		equal(in, [][]string{named(members[0].Weeks), named(members[1].Weeks)}, [][]string{mondays[1:], mondays[:1]})
		equal(in, len(teacher.ask("GET /progress.xlsx", "").cells("Progress")), 1+52+1)
		equal(in, named(read[wire.Export](teacher.ask("GET /members/u-1/export", "")).Weeks), mondays)

		in.db.Exec(in, fmt.Sprint(`update groups set member_count = `, group.MaxAtOnce+1))
		teacher.ask("GET /progress.xlsx", "").is("409 limit_reached")
	})
}

func TestProgressOutlivesRoomsButNotItsMember(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		teacher := in.createGroup("", `{"name":"Year 7"}`)
		old, lesson, homework := teacher.openRoom(""), teacher.openRoom(`,"rules":{"pause_seconds":0}`), teacher.openRoom(`,"solo":true`)
		summary := func() []string {
			return pluck(teacher.progress(), func(p wire.MemberProgress) string {
				return fmt.Sprint(p.Name, pluck(p.Weeks, func(w wire.Week) [2]int { return [2]int{w.Matches, w.Wins} }))
			})
		}
		gone, betty := teacher.seat(old, "zebedee-1", "Zebedee"), teacher.seat(old, "u-2", "Betty")
		gone.beats(betty)
		teacher.put("u-2", "Elizabeth")
		old.ask("DELETE /members/"+gone.id, "").is("200")
		old.ask("DELETE", "").is("204")
		equal(in, summary(), []string{"Zebedee[[1 1]]", "Elizabeth[[1 0]]"})
		equal(in, in.count("member_matches"), 0)

		gone, betty = lesson.joinWith(gone.token, ""), lesson.joinWith(betty.token, "")
		match, alone := gone.meets(betty), homework.joinWith(gone.token, "").playsAlone()
		match.play("Zebedee's words")
		match.as(betty.token).play("0")
		alone.play("Zebedee's homework")
		teacher.ask("DELETE /members/zebedee-1", "").is("202")
		in.finishErasures()
		equal(in, summary(), []string{"Elizabeth[[2 1]]"})
		in.dumpLacks("Zebedee", "zebedee")
		equal(in, []int{in.count("group_weeks"), in.count("member_matches"), homework.room().MemberCount, len(lesson.turns(betty, 50))}, []int{1, 1, 0, 1})
		alone.as(teacher.token).get("").is("404 not_found")
		equal(in, lesson.standings(), []string{"1 Elizabeth 2"})

		teacher.put("zebedee-1", "Newcomer")
		equal(in, summary(), []string{"Elizabeth[[2 1]]", "Newcomer[]"})
	})
}

func TestAnImportBringsAClass(t *testing.T) {
	t.Parallel()
	from, clock := testkit.SQLite(t), &testkit.Clock{}
	var teacher backend
	var alan visitor
	var paths []string
	readAll := func(in *instance) []string {
		return pluck(paths, func(path string) string { return string(in.send("GET "+path, teacher.token, "").is("200").body) })
	}
	var before []string
	t.Run("on SQLite", func(t *testing.T) { // which stops the instance as it ends
		in := start(t, from, clock)
		teacher = in.createGroup("", `{"name":"Year 7"}`)
		alan = teacher.seat(teacher.openRoom(`,"solo":true,"rules":{"turn_seconds":60}`), "u-1", "Alan")
		alan.playsAlone()
		in.advance(time.Minute)
		in.advance(time.Minute)
		in.applyResults()
		alan.playsAlone().play("0")
		paths = []string{teacher.path + "/progress", teacher.path + "/rooms", alan.path, alan.path + "/members/" + alan.id + "/turns"}
		before = readAll(in)
	})
	in := start(t, imported(t, from), clock)
	equal(t, readAll(in), before)
	alan.via(in).playsAlone().resign()
	equal(t, teacher.via(in).progress()[0].Weeks[0].Matches, 2)
}
