package api

import (
	"cmp"
	"net/http"
	"strings"
	"sync"

	"github.com/go-chi/chi/v5"

	"digitduel/internal/web"
)

// pageFiles are the paths that a browser loads to show the client or /docs.
var pageFiles = sync.OnceValue(func() map[string]bool {
	pages := chi.NewRouter()
	web.Routes(pages)
	paths := map[string]bool{"/openapi.yaml": true}
	for _, route := range pages.Routes() {
		paths[route.Pattern] = true
	}
	return paths
})

func isRead(r *http.Request) bool {
	return r.Method == http.MethodGet || r.Method == http.MethodHead
}

// unknownPath sends a browser to the page that it meant, and refuses any other caller.
func unknownPath(c *call) error {
	c.w.Header().Add("Vary", "Accept")
	page := pageFor(c.r.URL.EscapedPath())
	if page == "" || !isRead(c.r) || !prefersToJSON(c.r, "text/html") {
		return noRoute(c)
	}
	// http.Redirect would make it absolute, and so lose a proxy's sub-path.
	c.w.Header().Set("Location", page)
	c.w.WriteHeader(http.StatusFound)
	return nil
}

// pageFor returns a page's URL relative to path, or "" for a path of the API or
// of a file. The client's screens are fragments, so /deck becomes #/deck, and the
// client itself says if there is no such screen.
func pageFor(path string) string {
	root := cmp.Or(strings.Repeat("../", max(strings.Count(path, "/")-1, 0)), "./")
	screen := strings.Trim(path, "/")
	switch first, _, _ := strings.Cut(screen, "/"); first {
	case "v1", "assets":
		return ""
	case "docs":
		return root + "docs"
	case "index.html":
		return root
	default:
		return root + "#/" + screen
	}
}
