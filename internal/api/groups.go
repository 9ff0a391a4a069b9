package api

import (
	"net/http"

	"github.com/google/uuid"

	"digitduel/internal/arena/group"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

func (a *api) createGroup(c *call) error {
	if err := c.requireTokenForKey(); err != nil {
		return err
	}
	var request wire.CreateGroupRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	c.ensureToken()
	var faults refusal.Faults
	key := c.caller(&faults).Key
	if faults != nil {
		return faults.Err()
	}
	g, replayed, err := a.Groups.Create(c.r.Context(), c.credential, key, request.Name, or(request.Strangers, false))
	if err != nil {
		return err
	}
	c.w.Header().Set("Location", "/v1/groups/"+g.ID.String())
	return c.replyTo(replayed, http.StatusCreated, wire.GroupEntry{Group: showGroup(g, c.who.Owner), Token: c.token})
}

func (a *api) listGroups(c *call) error {
	before, limit, err := c.page(uuid.Max)
	if err != nil {
		return err
	}
	groups, err := a.Groups.List(c.r.Context(), c.who.Owner, before, limit+1)
	if err != nil {
		return err
	}
	var page wire.GroupPage
	groups, page.NextCursor = cutPage(groups, limit, func(g group.Group) uuid.UUID { return g.ID })
	page.Groups = each(groups, func(g group.Group) wire.Group { return showGroup(g, c.who.Owner) })
	return c.reply(http.StatusOK, page)
}

func (a *api) getGroup(c *call, id uuid.UUID) error {
	return c.group(a.Groups.Read(c.r.Context(), c.credential, id))
}

func (a *api) updateGroup(c *call, id uuid.UUID) error {
	var request wire.UpdateGroupRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	return c.group(a.Groups.Update(c.r.Context(), c.credential, id, request.Name, request.Strangers))
}

func (c *call) group(g group.Group, err error) error {
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, showGroup(g, c.who.Owner))
}

func (a *api) deleteGroup(c *call, id uuid.UUID) error {
	return c.accepted(a.Groups.Delete(c.r.Context(), c.credential, c.who.Operator, id))
}

func (a *api) createGroupMatch(c *call, id uuid.UUID) error {
	var request wire.GroupMatchRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	var faults refusal.Faults
	key := c.caller(&faults).Key
	if faults != nil {
		return faults.Err()
	}
	setup := game.Setup{Players: request.Members, Bots: readBots(request.Bots), Options: readOptions(request.Rules, rules.Defaults()), Seed: request.Seed}
	o, err := a.Groups.Arrange(c.r.Context(), c.credential, key, id, setup)
	if err != nil {
		return err
	}
	c.w.Header().Set("Location", "/v1/matches/"+o.Match.ID.String())
	return c.replyTo(o.Replayed, http.StatusCreated, c.view(o.Match).update(o.Events))
}

func (a *api) listGroupResults(c *call, id uuid.UUID) error {
	var faults refusal.Faults
	query := c.query(&faults)
	after, limit := or(number(&faults, "after", query.Get("after"), 0, maxSeq), 0), pageLimit(&faults, query)
	if faults != nil {
		return faults.Err()
	}
	results, err := a.Groups.Results(c.r.Context(), c.credential, id, after, limit+1)
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, wire.GroupResultPage{Results: each(results[:min(len(results), limit)], showResult), HasMore: len(results) > limit})
}
