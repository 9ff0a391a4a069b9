package arena

// These are what requests pay to package budget, in bytes.
const (
	RoomBytes = 1200

	// TicketBytes is half of a match that nobody plays, since the job that pairs tickets has no address.
	TicketBytes = 4000

	// HolderBytes is a user or a member with their first ticket. Later ones are paid for as they are taken.
	HolderBytes = 700 + TicketBytes
	// TokenBytes is a token with the longest label, and the record of an account that had none.
	TokenBytes = 1200
	GroupBytes = 1400
	// GroupMemberBytes is a member's account with the longest id and name, and a code.
	GroupMemberBytes = 2400
	// RoomRenamingBytes is for each room that a member's new name reaches. That stores little, but is a whole request's work.
	RoomRenamingBytes = 4700
)
