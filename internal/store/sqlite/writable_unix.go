//go:build unix

package sqlite

import (
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// mayWrite does not open the file, since closing it would drop this process's locks on it.
func mayWrite(path string, info fs.FileInfo) error {
	if err := unix.Faccessat(unix.AT_FDCWD, path, unix.W_OK, unix.AT_EACCESS); err != nil {
		return fmt.Errorf("the server runs as %s and cannot write %s, which belongs to %s and has mode %v: %w",
			describeUser(os.Geteuid()), path, describeUser(int(info.Sys().(*syscall.Stat_t).Uid)), info.Mode(), err)
	}
	return nil
}

func describeUser(id int) string {
	if known, err := user.LookupId(strconv.Itoa(id)); err == nil {
		return fmt.Sprintf("%s (uid %d)", known.Username, id)
	}
	return fmt.Sprint("uid ", id)
}
