package main

import (
	"debug/buildinfo"
	"os/exec"
	"strings"
	"testing"

	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func TestSlowTheNoticesCoverAllThatTheServerEmbeds(t *testing.T) {
	skip.UnlessSlow(t, "the licence notices of a release")
	t.Parallel()
	notices, err := exec.Command(testkit.Need(t, "sh"), "../../scripts/notices.sh", "./cmd/server").Output()
	ok(t, err)
	built, err := buildinfo.ReadFile(testkit.Build(t, "server"))
	ok(t, err)
	wanted := []string{"The Go Authors", "SmartBear Software", "Project Nayuki"}
	for _, module := range built.Deps {
		wanted = append(wanted, "== "+module.Path+"@"+module.Version+": ")
	}
	for _, want := range wanted {
		if !strings.Contains(string(notices), want) {
			t.Errorf("%q is missing", want)
		}
	}
}
