// Package faults has only tests. They kill real servers, fill their disks, and crash,
// stall and cut off their Postgres, to show that nothing is lost or doubled and that service
// comes back by itself.
//
// The TestFaultsOn tests have a long form, for DIGITDUEL_LONG=1 or a flag such as -moves 100000.
package faults
