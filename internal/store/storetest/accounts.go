package storetest

import (
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/account"
	"digitduel/internal/arena/group"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

var annsToken = account.OwnCredential(account.Hash(ann))

func (f *fixture) changeAnn(change func(*account.Account)) {
	f.Helper()
	f.ok(f.UpdateAccount(f.Context(), annsToken, ann, f.clock.Now(), func(a *account.Account) error {
		change(a)
		return nil
	}))
}

func withdrawalsArePagedWhole(f *fixture) {
	var want []map[account.Hash]bool
	for _, size := range []int{3, 4} {
		issued := map[account.Hash]bool{}
		f.changeAnn(func(a *account.Account) {
			for range size {
				issued[a.Issue("", f.clock.Now(), 0).Hash] = true
			}
		})
		f.changeAnn(func(a *account.Account) { a.Tokens = a.Tokens[:1] })
		want = append(want, issued)
	}
	var after int64
	for _, issued := range want {
		page, last, err := f.WithdrawnAfter(f.Context(), after, 2)
		f.ok(err)
		f.equal(page, issued)
		after = last
	}
	latest, err := f.LastWithdrawal(f.Context())
	f.ok(err)
	f.equal(latest, after)
}

func endedTokensKeepOnlyTheirHashes(f *fixture) {
	var brief, phone account.Issued
	f.changeAnn(func(a *account.Account) { brief = a.Issue("Tablet", f.clock.Now(), time.Minute) })
	f.clock.Advance(time.Minute)
	f.changeAnn(func(a *account.Account) { phone = a.Issue("Phone", f.clock.Now(), time.Hour) })
	hashes := []account.Hash{brief.Hash, phone.Hash, account.Hash(bob)}
	found, err := f.Credentials(f.Context(), hashes)
	f.ok(err)
	f.equal(found, map[account.Hash]account.Credential{
		brief.Hash: {Hash: brief.Hash}, phone.Hash: {Hash: phone.Hash, Account: ann, ExpiresAt: phone.ExpiresAt},
	})

	f.changeAnn(func(a *account.Account) { f.ok(a.Erase(ann, f.clock.Now())) })
	f.ok(f.FinishErasure(f.Context(), ann))
	f.fails(f.UpdateAccount(f.Context(), annsToken, ann, f.clock.Now(), nil), account.ErrEnded)
	f.equal(f.column(`select count(*) from accounts`), []string{"0"})
	f.equal(f.column(`select count(*) from tokens where account is null and label is null and created_at is null and expires_at is null`), []string{"3"})
}

// newGroup is one that ann hosts.
func (f *fixture) newGroup(externalIDs ...string) (id uuid.UUID, members []group.Member) {
	f.Helper()
	g := group.Group{ID: uuid.Must(uuid.NewV7()), Name: "App", Host: ann, CreatedAt: f.clock.Now()}
	id, err := f.CreateGroup(f.Context(), annsToken, g, game.IdempotencyRecord{}, func(*account.Account) error { return nil })
	f.ok(err)
	for _, externalID := range externalIDs {
		m := group.Member{ID: uuid.Must(uuid.NewV7()), GroupID: id, Membership: group.Membership{ExternalID: externalID, Name: "Ada"}, CreatedAt: g.CreatedAt}
		_, m.Account = game.NewToken()
		m, err = f.PutGroupMember(f.Context(), annsToken, m)
		f.ok(err)
		members = append(members, m)
	}
	return id, members
}

// finishedInGroup is a match of a member's, whose result waits.
func (f *fixture) finishedInGroup(m group.Member) *game.Match {
	opening := f.opening(0, m.Account, bob)
	opening.After.Kind, opening.After.GroupID = game.InGroup, m.GroupID
	return f.do(f.create(opening), rules.Resign{})
}

func aCodeHasOneMember(f *fixture) {
	id, _ := f.newGroup("a", "b")
	for _, c := range []struct {
		externalID string
		want       error
	}{{"a", nil}, {"b", admit.ErrConflict}} {
		_, err := f.UpdateGroupMember(f.Context(), annsToken, id, c.externalID, f.clock.Now(), func(m *group.Member, _ *account.Account) error {
			m.Code = "7GQ2KDX9BM"
			return nil
		})
		f.fails(err, c.want)
	}
}

func aResultGetsOneSeq(f *fixture) {
	id, members := f.newGroup("a")
	var want []arena.GroupResult
	for seq := 1; seq <= 3; seq++ {
		m := f.finishedInGroup(members[0])
		r := arena.GroupResult{Seq: seq, MatchID: m.ID, FinishedAt: m.FinishedAt, Reason: m.Reason, Players: []arena.PlayerResult{
			{Account: members[0].Account, Outcome: arena.Loss, GamesWon: seq, Moves: arena.Moves{Correct: 4, Wrong: 5, Skipped: 6, TimedOut: 7, NoPlay: 8}},
			{Outcome: arena.Win},
		}}
		for range 2 { // as two instances may
			f.ok(f.AddGroupResult(f.Context(), game.Result{MatchID: m.ID}, id, r))
		}
		r.Players[0].Account, r.Players[0].ExternalID = rules.Nobody, "a"
		want = append(want, r)
	}
	for after := range want {
		page, err := f.GroupResults(f.Context(), id, after, 2)
		f.ok(err)
		f.equal(page, want[after:min(after+2, len(want))])
	}
}

func onlyGroupsThatNeedWorkAreFound(f *fixture) {
	empty, _ := f.newGroup()
	withMember, _ := f.newGroup("a")
	withMatch, members := f.newGroup("a")
	f.finishedInGroup(members[0])
	f.newGroup("not deleted")
	began := f.clock.Now()
	for _, id := range []uuid.UUID{empty, withMember, withMatch} {
		f.clock.Advance(time.Second)
		f.ok(f.MarkGroupDeleted(f.Context(), annsToken, id, f.clock.Now()))
	}
	f.ok(f.EraseGroupMember(f.Context(), members[0].Account, f.clock.Now()))
	find := func(markedBy time.Time) (ids []uuid.UUID) {
		found, err := f.GroupsToDelete(f.Context(), markedBy, 10)
		f.ok(err)
		for _, d := range found {
			ids = append(ids, d.ID)
		}
		return ids
	}
	f.equal(find(began), []uuid.UUID{withMatch, withMember})
	f.equal(find(began.Add(time.Second)), []uuid.UUID{withMatch, withMember, empty})
}
