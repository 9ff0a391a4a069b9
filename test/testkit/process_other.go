//go:build !linux

package testkit

import (
	"os/exec"
	"testing"

	"digitduel/test/skip"
)

func killWithTest(*exec.Cmd) {}

func dropRoot(*exec.Cmd) error { return nil }

func giveToPostgres(string) error { return nil }

func suspend(t testing.TB, _ int) (resume func()) {
	skip.Missing(t, "only on Linux can the tests suspend a process")
	return nil
}
