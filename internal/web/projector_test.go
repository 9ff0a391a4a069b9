package web_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"digitduel/test/skip"
)

var projectors = []viewport{{1280, 720}, {1920, 1080}}

func TestSlowTheProjectorStaysReadableWithThirtyAndWithTwoHundred(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	owner := newSite(t).createRoom()
	p := owner.openRoom("/screen")
	var names []string
	for _, size := range []int{30, 200} {
		for len(names) < size {
			names = append(names, fmt.Sprintf("Member %d", len(names)+1))
			owner.enrol(names[len(names)-1])
		}
		owner.startRoom()
		p.seeCount(".board .points", min(size, 36))
		if size > 36 {
			p.see(".pager", fmt.Sprintf("of %d", size))
		}
		for _, screen := range projectors {
			p.emulate(screen, "light")
			for _, fault := range p.projectorFaults() {
				t.Errorf("%d members at %v: %s", size, screen, fault)
			}
		}
	}

	// Every name has its turn, and the leaders stay.
	seen := map[string]bool{}
	for pages := 0; len(seen) < len(names); pages++ {
		shown := eval[[]string](p, `() => [...document.querySelectorAll(".board .name")].map(e => e.textContent)`)
		if pages > 100 || !slices.Equal(shown[:12], names[:12]) {
			t.Fatalf("page %d has %q, and %d names have been seen", pages, shown, len(seen))
		}
		for _, name := range shown {
			seen[name] = true
		}
		p.click("›")
	}
	p.setTimers(7*time.Second, 200*time.Millisecond)
	p.click("›")
	await[bool](p, "the page to turn by itself", `() => {
		const range = document.querySelector(".pager span").textContent;
		return range !== (window.firstRange ??= range);
	}`)
}

// projectorFaults finds what is out of the window, cut short, or smaller than a fortieth of the window's height.
func (p *page) projectorFaults() []string {
	p.t.Helper()
	return eval[[]string](p, `() => [...document.querySelectorAll(".board :is(.name, .points), .join-code .tile, .qr, .time-left")]
		.filter(e => e.getBoundingClientRect().bottom > innerHeight || e.getBoundingClientRect().right > innerWidth ||
			e.matches(".name") && e.scrollWidth > e.clientWidth || parseFloat(getComputedStyle(e).fontSize) < innerHeight / 40 - 0.1)
		.map(e => e.getAttribute("class") + " " + e.textContent)`)
}
