package web_test

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"digitduel/test/flaky"
)

// patience is long enough for a busy machine. Nothing waits it out unless it fails.
const patience = 45 * time.Second

// A page is a tab, used as a person would: by what it says, with real clicks and keys.
type page struct {
	*tab
	t       *testing.T
	network *flaky.Proxy // between it and the server
}

// newPage fails the test if the tab's console shows an error, and calls leave when the test ends.
func newPage(t *testing.T, b *tab, leave func()) *page {
	t.Helper()
	p := &page{tab: b, t: t}
	t.Cleanup(func() {
		for _, message := range b.console.errors() {
			t.Errorf("console: %s", message)
		}
		leave()
	})
	p.emulate(desktop, "light")
	if inMadeUpLanguage(t) {
		eval[string](p, `() => window.name = "made-up"`)
	}
	return p
}

func run[T any](p *page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (p *page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if _, err := run(p, chromedp.Steps(actions...)); err != nil {
		p.t.Fatal(err)
	}
}

// call makes the action of calling a JavaScript function, and awaiting its result.
func call[T any](function string, args ...any) chromedp.Action[T] {
	encoded, _ := json.Marshal(append([]any{}, args...))
	return chromedp.Evaluate[T](fmt.Sprintf("(%s)(...%s)", function, encoded), chromedp.EvalAwaitPromise)
}

func eval[T any](p *page, function string, args ...any) T {
	p.t.Helper()
	result, err := run(p, call[T](function, args...))
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

// await calls a JavaScript function until its result is truthy.
func await[T any](p *page, what, function string, args ...any) T {
	p.t.Helper()
	// A wait in the page also ends if another document is loaded.
	wait := call[T](fmt.Sprintf("(...args) => driver.until(%s, args, 5000)", function), args...)
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		result, err := run(p, wait)
		if err == nil {
			return result
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("gave up waiting for %s (%v); the page says:\n%s", what, err, p.text("body"))
		}
	}
}

// setTimers makes the page's later timers of one length run out after another, until it is loaded again.
func (p *page) setTimers(length, instead time.Duration) {
	p.t.Helper()
	eval[int](p, `(length, instead) => driver.timers[length] = instead`, length.Milliseconds(), instead.Milliseconds())
}

func (p *page) text(selector string) string {
	p.t.Helper()
	return eval[string](p, `s => document.querySelector(s)?.innerText ?? ""`, selector)
}

func (p *page) count(selector string) int {
	p.t.Helper()
	return eval[int](p, `s => document.querySelectorAll(s).length`, selector)
}

func (p *page) seeCount(selector string, n int) {
	p.t.Helper()
	await[bool](p, fmt.Sprintf("%d of %s", n, selector), `(s, n) => document.querySelectorAll(s).length === n`, selector, n)
}

// see waits until a visible element that the selector matches contains the text.
func (p *page) see(selector, text string) {
	p.t.Helper()
	await[bool](p, fmt.Sprintf("%q in %s", text, selector), `(s, text) =>
		[...document.querySelectorAll(s)].some(e => e.checkVisibility() && (e.textContent + (e.value ?? "")).includes(text))`,
		selector, text)
}

// click clicks the first available control whose text starts with the label.
func (p *page) click(label string) {
	p.t.Helper()
	p.clickIn("body", label)
}

func (p *page) clickIn(selector, label string) {
	p.t.Helper()
	type point struct{ X, Y float64 }
	for range 20 {
		at := await[point](p, fmt.Sprintf("a control %q in %s", label, selector), `(s, label) => {
			const control = [...document.querySelectorAll(s + " :is(a, button, label, summary)")].find(e =>
				e.textContent.trim().startsWith(label) && e.ariaDisabled !== "true" && e.checkVisibility());
			control.scrollIntoView({block: "nearest"});
			const box = control.getBoundingClientRect(), X = box.x + box.width / 2, Y = box.y + box.height / 2;
			driver.aim = control;
			return control.contains(document.elementFromPoint(X, Y)) && {X, Y};
		}`, selector, label)
		p.do(chromedp.MouseClickXY(at.X, at.Y))
		if await[string](p, "the click", `() => driver.aim ? "missed" : "hit"`) == "hit" {
			return
		}
	}
	p.t.Fatalf("no click reaches %q in %s", label, selector)
}

// fill replaces the text of the field with the label.
func (p *page) fill(label, text string) {
	p.t.Helper()
	await[bool](p, fmt.Sprintf("a field %q", label), `label => {
		const field = [...document.querySelectorAll("input, textarea")].find(e =>
			(e.ariaLabel ?? e.labels[0]?.textContent)?.startsWith(label));
		field.focus();
		field.select();
		return true;
	}`, label)
	p.do(send(input.InsertText, input.InsertTextParams{Text: text}))
}

// press types keys. It waits first, since the page drops keys for a moment after a turn ends.
func (p *page) press(keys string) {
	p.t.Helper()
	await[bool](p, "the page to take keys", `() => driver.takesKeys.then(() => true)`)
	p.do(chromedp.KeyEvent(keys))
}

// tabTo presses Tab until the focus is on a control whose text starts with the label.
func (p *page) tabTo(label string) {
	p.t.Helper()
	for range 40 {
		if eval[bool](p, `label => {
			const e = document.activeElement;
			return e.matches("a, button, input") && (e.ariaLabel ?? e.labels?.[0]?.textContent ?? e.textContent).startsWith(label);
		}`, label) {
			return
		}
		p.press(kb.Tab)
	}
	p.t.Fatalf("Tab never reaches %q", label)
}

// navigate goes to a path, as if it were typed into the address bar.
func (p *page) navigate(path string) *page {
	p.t.Helper()
	p.do(chromedp.Navigate(p.origin + path))
	return p
}

func (p *page) reload() {
	p.t.Helper()
	p.do(chromedp.Reload())
}

// path returns the part of the address that names the screen.
func (p *page) path() string {
	p.t.Helper()
	return eval[string](p, `() => "/" + location.hash`)
}
