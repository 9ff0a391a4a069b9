package sharedsql

import (
	"database/sql"
	"fmt"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/record"
)

// A scanner reads a column that the two drivers return in different forms.
type scanner func(value any) error

func (s scanner) Scan(value any) error {
	if value == nil {
		return nil // NULL leaves the zero value
	}
	return s(value)
}

func bytesOf(value any) []byte {
	if text, ok := value.(string); ok {
		return []byte(text)
	}
	data, _ := value.([]byte)
	return data
}

// Time reads a time.
func Time(into *time.Time) sql.Scanner {
	return scanner(func(value any) (err error) {
		t, ok := value.(time.Time)
		if !ok {
			t, err = time.Parse(time.RFC3339, string(bytesOf(value)))
		}
		*into = t.UTC()
		return err
	})
}

// hash reads an owner or a digest.
func hash(into []byte) scanner {
	return func(value any) error {
		stored := bytesOf(value)
		if len(stored) != len(into) {
			return fmt.Errorf("a stored hash has %d bytes, not %d", len(stored), len(into))
		}
		copy(into, stored)
		return nil
	}
}

func options(into *rules.Options) scanner {
	return func(value any) error { return record.ReadOptions(bytesOf(value), into) }
}

func intoOwner(owner *rules.Owner) []any { return []any{hash(owner[:])} }

func ownerOrNull(owner rules.Owner) any {
	if owner == rules.Nobody {
		return nil
	}
	return owner[:]
}

func keyOrNull(key game.Digest) any {
	if key == (game.Digest{}) {
		return nil
	}
	return key[:]
}

// orNull returns a parameter that is NULL if it is zero.
func orNull[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}
