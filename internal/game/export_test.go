package game

import "github.com/google/uuid"

// WaitingWrites lets a test know when its moves have queued.
func (s *Service) WaitingWrites() int { return s.commits.Waiting() }

// Feeds lets a test count the matches that are watched.
func (s *Service) Feeds() int { return len(s.feeds.Keys()) }

// MarkStale does to the cache what another instance's notice does.
func (s *Service) MarkStale(id uuid.UUID) { s.cache.markStale(id) }
