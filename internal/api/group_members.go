package api

import (
	"net/http"

	"github.com/google/uuid"

	"digitduel/internal/arena/group"
	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
)

// ofMember passes on the group and the external id in the path.
func ofMember(h func(*call, group.MemberKey) error) handler {
	return inGroup(func(c *call, id uuid.UUID) error {
		return h(c, group.MemberKey{GroupID: id, ExternalID: c.pathText("external_id")})
	})
}

func (a *api) putGroupMember(c *call, key group.MemberKey) error {
	var request wire.GroupMemberRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	return c.groupMember(a.Groups.PutMember(c.r.Context(), c.credential, key, request.Name))
}

func (c *call) groupMember(m group.Member, err error) error {
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, showGroupMember(m))
}

func (a *api) listGroupMembers(c *call, id uuid.UUID) error {
	after, limit, err := c.page(uuid.Nil)
	if err != nil {
		return err
	}
	members, err := a.Groups.Members(c.r.Context(), c.credential, id, after, limit+1)
	if err != nil {
		return err
	}
	members, cursor := cutPage(members, limit, func(m group.Member) uuid.UUID { return m.ID })
	c.w.Header().Set("Cache-Control", "no-store") // it has their codes
	return c.reply(http.StatusOK, wire.GroupMemberPage{Members: each(members, showGroupMember), NextCursor: cursor})
}

func (a *api) eraseGroupMember(c *call, key group.MemberKey) error {
	return c.accepted(a.Groups.EraseMember(c.r.Context(), c.credential, key))
}

func (a *api) exportGroupMember(c *call, key group.MemberKey) error {
	m, err := a.Groups.Member(c.r.Context(), c.credential, key)
	if err != nil {
		return err
	}
	return a.export(c, m.Account)
}

func (a *api) addGroupMemberToken(c *call, key group.MemberKey) error {
	var request wire.MemberTokenRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	return c.issued(a.Groups.IssueToken(c.r.Context(), c.credential, key, request.Minutes))
}

func (a *api) signOutGroupMember(c *call, key group.MemberKey) error {
	return c.noContent(a.Groups.SignOut(c.r.Context(), c.credential, key))
}

func (a *api) renewGroupMemberCode(c *call, key group.MemberKey) error {
	if err := c.decode(&struct{}{}); err != nil {
		return err
	}
	return c.groupMember(a.Groups.RenewCode(c.r.Context(), c.credential, key))
}

func (a *api) signIn(c *call) error {
	var request wire.SignInRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	issued, g, err := a.Groups.SignIn(c.r.Context(), request.Code)
	if err != nil {
		return err
	}
	return c.reply(http.StatusCreated, wire.SignIn{Token: issued.Secret, ExpiresAt: issued.ExpiresAt, Group: showGroup(g, rules.Nobody)})
}
