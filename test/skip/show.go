package skip

import (
	"os"
	"testing"
)

// show writes past the go command, which hides what a passing package prints unless it has -v.
func show(text string) {
	out := os.Stdout
	if !testing.Verbose() {
		if direct, err := openGoOutput(); err == nil {
			defer func() { _ = direct.Close() }()
			out = direct
		}
	}
	_, _ = out.WriteString(text)
}
