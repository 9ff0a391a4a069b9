package api_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"testing"
	"time"

	"digitduel/internal/admit"
	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/internal/arena/account"
	"digitduel/internal/game"
	"digitduel/internal/store"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestAnAccountsTokensPlayTheSameSeatsAndKeys(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(sample)
		first := in.tokens(p.token)
		equal(in, first, []wire.Token{{ID: first[0].ID, Current: true}})

		phone, now := in.addToken(p.token, `{"label":" Zoe\u0308's phone "}`), in.clock.Now()
		moved := read[wire.MoveResult](p.post("/expressions", `{"expression":"5+1"}`, key, "k"))
		again := p.as(phone.Token).via(in.peer()).post("/expressions", `{"expression":"5+1"}`, key, "k")
		equal(in, []any{again.header.Get("Idempotent-Replayed"), read[wire.MoveResult](again)}, []any{"true", moved})
		equal(in, in.tokens(phone.Token), []wire.Token{{ID: first[0].ID}, {ID: phone.ID, Label: new("Zoë's phone"), CreatedAt: &now, Current: true}})

		in.send("DELETE /v1/me/tokens/"+first[0].ID.String(), in.newToken(), "").is("404 not_found")
		in.send("DELETE /v1/me/tokens/"+first[0].ID.String(), phone.Token, "").is("204")
		in.refuses(p.token)
		in.send("DELETE /v1/me/tokens/"+first[0].ID.String(), phone.Token, "").is("404 not_found")
		equal(in, p.as(phone.Token).match().YourSeats, []int{0, 1})

		in.send("POST /v1/me/tokens", phone.Token, fmt.Sprintf(`{"label":"%065d","minutes":0}`, 0)).blames("label", "minutes")
		in.send("POST /v1/me/tokens", phone.Token, `{"label":"a\u0000","minutes":525601}`).blames("label", "minutes")
		in.send("DELETE /v1/me/tokens/current", phone.Token, "").is("204")
		in.refuses(phone.Token)
	})
}

func TestATokenExpiresForGoodAndMakesRoom(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		own := in.newToken()
		brief := in.addToken(own, `{"minutes":2}`)
		equal(in, *brief.ExpiresAt, in.clock.Now().Add(2*time.Minute))
		for range 40 {
			in.addToken(own, "")
		}
		equal(in, tally(race(10, func(int) answer { return in.send("POST /v1/me/tokens", own, "") })), map[string]int{"201": 8, "409 limit_reached": 2})
		stream := in.openStream("/v1/me/stream", brief.Token)

		in.clock.Advance(2*time.Minute - time.Millisecond)
		equal(in, len(in.tokens(brief.Token)), 50)
		in.clock.Advance(time.Millisecond)
		in.refuses(brief.Token)
		stream.ends()
		equal(in, len(in.tokens(own)), 49)
		in.addToken(own, "")
		start(in.T, in.db, &testkit.Clock{}).refuses(brief.Token) // whose clock is from before the expiry
	})
}

// deafStore loses every notice.
type deafStore struct{ store.Store }

func (deafStore) Listen(ctx context.Context, _ func(), _ func(string)) error {
	<-ctx.Done()
	return ctx.Err()
}

func TestAWithdrawalReachesEveryInstanceAndClosesStreams(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		other := start(in.T, in.db, in.clock, func(c *app.Config, _ *api.Config) { c.Store = deafStore{c.Store} })
		p := in.create(endless)
		kept, room := in.addToken(p.token, "").Token, in.createRoom(p.token, `{"name":"Club"}`)
		var streams []*reader
		for _, at := range []*instance{in, other} {
			for _, path := range []string{"/v1/me/stream", p.path + "/stream", room.path + "/stream"} {
				streams = append(streams, at.openStream(path, p.token))
			}
		}
		lasting := p.as(kept).via(other).follow("")

		in.send("DELETE /v1/me/tokens", kept, "").is("204")
		in.refuses(p.token)
		for _, stream := range streams {
			stream.ends()
		}
		other.refuses(p.token)
		start(in.T, in.db, in.clock).refuses(p.token)
		lasting.until(p.as(kept).play("").Match.Version)
	})
}

