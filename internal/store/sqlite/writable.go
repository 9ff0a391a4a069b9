package sqlite

import (
	"os"
	"path/filepath"
)

// requireWritable checks a database's files before SQLite does, which would open them read-only without saying so.
func requireWritable(path string) error {
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := mayCreateOrWrite(path + suffix); err != nil {
			return err
		}
	}
	return nil
}

func mayCreateOrWrite(path string) error {
	info, err := os.Stat(path)
	if err == nil {
		return mayWrite(path, info)
	} else if parent := filepath.Dir(path); parent != path {
		return mayCreateOrWrite(parent)
	}
	return err
}
