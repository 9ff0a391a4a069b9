package released

import (
	"net/http"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-chi/chi/v5"

	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// glob returns the files that match a pattern, of which there must be some.
func glob(t *testing.T, pattern string) []string {
	t.Helper()
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatalf("there is no %s", pattern)
	}
	for i, file := range files {
		files[i] = filepath.ToSlash(file)
	}
	return files
}

// forEach runs a test, in parallel, on the file of this name in each release that has one.
func forEach(t *testing.T, name string, test func(t *testing.T, file string)) {
	for _, file := range glob(t, "*/"+name) {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			test(t, file)
		})
	}
}

func TestAnswersContainTheReleasedOnes(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"conversation.jsonl", "arena.jsonl"} {
		forEach(t, name, func(t *testing.T, recording string) {
			testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) { replay(t, db, recording, comparison{}) })
		})
	}
	for _, name := range []string{"limits.jsonl", "streams.jsonl"} {
		forEach(t, name, func(t *testing.T, recording string) { replay(t, testkit.SQLite(t), recording, comparison{}) })
	}
}

func TestReleasedKeysStillReplay(t *testing.T) {
	t.Parallel()
	forEach(t, "openapi.yaml", func(t *testing.T, contract string) {
		testkit.OnEmptyStores(t, func(t *testing.T, db testkit.Database) {
			db.Restore(t, path.Dir(contract))
			replay(t, db, path.Join(path.Dir(contract), db.Kind()+".jsonl"), comparison{sameData: true})
		})
	})
}

func TestEveryReleasedRouteIsRecorded(t *testing.T) {
	if *release != "" {
		t.Run("record", recordRelease)
	}
	forEach(t, "openapi.yaml", func(t *testing.T, file string) {
		contract, err := openapi3.NewLoader().LoadFromFile(file)
		ok(t, err)
		router, unseen := chi.NewRouter(), map[string]bool{}
		for pattern, item := range contract.Paths.Map() {
			for method := range item.Operations() {
				router.Method(method, pattern, http.NotFoundHandler())
				unseen[method+" "+pattern] = true
			}
		}
		for _, recording := range glob(t, path.Dir(file)+"/*.jsonl") {
			for _, e := range readRecording(t, recording) {
				line, _, _ := strings.Cut(e.Request.Line, "?")
				if method, target, sent := strings.Cut(line, " "); sent && e.Answer.Status < http.StatusMultipleChoices {
					delete(unseen, method+" "+router.Find(chi.NewRouteContext(), method, target))
				}
			}
		}
		for route := range unseen {
			t.Errorf("no recording has a success of %s", route)
		}
	})
}
