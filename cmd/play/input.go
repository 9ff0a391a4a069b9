package main

import (
	"bufio"
	"io"
	"strings"
)

// readLines sends each line of in, trimmed, and closes the channel at the end.
func readLines(in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		text := bufio.NewReader(in)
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
