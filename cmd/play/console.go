package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"unicode"

	"github.com/mattn/go-isatty"
)

var errInputEnded = errors.New("the input ended")

// A console reads answers and prints the dialogue, always through printable.
type console struct {
	lines    <-chan string
	terminal *os.File // nil if the input is a pipe or a file

	mu        sync.Mutex // notices come from the stream's goroutine
	out       io.Writer
	prompting bool
	last      string
}

func newConsole(in *os.File, out io.Writer) *console {
	c := &console{lines: readLines(in), out: out}
	if isatty.IsTerminal(in.Fd()) || isatty.IsCygwinTerminal(in.Fd()) {
		c.terminal = in
	}
	return c
}

func (c *console) say(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.write(printable(fmt.Sprintf(format, args...)) + "\n")
}

// notice prints a line, unless that would repeat the last one or interrupt a prompt.
func (c *console) notice(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if line := printable(text) + "\n"; !c.prompting && c.last != line {
		c.write(line)
	}
}

func (c *console) ask(ctx context.Context, question string) (string, error) {
	c.prompt(question)
	select {
	case line, ok := <-c.lines:
		if !ok {
			return "", errInputEnded
		}
		c.accept(line)
		return line, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// prompt leaves its line open until accept or cancelPrompt.
func (c *console) prompt(question string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.prompting = true
	c.write(printable(question))
	if c.terminal != nil {
		c.write(" ")
	}
}

// accept echoes a piped answer as a terminal would, so that the output reads as a dialogue.
func (c *console) accept(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.prompting = false
	if c.terminal == nil {
		c.write(strings.TrimRight(" "+printable(line), " ") + "\n")
	}
}

func (c *console) cancelPrompt() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.prompting {
		c.prompting = false
		c.write("\n")
	}
}

// endLine closes an open prompt, or the "^C" that a terminal prints when ctx is interrupted.
func (c *console) endLine(ctx context.Context) {
	if c.terminal != nil && ctx.Err() != nil {
		c.prompt("")
	}
	c.cancelPrompt()
}

// typedLines is lines at a terminal, and nil for a pipe, whose lines wait for their prompts.
func (c *console) typedLines() <-chan string {
	if c.terminal == nil {
		return nil
	}
	return c.lines
}

// discardTyping drops what has been typed and not yet used. A half-typed line would
// otherwise become the unseen start of the next answer.
func (c *console) discardTyping() {
	if c.terminal == nil {
		return
	}
	flushInput(c.terminal)
	select {
	case <-c.lines: // readLines reads one line ahead
	default:
	}
}

func (c *console) write(text string) {
	c.last = text
	_, _ = io.WriteString(c.out, text)
}

// printable makes text one line that cannot move the cursor, set a colour or
// reverse the text after it.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r):
			return unicode.ReplacementChar
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}
