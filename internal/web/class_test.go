package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"digitduel/internal/wire"
	"digitduel/test/flaky"
	"digitduel/test/skip"
)

// register is a list as a spreadsheet puts it on the clipboard. unit/names.test.js has many more.
const register = "\ufeffNo.\tSurname\tForename\r\n1\tGarcía\u00a0López\tLucía\r\n\r\n2\t\"O’Neill\"\t Tom \r\n" +
	"3\tحسن\tعلي\r\n4\tChen\tMia\r\n5\tChen\tMia\r\n\t\t\r\n"

func (c class) seePupils(want ...string) {
	t := c.teacher.site.t
	t.Helper()
	var got []string
	for _, pupil := range c.pupils() {
		if got = append(got, pupil.Name); pupil.Code == nil {
			t.Errorf("%s has no card", pupil.Name)
		}
	}
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Errorf("the class has %q, want %q", got, want)
	}
}

func TestSlowAPastedListAddsEachPupilOnceWhateverIsRepeated(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	p := s.visit("/#/classes")
	p.fill("Name of the class", "4B")
	p.click("Make the class")
	p.seeFieldFault("Pupils’ names", "Type or paste")
	p.fill("Pupils’ names", register)
	p.reload()
	p.seeLines(".found-names li", "Lucía García López", "Tom O’Neill", "علي حسن", "Mia Chen", "Mia Chen")
	p.see(".found-names", "tell these apart: Mia Chen.")

	p.console.expect("net::ERR_")
	first := flaky.FirstOfEachChange()
	p.network.LoseAnswers(func(r *http.Request) bool { return strings.Contains(r.URL.Path, "/groups") && first(r) })
	p.tabTo("Make the class")
	p.press(kb.Enter + kb.Enter)
	p.seeCount(".pupil-card", 5)
	c := p.shownClass(s)
	c.seePupils("Lucía García López", "Mia Chen", "Mia Chen", "Tom O’Neill", "علي حسن")
	if classes := fetch[struct{ Groups []wire.Group }](c.teacher, "GET /groups", nil).Groups; len(classes) != 1 || p.network.Lost() == 0 {
		t.Errorf("there are %d classes after %d lost answers", len(classes), p.network.Lost())
	}
	p.network.Mend()

	// The whole register is pasted again with a newcomer, on two computers.
	other := c.open("")
	p.click("Go to the class")
	for _, computer := range []*page{p, other} {
		computer.click("Add pupils")
		computer.fill("Pupils’ names", register+"6\t山田\t花子")
		computer.seeLines(".found-names li", "花子 山田")
	}
	p.click("Add them")
	p.see("button", "Print 1 card")
	other.click("Add them")
	other.see("h2", "6 pupils")
	c.seePupils("Lucía García López", "Mia Chen", "Mia Chen", "Tom O’Neill", "علي حسن", "花子 山田")
}

func TestSlowATeacherRenamesAndRemovesPupilsAndReplacesACard(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	c := s.createClass("Lucia", "Tom")
	teacher, tablet := c.open(""), s.visitOnPhone("/")
	tablet.console.expect("status of 40")
	tablet.signIn(c, "Lucia")
	teacher.click("Rename Lucia")
	teacher.fill("New name", "Lucía")
	teacher.press(kb.Enter)
	teacher.seeLines(".roster .who", "Lucía", "Tom")
	tablet.reload()
	tablet.see("#not-me", "Not Lucía?")

	lost := c.codeOf("Lucía")
	teacher.click("New card Lucía")
	teacher.click("Yes, make a new card")
	teacher.see("button", "Print 1 card")
	teacher.see(".cards li:has(:checked)", c.codeOf("Lucía")[:5])
	tablet.see("#ending", "You were signed out.")
	tablet.enterCode(lost)
	tablet.see(".fault", "No card has that code.")
	tablet.scan(lost).see("h1", "Check the code")
	tablet.seeNoHistoryOf(lost)
	tablet.signIn(c, "Lucía")

	teacher.back()
	teacher.click("Remove Lucía")
	teacher.click("Yes, remove")
	teacher.seeLines(".roster .who", "Tom")
	tablet.see("#ending", "You were signed out.")
	tablet.seeNoTraceOf("Lucía")

	teacher.click("Rename the class")
	teacher.fill("New name", "5B")
	teacher.click("Save the name")
	teacher.see("h1", "5B")
	teacher.click("Delete the class")
	teacher.click("Yes, delete it")
	teacher.see("h1", "My classes")
	teacher.seeCount(".matches li", 0)
}

// struggleAtHomework has Tom miss four turns that had a play, while Mia makes only the best plays.
func (c class) struggleAtHomework() (host *apiPlayer) {
	c.teacher.site.t.Helper()
	host = c.startRoom("Sums", strings.Replace(homework, `"rules":{`, `"rules":{"penalty_digits":0,`, 1))
	queue := fmt.Sprintf("PUT /rooms/%s/queue", host.room.ID)
	mia, tom := c.sendIn("Mia", host), c.sendIn("Tom", host)
	for range 4 {
		mia.request(queue, "")
		mia.play(bestSum(mia.match))
	}
	tom.request(queue, "")
	tom.play("<b>99")
	tom.play("99")
	tom.post("skips", "")
	tom.play(bestSum(tom.match) + "+")
	return host
}

func TestTheTeacherSeesWhoNeedsHelpAndWhatTheyTyped(t *testing.T) {
	c := newSite(t).createClass("Mia", "Tom", "Zoe")
	p := c.struggleAtHomework().openRoom("/host")
	p.seeLines(".struggling li strong", "Tom: their turns")
	p.see(".struggling", "counting the match that is on")
	p.see(".absent", "Zoe")
	p.clickIn(".struggling", "Tom")
	p.seeCount(".turns .missed", 4)
	p.see(".turns li:last-child .typed", "<b>99")
	p.seeCount(".turns li:last-child .tile", 1)
	p.seeCount(".turns .target", 4)
	p.see(".turns li:nth-child(2)", "Tom skipped.")
	p.see(".turns li:nth-child(2)", "would have won.")

	p.back()
	p.clickIn(".roster", "Mia")
	p.see(".turns", "That emptied the hand.")
	p.click("Only the turns that were missed")
	p.see(".turns", "None of these turns was missed.")
}
