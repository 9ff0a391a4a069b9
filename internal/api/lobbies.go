package api

import (
	"net/http"

	"digitduel/internal/wire"
)

func (a *api) getLobby(c *call) error {
	lobby, err := a.Game.Lobby(c.r.Context(), c.pathText("code"), c.who.Owner)
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, c.view(lobby.Match).match())
}

func (a *api) joinLobby(c *call) error {
	var request wire.JoinRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	c.ensureToken()
	outcome, err := a.Game.Join(c.r.Context(), c.pathText("code"), c.who, request.Name)
	if err != nil {
		return err
	}
	return c.entered(outcome)
}
