package postgres_test

import (
	"testing"

	"digitduel/internal/store/storetest"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func TestConformance(t *testing.T) {
	t.Parallel()
	storetest.Run(t, testkit.Postgres)
	storetest.RunUpgrades(t, testkit.EmptyPostgres)
}
