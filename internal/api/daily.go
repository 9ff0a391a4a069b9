package api

import (
	"net/http"

	"digitduel/internal/arena/daily"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

func (a *api) beginDaily(c *call) error {
	if err := c.decode(&struct{}{}); err != nil {
		return err
	}
	o, err := a.Daily.Begin(c.r.Context(), c.who.Owner)
	if err != nil {
		return err
	}
	status := http.StatusOK
	if o.Events != nil {
		status = http.StatusCreated
		c.w.Header().Set("Location", "/v1/matches/"+o.Match.ID.String())
	}
	return c.reply(status, c.view(o.Match).update(o.Events))
}

func (a *api) getDaily(c *call) error {
	var faults refusal.Faults
	query := c.query(&faults)
	day, ok := daily.ParseDay(query.Get("date"))
	if !ok && day != "" {
		faults.Add("date", reason.InvalidValue("must be a date such as 2026-12-25, not %.32q", day))
	}
	limit := pageLimit(&faults, query)
	if faults != nil {
		return faults.Err()
	}
	ranking, err := a.Daily.Ranking(c.r.Context(), c.who.Owner, day, limit)
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, showRanking(ranking))
}
