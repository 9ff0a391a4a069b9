package bench

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func newGroup(ctx context.Context, host testkit.Caller) (path string, _ error) {
	var entry wire.GroupEntry
	err := host.Call(ctx, "POST /v1/groups", `{"name":"App"}`, &entry)
	return fmt.Sprint("/v1/groups/", entry.Group.ID), err
}

// A largeGroup has as many results as members, and is alone in its database.
type largeGroup struct {
	host    testkit.Caller
	path    string
	size    int
	cursors []string // of each page of members
}

const groupPage = 100

// fillLargeGroup writes the rows itself, since a commit for each would take minutes.
func fillLargeGroup(b *testing.B, db testkit.Database, size int) largeGroup {
	g := largeGroup{host: from(testkit.StartServer(b, append(db.Env(), "RATE_LIMIT=0")...), loadAddress), size: size}
	var err error
	g.path, err = newGroup(b.Context(), g.host)
	ok(b, err)
	types := strings.NewReplacer("::uuid", "", "{bytes}", "randomblob(32)")
	if db.URL != "" {
		types = strings.NewReplacer("{bytes}", "sha256(n::text::bytea)")
	}
	numbers := fmt.Sprintf(`with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < %d) `, size)
	id := func(n string) string { return `('00000000-0000-7000-8000-' || (100000000000 + ` + n + `))::uuid` }
	db.Exec(b, types.Replace(numbers+`insert into group_members
		select {bytes}, id, `+id("n")+`, 'u-' || n, 'Ada', null, created_at from groups, numbers`))
	for place := range 2 {
		db.Exec(b, types.Replace(numbers+fmt.Sprintf(`insert into group_results
			select id, n, %d, %s, null, created_at, 'won', %s, 'draw', 3, 5, 1, 2, 0, 1 from groups, numbers`,
			place, id("n"), id(fmt.Sprintf("1 + (n * 7919 + %d) %% %d", place, size)))))
	}
	for cursor := new(""); cursor != nil; {
		g.cursors = append(g.cursors, *cursor)
		var page wire.GroupMemberPage
		ok(b, g.host.Call(b.Context(), fmt.Sprintf("GET %s/members?limit=%d&cursor=%s", g.path, groupPage, *cursor), nil, &page))
		cursor = page.NextCursor
	}
	return g
}

// BenchmarkGroupPages compares the median time of a page of 100, from anywhere in a group of 100,000, with that in one of 10,000.
func BenchmarkGroupPages(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		groups := []largeGroup{fillLargeGroup(b, empty(), scaled(10_000)), fillLargeGroup(b, empty(), scaled(100_000))}
		for name, query := range map[string]func(largeGroup) string{
			"members": func(g largeGroup) string { return "cursor=" + g.cursors[rand.N(len(g.cursors))] },
			"results": func(g largeGroup) string { return fmt.Sprint("after=", rand.N(g.size-groupPage)) },
		} {
			b.Run(name, func(b *testing.B) {
				small, large := alternate(b, 1000, func(n, _ int) error {
					g := groups[n]
					a, err := g.host.Send(b.Context(), fmt.Sprintf("GET %s/%s?limit=%d&%s", g.path, name, groupPage, query(g)), nil)
					if err == nil && strings.Count(string(a.Body), `"external_id":"u-`) < groupPage {
						return fmt.Errorf("the page is short: %.200s", a)
					}
					return err
				})
				report(b, map[string]float64{"10k-µs": small, "100k-µs": large, "ratio": large / small})
			})
		}
	})
}
