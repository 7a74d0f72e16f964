package discord

import (
	"encoding/json"

	"dugout/internal/chat"
)

type permissions uint64

const (
	administrator permissions = 1 << 3
	manageServer  permissions = 1 << 5
	viewChannel   permissions = 1 << 10
	sendMessages  permissions = 1 << 11
	embedLinks    permissions = 1 << 14
	attachFiles   permissions = 1 << 15
	sendInThreads permissions = 1 << 38
)

func (p permissions) allow(wanted permissions) bool { return p&(wanted|administrator) != 0 }

// lacking names what is needed but not held. Of unknown permissions, nothing is.
func lacking(held *permissions, needed permissions) []string {
	var names []string
	note := func(p permissions, name string) {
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

// channels reads the channels that options name from the interaction's JSON,
// since discordgo drops their permissions.
func channels(raw []byte) map[chat.ChannelID]chat.Channel {
	var in struct {
		Data struct {
			Resolved struct {
				Channels map[chat.ChannelID]struct {
					Name string
					User *permissions `json:"permissions,string"`
					Bot  *permissions `json:"app_permissions,string"`
				}
			}
		}
	}
	if json.Unmarshal(raw, &in) != nil {
		return nil
	}
	found := map[chat.ChannelID]chat.Channel{}
	for id, c := range in.Data.Resolved.Channels {
		found[id] = chat.Channel{
			Name:      c.Name,
			UserLacks: lacking(c.User, viewChannel|sendMessages),
			BotLacks:  lacking(c.Bot, viewChannel|sendMessages|embedLinks|attachFiles),
		}
	}
	return found
}
