package crowd

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/uuid"

	"digitduel/test/testkit"
)

// Each message comes on a connection of its own, as if a fault had ended the last. The first
// is sound, and the second must end the run.
func TestAStreamThatGoesWrongEndsTheRun(t *testing.T) {
	id := uuid.New()
	followMatch := func(c *client) { (&table{client: c}).followMatch() }
	followToken := func(c *client) { (&table{client: c}).followToken() }
	followRoom := func(c *client) { (&room{client: c, path: "/room"}).follow() }
	event := func(seq, version int) string {
		return fmt.Sprintf(`id: %d`+"\n"+`data: {"match":{"version":%d},"events":[{"seq":%[1]d}]}`, seq, version)
	}
	news := func(version int) string { return fmt.Sprintf(`data: {"match":{"id":"%s","version":%d}}`, id, version) }
	standings := func(status string, wins int) string {
		return fmt.Sprintf(`data: {"room":{"status":"%s","members":[{"id":"%s","wins":%d}]}}`, status, id, wins)
	}
	for _, c := range []struct {
		name                string
		follow              func(*client)
		first, second, want string
	}{
		{"an event comes twice", followMatch, event(1, 1), event(1, 1), "event 1 after event 1"},
		{"an event is left out", followMatch, event(1, 1), event(3, 3), "event 3 after event 1"},
		{"a match goes back", followMatch, event(1, 5), event(2, 4), "version 4"},
		{"a token's match goes back", followToken, news(5), news(4), "from version 5 to 4"},
		{"nobody deleted the match", followToken, news(5), `data: {"deleted_id":"` + id.String() + `"}`, "was deleted"},
		{"a room goes back", followRoom, standings("active", 1), standings("waiting", 1), "went back"},
		{"a member loses a win", followRoom, standings("active", 1), standings("active", 0), "went back"},
		{"nobody removed the member", followRoom, standings("active", 1), `data: {"room":{"status":"active"}}`, "went back"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var connections atomic.Int64
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				n := connections.Add(1)
				w.Header().Set("Content-Type", "text/event-stream")
				_, _ = fmt.Fprint(w, map[int64]string{1: c.first, 2: c.second}[n], "\n\n")
			}))
			t.Cleanup(server.Close)
			crowd := Start(t.Context(), Config{URLs: []string{server.URL}})
			c.follow(crowd.newClient(0, 0))
			testkit.Eventually(t, "the run ends", func() bool { return crowd.Err() != nil })
			if err := crowd.Stop(); !strings.Contains(err.Error(), c.want) || connections.Load() != 2 {
				t.Errorf("want %q on the second connection, got %v on number %d", c.want, err, connections.Load())
			}
		})
	}
}
