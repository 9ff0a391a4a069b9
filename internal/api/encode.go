package api

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strconv"
	"sync"
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// encode calls use with a prefix and a line of JSON, which it may not keep.
func encode(prefix string, value any, use func([]byte) error) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	buffer.WriteString(prefix)
	if err := json.NewEncoder(buffer).Encode(value); err != nil {
		return err
	}
	return use(buffer.Bytes())
}

func writeJSON(w http.ResponseWriter, status int, contentType string, body any) error {
	return encode("", body, func(data []byte) error {
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Content-Length", strconv.Itoa(len(data)))
		w.WriteHeader(status)
		_, _ = w.Write(data) // fails only if the client has gone
		return nil
	})
}
