// Package web serves the browser client and a browser for the API's contract.
// Both are embedded, and neither loads anything from another host.
package web

import (
	"embed"
	"io/fs"
	"sync"

	"github.com/go-chi/chi/v5"
	swaggerui "github.com/swaggest/swgui/v5/static"
)

//go:embed pages assets
var embedded embed.FS

const (
	basePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "

	// Trusted Types make the browser refuse to turn any string into markup.
	clientPolicy = basePolicy + "img-src 'self'; require-trusted-types-for 'script'"

	// Swagger UI renders Markdown, and keeps its icons in data URLs.
	docsPolicy = basePolicy + "img-src 'self' data:"
)

// Routes registers the client at /, the contract's browser at /docs, and their
// files under /assets/. Every path is exact, so that any other is left to the
// router's not-found handler. The pages use only relative addresses, so a proxy
// may serve them under any prefix.
func Routes(r chi.Router) {
	for path, f := range site() {
		r.Get(path, f.ServeHTTP)
		r.Head(path, f.ServeHTTP)
	}
}

// site holds every file by its URL path.
var site = sync.OnceValue(func() map[string]file {
	files := map[string]file{
		"/":     load(embedded, "pages/index.html", clientPolicy),
		"/docs": load(embedded, "pages/docs.html", docsPolicy),
	}
	for _, name := range []string{"swagger-ui-bundle.js", "swagger-ui.css"} {
		files["/assets/docs/"+name] = load(swaggerui.FS, name+".gz", docsPolicy)
	}
	panicOn(fs.WalkDir(embedded, "assets", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files["/"+name] = load(embedded, name, clientPolicy)
		}
		return err
	}))
	return files
})
