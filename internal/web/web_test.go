package web_test

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"

	"digitduel/internal/web"
	"digitduel/test/testkit"
)

const longCases = "long browser cases"

func TestMain(m *testing.M) { testkit.Main(m) }

func get(path string, headers ...string) *httptest.ResponseRecorder {
	router := chi.NewRouter()
	router.NotFound(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTeapot) })
	web.Routes(router)

	request := httptest.NewRequest(http.MethodGet, path, nil)
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	response := httptest.NewRecorder()
	router.ServeHTTP(response, request)
	return response
}

// assetsOf returns the paths that a page names, with their versions.
func assetsOf(t *testing.T, page string) (paths []string) {
	t.Helper()
	for _, found := range regexp.MustCompile(`"((?:assets|languages)/[^"]+)"`).FindAllStringSubmatch(get(page).Body.String(), -1) {
		paths = append(paths, "/"+found[1])
	}
	if len(paths) < 4 {
		t.Fatalf("%s names only %v", page, paths)
	}
	return paths
}

func TestEveryFileIsServedWithItsHeaders(t *testing.T) {
	for _, path := range slices.Concat([]string{"/", "/docs", "/sdk.js"}, assetsOf(t, "/"), assetsOf(t, "/docs")) {
		response := get(path)
		header := response.Header()
		if response.Code != http.StatusOK || header.Get("Content-Type") == "" || header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s: status %d, headers %v", path, response.Code, header)
		}
		if policy := header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s: the policy %q is not strict", path, policy)
		}
		if again := get(path, "If-None-Match", header.Get("ETag")); again.Code != http.StatusNotModified {
			t.Errorf("%s: status %d for its own ETag", path, again.Code)
		}
		packed, err := gzip.NewReader(get(path, "Accept-Encoding", "br, gzip").Body)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		if content, _ := io.ReadAll(packed); !bytes.Equal(content, response.Body.Bytes()) {
			t.Errorf("%s differs when it is compressed", path)
		}
	}
}

// A new release is picked up at once, since the page is asked for at each visit and names its files by their content.
func TestOnlyAFileThatIsNamedByItsContentIsKept(t *testing.T) {
	for _, path := range assetsOf(t, "/") {
		response := get(path)
		sum := sha256.Sum256(response.Body.Bytes())
		bare, version, _ := strings.Cut(path, "?v=")
		if kept := response.Header().Get("Cache-Control"); version != hex.EncodeToString(sum[:8]) || !strings.Contains(kept, "immutable") {
			t.Errorf("%s has the sum %x and is kept by %q", path, sum, kept)
		}
		for _, other := range []string{"/", "/sdk.js", bare, bare + "?v=0123456789abcdef"} {
			if kept := get(other).Header().Get("Cache-Control"); kept != "no-cache" {
				t.Errorf("%s is kept by %q", other, kept)
			}
		}
	}
}

// With any other status, Chromium's history and its most visited sites would keep the card's code.
func TestACardsLinkGivesTheClientAsNotFound(t *testing.T) {
	card, client := get("/card"), get("/")
	const policy = "Content-Security-Policy"
	if card.Code != http.StatusNotFound || card.Body.String() != client.Body.String() || card.Header().Get(policy) != client.Header().Get(policy) {
		t.Errorf("status %d, headers %v, body %.100s", card.Code, card.Header(), card.Body)
	}
}

func TestOtherPathsAreLeftToTheRouter(t *testing.T) {
	for _, path := range []string{"/assets/", "/assets/js", "/assets/missing.js", "/pages/index.html", "/unit/browser.js", "/testdata/driver.js"} {
		if status := get(path).Code; status != http.StatusTeapot {
			t.Errorf("%s: status %d, want the router's own answer", path, status)
		}
	}
}
