// Package bench has only benchmarks: those of the whole server, whose figures are
// in docs/performance.md. They need Linux, and a machine with nothing else to do.
package bench
