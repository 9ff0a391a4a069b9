package api

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strconv"
	"sync"
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// encoded is JSON in parts, which encode only joins.
type encoded [][]byte

func (e encoded) size() (bytes int) {
	for _, part := range e {
		bytes += len(part)
	}
	return bytes
}

// encode calls use with a prefix and a line of JSON, which it may not keep.
func encode(prefix string, value any, use func([]byte) error) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	buffer.WriteString(prefix)
	if parts, ok := value.(encoded); ok {
		buffer.Grow(parts.size() + len("\n\n"))
		for _, part := range parts {
			buffer.Write(part)
		}
		buffer.WriteByte('\n')
	} else if err := json.NewEncoder(buffer).Encode(value); err != nil {
		return err
	}
	return use(buffer.Bytes())
}

func writeJSON(w http.ResponseWriter, status int, contentType string, body any) error {
	return encode("", body, func(data []byte) error {
		writeBody(w, status, contentType, data)
		return nil
	})
}

func writeBody(w http.ResponseWriter, status int, contentType string, data []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(data)))
	w.WriteHeader(status)
	_, _ = w.Write(data) // fails only if the client has gone
}
