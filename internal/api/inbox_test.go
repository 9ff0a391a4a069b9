package api_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"

	"digitduel/internal/wire"
)

// An inbox reads a token's stream, and checks that no match on it goes back.
type inbox struct {
	*reader
	latest map[uuid.UUID]*wire.Match // nil once deleted
}

func (in *instance) openInbox(token string) inbox {
	in.Helper()
	return inbox{in.openStream("/v1/me/stream", token), map[uuid.UUID]*wire.Match{}}
}

func (b inbox) take() {
	b.Helper()
	news := nextState[wire.MatchNews](b.reader)
	if news.Match == nil {
		b.latest[*news.DeletedID] = nil
		return
	}
	if last, seen := b.latest[news.Match.ID]; seen && (last == nil || last.Version > news.Match.Version) {
		b.Errorf("version %d came after %+v", news.Match.Version, last)
	}
	b.latest[news.Match.ID] = news.Match
}

func (b inbox) reaches(want wire.Match) {
	b.Helper()
	for b.latest[want.ID] == nil || b.latest[want.ID].Version < want.Version {
		b.take()
	}
	equal(b, *b.latest[want.ID], want)
}

func (b inbox) loses(id uuid.UUID) {
	b.Helper()
	for b.latest[id] != nil {
		b.take()
	}
}

func TestTheTokensStreamFollowsAllItsMatches(t *testing.T) {
	t.Parallel()
	for name, tweaks := range map[string][]tweak{"with notices": nil, "with notices lost": {withoutNotifications}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			onBothStores(t, func(in *instance) {
				token := in.newToken()
				finished, active := in.createWith(token, sample), in.createWith(token, sample)
				finished.post("/cancel", "").is("200")
				box := in.peer(tweaks...).openInbox(token)
				box.reaches(active.match())

				other := in.create(`{"players":["Alan"],"open_seats":2,"rules":{"hidden_hands":true}}`)
				unrelated := in.create(sample).match()
				guest, brief := other.as(token), in.createWith(token, sample)
				other.joining(token, "Betty").is("201")
				other.post("/start", "").is("200")
				brief.post("/cancel", "").is("200")
				race(10, func(int) answer { return active.post("/skips", "") })
				for _, p := range []player{guest, brief, active} {
					box.reaches(p.match())
				}
				_, hasUnrelated := box.latest[unrelated.ID]
				equal(in, []any{hasUnrelated, len(box.latest)}, []any{false, 3})

				deleted := active.match().ID
				active.delete().is("204")
				finished.post("/rematch", "").is("200")
				box.loses(deleted)
				box.reaches(finished.match())
			})
		})
	}
}

func TestTheTokensStreamTellsAGuestWhoWasRemoved(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.create(`{"open_seats":3}`)
		guest := host.invite("Betty")
		box := in.peer().openInbox(guest.token)
		box.reaches(guest.match())
		host.remove(0).is("200")
		box.reaches(guest.match())
	})
}

func TestTheTokensStreamBeginsAtOnceAndWithTheNewest200(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		token := in.newToken()
		empty := in.openInbox(token)
		equal(in, strings.HasPrefix(empty.line(), ":"), true)
		empty.close()

		oldest := in.createWith(token, sample)
		race(200, func(i int) answer {
			return in.send("POST /v1/matches", token, []string{sample, `{"open_seats":2}`}[i%2]).is("201")
		})
		box := in.openInbox(token)
		for range 200 {
			box.take()
		}
		equal(in, []any{len(box.latest), box.latest[oldest.match().ID] == nil}, []any{200, true})
		moved := oldest.play("")
		equal(in, *nextState[wire.MatchNews](box.reader).Match, moved.Match)
	})
}
