package web_test

import (
	"testing"

	"digitduel/test/skip"
)

// playFiveRatedMatches has the page's user lose the second and the third of five matches, and win the others.
func (s *site) playFiveRatedMatches(p *page) {
	s.t.Helper()
	// Two users who have just met wait five seconds for each other, so the rivals take turns.
	user, rivals := p.user(s), []*apiPlayer{s.newUser("<b>Betty</b>"), s.newUser("Carol")}
	for i := range 5 {
		s.pairAt("/queue", user, rivals[i%2])
		loser := rivals[i%2]
		if i == 1 || i == 2 {
			loser = user
		}
		loser.post("resignations", "")
		await[bool](p, "the result", `async (n, token) => {
			const answer = await fetch("v1/me", {headers: {Authorization: "Bearer " + token}});
			return (await answer.json()).recent.length === n;
		}`, i+1, user.token)
	}
}

func TestSlowTheProfileAndTheLeaderboard(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSiteOnClock(t)
	p := s.visit("/#/leaderboard")
	p.see("main", "Nobody is ranked yet")
	p.click("Profile")
	p.fill("Your name", "Alan")
	p.click("Create it")
	p.see("main", "5 more rated matches")

	s.playFiveRatedMatches(p)
	p.reload()
	p.seeCount(".chart circle", 5)
	p.see(".figures", "Won3Drawn0Lost2")
	if !eval[bool](p, `() => {
		const [won, lost] = [...document.querySelectorAll(".chart circle")].map(e => e.getBoundingClientRect());
		return won.x < lost.x && won.y < lost.y;
	}`) {
		t.Error("the chart does not fall from the first match, a win, to the second, a loss")
	}
	eval[bool](p, `() => document.querySelector("details").open = true`)
	p.see(".results li:last-child", "1662+162")

	p.fill("Your name", "<i>Alan</i>")
	p.click("Rename")
	p.see("h1", "<i>Alan</i>")
	p.clickIn("main", "Leaderboard")
	p.see(".ranking .mine", "1<i>Alan</i> you3–2")

	stranger := s.visit("/#/leaderboard")
	stranger.click("<i>Alan")
	stranger.seeCount(".chart circle", 5)
	stranger.seeNoControl("Rename", "Add a device", "Delete")
}
