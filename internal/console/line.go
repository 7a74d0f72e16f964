package console

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"dugout/internal/chat"
)

var (
	// A word may be quoted, with or without an option's name before it.
	wordPattern   = regexp.MustCompile(`((?:\w+:)?(?:"[^"]*"|“[^”]*”))(?:\s|$)|(\S+)`)
	quotedPattern = regexp.MustCompile(`^"([^"]*)"$|^“([^”]*)”$`)
	namedPattern  = regexp.MustCompile(`^([A-Za-z][\w-]+):`)
)

// A word is a stretch of a line.
type word struct{ start, end int }

func splitWords(line string) []word {
	var words []word
	for _, at := range wordPattern.FindAllStringSubmatchIndex(line, -1) {
		words = append(words, word{start: at[0], end: max(at[3], at[5])})
	}
	return words
}

// fields is like [strings.Fields], but keeps quoted words together.
func fields(line string) []string {
	var all []string
	for _, w := range splitWords(line) {
		all = append(all, unquote(line[w.start:w.end]))
	}
	return all
}

func unquote(s string) string {
	s = strings.TrimSpace(s)
	if m := quotedPattern.FindStringSubmatch(s); m != nil {
		return m[1] + m[2]
	}
	return s
}

// cutWord splits off the first word of s.
func cutWord(s string) (first, rest string) {
	s = strings.TrimLeftFunc(s, unicode.IsSpace)
	if i := strings.IndexFunc(s, unicode.IsSpace); i >= 0 {
		return s[:i], s[i:]
	}
	return s, ""
}

// findCommand splits a line into its command and the rest. A command that is
// not declared comes back with a Path alone, for the bot to refuse.
func findCommand(commands []chat.Command, line string) (chat.Command, string) {
	path, rest := cutWord(strings.TrimPrefix(line, "/"))
	for {
		path = strings.ToLower(path)
		next, after := cutWord(rest)
		deeper := path + " " + strings.ToLower(next)
		i := slices.IndexFunc(commands, func(c chat.Command) bool { return c.Path == path })
		switch {
		case i >= 0 && !hasPathsUnder(commands, deeper):
			return commands[i], rest
		case next == "" || !hasPathsUnder(commands, path):
			return chat.Command{Path: path}, ""
		}
		path, rest = deeper, after
	}
}

func hasPathsUnder(commands []chat.Command, path string) bool {
	return slices.ContainsFunc(commands, func(c chat.Command) bool { return strings.HasPrefix(c.Path+" ", path+" ") })
}

// A namedOption is an option's name and colon in a line, and the value after them.
type namedOption struct {
	option     chat.Option
	start, end int // of the value
}

// splitOptions finds the bare words that lead a line, and the options named
// after them. A value runs to the next name.
func splitOptions(command chat.Command, line string) (bare []word, named []namedOption) {
	for _, w := range splitWords(line) {
		name, _, hasColon := strings.Cut(line[w.start:w.end], ":")
		option, known := command.Option(strings.ReplaceAll(strings.ToLower(name), "-", "_"))
		switch {
		case hasColon && known:
			named = append(named, namedOption{option: option, start: w.start + len(name) + 1, end: w.end})
		case len(named) > 0:
			named[len(named)-1].end = w.end
		default:
			bare = append(bare, w)
		}
	}
	return bare, named
}

// readArgs reads what follows a command. The bot validates the values.
func readArgs(command chat.Command, line string) (chat.Args, error) {
	bare, named := splitOptions(command, line)
	args := chat.Args{}
	for _, m := range named {
		if args.Has(m.option.Name) {
			return nil, mistakef("`%s` is given twice. Put quotes round a value that holds an option's name.", m.option.Name)
		}
		args[m.option.Name] = unquote(line[m.start:m.end])
	}
	open := slices.DeleteFunc(slices.Clone(command.Options), func(o chat.Option) bool { return args.Has(o.Name) })
	for ; len(bare) > 0; open = open[1:] {
		if m := namedPattern.FindStringSubmatch(line[bare[0].start:bare[0].end]); m != nil {
			return nil, mistakef("There is no option `%s`. Type `%s`.", m[1], command.Usage())
		}
		if len(open) == 0 {
			return nil, mistakef("`%s` is more than the command takes. Type `%s`.", line[bare[0].start:bare[len(bare)-1].end], command.Usage())
		}
		n := share(open, line, bare)
		args[open[0].Name] = unquote(line[bare[0].start:bare[n-1].end])
		bare = bare[n:]
	}
	return args, nil
}

// share is how many of the bare words belong to the first open option. Free
// text takes all that no required option needs; anything else takes one.
func share(open []chat.Option, line string, bare []word) int {
	o, later := open[0], open[1:]
	free := o.Kind == chat.Typed || o.Kind == chat.Word && !o.Unspaced && (len(o.Choices) == 0 || len(later) == 0)
	if !free || quotedPattern.MatchString(line[bare[0].start:bare[0].end]) {
		return 1
	}
	n := len(bare)
	for _, l := range later {
		if l.Required {
			n--
		}
	}
	// The name of something on offer, then a number: "/table roll weather -1".
	if n == len(bare) && o.Kind == chat.Word && o.Suggests && len(later) > 0 && later[0].Kind == chat.Integer {
		if _, err := strconv.Atoi(line[bare[n-1].start:bare[n-1].end]); err == nil {
			n--
		}
	}
	return max(n, 1)
}
