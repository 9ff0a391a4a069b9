package api

import (
	"net/http"

	"digitduel/internal/arena/account"
	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
)

func (a *api) addToken(c *call) error {
	var request wire.TokenRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	return c.issued(a.Accounts.Issue(c.r.Context(), c.credential, or(request.Label, ""), request.Minutes))
}

func (c *call) issued(t account.Issued, err error) error {
	if err != nil {
		return err
	}
	return c.reply(http.StatusCreated, wire.IssuedToken{
		ID: t.Hash.ID(), Token: t.Secret, Label: orNull(t.Label), CreatedAt: t.CreatedAt, ExpiresAt: orNull(t.ExpiresAt),
	})
}

func (a *api) listTokens(c *call) error {
	tokens, err := a.Accounts.Tokens(c.r.Context(), c.who.Owner)
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, wire.TokenList{Tokens: each(tokens, c.showToken)})
}

func (c *call) showToken(t account.Token) wire.Token {
	return wire.Token{
		ID: t.Hash.ID(), Label: orNull(t.Label), CreatedAt: orNull(t.CreatedAt), ExpiresAt: orNull(t.ExpiresAt), Current: t.Hash == c.credential.Hash,
	}
}

func (a *api) withdrawToken(c *call) error {
	id := c.pathID("id")
	if c.pathText("id") == "current" {
		id = c.credential.Hash.ID()
	}
	return c.noContent(a.Accounts.Withdraw(c.r.Context(), c.credential, id))
}

func (a *api) withdrawOtherTokens(c *call) error {
	return c.noContent(a.Accounts.WithdrawOthers(c.r.Context(), c.credential))
}

func (a *api) exportMe(c *call) error { return a.export(c, c.who.Owner) }
func (a *api) eraseMe(c *call) error  { return a.erase(c, c.who.Owner) }

func (a *api) erase(c *call, owner rules.Owner) error {
	if err := c.decode(&struct{}{}); err != nil {
		return err
	}
	return c.accepted(a.Accounts.Erase(c.r.Context(), c.credential, owner))
}
