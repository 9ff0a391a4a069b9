package api

import (
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"
	"github.com/google/uuid"

	"digitduel/internal/reason"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

// A long game's review takes as much CPU as hundreds of moves, so only a few are made at once.
const (
	maxReviews           = 16
	maxReviewsPerAddress = 1
)

var errNoReviewSlot = refusal.New(refusal.Unavailable, reason.Unavailable("The server is busy with other reviews. Try again shortly."))

func (a *api) reviewGame(c *call, id uuid.UUID) error {
	review, err := a.makeReview(c, id)
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, review)
}

// makeReview frees its slot before the answer is sent, which a client may be slow to read.
func (a *api) makeReview(c *call, id uuid.UUID) (wire.Review, error) {
	release, err := c.awaitSlot(a.reviews)
	if err != nil {
		return wire.Review{}, errNoReviewSlot
	}
	defer release()
	number, _ := strconv.Atoi(chi.URLParam(c.r, "game")) // a malformed number is a 404, like game 0
	review, err := a.Game.Review(c.r.Context(), id, c.who, number)
	if err != nil {
		return wire.Review{}, err
	}
	return c.view(review.Match).review(review), nil
}
