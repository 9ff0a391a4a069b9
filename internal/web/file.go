package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"
)

// The mime package asks the operating system, and some Windows installations
// call a script text/plain, which no browser will run as a module.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
	".txt":  "text/plain; charset=utf-8",
}

// A file is an embedded file, ready to be served.
type file struct {
	content     []byte
	contentType string
	etag        string
	policy      string
}

// load reads a file, and unpacks it if its name ends in .gz.
func load(fsys fs.FS, name, policy string) file {
	content, err := fs.ReadFile(fsys, name)
	panicOn(err)
	name, packed := strings.CutSuffix(name, ".gz")
	if packed {
		content = gunzip(content)
	}
	sum := sha256.Sum256(content)
	return file{
		content:     content,
		contentType: contentTypes[path.Ext(name)],
		etag:        fmt.Sprintf(`"%x"`, sum[:12]),
		policy:      policy,
	}
}

func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Type", f.contentType)
	h.Set("Content-Security-Policy", f.policy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("ETag", f.etag)
	// Names carry no version, so a browser must ask whether its copy is current.
	h.Set("Cache-Control", "no-cache")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(f.content))
}

func gunzip(packed []byte) []byte {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	panicOn(err)
	content, err := io.ReadAll(r)
	panicOn(err)
	return content
}

// panicOn is for errors in reading an embedded file, which mean a broken build.
func panicOn(err error) {
	if err != nil {
		panic("web: " + err.Error())
	}
}
