package game

import (
	"testing"

	"github.com/google/uuid"
)

func TestTheCacheIsBoundedAndKeepsWhatIsInPlay(t *testing.T) {
	c := newCache()
	put := func(id uuid.UUID) { c.put(&Match{ID: id}) }

	inPlay, left := uuid.New(), uuid.New()
	put(left)
	for i := range 3 * cacheSize {
		if i%1000 == 0 {
			put(inPlay)
		}
		put(uuid.New())
		if !c.entries.Contains(inPlay) || c.entries.Len() > cacheSize {
			t.Fatalf("after %d matches the cache has %d, and the one in play: %t", i, c.entries.Len(), c.entries.Contains(inPlay))
		}
	}
	if c.entries.Contains(left) {
		t.Error("a match that was left alone is still cached")
	}
}

func TestAFeedKeepsOnlyTheEndOfTheLog(t *testing.T) {
	var f tail
	for version := 2; version <= 1000; version++ {
		// Each read overlaps the last, as when a refresh and a local commit cross.
		f, _ = f.advance(&Match{Version: version, Revision: version}, []Event{{Seq: version - 1}, {Seq: version}})
		for i, event := range f.recent {
			if len(f.recent) > keptEvents+2 || event.Seq != version-len(f.recent)+1+i {
				t.Fatalf("at version %d the feed has %v", version, f.recent)
			}
		}
	}
}
