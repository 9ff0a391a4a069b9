// Package group is a list of people for whom one account vouches, such as an app's users or a
// class. Its host names them, lets them in, arranges their matches and reads the results.
package group

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

const (
	// maxHosted groups may have the same host.
	maxHosted     = 100
	maxExternalID = 128
)

// A Group is as one account sees it.
type Group struct {
	ID          uuid.UUID
	Name        string
	Host        rules.Owner
	Strangers   bool // its members may meet people outside it
	MemberCount int
	CreatedAt   time.Time

	You Membership // zero unless that account is a member
}

// A Membership is what the host calls a member.
type Membership struct {
	ExternalID, Name string
}

// A Member is an account that the host has made. It has no first token, and its tokens always expire.
type Member struct {
	Membership
	ID        uuid.UUID // orders the group's members
	GroupID   uuid.UUID
	Account   rules.Owner
	Code      string    // empty until the host asks for one
	UserID    uuid.UUID // is not changed through the member
	CreatedAt time.Time
}

func checkExternalID(faults *refusal.Faults, field, id string) {
	if length := utf8.RuneCountInString(id); !utf8.ValidString(id) {
		faults.Add(field, reason.Unprintable("must be UTF-8"))
	} else if length < 1 || length > maxExternalID {
		faults.Length(field, length, maxExternalID)
	} else if strings.ContainsFunc(id, unicode.IsControl) {
		faults.Add(field, reason.Unprintable("must not have control characters"))
	}
}

var (
	// ErrNotFound says that there is no such group, or none for this caller.
	ErrNotFound = refusal.New(refusal.NotFound, reason.NoGroup("There is no such group."))
	// ErrNoMember says that no member has the external id.
	ErrNoMember = refusal.New(refusal.NotFound, reason.NoSuchPlayer("The group has no such member."))
	// ErrNoCode says that no member has the code.
	ErrNoCode = refusal.New(refusal.NotFound, reason.WrongSignInCode("Nobody signs in with that code."))
)
