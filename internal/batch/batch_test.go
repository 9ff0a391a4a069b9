package batch_test

import (
	"context"
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"

	"digitduel/internal/batch"
	"digitduel/internal/job"
)

func newRunner(t *testing.T) *job.Runner {
	runner := job.NewRunner(slog.New(slog.DiscardHandler), func(string) {})
	t.Cleanup(runner.Stop)
	return runner
}

func TestAnInputThatPanicsFailsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		begin := make(chan struct{})
		group := batch.New(newRunner(t), batch.Config[int, int]{
			MaxSize: 8,
			Serve: func(_ context.Context, ins []int) (outs []int, _ error) {
				<-begin
				sizes = append(sizes, len(ins))
				for _, in := range ins {
					outs = append(outs, 840/in)
				}
				return outs, nil
			},
		})
		for _, in := range []int{9, 0, 1, 2, 3, 4, 5, 6, 7, 8} { // the others wait while the first is served
			go func() {
				out, err := group.Do(t.Context(), in)
				if (err != nil) != (in == 0) || in != 0 && out != 840/in {
					t.Errorf("%d gave %d, %v", in, out, err)
				}
			}()
			synctest.Wait()
		}
		close(begin)
		synctest.Wait()
		if want := []int{1, 8, 4, 2, 1, 1, 2, 4, 1}; !slices.Equal(sizes, want) {
			t.Errorf("the batches had %v inputs, want %v", sizes, want)
		}
	})
}

func TestAnExtraBatchBeginsOnlyWhenEnoughCallsWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		begun, finish := make(chan int, 10), make(chan struct{})
		group := batch.New(newRunner(t), batch.Config[int, int]{
			MaxSize: 8, Extra: 1, ExtraSize: 3,
			Serve: func(_ context.Context, ins []int) ([]int, error) {
				begun <- len(ins)
				<-finish
				return ins, nil
			},
		})
		defer close(finish)
		call := func() { go func() { _, _ = group.Do(t.Context(), 0) }() }
		end := func() { finish <- struct{}{} }
		for i, step := range []struct {
			do     func()
			begins int // the size of the batch that it begins, or 0
		}{
			{call, 1}, {call, 0}, {call, 0}, {call, 3}, // a lone call goes at once, and a second batch with the third
			{call, 0}, {call, 0}, {call, 0}, {call, 0}, {end, 4}, // never more than two
			{call, 0}, {end, 0}, {end, 1}, // too few go once no other batch is left
		} {
			step.do()
			synctest.Wait()
			begins := 0
			if len(begun) > 0 {
				begins = <-begun
			}
			if begins != step.begins {
				t.Fatalf("step %d began a batch of %d, want %d", i, begins, step.begins)
			}
		}
	})
}
