package admit

import (
	"context"
	"sync"
)

// MaxWaiting requests may hold or wait for one key's lock.
const MaxWaiting = 256

// keyLocks has a lock for each key that is in use.
type keyLocks struct {
	mu    sync.Mutex
	locks map[lockKey]*keyLock
}

type lockKey struct {
	Key
	allCallers bool
}

type keyLock struct {
	held  chan struct{}
	users int
}

func (k *keyLocks) lock(ctx context.Context, key lockKey) error {
	l, users := k.addUsers(key, 1)
	if users <= MaxWaiting {
		select {
		case l.held <- struct{}{}:
			return nil
		case <-ctx.Done():
		}
	}
	k.addUsers(key, -1)
	return ErrKeyBusy
}

func (k *keyLocks) unlock(key lockKey) {
	l, _ := k.addUsers(key, -1)
	<-l.held
}

// addUsers keeps a key's lock for as long as it has any.
func (k *keyLocks) addUsers(key lockKey, n int) (_ *keyLock, users int) {
	k.mu.Lock()
	defer k.mu.Unlock()
	l := k.locks[key]
	if l == nil {
		l = &keyLock{held: make(chan struct{}, 1)}
		k.locks[key] = l
	}
	l.users += n
	if l.users == 0 {
		delete(k.locks, key)
	}
	return l, l.users
}
