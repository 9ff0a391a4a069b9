package api

import (
	"net/http"

	contract "digitduel/api"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

func health(c *call) error {
	c.w.Header().Set("Cache-Control", "no-store")
	return c.reply(http.StatusOK, wire.Health{Status: "ok"})
}

func (a *api) readiness(c *call) error {
	if err := a.Uptime.Ready(); err != nil {
		return refusal.New(refusal.Unavailable, reason.Unavailable("This instance cannot commit to its database. Its log has the cause."))
	}
	return health(c)
}

func serveContract(c *call) error {
	c.w.Header().Set("Content-Type", "application/yaml")
	_, _ = c.w.Write(contract.Contract)
	return nil
}

func (a *api) getSite(c *call) error {
	c.w.Header().Set("Cache-Control", "no-cache")
	return c.reply(http.StatusOK, wire.Site{PublicPlay: !a.NoPublicPlay, PrivacyURL: orNull(a.PrivacyURL)})
}
