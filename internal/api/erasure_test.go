package api_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// dumpLacks checks the whole database.
func (in *instance) dumpLacks(texts ...string) {
	in.Helper()
	dump := in.db.Contents(in)
	for _, text := range texts {
		if strings.Contains(dump, text) {
			in.Errorf("the database still has %q", text)
		}
	}
}

func TestAnErasureLeavesNothingOfAPersonAndAllOfTheirOpponents(t *testing.T) {
	t.Parallel()
	const phone = "7700900123"
	onBothStores(t, func(in *instance) {
		gone, betty := in.newUser("Zebedee user"), in.newUser("Betty")
		phoneToken := in.addToken(gone.token, `{"label":"Zebedee's phone"}`).Token
		in.send("PATCH /v1/users/"+gone.id.String(), operatorToken, `{"name":"Zebedee renamed"}`).is("200")
		write := func(p player) {
			for _, text := range []string{"call " + phone, phone, fmt.Sprint(p.match().Players[p.match().YourSeats[0]].Hand[0], " = ", phone)} {
				if m := p.match(); !slices.Contains(m.ToMove, m.YourSeats[0]) {
					p.as(betty.token).play("Betty's own words")
				}
				p.post("/expressions", fmt.Sprintf(`{"expression":%q}`, text), key, text).is("200")
			}
		}
		rated := gone.meets(betty).dealt()
		write(rated)
		rated.resign()
		daily := gone.winsDaily()

		ownRoom, otherRoom := in.createRoom(gone.token, `{"name":"Zebedee's room"}`), in.createRoom("", `{"name":"Club"}`)
		var inRooms []player
		for _, host := range []visitor{ownRoom, otherRoom} {
			host.ask("POST /start", "").is("200")
			inRooms = append(inRooms, host.joinWith(betty.token, "Betty").beats(host.joinWith(gone.token, "Zebedee member")))
		}
		otherRoom.ask("POST /finish", "").is("200")

		alone := in.createWith(gone.token, `{"players":["Zebedee A","Zebedee B"],"bots":["easy"]}`)
		guest := in.createWith(betty.token, `{"players":["Betty"],"open_seats":2}`)
		guest.joining(gone.token, "Zebedee guest").is("201")
		cy := guest.invite("Cy")
		hosted := in.enter(read[wire.Entry](in.send("POST /v1/matches", gone.token, `{"players":["Zebedee host"],"open_seats":1}`, key, "k")))
		hosted.joining(betty.token, "Betty").is("201")
		write(hosted)
		left, waiting := in.createWith(betty.token, `{"open_seats":2}`), in.createWith(betty.token, `{"open_seats":3}`)
		left.joining(gone.token, "Zebedee left").is("201")
		left.as(gone.token).resign()
		waiting.joining(gone.token, "Zebedee waits").is("201")
		ownLobby := in.createWith(gone.token, `{"players":["Zebedee lobby"],"open_seats":2}`)
		ownLobby.joining(betty.token, "Betty").is("201")

		before, etag := betty.me(), rated.as("").get("").header.Get("ETag")
		const digests = `events where request is not null and type <> 'player_joined'`
		equal(in, []any{strings.Contains(in.db.Contents(in), phone), in.count(digests)}, []any{true, 7})
		in.peer().send("POST /v1/me/erasure", phoneToken, "").is("202")
		in.send("POST /v1/me/erasure", gone.token, "").is("401 unauthorized")
		in.finishErasures()
		in.dumpLacks("Zebedee", phone)
		equal(in, in.count(digests), 0)
		owner, _ := game.OwnerOf(gone.token)
		equal(in, strings.Count(in.db.Contents(in), fmt.Sprintf("%x", owner))-in.count(`recent_changes where token_hash = `+in.db.Bytes(owner[:])), 1)
		in.refuses(gone.token, phoneToken)

		equal(in, []any{betty.me(), otherRoom.standings(), betty.daily("").Finishers}, []any{before, []string{"1 Betty 2"}, 0})
		for _, path := range []string{"/v1/users/" + gone.id.String(), ownRoom.path, inRooms[0].path, alone.path, daily.path} {
			in.send("GET "+path, "", "").is("404 not_found")
		}
		rated.as("").get("", "If-None-Match", etag).is("200")
		for _, p := range []player{rated, hosted} {
			p = p.as(betty.token)
			equal(in, []any{names(p.match()), p.match().Winners}, []any{[]string{"Former player", "Betty"}, []int{1}})
			equal(in, strings.Contains(string(p.get("/events").body), "Betty's own words"), true)
		}
		hosted.as(betty.token).post("/rematch", "").is("409 too_few_players")
		equal(in, []any{names(waiting.match()), waiting.match().Status, *ownLobby.as("").match().FinishReason}, []any{[]string(nil), wire.StatusWaiting, "cancelled"})
		equal(in, only[wire.PlayerLeftEvent](left.events())[0].Name, "Former player")

		equal(in, []any{names(guest.match()), guest.match().Status}, []any{[]string{"Betty", "Former player", "Cy"}, wire.StatusActive})
		cy.resign()
		equal(in, read[wire.Update](guest.post("/rematch", "")).Match.OpenSeats, 1)
	}, withOperator)
}

