package console

import (
	"slices"
	"strings"
	"unicode"

	"dugout/internal/chat"
)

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
