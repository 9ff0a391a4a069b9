// Package released holds what past releases promised, and tests that today's
// server keeps it. Nothing that was recorded is ever edited: SHA256SUMS has the sum
// of each such file, and of each released migration. Where a result is corrected on
// purpose, exceptions_test.go names the recorded value and the reason.
//
// A folder named for a release's commit has its contract, which make
// check-contract compares with today's, and recordings of its server. Between
// them they have every route, with refusals:
//
//	conversation.jsonl  casual matches and the tools
//	arena.jsonl         clocks, users, the queue, the daily challenge and rooms
//	limits.jsonl        a server that is past its limits
//	streams.jsonl       an address that has too many streams
//	STORE.sql, .db      a database in which every kind of request left a key
//	STORE.jsonl         the answers when those requests were repeated
//	names.txt           its flags, settings and metrics
//
// The first release has no arena.jsonl or streams.jsonl. A recording whose lines have
// times is replayed in the test's process, on a clock that is set to each line's
// time. The others are replayed against the server's binary.
//
// To add a release, copy its contract to a new folder, record its binary, and add
// the sums, with those of its new migrations:
//
//	cd test/released
//	go test -run RouteIsRecorded -release COMMIT -server /path/to/server
//	sha256sum COMMIT/* ../../migrations/*/NUMBER_*.sql >>SHA256SUMS
//
// A folder under stored has matches of every status in one stored format. They
// need a clock that stands still, so the test that plays on is in internal/api.
package released
