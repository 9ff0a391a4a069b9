package web_test

import (
	"context"
	_ "embed"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"digitduel/test/testkit"
)

//go:embed testdata/driver.js
var driverScript string

//go:embed testdata/madeup.js
var madeUpScript string

// blankPath is an empty page, from which a test can reach the origin's storage while the client is not running.
const blankPath = "/blank"

// A tab is a browser context with an origin of its own, which leads to whatever its visitor's test puts there.
// Visitors use it one after another: a new context takes several times the CPU of a load from the cache.
type tab struct {
	ctx     context.Context
	close   func()
	origin  string
	route   atomic.Pointer[http.Handler]
	console console
}

var idleTabs = make(chan *tab, 64)

// takeTab returns a tab that shows the blank page, with nothing in its storage.
func takeTab(t *testing.T) *tab {
	t.Helper()
	select {
	case idle := <-idleTabs:
		return idle
	default:
		return newTab(t, screenshotDir != "")
	}
}

// newTab gives the tab a window only if asked to. Drawing one takes more than half of a test's CPU, and without
// one the page still has its layout, focus and input, but no animation frames.
func newTab(t *testing.T, inWindow bool) *tab {
	t.Helper()
	b := &tab{}
	front := httptest.NewServer(b)
	testkit.AtExit(func() { _ = front.Config.Close() })
	b.origin = front.URL
	if inWindow {
		b.open(browser(t), t, chromedp.WithNewBrowserContext())
	} else {
		b.open(browser(t), t, chromedp.WithTargetID(newWindowlessTarget(t)))
	}
	// Otherwise only one of the browser's pages would have the focus.
	if err := chromedp.Do(b.ctx, send(emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *tab) open(parent context.Context, t *testing.T, option chromedp.ContextOption) {
	t.Helper()
	b.ctx, b.close = chromedp.NewContext(parent, option, chromedp.WithListener(b.console.record))
	err := chromedp.Do(b.ctx,
		// These would report every request, node and style.
		send(network.Disable, cdp.Empty{}), send(css.Disable, cdp.Empty{}), send(dom.Disable, cdp.Empty{}),
		send(cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: driverScript + madeUpScript}),
		speaking("en-GB"), // whatever the machine speaks
		chromedp.Navigate(b.origin+blankPath),
	)
	if err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
}

// giveBack stops the client and forgets its visitor.
func (b *tab) giveBack() {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	forget := call[chromedp.Void](`() => (localStorage.clear(), sessionStorage.clear(), window.name = "", {})`)
	if chromedp.Do(ctx, chromedp.Navigate(b.origin+blankPath), forget, send(network.ClearBrowserCookies, cdp.Empty{})) != nil {
		b.close()
		return
	}
	b.console.clear()
	idleTabs <- b
}

func (b *tab) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == blankPath {
		_, _ = io.WriteString(w, `<!doctype html><link rel="icon" href="data:,">`)
		return
	}
	(*b.route.Load()).ServeHTTP(w, r)
}

// send makes the action of sending a command of the DevTools protocol.
func send[P, R any](command cdp.Command[P, R], parameters P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, command, parameters)
		return err
	})
}

// speaking makes the action of setting a tab's languages, which are separated by commas.
func speaking(languages string) chromedp.Action[chromedp.Void] {
	return send(emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Chromium", AcceptLanguage: languages})
}
