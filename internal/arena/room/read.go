package room

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// maxReads share a batch.
const maxReads = 256

// Read returns a room. Those who ask for the same one at once share a read, which begins after they asked.
func (s *Service) Read(ctx context.Context, id uuid.UUID, caller game.Caller) (*Room, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) (*Room, error) {
		r, err := s.reads.Do(ctx, id)
		if err == nil && r == nil {
			err = ErrNotFound
		} else if err == nil {
			err = mayVisit(Access{Host: r.Host, GroupID: r.GroupID}, caller)
		}
		return r, err
	})
}

// readEach gives nil for a room that is not found.
func (s *Service) readEach(ctx context.Context, ids []uuid.UUID) ([]*Room, error) {
	rooms, found := make([]*Room, len(ids)), map[uuid.UUID]*Room{}
	for i, id := range ids {
		if _, done := found[id]; !done {
			r, err := s.store.Room(ctx, id, s.Now())
			if err != nil && !errors.Is(err, ErrNotFound) {
				return nil, err
			}
			found[id] = r
		}
		rooms[i] = found[id]
	}
	return rooms, nil
}

// A Summary is what a token can be told of a room without reading its members.
type Summary struct {
	Room        *Room
	MemberCount int
	MemberID    uuid.UUID // the token's, or uuid.Nil
}

// SummaryFor returns the summary of a room whose members have been read.
func (r *Room) SummaryFor(owner rules.Owner) Summary {
	s := Summary{Room: r, MemberCount: len(r.Members)}
	if member := r.MemberOf(owner); member != nil {
		s.MemberID = member.ID
	}
	return s
}

// Summaries returns a page of the rooms that an owner hosts or is in, newest first.
func (s *Service) Summaries(ctx context.Context, owner rules.Owner, before uuid.UUID, limit int) ([]Summary, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) ([]Summary, error) { return s.store.RoomSummaries(ctx, owner, before, limit) })
}

// WithMembers completes a page of an owner's summaries. It leaves out a room that has gone since.
func (s *Service) WithMembers(ctx context.Context, owner rules.Owner, page []Summary) ([]*Room, error) {
	if len(page) == 0 {
		return nil, nil
	}
	return admit.Request(ctx, s.Gate, func(ctx context.Context) (rooms []*Room, _ error) {
		members, err := s.store.MembersOf(ctx, owner, page[len(page)-1].Room.ID, page[0].Room.ID, s.Now())
		for _, summary := range page {
			r := *summary.Room
			r.Members = members[r.ID]
			if r.Members != nil || summary.MemberCount == 0 {
				r.SortMembers()
				rooms = append(rooms, &r)
			}
		}
		return rooms, err
	})
}
