package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"net/http"
	"path"
	"strings"
	"time"
)

// The mime package asks the operating system, and some Windows installations
// call a script text/plain, which no browser will run as a module.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".ftl":  "text/plain; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// A file is ready to be served. It is compressed once, since the rate limit does not count its requests.
type file struct {
	content, gzipped []byte
	contentType      string
	version          string
	policy           string
}

func newFile(name string, content []byte, policy string) file {
	var gzipped bytes.Buffer
	w := gzip.NewWriter(&gzipped)
	must(w.Write(content))
	must(0, w.Close())
	sum := sha256.Sum256(content)
	return file{content, gzipped.Bytes(), contentTypes[path.Ext(name)], hex.EncodeToString(sum[:8]), policy}
}

func (f file) describe(h http.Header) {
	h.Set("Content-Type", f.contentType)
	h.Set("Content-Security-Policy", f.policy)
	h.Set("X-Content-Type-Options", "nosniff")
}

func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	f.describe(h)
	h.Set("ETag", `W/"`+f.version+`"`)
	h.Add("Vary", "Accept-Encoding")
	// During an upgrade, an instance can be asked for another release's version, and that answer must not be kept.
	if r.URL.Query().Get("v") == f.version {
		h.Set("Cache-Control", "max-age=31536000, immutable")
	} else {
		h.Set("Cache-Control", "no-cache")
	}
	content := f.content
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		content = f.gzipped
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func gunzip(packed []byte) []byte {
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed)))))
}
