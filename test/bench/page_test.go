package bench

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"digitduel/test/testkit"
)

// noteArrival runs before the page's scripts, and resolves to the milliseconds until the home screen is there.
const noteArrival = `window.arrival = new Promise(resolve => new MutationObserver(() => {
	if (document.querySelector(".pitch")) resolve(performance.now());
}).observe(document, {childList: true, subtree: true}))`

type pageLoad struct{ Millis, Requests, Kilobytes float64 }

const measureLoad = `arrival.then(Millis => {
	const files = performance.getEntries().filter(e => e.transferSize > 0 && !e.name.includes("/v1/"));
	return {Millis, Requests: files.length, Kilobytes: files.reduce((sum, e) => sum + e.transferSize / 1000, 0)};
})`

// BenchmarkPageLoad times the home screen on a slow phone network, 1.6 Mbit/s with 150 ms for a round trip, at a first
// visit and at a second. It takes the medians of five browsers, and fails above two seconds and 0.8.
func BenchmarkPageLoad(b *testing.B) {
	server := testkit.StartServer(b)
	time.Sleep(warmUp)
	loads := map[string][]float64{}
	for range 5 {
		browser, stop := slowBrowser(b)
		for _, visit := range []string{"first", "second"} {
			ok(b, chromedp.Do(browser, chromedp.Navigate("about:blank"), chromedp.Navigate(server.URL)))
			load, err := chromedp.Run(browser, chromedp.Evaluate[pageLoad](measureLoad, chromedp.EvalAwaitPromise))
			ok(b, err)
			for unit, value := range map[string]float64{"-ms": load.Millis, "-requests": load.Requests, "-kB": load.Kilobytes} {
				loads[visit+unit] = append(loads[visit+unit], value)
			}
		}
		stop()
	}
	figures := map[string]float64{}
	for unit, values := range loads {
		figures[unit] = percentile(values, 50)
	}
	report(b, figures)
	if figures["first-ms"] > 2000 || figures["second-ms"] > 800 || figures["second-ms"] < 150 {
		b.Errorf("the page is too slow, or the network was not slowed: %v", figures)
	}
}

func slowBrowser(b *testing.B) (_ context.Context, stop func()) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testkit.Need(b, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stop := chromedp.NewExecAllocator(b.Context(), options...)
	browser, _ := chromedp.NewContext(allocator)
	ok(b, chromedp.Do(browser, chromedp.Navigate("about:blank")))
	_, err := chromedp.Call(browser, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 150, DownloadThroughput: 1.6e6 / 8, UploadThroughput: 750e3 / 8}},
	})
	ok(b, err)
	_, err = chromedp.Call(browser, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: noteArrival})
	ok(b, err)
	time.Sleep(2 * time.Second) // for Chromium to finish starting
	return browser, stop
}
