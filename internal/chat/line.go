package chat

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/text"
)

var (
	// A word may be quoted, with or without an option's name before it.
	wordPattern   = regexp.MustCompile(`((?:\w+:)?(?:"[^"]*"|“[^”]*”))(?:\s|$)|(\S+)`)
	quotedPattern = regexp.MustCompile(`^"([^"]*)"$|^“([^”]*)”$`)
	namedPattern  = regexp.MustCompile(`^([A-Za-z][\w-]+):`)
)

// A Stretch is where a word lies in a line.
type Stretch struct{ start, end int }

func splitWords(line string) []Stretch {
	var words []Stretch
	for _, at := range wordPattern.FindAllStringSubmatchIndex(line, -1) {
		words = append(words, Stretch{start: at[0], end: max(at[3], at[5])})
	}
	return words
}

// Words is like [strings.Fields], but keeps quoted words together.
func Words(line string) []string {
	var all []string
	for _, w := range splitWords(line) {
		all = append(all, Unquote(line[w.start:w.end]))
	}
	return all
}

// Unquote trims a value, and takes off any quotes around it.
func Unquote(s string) string {
	s = strings.TrimSpace(s)
	if m := quotedPattern.FindStringSubmatch(s); m != nil {
		return m[1] + m[2]
	}
	return s
}

// A NamedOption is an option's name and colon in a line, and the value after them.
type NamedOption struct {
	Option     Option
	Start, End int // of the value
}

// SplitOptions finds the bare words that lead a line, and the options named
// after them. A value runs to the next name.
func SplitOptions(command Command, line string) (bare []Stretch, named []NamedOption) {
	for _, w := range splitWords(line) {
		name, _, hasColon := strings.Cut(line[w.start:w.end], ":")
		option, known := command.Option(strings.ReplaceAll(strings.ToLower(name), "-", "_"))
		switch {
		case hasColon && known:
			named = append(named, NamedOption{option, w.start + len(name) + 1, w.end})
		case len(named) > 0:
			named[len(named)-1].End = w.end
		default:
			bare = append(bare, w)
		}
	}
	return bare, named
}

// ReadArgs reads what follows a command on a line. The bot validates the values.
func ReadArgs(command Command, line string) (Args, error) {
	bare, named := SplitOptions(command, line)
	args := Args{}
	for _, m := range named {
		if args.Has(m.Option.Name) {
			return nil, text.Errorf("`%s` is given twice. Put quotes round a value that holds an option's name.", m.Option.Name)
		}
		args[m.Option.Name] = Unquote(line[m.Start:m.End])
	}
	open := slices.DeleteFunc(slices.Clone(command.Options), func(o Option) bool { return args.Has(o.Name) })
	for ; len(bare) > 0; open = open[1:] {
		if m := namedPattern.FindStringSubmatch(line[bare[0].start:bare[0].end]); m != nil && (len(open) == 0 || !open[0].Nested) {
			return nil, text.Errorf("There is no option `%s`. Type `%s`.", m[1], command.Usage())
		}
		if len(open) == 0 {
			return nil, text.Errorf("`%s` is more than the command takes. Type `%s`.", line[bare[0].start:bare[len(bare)-1].end], command.Usage())
		}
		n := share(open, line, bare)
		args[open[0].Name] = Unquote(line[bare[0].start:bare[n-1].end])
		bare = bare[n:]
	}
	return args, nil
}

// share is how many of the bare words belong to the first open option. Free
// text takes all that no required option needs; anything else takes one.
func share(open []Option, line string, bare []Stretch) int {
	o, later := open[0], open[1:]
	free := o.Kind == Typed || o.Kind == Word && !o.Unspaced && (len(o.Choices) == 0 || len(later) == 0)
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
	if n == len(bare) && o.Kind == Word && o.Suggests && len(later) > 0 && later[0].Kind == Integer {
		if _, err := strconv.Atoi(line[bare[n-1].start:bare[n-1].end]); err == nil {
			n--
		}
	}
	return max(n, 1)
}
