package api

import (
	"net/http"
	"net/url"

	"github.com/go-chi/chi/v5"

	"digitduel/internal/wire"
)

func (a *api) getLobby(c *call) error {
	lobby, err := a.Game.Lobby(c.r.Context(), c.joinCode(), c.owner)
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
	outcome, err := a.Game.Join(c.r.Context(), c.joinCode(), c.owner, request.Name)
	if err != nil {
		return err
	}
	return c.entered(outcome)
}

// joinCode is the code in the path, which chi leaves encoded if the client did not
// encode it in the usual way.
func (c *call) joinCode() string {
	code, _ := url.PathUnescape(chi.URLParam(c.r, "code")) // what cannot be decoded is no code
	return code
}
