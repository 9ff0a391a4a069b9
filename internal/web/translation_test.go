package web_test

import (
	"regexp"
	"testing"
)

// translatable is the text of the screen that a browser's translator may rewrite.
func (p *page) translatable() string {
	p.t.Helper()
	return eval[string](p, `() => {
		const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), found = [];
		while (texts.nextNode()) if (texts.currentNode.parentElement.translate) found.push(texts.currentNode.data);
		return found.join("\n");
	}`)
}

func TestATranslatorChangesNoNameCodeOrExpression(t *testing.T) {
	alan := newSite(t).createMatch(`"players":["Rose"],"open_seats":1`)
	p := alan.open()
	// A name, an operator, or a tile.
	verbatim := regexp.MustCompile(`(?m)Rose|Will|[+×]|^[0-9A-Z]$`)
	check := func() {
		t.Helper()
		if found := verbatim.FindAllString(p.translatable(), -1); found != nil {
			t.Errorf("a translator may rewrite %q", found)
		}
	}
	check()
	alan.admit("Will").play(firstMove)
	p.see(".news", "Will: 5 + 1 = 6")
	check()

	// Not every translator heeds the marks.
	eval[bool](p, `() => [...document.querySelectorAll(".hand .tile")].every((tile, i) => tile.textContent = "word " + i)`)
	p.clickIn(".hand", "word 3")
	p.seeDraft("6")
	p.see(`.hand [aria-disabled="true"]`, "word 3")
}
