package audit

import (
	"slices"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/wire"
)

// checkGroups checks that each host read every finished match once, as its log has it.
func (a *auditor) checkGroups() {
	stored := selectIDs(a.t, a.db, `select id from groups`)
	for _, id := range stored {
		if _, known := a.ledger.groups[id]; !known {
			a.report.add(Doubled, "group %s exists, but its creation was never acknowledged", id)
		}
	}
	unread := map[uuid.UUID]result{}
	for _, r := range a.resultsOf(game.InGroup) {
		unread[r.match] = r
	}
	for id, read := range a.ledger.groups {
		if !slices.Contains(stored, id) {
			a.report.add(Lost, "group %s is gone", id)
		}
		for i, got := range read {
			want := unread[got.MatchID]
			delete(unread, got.MatchID)
			if got.Seq != i+1 || want.group != id || !got.FinishedAt.Equal(want.finished) || !slices.EqualFunc(got.Players, want.seats, sameResult) {
				a.report.add(Feed, "result %d of group %s was read as %+v, but the unread matches give %+v", i+1, id, got, want)
			}
			a.report.Counts["checked: groups' results"]++
		}
	}
	for _, r := range unread {
		a.report.add(Feed, "the host of group %s never read the result of match %s", r.group, r.match)
	}
}

func sameResult(p wire.PlayerResult, s seat) bool {
	outcome := map[string]tally{"win": {wins: 1}, "draw": {draws: 1}, "loss": {losses: 1}}[p.Outcome]
	moves := tally{correct: p.Moves.Correct, wrong: p.Moves.Wrong, skipped: p.Moves.Skipped, timedOut: p.Moves.TimedOut, noPlay: p.Moves.NoPlay}
	return p.ExternalID != nil && *p.ExternalID == s.externalID && p.GamesWon == s.games && outcome.plus(moves) == s.tally
}
