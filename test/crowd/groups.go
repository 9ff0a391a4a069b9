package crowd

import (
	"fmt"
	"sync"

	"github.com/google/uuid"

	"digitduel/internal/load/choice"
	"digitduel/internal/wire"
	"digitduel/test/audit"
)

// A group is a client that hosts one, as an app's backend does.
type group struct {
	*client
	id         uuid.UUID
	host, path string // a token, and the group's
	lastSeq    int    // all that it keeps of the results
}

const groupTables, matchesAtATable = 3, 2

// hostGroup reads the results while matches finish at several tables, and then signs a member out.
func (c *client) hostGroup() bool {
	g := &group{client: c}
	clear(c.tokens) // an account may host only so many
	g.host = c.token("host")
	var created wire.GroupEntry
	c.must(g.host, "POST /v1/groups", object{"name": "App"}, &created)
	g.id, g.path = created.Group.ID, "/v1/groups/"+created.Group.ID.String()
	c.crowd.Ledger.Results(g.id)

	members := map[string]string{}
	for _, name := range people {
		var issued wire.IssuedToken
		c.must(g.host, "PUT "+g.path+"/members/"+name, object{"name": name}, nil)
		c.must(g.host, "POST "+g.path+"/members/"+name+"/tokens", nil, &issued)
		members[name] = issued.Token
	}
	var tables sync.WaitGroup
	for i := range groupTables {
		player := c.crowd.newClient(c.rand.Uint64(), i)
		tables.Go(func() {
			for range matchesAtATable {
				player.playInGroup(g, members)
			}
		})
	}
	for c.going() && g.lastSeq < groupTables*matchesAtATable {
		c.sleep(pollPeriod / 3)
		g.readResults()
	}
	tables.Wait()

	c.must(g.host, "DELETE "+g.path+"/members/"+people[0]+"/tokens", nil, nil)
	for range c.crowd.Instances {
		c.at++
		for c.going() && c.try(members[people[0]], "GET "+g.path, nil, nil, "unauthorized") == "" {
			c.sleep(pollPeriod)
		}
	}
	c.crowd.mu.Lock()
	defer c.crowd.mu.Unlock()
	c.crowd.groups = append(c.crowd.groups, g)
	return c.going()
}

// playInGroup arranges a match, which ends in one of three ways unless the crowd stops first.
func (c *client) playInGroup(g *group, members map[string]string) {
	rules := c.anyRules(choice.Of(c.rand, true, false))
	rules["wins_needed"] = 1
	var answer update
	c.must(g.host, "POST "+g.path+"/matches", object{
		"members": people[:2+c.rand.IntN(3)], "rules": rules, "seed": fmt.Sprintf("group-%x", c.rand.Uint64()),
	}, &answer)
	t := c.sit(answer.Match, g.host)
	t.seats, t.lasting = members, true
	t.playUpTo(c.rand.IntN(4))
	if ending := c.rand.IntN(3); ending == 0 && !t.finished() {
		t.change(g.host, t.line("POST", "/cancel"), nil)
		t.note(audit.Cancelled())
	} else if ending == 1 && !t.finished() {
		t.giveUp(people[1], false)
	}
	t.playOut()
	c.unfollow()
}

// readResults takes each small page from another instance.
func (g *group) readResults() {
	for more := true; more; g.at++ {
		var page wire.GroupResultPage
		g.must(g.host, fmt.Sprintf("GET %s/results?limit=2&after=%d", g.path, g.lastSeq), nil, &page)
		g.crowd.Ledger.Results(g.id, page.Results...)
		for _, r := range page.Results {
			g.lastSeq = r.Seq
		}
		more = page.HasMore
	}
}
