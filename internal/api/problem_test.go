package api

import (
	"log/slog"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// No route has these bugs, so the test supplies the handlers.
func TestABugInAHandlerIsALogged500(t *testing.T) {
	for cause, h := range map[string]handler{
		"has no status": func(*call) error { return refusal.New("unheard_of", reason.NotAllowed("No.")) },
		"NaN":           func(c *call) error { return c.reply(http.StatusOK, math.NaN()) },
	} {
		var log strings.Builder
		a, w := &api{Config: Config{Log: slog.New(slog.NewTextHandler(&log, nil))}}, httptest.NewRecorder()
		a.handle(h)(w, httptest.NewRequest(http.MethodGet, "/", nil))
		if w.Code != http.StatusInternalServerError || !strings.Contains(w.Body.String(), `"code":"internal"`) || !strings.Contains(log.String(), cause) {
			t.Errorf("%s: got %d %s, and logged %q", cause, w.Code, w.Body, &log)
		}
	}
}
