package skip

import (
	"fmt"
	"os"
	"runtime"
	"testing"
)

// show writes past the go command, which hides what a passing package prints unless it has -v.
func show(text string) {
	out := os.Stdout
	if !testing.Verbose() {
		if direct, err := os.OpenFile(goOutput(), os.O_WRONLY|os.O_APPEND, 0); err == nil {
			defer func() { _ = direct.Close() }()
			out = direct
		}
	}
	_, _ = out.WriteString(text)
}

// goOutput names where the go command's errors go. It is empty if that is the file that
// has its other output too, since its next line would overwrite ours.
func goOutput() string {
	if runtime.GOOS != "linux" {
		return "/dev/tty"
	}
	descriptors := fmt.Sprintf("/proc/%d/fd/", os.Getppid())
	stdout, _ := os.Stat(descriptors + "1")
	stderr, err := os.Stat(descriptors + "2")
	if err != nil || stderr.Mode().IsRegular() && os.SameFile(stdout, stderr) {
		return ""
	}
	return descriptors + "2"
}
