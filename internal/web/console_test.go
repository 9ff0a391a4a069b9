package web_test

import (
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
)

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

func (c *console) clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.messages, c.expected = nil, nil
}
