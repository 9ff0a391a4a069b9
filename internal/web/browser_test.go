package web_test

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"digitduel/test/testkit"
)

// A site is a server and a Chromium that belong to one test.
type site struct {
	t       *testing.T
	server  *testkit.Server
	browser context.Context
}

// newSite also makes the test a parallel one.
func newSite(t *testing.T) *site {
	t.Helper()
	t.Parallel()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(testkit.Need(t, "chromium")),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium's sandbox refuses root.
	})
	server := testkit.StartServer(t)

	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	browser, _ := chromedp.NewContext(allocator)
	if err := chromedp.Do(browser); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return &site{t: t, server: server, browser: browser}
}

// visit opens a path as a new visitor, who shares no storage with any other.
func (s *site) visit(path string) *page {
	s.t.Helper()
	return openPage(s.browser, s.t, s.server.URL+path, chromedp.WithNewBrowserContext())
}

// openPage opens a tab, and fails the test if its console shows an error.
func openPage(parent context.Context, t *testing.T, url string, options ...chromedp.ContextOption) *page {
	t.Helper()
	p := &page{t: t}
	ctx, closeTab := chromedp.NewContext(parent, append(options, chromedp.WithListener(p.console.record))...)
	p.ctx = ctx
	t.Cleanup(func() {
		closeTab()
		for _, message := range p.console.errors() {
			t.Errorf("console: %s", message)
		}
	})
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	p.emulate(desktop, "light")
	p.do(chromedp.Navigate(url))
	return p
}

// A console collects a page's errors, among them breaches of its security policy.
type console struct {
	mu       sync.Mutex
	messages []string
	expected []string
}

// expect allows errors that contain the text. Chromium logs every failed request as one.
func (c *console) expect(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expected = append(c.expected, text)
}

func (c *console) record(event any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		message := e.ExceptionDetails.Text
		if thrown := e.ExceptionDetails.Exception; thrown != nil {
			message += " " + thrown.Description
		}
		c.messages = append(c.messages, message)
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" && len(e.Args) > 0 {
			c.messages = append(c.messages, string(e.Args[0].Value)+e.Args[0].Description)
		}
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			c.messages = append(c.messages, e.Entry.Text+" "+e.Entry.URL)
		}
	}
}

func (c *console) errors() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(c.messages), func(message string) bool {
		return slices.ContainsFunc(c.expected, func(text string) bool { return strings.Contains(message, text) })
	})
}
