package console

import (
	"context"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// A metaCommand stands in for a part of Discord's client, such as pressing a button.
type metaCommand struct {
	name, args string
	summary    text.Phrase
	run        func(ctx context.Context, rest string) error
}

func (c *Console) metaCommands() []metaCommand {
	return []metaCommand{
		{"as", "NAME [commissioner|coach] [@role ...]", "be someone else", c.become},
		{"in", "CHANNEL [SERVER]", "move to a channel, or with :in dm to a direct message", c.move},
		{"press", "LABEL [#EVENT]", "press the newest such button", c.press},
		{"pick", "VALUE", "pick from the newest menu", c.pick},
		{"fill", "option:value ...", "send the form just opened", c.fill},
		{"threads", "on|off", "let the bot open threads, or take that permission away", c.allowThreads},
		{"help", "", "show this", c.help},
		{"quit", "", "leave", c.quit},
	}
}

func (c *Console) meta(ctx context.Context, line string) error {
	name, rest := cutWord(line)
	for _, m := range c.metaCommands() {
		if strings.EqualFold(m.name, name) {
			return m.run(ctx, strings.TrimSpace(rest))
		}
	}
	return text.Errorf("There is no `:%s`. Type `:help` for the console's own commands, or `/help` for the bot's.", name)
}

// become changes who is typing. Rights that are not mentioned stay as they were.
func (c *Console) become(_ context.Context, line string) error {
	words := chat.Words(line)
	if len(words) == 0 || idOf(words[0]) == "" {
		return text.Errorf("Say who, as in `:as Bob` or `:as Ann commissioner`.")
	}
	who := *c.person(words[0])
	var roles []chat.RoleID
	for _, w := range words[1:] {
		switch w = strings.ToLower(w); {
		case w == "commissioner":
			who.manager = true
		case w == "coach":
			who.manager, who.roles = false, nil
		case strings.HasPrefix(w, "@") && idOf(w) != "":
			roles = append(roles, chat.RoleID(idOf(w)))
		default:
			return text.Errorf("`%s` is not `commissioner`, `coach` or an `@role`. Put quotes round a name with spaces.", w)
		}
	}
	if roles != nil {
		who.roles = roles
	}
	c.me, c.form = c.people[who.ID], nil
	*c.me = who
	return nil
}

// move changes the current channel, within the same server unless one is named.
func (c *Console) move(_ context.Context, line string) error {
	words := chat.Words(strings.ToLower(line))
	if len(words) == 0 || len(words) > 2 || strings.Contains(line, "@") || idOf(words[0]) == "" {
		return text.Errorf("Say where, as in `:in results`, `:in pitch another-server` or `:in dm`.")
	}
	to := place{server: c.place.server, channel: idOf(words[0])}
	switch {
	case len(words) == 2:
		to.server = chat.ServerID(words[1])
	case words[0] == "dm":
		to = place{}
	case c.place.isDM():
		to.server = firstServer
	}
	c.place, c.form = to, nil
	return nil
}

func (c *Console) allowThreads(_ context.Context, line string) error {
	if line != "on" && line != "off" {
		return text.Errorf("Type `:threads on` or `:threads off`.")
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.noThreads = line == "off"
	return nil
}

func (c *Console) help(context.Context, string) error {
	lines := []text.Message{c.screen.words.Format("Type a command as `/roll 2d6` or `/roll dice:2d6 label:armour`. `/help` lists them, and Tab completes.")}
	for _, m := range c.metaCommands() {
		lines = append(lines, c.screen.words.Format("`%s` - %s", strings.TrimSpace(":"+m.name+" "+m.args), m.summary))
	}
	return c.say(lines...)
}

func (c *Console) quit(context.Context, string) error {
	c.done = true
	return nil
}
