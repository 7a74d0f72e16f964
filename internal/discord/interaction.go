package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"dugout/internal/chat"
)

// An interaction is discordgo's own decoding, which is all that most need, and
// the event's JSON for the little that it leaves out.
type interaction struct {
	*discordgo.Interaction
	raw  []byte
	id   chat.InteractionID
	made time.Time // by the host's monotonic clock
}

// readInteraction keeps enough of an event that discordgo could not decode to
// answer it. Its Data is then nil.
func readInteraction(event *discordgo.Event) *interaction {
	in := &interaction{raw: event.RawData}
	if typed, ok := event.Struct.(*discordgo.InteractionCreate); ok && typed.Interaction != nil && typed.ID != "" {
		in.Interaction = typed.Interaction
	} else {
		var bare struct {
			ID, Token string
			Type      discordgo.InteractionType
		}
		_ = json.Unmarshal(event.RawData, &bare) // with no id it is dropped
		in.Interaction = &discordgo.Interaction{ID: bare.ID, Token: bare.Token, Type: bare.Type}
	}
	id, _ := strconv.ParseUint(in.ID, 10, 64)
	in.id = chat.InteractionID(id)
	return in
}

func (in *interaction) caller() chat.User {
	if in.Member != nil {
		return person(in.Member.User, in.Member)
	}
	return person(in.User, nil)
}

func person(user *discordgo.User, member *discordgo.Member) chat.User {
	if user == nil {
		return chat.User{}
	}
	name := cmp.Or(user.GlobalName, user.Username)
	if member != nil {
		name = cmp.Or(member.Nick, name)
	}
	return chat.User{ID: chat.UserID(user.ID), Name: name, Bot: user.Bot}
}

// request is what the interaction asks, with the option being typed if it is an
// autocomplete. It is not ok if the interaction is of a kind that we cannot read.
func (in *interaction) request(files *rest) (req chat.Request, focused string, ok bool) {
	req = chat.Request{ID: in.id, Server: chat.ServerID(in.GuildID), Channel: chat.ChannelID(in.ChannelID), User: in.caller()}
	if in.Member != nil {
		req.Manager = permissions(in.Member.Permissions).allow(manageServer)
		for _, role := range in.Member.Roles {
			req.Roles = append(req.Roles, chat.RoleID(role))
		}
	}
	switch data := in.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		req.Action, focused = typed(data)
		if data.Resolved != nil {
			req.Users, req.Files = users(data.Resolved), uploads(data.Resolved, files)
			if len(data.Resolved.Channels) > 0 {
				req.Channels = channels(in.raw)
			}
		}
	case discordgo.MessageComponentInteractionData:
		req.Action = pressed(data)
	case discordgo.ModalSubmitInteractionData:
		req.Action = submitted(data)
	default:
		return req, "", false
	}
	return req, focused, req.User.ID != "" && req.Channel != ""
}

func typed(data discordgo.ApplicationCommandInteractionData) (action chat.Action, focused string) {
	action = chat.Action{Command: data.Name, Args: chat.Args{}}
	options := data.Options
	for len(options) == 1 && optionType(options[0].Type) <= optionGroup {
		action.Command += " " + options[0].Name
		options = options[0].Options
	}
	for _, option := range options {
		switch value := option.Value.(type) {
		case string:
			action.Args[option.Name] = value
		case float64:
			action.Args[option.Name] = strconv.FormatFloat(value, 'f', -1, 64)
		case bool:
			action.Args[option.Name] = strconv.FormatBool(value)
		}
		if option.Focused {
			focused = option.Name
		}
	}
	return action, focused
}

func pressed(data discordgo.MessageComponentInteractionData) chat.Action {
	id, option, isMenu := strings.Cut(data.CustomID, menuMark)
	action := chat.ParseAction(id)
	if isMenu && len(data.Values) > 0 {
		action.Args[option] = data.Values[0]
	}
	return action
}

func submitted(data discordgo.ModalSubmitInteractionData) chat.Action {
	action := chat.ParseAction(data.CustomID)
	for _, c := range data.Components {
		row, ok := c.(*discordgo.ActionsRow)
		if !ok {
			continue
		}
		for _, c := range row.Components {
			if input, ok := c.(*discordgo.TextInput); ok && !blank(input.Value) {
				action.Args[input.CustomID] = strings.TrimSpace(input.Value)
			}
		}
	}
	return action
}

func users(resolved *discordgo.ApplicationCommandInteractionDataResolved) map[chat.UserID]chat.User {
	found := map[chat.UserID]chat.User{}
	for id, user := range resolved.Users {
		found[chat.UserID(id)] = person(user, resolved.Members[id])
	}
	return found
}

func uploads(resolved *discordgo.ApplicationCommandInteractionDataResolved, files *rest) map[string]chat.Upload {
	found := map[string]chat.Upload{}
	for id, file := range resolved.Attachments {
		found[id] = chat.Upload{
			Name: file.Filename,
			Size: int64(file.Size),
			Fetch: func(ctx context.Context, limit int64) ([]byte, error) {
				return files.download(ctx, file.URL, limit)
			},
		}
	}
	return found
}
