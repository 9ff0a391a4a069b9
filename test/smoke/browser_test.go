package smoke_test

import (
	"encoding/json"
	"testing"
	"time"
)

const (
	// enter is the Enter key, and elementKey the field that has an element's id, in the WebDriver standard.
	enter      = "\ue007"
	elementKey = "element-6066-11e4-a52e-4f735466cecf"

	// timeout only ends a broken test.
	timeout = 3 * time.Minute
)

type object = map[string]any

// A command is a WebDriver command, by its name in Firefox's Marionette and its path over HTTP.
type command struct{ name, path string }

var (
	navigate      = command{"WebDriver:Navigate", "/url"}
	executeScript = command{"WebDriver:ExecuteScript", "/execute/sync"}
	findElement   = command{"WebDriver:FindElement", "/element"}
	clickElement  = command{"WebDriver:ElementClick", "/element/{id}/click"}
	sendKeys      = command{"WebDriver:ElementSendKeys", "/element/{id}/value"}
)

// A driver sends a command to a browser, and returns the value of its answer.
type driver func(command, object) (json.RawMessage, error)

type browser struct {
	t    *testing.T
	send driver
}

func (b browser) open(url string) {
	if _, err := b.send(navigate, object{"url": url}); err != nil {
		b.t.Fatal(err)
	}
}

func (b browser) evaluate(result any, script string, args ...any) {
	value, err := b.send(executeScript, object{"script": script, "args": append([]any{}, args...)})
	if err == nil {
		err = json.Unmarshal(value, result)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}

// text is the text or the value of the first element that a selector matches.
func (b browser) text(selector string) (text string) {
	b.evaluate(&text, `const e = document.querySelector(arguments[0]); return e?.value ?? e?.textContent ?? ""`, selector)
	return text
}

func (b browser) click(selector string) error {
	return b.sendTo(selector, clickElement, object{})
}

func (b browser) typeInto(selector, text string) error {
	return b.sendTo(selector, sendKeys, object{"text": text})
}

func (b browser) sendTo(selector string, c command, parameters object) error {
	value, err := b.send(findElement, object{"using": "css selector", "value": selector})
	if err != nil {
		return err
	}
	var element map[string]string
	if err := json.Unmarshal(value, &element); err != nil {
		return err
	}
	parameters["id"] = element[elementKey]
	_, err = b.send(c, parameters)
	return err
}

// clickUntil clicks a control until an element appears. The client ignores clicks on a control that is new.
func (b browser) clickUntil(control, result string) {
	b.waitUntil(control+" leads to "+result, func() (found bool) {
		b.evaluate(&found, `return !!document.querySelector(arguments[0])`, result)
		if !found {
			_ = b.click(control) // It may not be there yet, or not any more.
		}
		return found
	})
}

func (b browser) waitUntil(what string, happened func() bool) {
	for deadline := time.Now().Add(timeout); !happened(); time.Sleep(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("gave up waiting until %s; the page says:\n%s", what, b.text("main"))
		}
	}
}
