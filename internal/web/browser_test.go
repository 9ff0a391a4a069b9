package web_test

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"digitduel/test/testkit"
)

// unusedFeatures each start a renderer that no test looks at, or keep a page alive after it is left.
var unusedFeatures = []string{
	"Translate", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "PreloadTopChromeWebUI", "InitialWebUI",
	"WebUIReloadButton", "SpareRendererForSitePerProcess", "BackForwardCache", "RenderDocument", "ProactivelySwapBrowsingInstance",
}

// browser returns the one Chromium of the package's tests.
func browser(t *testing.T) context.Context {
	t.Helper()
	testkit.Need(t, "chromium")
	ctx, err := startChromium()
	if err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return ctx
}

var startChromium = sync.OnceValues(func() (context.Context, error) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath("chromium"),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-features", strings.Join(unusedFeatures, ",")),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium's sandbox refuses root.
	})
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	testkit.AtExit(stop)
	ctx, _ := chromedp.NewContext(allocator)
	return ctx, chromedp.Do(ctx)
})

// newWindowlessTarget opens a page in a new browser context, with no window.
func newWindowlessTarget(t *testing.T) target.ID {
	t.Helper()
	chromium := chromedp.FromContext(browser(t)).Browser
	created, err := cdp.Call(t.Context(), chromium, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	if err != nil {
		t.Fatal(err)
	}
	opened, err := cdp.Call(t.Context(), chromium, target.CreateTarget, target.CreateTargetParams{
		URL: "about:blank", BrowserContextID: created.BrowserContextID, Hidden: new(true), Background: new(true),
	})
	if err != nil {
		t.Fatal(err)
	}
	return opened.TargetID
}
