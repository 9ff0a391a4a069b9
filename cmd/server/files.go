package main

import "log/slog"

const (
	// spareFiles are for the standard streams, the listener, name look-ups and /proc.
	spareFiles = 48

	// filesPerStoreConnection allows for SQLite's database, log and temporary file.
	filesPerStoreConnection = 3

	// requestConnections are never given to streams.
	requestConnections = 256
)

// divideFiles shares out the process's limit on open files. It returns how many
// connections may be open, and how many of those may be streams.
func divideFiles(files, storeConnections, maxStreams int, log *slog.Logger) (connections, streams int) {
	reserved := spareFiles + filesPerStoreConnection*storeConnections
	connections = max(files-reserved, files/4)
	streams = min(maxStreams, connections-min(requestConnections, connections/4))
	if needed := reserved + requestConnections + maxStreams; files < needed {
		log.Warn("the limit on open files is too low for MAX_STREAMS; raise it with ulimit -n or LimitNOFILE",
			"limit", files, "needed", needed, "streams_allowed", streams)
	}
	return connections, streams
}
