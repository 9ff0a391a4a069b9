package feed

import "slices"

// A Subscription keeps a topic in its hub until it is closed.
type Subscription[Key comparable, Value any] struct {
	Key   Key
	hub   *Hub[Key, Value]
	topic *topic[Key, Value]
	wake  func() // for the next change; the hub's lock guards it
}

// Subscribe begins to follow a topic. Subscribe before reading its first value from
// the store, so that no change falls in between.
func (h *Hub[Key, Value]) Subscribe(key Key) *Subscription[Key, Value] {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.topics[key]
	if t == nil {
		t = &topic[Key, Value]{}
		h.topics[key] = t
	}
	s := &Subscription[Key, Value]{Key: key, hub: h, topic: t}
	t.subscribers = append(t.subscribers, s)
	return s
}

// Latest returns the topic's value.
func (s *Subscription[Key, Value]) Latest() Value {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	return s.topic.value
}

// AfterNews calls wake once, in a new goroutine: now if the value has news for this subscriber, and
// otherwise when it next changes. A goroutine that waited instead would cost every garbage collection its stack.
func (s *Subscription[Key, Value]) AfterNews(hasNews func(Value) bool, wake func()) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	if hasNews(s.topic.value) {
		go wake()
	} else {
		s.wake = wake
	}
}

// Close ends the subscription.
func (s *Subscription[Key, Value]) Close() {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	t := s.topic
	t.subscribers = slices.DeleteFunc(t.subscribers, func(other *Subscription[Key, Value]) bool { return other == s })
	if len(t.subscribers) == 0 {
		delete(s.hub.topics, s.Key)
	}
}
