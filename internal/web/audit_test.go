package web_test

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"digitduel/test/skip"
	"digitduel/test/testkit"
)

type viewport struct{ width, height int64 }

var (
	phone   = viewport{360, 740}
	desktop = viewport{1200, 760}
)

// emulate also turns motion off, so that nothing moves from under a click.
func (p *page) emulate(size viewport, theme string) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(size.width, size.height))
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{
			{Name: "prefers-color-scheme", Value: theme},
			{Name: "prefers-reduced-motion", Value: "reduce"},
		},
	})
	if err != nil {
		p.t.Fatal(err)
	}
}

// audit checks the screen as it stands, dark on a phone and light on a desktop,
// for serious findings by axe-core and for anything wider than the window.
func (p *page) audit(screen string) {
	p.t.Helper()
	if dir := os.Getenv("DIGITDUEL_SCREENSHOTS"); dir != "" {
		p.photograph(filepath.Join(dir, screen))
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
		return scrollWidth > clientWidth ? [...found, "the page scrolls sideways"] : found;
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
	source, err := os.ReadFile(filepath.Join(testkit.Root(), "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		skip.Missing(p.t, "axe-core is not installed: run npm ci")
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
