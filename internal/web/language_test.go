package web_test

import (
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"digitduel/test/skip"
	"digitduel/test/testkit"
)

// visitorIn is a new visitor who has chosen a language before.
func (s *site) visitorIn(tag string) *page {
	s.t.Helper()
	p := s.visitor()
	eval[bool](p, `tag => !localStorage.setItem("digitduel-language", tag)`, tag)
	return p
}

func (p *page) switchTo(tag string) {
	p.t.Helper()
	await[bool](p, "the language switch", `tag => {
		const list = document.querySelector("#language");
		if (!list.checkVisibility({visibilityProperty: true})) return false;
		list.querySelector("[lang=" + tag + "]").selected = true;
		return list.dispatchEvent(new Event("change"));
	}`, tag)
}

func (p *page) seeLanguage(tag string) {
	p.t.Helper()
	p.seeCount("html[lang="+tag+"] #language :checked[lang="+tag+"]", 1)
}

func TestThePageLoadsOnlyTheBrowsersLanguageUntilAnotherIsChosen(t *testing.T) {
	var mu sync.Mutex
	var loaded []string
	p := newSite(t).visitUncached(func(forward http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			name := path.Base(r.URL.Path)
			if name == "ja.ftl" {
				http.Error(w, "broken", http.StatusBadGateway)
				return
			}
			if path.Ext(name) == ".ftl" {
				mu.Lock()
				loaded = append(loaded, name)
				mu.Unlock()
			}
			forward.ServeHTTP(w, r)
		})
	}, blankPath)
	p.do(speaking("ca,es-MX,en"))
	p.navigate("/#/new/local").see("nav", "Reglas")
	p.seeLanguage("es")
	p.fill("Jugador 1", "Lucía")

	p.console.expect("status of 502")
	p.switchTo("ja")
	p.see("#complaint", "idioma")
	p.seeLanguage("es")

	other := p.anotherTab().navigate("/")
	other.see("nav", "Rules")
	p.switchTo("de")
	p.see("nav", "Regeln")
	p.see("[name=player_1]", "Lucía")
	other.seeLanguage("de")
	p.reload()
	p.see("nav", "Regeln")

	mu.Lock()
	defer mu.Unlock()
	if got := slices.Compact(loaded); !slices.Equal(got, []string{"es.ftl", "en.ftl", "de.ftl"}) {
		t.Errorf("the two tabs loaded %q", loaded)
	}
}

func TestSlowChangingTheLanguageKeepsASeatThatIsNotStored(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	p := newSite(t).visitAfter(blockStorage, "/")
	p.fill("Code or link", "7R6")
	p.switchTo("de")
	p.see("h1", "Triff das Ziel")
	p.see("[name=code]", "7R6")
	p.switchTo("en")
	p.click("Play alone")
	p.fill("Expression", "1+")
	p.switchTo("es")
	p.see(".moves", "Jugar")
	p.seeDraft("1+")
	p.see("#unsaved", "navegador")
}

func TestSlowKeysOnTheLanguageListStayThere(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	p := newSite(t).createMatch(`"players":["Alan","Betty"]`).open()
	p.fill("Expression", "5")
	await[bool](p, "the list", `() => (document.querySelector("#language").focus(), true)`)
	p.press("9")
	p.seeDraft("5")
	p.press(kb.ArrowDown)
	p.see(".moves", "Jugar")
	p.seeCount("#language:focus", 1)
	p.seeDraft("5")
}

func TestGermanKeysHaveTheSignsOfItsSchools(t *testing.T) {
	s := newSite(t)
	p := s.createMatch(`"players":["Alan","Betty"]`).openIn(s.visitorIn("de"))
	p.tap("5·2:1")
	p.see("#preview", "= 10 | 3 von 4 Ziffern")
	p.press(kb.Enter)
	p.see(".log", "5 · 2 : 1 ergibt 10, nicht 6.")
}

func TestBotsAndErrorsAreInThePlayersLanguage(t *testing.T) {
	s := newSite(t)
	p := s.createMatch(`"players":["Easy Bot"],"bots":["easy","hard"],"open_seats":1`).openIn(s.visitorIn("es"))
	// A person's name stays as it was typed, even if it is a bot's.
	p.seeLines(".seats .name", "Easy Bot", "Bot fácil 2", "Bot difícil")
	p.console.expect("status of 404")
	p.navigate("/#/match/019b54a0-6c00-7a51-8d0e-3f2b6c1d9e47").see("main", "Esa partida no existe.")
}

