// Package released holds what past releases promised, and tests that today's
// server keeps it. Nothing that was recorded is ever edited.
//
// A folder named for a release's commit has its contract, which make
// check-contract compares with today's, and recordings of its server:
//
//	conversation.jsonl  every route, with refusals
//	limits.jsonl        a server that is past its limits
//	STORE.sql, .db      a database in which every kind of request left a key
//	STORE.jsonl         the answers when those requests were repeated
//	names.txt           its flags, settings and metrics
//
// To add a release, copy its contract to a new folder and record its binary:
//
//	go test ./test/released -run TestRecord -release COMMIT -server /path/to/server
//
// A folder under stored has matches of every status in one stored format. They
// need a clock that stands still, so the test that plays on is in internal/api.
package released
