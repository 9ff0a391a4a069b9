package postgres_test

import (
	"errors"
	"testing"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/test/testkit"
)

func TestAStandbyIsUnavailableForChangesAndTheirRepeats(t *testing.T) {
	t.Parallel()
	cluster := testkit.StartCluster(t)
	db := testkit.Database{URL: cluster.URL}
	serializable := withOption(db, "default_transaction_isolation=serializable").Open(t)
	create := func(s *game.Service, key string) (game.Outcome, error) {
		return s.Create(t.Context(), game.Caller{Owner: host.Owner, Key: key}, game.Setup{Players: []string{"A", "B"}, Options: rules.Defaults()})
	}
	skip := func(s *game.Service, m *game.Match, key string) error {
		_, err := s.Skip(t.Context(), m.ID, game.Caller{Owner: host.Owner, Key: key}, game.Guard{})
		return err
	}
	primary := new(testkit.Clock).StartApp(t, serializable)
	created, err := create(primary.Game, "used")
	if err != nil {
		t.Fatal(err)
	}
	if err := skip(primary.Game, created.Match, "used"); err != nil {
		t.Fatal(err)
	}
	primary.Stop()
	if err := cluster.RestartAsStandby(); err != nil {
		t.Fatal(err)
	}
	for _, s := range []*game.Service{new(testkit.Clock).StartApp(t, db.Open(t)).Game, new(testkit.Clock).StartApp(t, serializable).Game} {
		for _, key := range []string{"used", "new"} {
			_, err := create(s, key)
			for _, err := range []error{err, skip(s, created.Match, key)} {
				if !errors.Is(err, admit.ErrUnavailable) {
					t.Errorf("under a %s key: %v", key, err)
				}
			}
		}
	}
}
