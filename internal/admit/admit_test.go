package admit

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"
)

func TestALineLeavesNothingBehind(t *testing.T) {
	g := NewGate()
	_, err := InLine(t.Context(), g, uuid.New(), func(context.Context) (int, error) { return 0, nil })
	if err != nil || len(g.lines) != 0 || !g.lineCalls.TryAcquire(MaxCalls) {
		t.Errorf("got %v, and %d lines are left", err, len(g.lines))
	}
}

func TestACallWithinACallSharesItsPlaceAndTime(t *testing.T) {
	g := NewGate()
	g.calls.TryAcquire(MaxCalls - 1)
	deadline := func(ctx context.Context) (time.Time, error) {
		at, _ := ctx.Deadline()
		return at, nil
	}
	_, err := Call(t.Context(), g, func(ctx context.Context) (int, error) {
		outer, _ := deadline(ctx)
		if inner, err := InLine(ctx, g, uuid.New(), deadline); err != nil || !inner.Equal(outer) {
			t.Errorf("the inner call has until %v (%v), and the outer until %v", inner, err, outer)
		}
		if _, err := Call(t.Context(), g, deadline); !errors.Is(err, ErrServerFull) {
			t.Errorf("another call got %v", err)
		}
		return 0, nil
	})
	if err != nil {
		t.Error(err)
	}
}

func TestCallsAndLinesFillUpApart(t *testing.T) {
	g, nothing := NewGate(), func(context.Context) (int, error) { return 0, nil }
	try := func() (call, inLine error) {
		_, call = Call(t.Context(), g, nothing)
		_, inLine = InLine(t.Context(), g, uuid.New(), nothing)
		return call, inLine
	}
	g.calls.TryAcquire(MaxCalls)
	if call, inLine := try(); !errors.Is(call, ErrServerFull) || inLine != nil {
		t.Errorf("with calls full, a call got %v and one in a line %v", call, inLine)
	}
	g.calls.Release(MaxCalls)
	g.lineCalls.TryAcquire(MaxCalls)
	if call, inLine := try(); call != nil || !errors.Is(inLine, ErrServerFull) {
		t.Errorf("with lines full, a call got %v and one in a line %v", call, inLine)
	}
}
