package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"digitduel/test/testkit"
)

var screenshotDir = os.Getenv("DIGITDUEL_SCREENSHOTS")

var readAxe = sync.OnceValues(func() ([]byte, error) {
	return os.ReadFile(filepath.Join(testkit.Root(), "node_modules", "axe-core", "axe.min.js"))
})

// inMadeUpLanguage reports whether a test's pages use the language of testdata/madeup.js. The tour's do, unless it takes pictures.
func inMadeUpLanguage(t *testing.T) bool {
	return strings.HasPrefix(t.Name(), "TestSlowAccessibilityTour") && screenshotDir == ""
}

// audit checks the screen as it stands, dark on a phone and light on a desktop, for serious findings by
// axe-core, for words that are not from the catalogue, and for anything wider than the window or than its box.
func (p *page) audit(screen string) {
	p.t.Helper()
	if screenshotDir != "" {
		p.photograph(filepath.Join(screenshotDir, screen))
	}
	p.loadAxe()
	p.auditAs(screen, phone, "dark")
	p.auditAs(screen, desktop, "light")
}

func (p *page) auditAs(screen string, size viewport, theme string) {
	p.t.Helper()
	p.emulate(size, theme)
	findings := eval[[]string](p, `async () => {
		const {violations} = await axe.run({resultTypes: ["violations"], preload: false});
		const found = violations
			.filter(v => v.impact === "serious" || v.impact === "critical")
			.flatMap(v => v.nodes.map(node => v.id + " at " + node.target + ": " + node.failureSummary));
		const {scrollWidth, clientWidth} = document.documentElement;
		if (scrollWidth > clientWidth) found.push("the page scrolls sideways");
		return [...found, ...window.madeUp?.findings() ?? []];
	}`)
	for _, finding := range findings {
		p.t.Errorf("%s (%s, %d px): %s", screen, theme, size.width, finding)
	}
}

func (p *page) loadAxe() {
	p.t.Helper()
	if eval[bool](p, `() => "axe" in window`) {
		return
	}
	source, err := readAxe()
	if err != nil {
		p.t.Fatal(err)
	}
	p.do(chromedp.Evaluate[chromedp.Void](string(source) + ";({})"))
}

// photograph saves the screen on two phones and a desktop, in both themes, for a person to look at.
func (p *page) photograph(prefix string) {
	p.t.Helper()
	for _, size := range []viewport{{390, 720}, {375, 553}, desktop} {
		for _, theme := range []string{"light", "dark"} {
			p.emulate(size, theme)
			png, err := run(p, chromedp.FullScreenshot(100))
			if err == nil {
				err = os.WriteFile(fmt.Sprintf("%s-%d-%s.png", prefix, size.width, theme), png, 0o644)
			}
			if err != nil {
				p.t.Fatal(err)
			}
		}
	}
}
