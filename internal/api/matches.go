package api

import (
	"context"
	"net/http"
	"strings"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

func (a *api) createToken(c *call) error {
	token, _ := a.Accounts.NewAccount()
	return c.reply(http.StatusCreated, wire.NewToken{Token: token})
}

func (a *api) createMatch(c *call) error {
	if err := c.requireTokenForKey(); err != nil {
		return err
	}
	var request wire.CreateMatchRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	c.ensureToken()
	var faults refusal.Faults
	setup := game.Setup{
		Players:   request.Players,
		Bots:      readBots(request.Bots),
		OpenSeats: or(request.OpenSeats, 0),
		Options:   readOptions(request.Rules, rules.Defaults()),
		Seed:      request.Seed,
	}
	if setup.OpenSeats > 0 {
		if err := c.meetStrangers(); err != nil {
			return err
		}
	}
	caller := c.caller(&faults)
	if faults != nil {
		setup.Check(&faults) // to tell them all at once
		return faults.Err()
	}
	outcome, err := a.Game.Create(c.r.Context(), caller, setup)
	if err != nil {
		return err
	}
	return c.entered(outcome)
}

func readBots(levels []wire.BotLevel) []rules.Level {
	return each(levels, func(level wire.BotLevel) rules.Level { return rules.Level(level) })
}

// entered answers someone who has created or joined a match.
func (c *call) entered(o game.Outcome) error {
	v := c.view(o.Match)
	c.w.Header().Set("Location", "/v1/matches/"+o.Match.ID.String())
	return c.replyTo(o.Replayed, http.StatusCreated, wire.Entry{Match: v.match(), Events: v.events(o.Events), Token: c.token})
}

func (a *api) getMatch(c *call, id uuid.UUID) error {
	outcome, err := a.Game.Read(c.r.Context(), id, c.who, 0, 0)
	if err != nil {
		return err
	}
	v := c.view(outcome.Match)
	c.w.Header().Set("ETag", v.etag())
	if c.hasETag(v.etag()) {
		c.w.WriteHeader(http.StatusNotModified)
		return nil
	}
	return c.reply(http.StatusOK, v.match())
}

// hasETag compares weakly, since a proxy that compresses marks the tag as weak.
func (c *call) hasETag(etag string) bool {
	for tag := range strings.SplitSeq(strings.Join(c.r.Header["If-None-Match"], ","), ",") {
		tag = strings.TrimPrefix(strings.TrimSpace(tag), "W/")
		if tag == etag || tag == "*" {
			return true
		}
	}
	return false
}

func (a *api) listEvents(c *call, id uuid.UUID) error {
	var faults refusal.Faults
	query := c.query(&faults)
	after, limit := or(number(&faults, "after", query.Get("after"), 0, maxSeq), 0), pageLimit(&faults, query)
	if faults != nil {
		return faults.Err()
	}
	page, err := a.Game.Read(c.r.Context(), id, c.who, after, limit)
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, wire.EventPage{Events: c.view(page.Match).events(page.Events), HasMore: after+limit < page.Match.Version})
}

func (a *api) listMatches(c *call) error {
	var faults refusal.Faults
	query := c.query(&faults)
	limit, status := pageLimit(&faults, query), checkStatus(&faults, query.Get("status"), rules.Waiting, rules.Active, rules.Finished)
	before := readCursor(&faults, query.Get("cursor"))
	if faults != nil {
		return faults.Err()
	}
	// One more than the page tells whether another follows.
	matches, err := a.Game.List(c.r.Context(), game.MatchFilter{Owner: c.who.Owner, Status: status, Before: before, Limit: limit + 1})
	if err != nil {
		return err
	}
	var page wire.MatchPage
	matches, page.NextCursor = cutPage(matches, limit, func(m *game.Match) uuid.UUID { return m.ID })
	page.Matches = each(matches, func(m *game.Match) wire.Match { return c.view(m).match() })
	return c.reply(http.StatusOK, page)
}

func (a *api) deleteMatch(c *call, id uuid.UUID) error {
	return c.noContent(a.Game.Delete(c.r.Context(), id, c.who))
}

func (a *api) removePlayer(c *call, id uuid.UUID) error {
	return plainChange(func(ctx context.Context, id uuid.UUID, caller game.Caller) (game.Outcome, error) {
		var faults refusal.Faults
		status := checkStatusGuard(&faults, new(c.query(&faults).Get("status")))
		if faults != nil {
			return game.Outcome{}, faults.Err()
		}
		return a.Game.RemovePlayer(ctx, id, caller, c.pathID("player_id"), status)
	})(c, id)
}

// plainChange handles a change that has nothing in its body.
func plainChange(change func(context.Context, uuid.UUID, game.Caller) (game.Outcome, error)) func(*call, uuid.UUID) error {
	return func(c *call, id uuid.UUID) error {
		if err := c.decode(&struct{}{}); err != nil {
			return err
		}
		var faults refusal.Faults
		caller := c.caller(&faults)
		if faults != nil {
			return faults.Err()
		}
		return c.changed(change(c.r.Context(), id, caller))
	}
}

func (a *api) cancel(c *call, id uuid.UUID) error {
	var request wire.CancelRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	var faults refusal.Faults
	caller, status := c.caller(&faults), checkStatusGuard(&faults, request.Status)
	if faults != nil {
		return faults.Err()
	}
	return c.changed(a.Game.Cancel(c.r.Context(), id, caller, status))
}

func (c *call) changed(o game.Outcome, err error) error {
	if err != nil {
		return err
	}
	return c.replyTo(o.Replayed, http.StatusOK, c.view(o.Match).update(o.Events))
}
