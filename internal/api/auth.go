package api

import (
	"net/http"
	"strings"

	"digitduel/internal/arena/account"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// This file finds out who is calling. A route names the least that it needs to know.

// unverified only checks that a token is well formed, for a route that makes no use of it and so needs no database.
func (a *api) unverified(h handler) http.HandlerFunc {
	return a.handle(func(c *call) error {
		if _, err := c.readToken(); err != nil {
			return err
		}
		return h(c)
	})
}

// anyone lets in a caller with no token, but not one whose token is malformed or has ended.
func (a *api) anyone(h handler) http.HandlerFunc {
	return a.handle(func(c *call) error {
		hash, err := c.readToken()
		if err == nil && c.token != "" {
			c.credential, err = a.Accounts.Verify(c.r.Context(), hash)
		}
		if err != nil {
			return err
		}
		c.who = game.Caller{Owner: c.credential.Account, GroupID: c.credential.GroupID}
		return h(c)
	})
}

func (a *api) withToken(h handler) http.HandlerFunc {
	return a.anyone(func(c *call) error {
		if c.token == "" {
			return refusal.New(refusal.Unauthorized, reason.Unauthorized("This needs a token: send Authorization: Bearer dd_…."))
		}
		return h(c)
	})
}

func (c *call) readToken() (none account.Hash, _ error) {
	header := c.w.Header()
	header.Add("Vary", "Authorization")
	header.Set("Cache-Control", "private, no-cache")
	values := c.r.Header["Authorization"]
	if len(values) == 0 {
		return none, nil
	}
	scheme, token, _ := strings.Cut(values[0], " ")
	c.token = strings.TrimSpace(token)
	hash, ok := game.OwnerOf(c.token)
	if !ok || !strings.EqualFold(scheme, "Bearer") || len(values) > 1 {
		return none, refusal.New(refusal.Unauthorized, reason.Unauthorized("The Authorization header must be Bearer and a token, which is dd_ and 43 more characters."))
	}
	return account.Hash(hash), nil
}

// verifyAgain follows a wait whose length the client chooses, in which its token may have ended.
func (c *call) verifyAgain() error {
	if c.who.Owner == rules.Nobody {
		return nil
	}
	_, err := c.api.Accounts.Verify(c.r.Context(), c.credential.Hash)
	return err
}

// ensureToken gives a caller who came without a token a new one.
func (c *call) ensureToken() {
	if c.token == "" {
		c.token, c.credential = c.api.Accounts.NewAccount()
		c.who.Owner = c.credential.Account
	}
}

// introduce learns a member's name, and whether they may meet strangers. It reads nothing for anyone else.
func (c *call) introduce() (err error) {
	c.who, err = c.api.Groups.Introduce(c.r.Context(), c.who)
	return err
}

// introduced is for a route on which a member may take a name among other people.
func introduced(h handler) handler {
	return func(c *call) error {
		if err := c.introduce(); err != nil {
			return err
		}
		return h(c)
	}
}

// amongStrangers is for a route that is only for meeting people outside any group.
func amongStrangers(h handler) handler {
	return func(c *call) error {
		if err := c.meetStrangers(); err != nil {
			return err
		}
		return h(c)
	}
}

func (c *call) meetStrangers() error {
	if err := c.introduce(); err != nil {
		return err
	}
	return game.MayMeetStrangers(c.who)
}

// publicPlay is for a route that a server can close.
func (a *api) publicPlay(h handler) handler {
	if !a.NoPublicPlay {
		return h
	}
	return func(*call) error {
		return refusal.New(refusal.NotAllowed, reason.NoPublicPlay("This server has no rated queue, leaderboard or daily challenge."))
	}
}
