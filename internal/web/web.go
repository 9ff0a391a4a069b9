// Package web serves the browser client, the JavaScript library and a browser for the API's contract.
// All are embedded, and none loads anything from another host.
package web

import (
	"embed"
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"github.com/go-chi/chi/v5"
	swaggerui "github.com/swaggest/swgui/v5/static"
)

//go:embed pages assets languages
var embedded embed.FS

const (
	basePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "

	// Trusted Types make the browser refuse to turn any string into markup.
	clientPolicy = basePolicy + "img-src 'self'; require-trusted-types-for 'script'"

	// Swagger UI renders Markdown, and keeps its icons in data URLs.
	docsPolicy = basePolicy + "img-src 'self' data:"
)

// assets are the files that a page or a program may load, by URL path. Each is made at its first use.
var assets = map[string]func() file{
	"/sdk.js":                           lazy(bundled("sdk/index.js")),
	"/assets/app.js":                    lazy(bundled("assets/js/main.js")),
	"/assets/start.js":                  lazy(bundled("assets/js/start.js")),
	"/assets/app.css":                   lazy(bundled("assets/css/all.css")),
	"/assets/icon.svg":                  lazy(copied("assets/icon.svg")),
	"/assets/docs/docs.js":              lazy(bundled("assets/docs/docs.js")),
	"/assets/docs/docs.css":             lazy(copied("assets/docs/docs.css")),
	"/assets/docs/swagger-ui-bundle.js": lazy(fromSwaggerUI("swagger-ui-bundle.js")),
	"/assets/docs/swagger-ui.css":       lazy(fromSwaggerUI("swagger-ui.css")),
}

var pages = map[string]func() file{
	"/":     sync.OnceValue(func() file { return page("pages/index.html", clientPolicy) }),
	"/docs": sync.OnceValue(func() file { return page("pages/docs.html", docsPolicy) }),
}

// Routes registers the client at / and /card, the library at /sdk.js, the contract's browser at /docs, their files
// under /assets/, and the catalogues under /languages/. Every path is exact, so that any other is left to the
// router's not-found handler.
// The pages use only relative addresses, so a proxy may serve them under any prefix.
func Routes(r chi.Router) {
	for _, files := range []map[string]func() file{pages, assets, catalogues} {
		for path, get := range files {
			serve := func(w http.ResponseWriter, r *http.Request) { get().ServeHTTP(w, r) }
			r.Get(path, serve)
			r.Head(path, serve)
		}
	}
	r.Get("/card", serveCard)
}

// serveCard gives the client to a camera that has read a pupil's card, whose code follows a # in the address.
// Its status is 404 because a browser lists and suggests the address of any other page, even one that replaces it.
func serveCard(w http.ResponseWriter, _ *http.Request) {
	client := pages["/"]()
	client.describe(w.Header())
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(http.StatusNotFound)
	_, _ = w.Write(client.content)
}

// page adds its version to the address of each asset, so that a browser asks only whether the page has changed.
func page(name, policy string) file {
	html := string(must(fs.ReadFile(embedded, name)))
	for path, get := range assets {
		address := `"` + strings.TrimPrefix(path, "/")
		if strings.Contains(html, address+`"`) {
			html = strings.ReplaceAll(html, address+`"`, address+"?v="+get().version+`"`)
		}
	}
	html = strings.Replace(html, "<!-- languages -->", languageOptions(), 1)
	return newFile(name, []byte(html), policy)
}

// A source gives an asset's content, and a name that has its type's extension.
type source func() (name string, content []byte)

func lazy(read source) func() file {
	return sync.OnceValue(func() file {
		name, content := read()
		return newFile(name, content, clientPolicy)
	})
}

func copied(name string) source {
	return func() (string, []byte) { return name, must(fs.ReadFile(embedded, name)) }
}

func fromSwaggerUI(name string) source {
	return func() (string, []byte) { return name, gunzip(must(fs.ReadFile(swaggerui.FS, name+".gz"))) }
}

// must is for errors in reading an embedded file, which mean a broken build.
func must[T any](value T, err error) T {
	if err != nil {
		panic("web: " + err.Error())
	}
	return value
}
