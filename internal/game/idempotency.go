package game

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// A Caller is who makes a request, and the idempotency key, if any, that it has.
type Caller struct {
	Owner rules.Owner
	Key   string

	// Operator says that the token is the one that moderates this server.
	Operator bool
	// GroupID is the group of which the caller is a member, if any.
	GroupID uuid.UUID
	// These are set for a member where they may meet outsiders. Name replaces any that they
	// send, and Confined says that their group keeps them from strangers.
	Name, ExternalID string
	Confined         bool
}

// An IdempotencyRecord is stored with a change, so that a repeat of its request is known.
// The zero one is that of a request without a key.
type IdempotencyRecord struct {
	Key     Digest // of the owner and the idempotency key
	Request Digest // of what was asked
}

// A Digest is the first half of a SHA-256: short enough for the log's index, and
// still far too long to collide.
type Digest [16]byte

// record describes a request by its parts. Digests are stored, so the parts of
// a released request must stay as they are.
func (c Caller) record(request ...string) IdempotencyRecord {
	if c.Key == "" {
		return IdempotencyRecord{}
	}
	return IdempotencyRecord{Key: digest(string(c.Owner[:]), c.Key), Request: digest(request...)}
}

// CreationRecord is the idempotency record of a request that creates something. Its key has a
// scope of its own, so that a later request may use the same key again.
func (c Caller) CreationRecord(scope string, request ...string) IdempotencyRecord {
	record := c.record(request...)
	if c.Key != "" {
		record.Key = digest(scope, string(record.Key[:]))
	}
	return record
}

// A request is the parts that its digest is made from.
type request []string

// with adds a part that the first release did not have. It is left out when it is
// empty, so that a released request keeps its digest.
func (r request) with(name, value string) request {
	if value == "" {
		return r
	}
	return append(r, name, value)
}

// releasedOptions is the number of fields that rules.Options had in the first release.
const releasedOptions = 8

// OptionsRequest describes options for a request's digest. Later ones count only where they
// differ from their defaults, so that a released request keeps its digest.
func OptionsRequest(o rules.Options) string {
	var parts []string
	given, defaults := reflect.ValueOf(o), reflect.ValueOf(rules.Defaults())
	for i := range given.NumField() {
		if value := given.Field(i); i < releasedOptions {
			parts = append(parts, fmt.Sprint(value))
		} else if !value.Equal(defaults.Field(i)) {
			parts = append(parts, fmt.Sprint(given.Type().Field(i).Name, "=", value))
		}
	}
	return strings.Join(parts, " ")
}

func digest(parts ...string) Digest {
	data := make([]byte, 0, 128)
	for _, part := range parts {
		data = append(binary.AppendUvarint(data, uint64(len(part))), part...)
	}
	sum := sha256.Sum256(data)
	return Digest(sum[:])
}

func optional(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}

// ErrKeyReused refuses a request whose key was used for another.
var ErrKeyReused error = &refusal.Error{
	Code:     refusal.KeyReused,
	Sentence: reason.IdempotencyKeyReused("This Idempotency-Key was already used for a different request."),
	Faults:   refusal.Faults{{Field: "Idempotency-Key", Sentence: reason.IdempotencyKeyReused("was already used for a different request")}},
}
