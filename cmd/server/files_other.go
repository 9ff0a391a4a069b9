//go:build !unix

package main

import "math"

// openFileLimit is no limit, since Windows has none for sockets.
func openFileLimit() int { return math.MaxInt32 }
