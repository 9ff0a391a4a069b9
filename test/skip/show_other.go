//go:build !linux

package skip

import "os"

func openGoOutput() (*os.File, error) { return os.OpenFile("/dev/tty", os.O_WRONLY, 0) }
