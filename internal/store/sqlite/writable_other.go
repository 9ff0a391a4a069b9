//go:build !unix

package sqlite

import (
	"fmt"
	"io/fs"
	"os"
)

func mayWrite(path string, info fs.FileInfo) error {
	if info.IsDir() {
		return nil
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return fmt.Errorf("the server cannot write a file of the database: %w", err)
	}
	return file.Close()
}
