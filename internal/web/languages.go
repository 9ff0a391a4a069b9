package web

import (
	"fmt"
	"html"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// catalogues has a file for each language, by URL path. The name of a file is its language's tag.
var catalogues = func() map[string]func() file {
	files := map[string]func() file{}
	for _, name := range must(fs.Glob(embedded, "languages/*.ftl")) {
		files["/"+name] = lazy(withoutComments(name))
	}
	return files
}()

var comment = regexp.MustCompile(`(?m)^#.*\n`)

// withoutComments leaves out the notes for translators, which no browser needs.
func withoutComments(name string) source {
	return func() (string, []byte) { return name, comment.ReplaceAll(must(fs.ReadFile(embedded, name)), nil) }
}

// languageOptions fills the page's switch, which is also where its script learns what languages there are.
func languageOptions() string {
	var options strings.Builder
	for _, address := range slices.Sorted(maps.Keys(catalogues)) {
		catalogue := catalogues[address]()
		fmt.Fprintf(&options, `<option lang="%s" dir="%s" data-href="%s?v=%s">%s</option>`,
			strings.TrimSuffix(path.Base(address), ".ftl"), plainMessage(catalogue, "language-direction"),
			strings.TrimPrefix(address, "/"), catalogue.version, plainMessage(catalogue, "language-name"))
	}
	return options.String()
}

// plainMessage returns a message of one line, escaped for HTML. Every catalogue has to have it.
func plainMessage(catalogue file, id string) string {
	line := regexp.MustCompile(`(?m)^` + id + ` *= *(.*\S)`).FindSubmatch(catalogue.content)
	return html.EscapeString(string(line[1]))
}
