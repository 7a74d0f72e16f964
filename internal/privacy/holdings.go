package privacy

import (
	"dugout/internal/chat"
	"dugout/internal/event"
)

// Holdings is what a server's records hold of one person.
type Holdings struct {
	User           chat.User
	Number         event.Coach // 0 if they are not known
	Events, Typed  int         // that they made, and how many of those have typed text
	Matches        int         // played or recorded
	Teams, Players int         // that have names
}

// An Erasure is what went when someone was forgotten.
type Erasure struct {
	Known bool // the person had a number, which now stands for nobody
	Texts int  // events that lost their typed text
}
