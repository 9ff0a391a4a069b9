//go:build !unix

package sqlite

func locked(string) bool { return false }
