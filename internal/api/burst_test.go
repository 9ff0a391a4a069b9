package api

import (
	"runtime/debug"
	"testing"
)

func TestTheCollectorsSettingComesBackAfterABurst(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(150))
	var b burst
	for range burstSize + 1 {
		b.enter()
	}
	during := debug.SetGCPercent(burstGCPercent)
	for range burstSize + 1 {
		b.leave()
	}
	if after := debug.SetGCPercent(150); during != burstGCPercent || after != 150 {
		t.Errorf("GOGC was %d during the burst and %d after it", during, after)
	}
}