func TestTheLastPassOfAnErasureFindsWhatCameLate(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		gone := in.newUser("Zebedee")
		owner, _ := game.OwnerOf(gone.token)
		in.send("POST /v1/me/erasure", gone.token, "").is("202")
		testkit.Eventually(in, "the first pass is over", func() bool { return in.count(`accounts where erasure_due > erased_at`) == 1 })
		in.dumpLacks("Zebedee")

		// These stand for requests that another instance had already let in.
		_, err := in.app.Game.Create(in.Context(), game.Caller{Owner: owner}, game.Setup{Players: []string{"Zebedee", "Zeb"}, Options: rules.Defaults()})
		equal(in, err, nil)
		_, err = in.app.Users.SetName(in.Context(), game.Caller{Owner: owner}, "Zebedee")
		equal(in, err, nil)
		in.finishErasures()
		in.dumpLacks("Zebedee")
	})
}

func TestAnErasureResignsMatchesThatStillCountForOpponents(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		gone, betty := in.newUser("Zebedee"), in.newUser("Betty")
		host := in.createRoom("", `{"name":"Club"}`)
		host.ask("POST /start", "").is("200")
		host.joinWith(gone.token, "Zebedee").meets(host.joinWith(betty.token, "Betty"))
		gone.meets(betty)
		gone.beginDaily()
		in.send("POST /v1/me/erasure", gone.token, "").is("202")
		testkit.Eventually(in, "the opponent has both wins", func() bool {
			return betty.me().Wins == 1 && slices.Equal(host.standings(), []string{"1 Betty 2"})
		})
		in.finishErasures()
		in.dumpLacks("Zebedee")

		in.send("POST /v1/me/erasure", betty.token, "").is("202")
		in.finishErasures()
		equal(in, []int{in.count(`matches where kind = 'rated'`), in.count(`matches where kind = 'room'`)}, []int{0, 1})
	})
}

func TestAnExportHasAllOfAnAccountAsItSeesIt(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		empty := read[wire.Export](in.send("GET /v1/me/export", in.newToken(), ""))
		equal(in, []any{empty.User, len(empty.Tokens), len(empty.Matches)}, []any{(*wire.User)(nil), 1, 0})

		alan, betty := in.newUser("Alan"), in.newUser("Betty")
		rated := betty.meets(alan).dealt()
		rated.play("call me")
		rated.resign()
		daily := alan.winsDaily()
		hidden := in.createWith(alan.token, `{"players":["Alan"],"open_seats":1,"rules":{"hidden_hands":true}}`)
		hidden.invite("Cy")
		long := in.createWith(alan.token, `{"players":["Alan"],"bots":["easy","easy","easy","easy","easy","easy","easy"],"rules":{"wins_needed":9}}`)
		for long.match().Version <= game.MaxPage {
			long.play("")
		}
		for range 50 {
			in.createWith(alan.token, sample)
		}
		for range 6 {
			in.createRoom("", `{"name":"Club"}`).joinWith(alan.token, "Al")
		}
		host := in.createGroup(alan.token, `{"name":"App"}`)

		a := in.send("GET /v1/me/export", alan.token, "")
		got, me := read[wire.Export](a), alan.me()
		equal(in, a.header.Get("Content-Disposition"), `attachment; filename="digitduel-export.json"`)
		equal(in, []any{*got.User, got.Ratings, got.Tokens, got.Rooms, got.Groups}, []any{
			me, me.Recent, in.tokens(alan.token), read[wire.RoomPage](in.send("GET /v1/rooms", alan.token, "")).Rooms, []wire.Group{read[wire.Group](host.ask("GET", ""))},
		})
		own := alan.daily("")
		equal(in, got.Attempts, []wire.ExportedAttempt{{Date: own.Date, MatchID: own.You.MatchID, Turns: own.You.Turns, Milliseconds: own.You.Milliseconds}})
		equal(in, len(got.Matches), 54)
		for i, p := range []player{long, hidden, daily, rated.as(alan.token)} {
			equal(in, got.Matches[50+i], wire.Update{Match: p.match(), Events: p.events()})
		}

		byOperator := read[wire.Export](in.send("GET /v1/users/"+alan.id.String()+"/export", operatorToken, ""))
		got.Tokens[0].Current = false
		equal(in, byOperator, got)
	}, withOperator)
}

type failingListStore struct{ store.Store }

func (s failingListStore) List(ctx context.Context, filter game.MatchFilter) ([]*game.Match, error) {
	if filter.Before != uuid.Max {
		return nil, admit.ErrUnavailable
	}
	return s.Store.List(ctx, filter)
}

func TestAnExportThatFailsCannotPassForAWholeOne(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, func(c *app.Config, _ *api.Config) { c.Store = failingListStore{c.Store} })
	token := in.create(sample).token
	in.send("GET /v1/me/export", token, "").is("503 unavailable")
	for range 40 { // so that a part has been sent
		in.createWith(token, sample)
	}
	_, err := testkit.Caller{URL: in.url, Token: token}.Send(t.Context(), "GET /v1/me/export", nil)
	equal(t, errors.Is(err, io.ErrUnexpectedEOF), true)
}
