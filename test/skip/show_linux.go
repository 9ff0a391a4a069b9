package skip

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// openGoOutput opens the go command's standard error. A copy of its descriptor shares its place
// in a file, but not every user may take one. A terminal or a pipe can be opened anew instead.
func openGoOutput() (*os.File, error) {
	if parent, err := unix.PidfdOpen(os.Getppid(), 0); err == nil {
		defer func() { _ = unix.Close(parent) }()
		if descriptor, err := unix.PidfdGetfd(parent, 2, 0); err == nil {
			return os.NewFile(uintptr(descriptor), "go"), nil
		}
	}
	path := fmt.Sprintf("/proc/%d/fd/2", os.Getppid())
	if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
		return nil, errors.New("the go command's next line would overwrite ours")
	}
	return os.OpenFile(path, os.O_WRONLY, 0)
}
