package batch_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"digitduel/internal/batch"
)

func TestAnInputThatPanicsFailsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		group := batch.New(batch.Config[int, int]{
			MaxSize: 8, Timeout: time.Second, Divisible: func(error) bool { return true },
			Serve: func(_ context.Context, ins []int) (outs []int, _ error) {
				sizes = append(sizes, len(ins))
				for _, in := range ins {
					outs = append(outs, 840/in)
				}
				return outs, nil
			},
		})
		for in := range 9 {
			go func() {
				out, err := group.Do(t.Context(), in)
				if (err != nil) != (in == 0) || in != 0 && out != 840/in {
					t.Errorf("%d gave %d, %v", in, out, err)
				}
			}()
			synctest.Wait()
		}
		go func() { _ = group.Run(t.Context()) }()
		synctest.Wait()
		if want := []int{8, 4, 2, 1, 1, 2, 4, 1}; !slices.Equal(sizes, want) {
			t.Errorf("the batches had %v inputs, want %v", sizes, want)
		}
	})
}
