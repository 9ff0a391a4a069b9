//go:build !linux

package testkit

import "os/exec"

func dieWithTest(*exec.Cmd) {}

func dropRoot(*exec.Cmd) error { return nil }
