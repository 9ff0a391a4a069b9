package portable

import (
	"encoding/json"
	"fmt"
	"time"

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

func moment(into *time.Time) scanner {
	return func(value any) (err error) {
		t, ok := value.(time.Time)
		if !ok {
			t, err = time.Parse(time.RFC3339, string(bytesOf(value)))
		}
		*into = t.UTC()
		return err
	}
}

// hash reads an owner or a digest.
func hash(into []byte) scanner {
	return func(value any) error {
		if copy(into, bytesOf(value)) != len(into) {
			return fmt.Errorf("a stored hash is shorter than %d bytes", len(into))
		}
		return nil
	}
}

func options(into *rules.Options) scanner {
	return func(value any) error { return json.Unmarshal(bytesOf(value), (*record.Options)(into)) }
}

// orNull returns a parameter that is NULL if it is zero.
func orNull[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}
