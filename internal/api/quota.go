package api

import (
	"errors"
	"sync"
)

var (
	errQuotaFull = errors.New("every slot is taken")
	errShareFull = errors.New("the address has its share of the slots")
)

// A quota bounds how many of something are held at once, in all and by one address.
type quota struct {
	slots      chan struct{}
	perAddress int

	mu     sync.Mutex
	shares map[string]*share
}

// A share is one address's part of a quota. It is dropped with its last user.
type share struct {
	slots chan struct{}
	users int // holding a slot or waiting for one
}

// newQuota takes a perAddress of 0 for no bound on an address.
func newQuota(total, perAddress int) *quota {
	if perAddress == 0 {
		perAddress = unbounded
	}
	return &quota{slots: make(chan struct{}, total), perAddress: perAddress, shares: map[string]*share{}}
}

const unbounded = 1<<31 - 1

// noWait makes take fail at once.
var noWait = func() <-chan struct{} {
	closed := make(chan struct{})
	close(closed)
	return closed
}()

// take waits for a slot until giveUp is closed. The caller must release it once.
func (q *quota) take(address string, giveUp <-chan struct{}) (release func(), err error) {
	s := q.join(address)
	if !takeSlot(s.slots, giveUp) {
		q.leave(address, s)
		return nil, errShareFull
	}
	if !takeSlot(q.slots, giveUp) {
		<-s.slots
		q.leave(address, s)
		return nil, errQuotaFull
	}
	return func() {
		<-q.slots
		<-s.slots
		q.leave(address, s)
	}, nil
}

// takeSlot prefers a free slot to giving up.
func takeSlot(slots chan<- struct{}, giveUp <-chan struct{}) bool {
	select {
	case slots <- struct{}{}:
		return true
	default:
	}
	select {
	case slots <- struct{}{}:
		return true
	case <-giveUp:
		return false
	}
}

func (q *quota) join(address string) *share {
	q.mu.Lock()
	defer q.mu.Unlock()
	s := q.shares[address]
	if s == nil {
		s = &share{slots: make(chan struct{}, q.perAddress)}
		q.shares[address] = s
	}
	s.users++
	return s
}

func (q *quota) leave(address string, s *share) {
	q.mu.Lock()
	defer q.mu.Unlock()
	s.users--
	if s.users == 0 {
		delete(q.shares, address)
	}
}
