package web_test

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"

	"digitduel/internal/web"
	"digitduel/test/testkit"
)

const longCases = "long browser cases"

func TestMain(m *testing.M) { testkit.Main(m) }

func get(path, etag string) *httptest.ResponseRecorder {
	router := chi.NewRouter()
	router.NotFound(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTeapot) })
	web.Routes(router)

	request := httptest.NewRequest(http.MethodGet, path, nil)
	request.Header.Set("If-None-Match", etag)
	response := httptest.NewRecorder()
	router.ServeHTTP(response, request)
	return response
}

func TestEveryFileIsServedWithItsHeaders(t *testing.T) {
	paths := []string{"/", "/docs", "/assets/docs/swagger-ui-bundle.js", "/assets/docs/swagger-ui.css"}
	err := fs.WalkDir(os.DirFS("."), "assets", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, "/"+name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}

	for _, path := range paths {
		response := get(path, "")
		header := response.Header()
		if response.Code != http.StatusOK || header.Get("Content-Type") == "" || header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s: status %d, headers %v", path, response.Code, header)
		}
		if policy := header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s: the policy %q is not strict", path, policy)
		}
		if again := get(path, header.Get("ETag")); again.Code != http.StatusNotModified {
			t.Errorf("%s: status %d for its own ETag", path, again.Code)
		}
	}
}

func TestOtherPathsAreLeftToTheRouter(t *testing.T) {
	for _, path := range []string{"/assets/", "/assets/js", "/assets/missing.js", "/pages/index.html", "/types/contract.d.ts", "/unit/browser.js", "/testdata/driver.js"} {
		if status := get(path, "").Code; status != http.StatusTeapot {
			t.Errorf("%s: status %d, want the router's own answer", path, status)
		}
	}
}
