package discord

import "dugout/internal/text"

type permissions uint64

const (
	administrator permissions = 1 << 3
	manageServer  permissions = 1 << 5
	viewChannel   permissions = 1 << 10
	sendMessages  permissions = 1 << 11
	embedLinks    permissions = 1 << 14
	attachFiles   permissions = 1 << 15
	createThreads permissions = 1 << 35
	sendInThreads permissions = 1 << 38
)

func (p permissions) allow(wanted permissions) bool { return p&(wanted|administrator) != 0 }

// lacking names what is needed but not held. If held is unknown, it names nothing.
func lacking(held *permissions, needed permissions) []text.Phrase {
	var names []text.Phrase
	note := func(p permissions, name text.Phrase) {
		if held != nil && needed&p != 0 && !held.allow(p) {
			names = append(names, name)
		}
	}
	note(viewChannel, "View Channel")
	note(sendMessages, "Send Messages")
	note(embedLinks, "Embed Links")
	note(attachFiles, "Attach Files")
	return names
}
