package discord

import (
	"context"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"dugout/internal/chat"
)

// request is what the interaction asks, with the option being typed if it is an
// autocomplete. It is not ok if the interaction is of a kind that we cannot read.
func (in *interaction) request(files *rest) (req chat.Request, focused string, ok bool) {
	if in.Data == nil {
		return req, "", false
	}
	req = chat.Request{ID: in.id, Server: in.Server, Channel: in.channel(), User: in.caller(), Locale: in.Locale, ServerLocale: in.ServerLocale}
	if in.Member != nil {
		req.Manager, req.Roles = in.Member.Permissions.allow(manageServer), append(req.Roles, in.Member.Roles...)
	}
	switch in.Type {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionApplicationCommandAutocomplete:
		req.Action, focused = in.Data.typed()
		if r := in.Data.Resolved; len(r.Users)+len(r.Channels)+len(r.Attachments) > 0 {
			req.Users, req.Channels, req.Files = r.users(), r.channels(), r.uploads(files)
		}
	case discordgo.InteractionMessageComponent:
		req.Action = in.Data.pressed()
	case discordgo.InteractionModalSubmit:
		req.Action = in.Data.submitted()
	default:
		return req, "", false
	}
	return req, focused, req.User.ID != "" && req.Channel != ""
}

func (d *data) typed() (action chat.Action, focused string) {
	action = chat.Action{Command: d.Name, Args: chat.Args{}}
	options := d.Options
	for len(options) == 1 && options[0].Type <= optionGroup {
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

func (d *data) pressed() chat.Action {
	id, option, isMenu := strings.Cut(d.CustomID, menuMark)
	action := chat.ParseAction(id)
	if isMenu && len(d.Values) > 0 {
		action.Args[strings.TrimRight(option, menuMark)] = d.Values[0]
	}
	return action
}

func (d *data) submitted() chat.Action {
	action := chat.ParseAction(d.CustomID)
	for _, row := range d.Components {
		for _, input := range row.Components {
			if input.Type == componentInput && !blank(input.Value) {
				action.Args[input.CustomID] = strings.TrimSpace(input.Value)
			}
		}
	}
	return action
}

func (r resolved) users() map[chat.UserID]chat.User {
	found := map[chat.UserID]chat.User{}
	for id, u := range r.Users {
		found[id] = person(u, r.Members[id])
	}
	return found
}

func (r resolved) channels() map[chat.ChannelID]chat.Channel {
	found := map[chat.ChannelID]chat.Channel{}
	for id, c := range r.Channels {
		found[id] = chat.Channel{
			Name:      chat.Clean(c.Name),
			UserLacks: lacking(c.User, viewChannel|sendMessages),
			BotLacks:  lacking(c.Bot, viewChannel|sendMessages|embedLinks|attachFiles),
		}
	}
	return found
}

func (r resolved) uploads(files *rest) map[string]chat.Upload {
	found := map[string]chat.Upload{}
	for id, file := range r.Attachments {
		found[id] = chat.Upload{
			Name: chat.Clean(file.Filename),
			Size: file.Size,
			Fetch: func(ctx context.Context, limit int64) ([]byte, error) {
				return files.download(ctx, file.URL, limit)
			},
		}
	}
	return found
}
