package api

import (
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// prefersToJSON reports whether Accept ranks a media type above JSON.
func prefersToJSON(r *http.Request, mediaType string) bool {
	accept := strings.Join(r.Header["Accept"], ",")
	return quality(accept, mediaType) > quality(accept, "application/json")
}

// quality is the q-value of the most specific range in accept that covers a
// media type, or 0 if none does. Malformed ranges are passed over.
func quality(accept, mediaType string) (q float64) {
	kind, _, _ := strings.Cut(mediaType, "/")
	covering, best := []string{"*/*", kind + "/*", mediaType}, -1
	for item := range strings.SplitSeq(accept, ",") {
		name, params, err := mime.ParseMediaType(item)
		weight := 1.0
		if text, given := params["q"]; given {
			weight, err = strconv.ParseFloat(text, 64)
		}
		if specificity := slices.Index(covering, name); err == nil && specificity > best {
			q, best = weight, specificity
		}
	}
	return q
}
