package console

import (
	"context"
	"maps"
	"slices"
	"strings"
	"unicode"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// tab extends what has been typed as far as its completions agree. When that
// is no further, it lists them.
func (c *Console) tab(ctx context.Context, typed string) string {
	part, offers := c.completions(ctx, typed)
	offers = distinct(offers)
	kept := strings.TrimSuffix(typed, part)
	switch shared := sharedPrefix(offers); {
	case len(offers) == 1 && strings.HasSuffix(shared, ":"):
		return kept + shared
	case len(offers) == 1:
		return kept + shared + " "
	case len(shared) > len(part) && hasPrefixFold(shared, part):
		return kept + shared
	case len(offers) > 0:
		_ = c.say(text.Styled(text.Code, strings.Join(offers, "  "))) // a broken terminal fails the next read
	}
	return typed
}

// completions says what could replace part, which is the end of typed.
func (c *Console) completions(ctx context.Context, typed string) (part string, offers []string) {
	typed = strings.TrimLeftFunc(typed, unicode.IsSpace)
	if rest, ok := strings.CutPrefix(typed, ":"); ok {
		return c.completeMeta(ctx, rest)
	}
	commands := slices.DeleteFunc(slices.Clone(c.bot.Commands()), func(c chat.Command) bool { return c.Hidden })
	if command, rest := findCommand(commands, typed); rest != "" {
		return c.completeArgs(ctx, command, rest)
	}
	typed = strings.TrimPrefix(typed, "/")
	part = lastWord(typed)
	for _, command := range commands {
		if hasPrefixFold(command.Path, typed) {
			next, _ := cutWord(command.Path[len(typed)-len(part):])
			offers = append(offers, next)
		}
	}
	return part, offers
}

// completeArgs offers values for the option being typed, then the names of
// those not yet given.
func (c *Console) completeArgs(ctx context.Context, command chat.Command, typed string) (string, []string) {
	bare, named := chat.SplitOptions(command, typed)
	args, _ := chat.ReadArgs(command, typed) // half a line need not make sense
	var names []string
	for _, o := range command.Options {
		if !args.Has(o.Name) || len(named) == 0 && len(bare) == 1 && lastWord(typed) != "" {
			names = append(names, o.Name+":")
		}
	}
	word := lastWord(typed)
	names = startingWith(word, names)
	if len(named) > 0 {
		last := named[len(named)-1]
		value := strings.TrimLeftFunc(typed[last.Start:], unicode.IsSpace)
		if value == word || len(names) == 0 && word != "" || !strings.ContainsFunc(value, unicode.IsSpace) {
			return value, c.valuesFor(ctx, command, args, last.Option, value)
		}
	} else if len(command.Options) > 0 && (len(bare) == 0 || len(bare) == 1 && word != "") {
		if offers := c.valuesFor(ctx, command, args, command.Options[0], word); len(offers) > 0 {
			return word, offers
		}
	}
	return word, names
}

func (c *Console) valuesFor(ctx context.Context, command chat.Command, args chat.Args, o chat.Option, typed string) []string {
	switch {
	case o.Suggests:
		req := c.request(chat.Action{Command: command.Path, Args: chat.Args{}})
		maps.Copy(req.Args, args)
		req.Args[o.Name] = typed
		offers := values(c.bot.Suggest(ctx, req, o.Name))
		if exact := startingWith(typed, offers); len(exact) > 0 {
			return exact
		}
		return offers
	case o.Kind == chat.Boolean:
		return startingWith(typed, []string{"yes", "no"})
	case o.Kind == chat.UserRef:
		return startingWith(typed, c.names())
	}
	return startingWith(typed, values(o.Choices))
}

func (c *Console) completeMeta(ctx context.Context, typed string) (string, []string) {
	name, rest := cutWord(typed)
	part := strings.TrimLeftFunc(rest, unicode.IsSpace)
	var offers []string
	switch {
	case rest == "":
		part = name
		for _, m := range c.metaCommands() {
			offers = append(offers, m.name)
		}
	case name == "as":
		offers = c.names()
	case name == "press":
		for _, m := range c.visible() {
			if offers = startingWith(part, labels(m.buttons)); len(offers) > 0 {
				break
			}
		}
	case name == "pick":
		if m, ok := c.newestMenus(); ok {
			offers = m.picks()
		}
	case name == "fill" && c.form != nil:
		return c.completeArgs(ctx, formCommand(*c.form), rest)
	}
	return part, startingWith(part, offers)
}

func (c *Console) names() []string {
	var names []string
	for _, p := range c.people {
		names = append(names, p.Name)
	}
	slices.Sort(names)
	return names
}

func lastWord(s string) string { return s[strings.LastIndexByte(s, ' ')+1:] }

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

func startingWith(prefix string, all []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool { return !hasPrefixFold(s, prefix) })
}

// distinct makes offers safe to print and drops repeats, keeping their order.
func distinct(offers []string) []string {
	var kept []string
	for _, offer := range offers {
		if offer = printable(offer); !slices.Contains(kept, offer) {
			kept = append(kept, offer)
		}
	}
	return kept
}

func sharedPrefix(all []string) string {
	if len(all) == 0 {
		return ""
	}
	shared := []rune(all[0])
	for _, s := range all[1:] {
		for !strings.HasPrefix(s, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	return string(shared)
}
