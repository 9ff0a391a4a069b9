package api

import (
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheCollectorRunsSoonerOnlyDuringABurst(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(150))
	synctest.Test(t, func(t *testing.T) {
		var b burst
		var got []uint64
		for _, bodies := range []int{burstSize - 1, burstSize, burstSize, 1, 0} {
			for range bodies {
				b.count()
			}
			percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
			metrics.Read(percent)
			got = append(got, percent[0].Value.Uint64())
			time.Sleep(burstPeriod)
			synctest.Wait()
		}
		if want := []uint64{150, 25, 25, 25, 150}; !slices.Equal(got, want) {
			t.Errorf("GOGC was %v, want %v", got, want)
		}
	})
}
