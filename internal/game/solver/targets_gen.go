//go:build ignore

// This program writes targets.bin.
package main

import (
	"log"
	"os"

	"digitduel/internal/game/solver"
)

func main() {
	if err := os.WriteFile("targets.bin", solver.TargetFile(), 0o644); err != nil {
		log.Fatal(err)
	}
}