// A tokenSpy counts look-ups, and can hold back an instance's news of withdrawals.
type tokenSpy struct {
	store.Store
	lookedUp atomic.Int64
	// uninformed makes it seem that nothing is withdrawn, and cutOff that the database does not answer.
	uninformed, cutOff atomic.Bool
	afterLookUp        atomic.Pointer[func()]
}

func (s *tokenSpy) install(c *app.Config, _ *api.Config) { s.Store, c.Store = c.Store, s }

func (s *tokenSpy) Credentials(ctx context.Context, hashes []account.Hash) (map[account.Hash]account.Credential, error) {
	if s.cutOff.Load() {
		return nil, admit.ErrUnavailable
	}
	s.lookedUp.Add(int64(len(hashes)))
	found, err := s.Store.Credentials(ctx, hashes)
	if then := s.afterLookUp.Swap(nil); then != nil {
		(*then)()
	}
	return found, err
}

func (s *tokenSpy) WithdrawnAfter(ctx context.Context, number int64, limit int) (map[account.Hash]bool, int64, error) {
	if s.cutOff.Load() {
		return nil, 0, admit.ErrUnavailable
	} else if s.uninformed.Load() {
		return nil, 0, nil
	}
	return s.Store.WithdrawnAfter(ctx, number, limit)
}

func TestAWithdrawnTokenDoesNoHarmBeforeAnInstanceKnows(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		spy := &tokenSpy{}
		late := start(in.T, in.db, in.clock, spy.install)
		host := in.createGroup("", `{"name":"App"}`)
		member, leaked := host.admit("u-1", "Ada"), host.via(late).as(in.addToken(host.token, "").Token)
		spy.uninformed.Store(true)
		leaked.ask("GET", "").is("200")
		in.send("DELETE /v1/me/tokens", host.token, "").is("204")

		leaked.ask("GET", "").is("200")
		for _, line := range []string{"POST /v1/me/tokens", "DELETE /v1/me/tokens", "POST /v1/me/erasure"} {
			late.send(line, leaked.token, "").is("401 unauthorized")
		}
		for _, line := range []string{"POST /members/u-1/tokens", "DELETE /members/u-1/tokens", "POST /members/u-1/code", "DELETE /members/u-1", "DELETE"} {
			leaked.ask(line, "").is("401 unauthorized")
		}
		equal(in, []int{len(in.tokens(host.token)), len(in.tokens(member))}, []int{1, 1})
	})
}

func TestARaceOfWithdrawingAndMakingLeavesNoToken(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		other := in.peer()
		for range 10 {
			own := in.newToken()
			leaked := in.addToken(own, "").Token
			answers := race(6, func(i int) answer {
				if i == 3 {
					return in.send("DELETE /v1/me/tokens", own, "").is("204")
				}
				return other.send("POST /v1/me/tokens", leaked, "")
			})
			equal(in, len(in.tokens(own)), 1)
			for _, a := range answers {
				if a.status == http.StatusCreated {
					in.refuses(read[wire.IssuedToken](a).Token)
				}
			}
		}
	})
}

func TestALookUpThatAWithdrawalOvertakesIsNotRemembered(t *testing.T) {
	t.Parallel()
	spy := &tokenSpy{}
	in := onAnyStore(t, spy.install)
	own := in.newToken()
	leaked := in.addToken(own, "").Token
	withdrawer, _ := game.OwnerOf(own)
	spy.afterLookUp.Store(new(func() {
		equal(t, in.app.Accounts.WithdrawOthers(t.Context(), account.OwnCredential(account.Hash(withdrawer))), nil)
	}))
	in.send("GET /v1/matches", leaked, "").is("200")
	in.refuses(leaked)
}

