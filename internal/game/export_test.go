package game

// WaitingWrites lets a test know when its moves have queued.
func (s *Service) WaitingWrites() int { return s.matches.commits.Waiting() }

// Feeds lets a test count the matches that are watched.
func (s *Service) Feeds() int { return len(s.feeds.Keys()) }
