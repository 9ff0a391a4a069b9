package api

import (
	"bytes"
	"encoding/json"
	"sync"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"digitduel/internal/arena/room"
	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
)

// The gap after a room's message keeps a stream to 4 kB a second, as far as its bounds allow.
const (
	roomGapPerByte = time.Second / 4000
	minRoomGap     = 250 * time.Millisecond

	// maxWholeRoomGap keeps the host's and the projector's view prompt.
	maxWholeRoomGap = time.Second
	maxLeadersGap   = 2 * time.Second
)

type roomSource struct {
	*room.Watcher
	texts     memberTexts
	viewer    rules.Owner
	leaders   int
	notBefore time.Time
}

func (a *api) streamRoom(c *call, id uuid.UUID) error {
	leaders, err := c.leaders()
	if err != nil {
		return err
	}
	return a.serveStream(c, a.roomMessages, func() (source, []message, error) {
		watcher, first, err := a.Rooms.Watch(c.r.Context(), id, c.who)
		if err != nil {
			return nil, nil, err
		}
		s := &roomSource{Watcher: watcher, texts: a.memberTexts, viewer: c.who.Owner, leaders: leaders}
		return s, []message{s.message(first)}, nil
	})
}

func (s *roomSource) AfterNews(wake func()) {
	time.AfterFunc(time.Until(s.notBefore), func() { s.Watcher.AfterNews(wake) })
}

func (s *roomSource) next() (message, error) {
	r, err := s.Next()
	if r == nil {
		return message{}, err
	}
	return s.message(r), nil
}

var membersStart = []byte(`"members":[`)

// message encodes only what is the viewer's own, and puts the shared text of the members into it.
func (s *roomSource) message(r *room.Room) message {
	v, texts := roomView{r, s.viewer, s.leaders}, s.texts.of(r)
	before, after, _ := bytes.Cut(mustEncode(wire.RoomNews{Room: v.withoutMembers()}), membersStart)
	parts := append(make(encoded, 0, min(s.leaders, len(texts))+4), before, membersStart)
	for i, who := range v.members() {
		text := texts[i][who]()
		if len(parts) == 2 {
			text = text[len(","):]
		}
		parts = append(parts, text)
	}
	parts = append(parts, after)
	s.notBefore = time.Now().Add(s.gapAfter(parts.size()))
	return message{data: parts}
}

func (s *roomSource) gapAfter(bytes int) time.Duration {
	longest := maxLeadersGap
	if s.leaders == room.MaxMembers {
		longest = maxWholeRoomGap
	}
	return min(max(time.Duration(bytes)*roomGapPerByte, minRoomGap), longest)
}

// A memberText is a member's JSON, after a comma, for each relation. It is encoded when it is first wanted.
type memberText [toHost + 1]func() []byte

// memberTexts has the members of the states of rooms that were last sent, each encoded once.
type memberTexts struct {
	states *lru.Cache[*room.Room, func() []memberText]
}

func newMemberTexts() memberTexts {
	states, _ := lru.New[*room.Room, func() []memberText](128) // fails only for a size below 1
	return memberTexts{states}
}

func (t memberTexts) of(r *room.Room) []memberText {
	if texts, found := t.states.Get(r); found {
		return texts()
	}
	texts := sync.OnceValue(func() []memberText { return each(showMembers(r), encodeMember) })
	if earlier, found, _ := t.states.PeekOrAdd(r, texts); found {
		return earlier()
	}
	return texts()
}

func encodeMember(m wire.Member) (text memberText) {
	for who := range text {
		text[who] = sync.OnceValue(func() []byte { return append([]byte(","), mustEncode(relation(who).sees(m))...) })
	}
	return text
}

// mustEncode is for values that always can be.
func mustEncode(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}
