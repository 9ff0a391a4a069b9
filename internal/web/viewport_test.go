package web_test

import (
	"fmt"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

type viewport struct{ width, height int64 }

var (
	phone      = viewport{360, 740}
	shortPhone = viewport{360, 640}
	phones     = []viewport{{390, 720}, {375, 553}}
	desktop    = viewport{1200, 760}
	laptop     = viewport{1280, 720}
)

// emulate also turns motion off, so that nothing moves from under a click.
func (p *page) emulate(size viewport, theme string) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(size.width, size.height), send(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{
			{Name: "prefers-color-scheme", Value: theme},
			{Name: "prefers-reduced-motion", Value: "reduce"},
		},
	}))
}

func (s *site) visitOnPhone(path string) *page {
	s.t.Helper()
	p := s.visitor()
	p.emulate(phones[1], "light")
	return p.navigate(path)
}

// seeWhole waits until all that each selector matches first is inside the window.
func (p *page) seeWhole(selectors ...string) {
	p.t.Helper()
	await[bool](p, fmt.Sprintf("%q in the window", selectors), `selectors => selectors.every(s => {
		const {top, bottom, height} = document.querySelector(s).getBoundingClientRect();
		return height > 0 && top > -1 && bottom < innerHeight + 1;
	})`, selectors)
}
