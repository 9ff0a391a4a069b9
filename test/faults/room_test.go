package faults

import (
	"testing"

	"digitduel/test/crowd"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func TestSlowFaultsInARoomOf29(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	t.Parallel()
	db := testkit.Postgres(t)
	r := startCrowd(t, crowd.Config{}, db, db, db)
	must(t, r.crowd.HostClass(func() { r.restart(0, 1) }))
	r.stopCrowd()

	counts := r.audit().Counts
	if counts["checked: standings"] != 28 || counts["checked: hosts' tables"] != 2 || counts["result: room"] < 60 {
		t.Error("want 28 members after 60 matches, in the standings and in the file")
	}
}
