package released

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"digitduel/test/testkit"
)

func TestReleasedFlagsSettingsAndMetricsRemain(t *testing.T) {
	t.Parallel()
	today := names(t, testkit.Build(t, "server"), testkit.Postgres(t))
	forEach(t, "names.txt", func(t *testing.T, file string) {
		for name := range strings.FieldsSeq(string(testkit.ReadFile(t, file))) {
			if !slices.Contains(today, name) {
				t.Errorf("%s is gone", name)
			}
		}
	})
}

var namePattern = regexp.MustCompile(`(?m)^  (-[a-z-]+)(?:, ([A-Z_]+)| [A-Z]+)?$|\$([A-Z_]+)|^# TYPE (digitduel_\w+)`)

// names lists a server's flags, settings and metrics.
func names(t *testing.T, program string, postgres testkit.Database) (found []string) {
	help, err := testkit.Program(program, nil, "-help").Output()
	ok(t, err)
	r := newRecorder(t, testkit.StartProgram(t, program, postgres.Env()...))

	// Some series start with the first move, and one with the first job that fails.
	r.ask(200, "POST "+r.ask(201, "POST /v1/matches", alan, oneScreen).matchPath()+"/skips", alan, "")
	postgres.Exec(t, "alter schema public rename to hidden")
	var figures string
	testkit.Eventually(t, "the metrics count a job's failure", func() bool {
		figures = r.peek("GET /metrics", "", "").Body.(string)
		return strings.Contains(figures, `{job="`)
	})
	for _, groups := range namePattern.FindAllStringSubmatch(string(help)+figures, -1) {
		found = append(found, strings.Fields(strings.Join(groups[1:], " "))...)
	}
	return found
}
