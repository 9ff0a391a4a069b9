//go:build !linux

package testkit

import "os/exec"

func killWithTest(*exec.Cmd) {}

func dropRoot(*exec.Cmd) error { return nil }
