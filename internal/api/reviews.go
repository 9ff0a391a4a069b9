package api

import (
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"
	"github.com/google/uuid"
)

func (a *api) reviewGame(c *call, id uuid.UUID) error {
	number, _ := strconv.Atoi(chi.URLParam(c.r, "game")) // a malformed number is a 404, like game 0
	review, err := a.Game.Review(c.r.Context(), id, number)
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, c.view(review.Match).review(review))
}
