package postgres_test

import (
	"testing"

	"digitduel/internal/store/storetest"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func TestConformance(t *testing.T) {
	storetest.Run(t, func(t *testing.T) testkit.Database { return testkit.EmptyPostgres(t) })
}