func TestANameWithATagStaysTextInAMessageWithTags(t *testing.T) {
	const name = "</spoken><b>Bo</b>"
	host := newSite(t).createMatch(`"players":["Alan"],"open_seats":2`)
	host.admit(name)
	p := host.open()
	p.see(".seats button .spoken", name)
	p.seeCount(".seats button strong", 0)
}

// leftToRight returns the characters in an element in the order in which they are drawn.
func (p *page) leftToRight(selector string) string {
	p.t.Helper()
	return await[string](p, selector, `s => {
		const texts = document.createTreeWalker(document.querySelector(s), NodeFilter.SHOW_TEXT), drawn = [], range = new Range();
		while (texts.nextNode()) for (const {0: char, index} of texts.currentNode.data.matchAll(/\S/g)) {
			range.setStart(texts.currentNode, index);
			range.setEnd(texts.currentNode, index + 1);
			drawn.push({char, x: range.getBoundingClientRect().left});
		}
		return drawn.toSorted((a, b) => a.x - b.x).map(({char}) => char).join("");
	}`, selector)
}

func TestArabicRunsFromRightToLeftAndItsArithmeticDoesNot(t *testing.T) {
	s := newSite(t)
	alan := s.createMatch(`"players":["Alan"],"open_seats":1`)
	code := *alan.match.JoinCode
	p := s.visitorIn("ar").navigate("/#/new/practice")
	typeIn := func(selector, text string) {
		t.Helper()
		await[bool](p, selector, `s => (document.querySelector(s).focus(), document.querySelector(s).select(), true)`, selector)
		p.press(text)
	}
	drawn := func(selector, want string) {
		t.Helper()
		if got := p.leftToRight(selector); !strings.Contains(got, want) {
			t.Errorf("%s is drawn as %q, want %q", selector, got, want)
		}
	}
	typeIn("[name=target_max]", "٣۶")
	p.see("[name=target_max]", "36")
	if !eval[bool](p, `() => document.querySelector(".brand").offsetLeft > document.querySelector("nav").offsetLeft`) {
		t.Error("the header begins at the left")
	}

	p.navigate("/#/")
	typeIn("[name=code]", "٧R٦")
	p.see("[name=code]", "7R6")
	alan.openIn(p)
	drawn(".join-code", code)

	alan.admit("Betty").openIn(p).reload()
	p.see(".nameplate:has(small)", "Betty")
	drawn(".keypad .hand", "5211")
	drawn(".operators", "+−×÷()")
	typeIn("#expression", "(٥-١)+٢")
	p.seeDraft("(5-1)+2")
	p.press(kb.Enter)
	p.see(".log", "= 6")
	drawn(".log .move p:last-child", "(5−1)+2=6")
}

func TestNothingIsPlayedWhileAnInputMethodComposes(t *testing.T) {
	s := newSite(t)
	both := s.createMatch(`"players":["Alan","Betty"]`)
	p := both.openIn(s.visitorIn("ja"))
	compose := func(text string) {
		t.Helper()
		p.press("")
		await[bool](p, "the field", `() => (document.querySelector("#expression").focus(), true)`)
		end := int64(len([]rune(text)))
		p.do(send(input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: end, SelectionEnd: end}))
		p.seeDraft(text)
	}
	// Played at once, this would be a wrong move.
	compose("５")
	p.press(kb.Enter)
	p.seeDraft("５")
	compose("（５＋")
	p.see("#preview", "ここまでで5")
	compose("５＋１")
	p.do(send(input.InsertText, input.InsertTextParams{Text: "５＋１"}))
	p.press(kb.Enter)
	p.see(".log", "5 + 1 = 6")
	p.seeCount(".log .move", 1)

	// A tap on Play ends the composition itself. The dot is what the / key gives.
	compose("７・７")
	p.clickIn(".moves", p.text(".moves .primary"))
	p.see(".log", "7 ÷ 7")
}

func TestTheGuidesCodeExplainsAMoveInSpanish(t *testing.T) {
	code := strings.ReplaceAll(fromGuide(t, "js"), "http://localhost:8080", testkit.SharedInstance(t))
	said := strings.NewReplacer("\u2068", "", "\u2069", "").Replace(string(testkit.Output(t, testkit.Node(t, "--input-type=module", "-e", code))))
	if want := "No hay ningún 99 en la mano: las cifras no se pueden juntar.\n"; said != want {
		t.Errorf("it says %q, want %q", said, want)
	}
}
