// Package unit_test runs the web client's unit tests, which need Node but no browser.
package unit_test

import (
	"testing"

	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func TestTheClientsLogic(t *testing.T) {
	testkit.NodeTests(t, "*.test.js", ".", "../assets", "../languages", "../pages", "../../../api", "../../../scripts")
}