func TestAWithdrawalAfterAFailoverIsNotMissed(t *testing.T) {
	t.Parallel()
	in := onSQLite(t)
	other, tokens := start(t, in.db, in.clock), []string{in.newToken(), in.newToken()}
	loseChanges := in.db.Snapshot(in)
	for _, token := range tokens {
		other.send("GET /v1/matches", token, "").is("200")
		loseChanges()
		in.send("DELETE /v1/me/tokens/current", token, "").is("204")
		other.comesToRefuse(token)
	}
}

func TestATokenThatAnInstanceMadeCostsItNoLookUpAndCanStillBeWithdrawn(t *testing.T) {
	t.Parallel()
	spy := &tokenSpy{}
	in := onAnyStore(t, spy.install)
	other := start(t, in.db, in.clock)
	var tokens []string
	testkit.Eventually(t, "new tokens are used without a look-up", func() bool { // which needs a recent poll
		spy.lookedUp.Store(0)
		tokens = []string{in.newToken(), in.create(endless).token}
		for _, token := range tokens {
			in.send("GET /v1/matches", token, "").is("200")
		}
		return spy.lookedUp.Load() == 0
	})
	for _, token := range tokens {
		other.send("DELETE /v1/me/tokens/current", token, "").is("204")
		in.comesToRefuse(token)
	}
}

func TestTokensAreRememberedUntilTheDatabaseIsAway(t *testing.T) {
	t.Parallel()
	spy := &tokenSpy{}
	in := onAnyStore(t, spy.install)
	foreign, _ := game.NewToken()
	stranger, _ := game.NewToken()
	p := in.createWith(foreign, endless)
	stream := p.follow("")
	for range 20 {
		p.play("")
	}
	if n := spy.lookedUp.Load(); n < 1 || n > 5 { // more than one only if the machine stalls the poll
		t.Errorf("the token was looked up %d times", n)
	}

	spy.cutOff.Store(true)
	in.send("GET /v1/matches", stranger, "").is("503 unavailable")
	testkit.Eventually(t, "what is remembered is no longer trusted", func() bool { return p.get("").status == http.StatusServiceUnavailable })
	in.send("POST /v1/expressions/check", stranger, `{"expression":"1"}`).is("200")
	in.send("POST /v1/expressions/solve", stranger, `{"digits":[1],"target":1}`).is("200")
	in.send("POST /v1/decks/score", stranger, example(t, "deck.txt")).is("200")
	spy.cutOff.Store(false)
	stream.until(p.play("").Match.Version)
}

func TestATokenThatEndsWhileItsBodyArrivesIsRefused(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	token := in.newToken()
	body, send := io.Pipe()
	request := in.request("POST /v1/matches", token, "", "Expect", "100-continue")
	request.Body, request.ContentLength = body, int64(len(sample))
	a := in.do(request.WithContext(httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{Got100Continue: func() {
		in.send("POST /v1/me/erasure", token, "").is("202")
		_, _ = io.WriteString(send, sample)
		_ = send.Close()
	}})))
	a.is("401 unauthorized")
}

func TestAServerCanClosePublicPlay(t *testing.T) {
	t.Parallel()
	equal(t, read[wire.Site](onAnyStore(t).send("GET /v1/site", "", "")), wire.Site{PublicPlay: true})
	in := onAnyStore(t, func(_ *app.Config, c *api.Config) { c.NoPublicPlay, c.PrivacyURL = true, "https://example.com/privacy" })
	equal(t, read[wire.Site](in.send("GET /v1/site", "", "")), wire.Site{PrivacyURL: new("https://example.com/privacy")})
	alan := in.newUser("Alan")
	for _, line := range []string{"PUT /v1/queue", "DELETE /v1/queue", "GET /v1/leaderboard", "POST /v1/daily", "GET /v1/daily"} {
		in.send(line, alan.token, "").is("403 not_allowed")
	}
	_, betty, cy, _ := in.startRoom("")
	betty.beats(cy)
}
