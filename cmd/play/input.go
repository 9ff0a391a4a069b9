package main

import (
	"bufio"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// readLines sends each line of in, trimmed, and closes the channel at the end.
func readLines(in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		text := bufio.NewReader(in)
		// Notepad and PowerShell start a file with a byte order mark. Its decoder waits for
		// three bytes, which only a line that starts in ASCII can fall short of.
		if first, err := text.Peek(1); err != nil {
			return
		} else if first[0] >= utf8.RuneSelf {
			text = bufio.NewReader(transform.NewReader(text, unicode.BOMOverride(transform.Nop)))
		}
		for {
			line, err := text.ReadString('\n')
			if line != "" {
				lines <- strings.TrimSpace(line)
			}
			if err != nil {
				return
			}
		}
	}()
	return lines
}
