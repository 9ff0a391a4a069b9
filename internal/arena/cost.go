package arena

// These are what requests pay to package budget, in bytes.
const (
	RoomBytes = 1200

	// TicketBytes is half of a match that nobody plays, since the job that pairs tickets has no address.
	TicketBytes = 4000

	// HolderBytes is a user or a member with their first ticket. Later ones are paid for as they are taken.
	HolderBytes = 700 + TicketBytes
)
