package line

import (
	"embed"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"dugout/internal/tables"
)

//go:embed words/*.toml
var wordFiles embed.FS

// Divider starts what autocomplete adds to a line, all of which is ignored.
const Divider = " · "

// A lexicon splits a line, and knows its words in every language.
type lexicon struct {
	token, glued *regexp.Regexp
	words        map[string]string // each name's English word
}

//nolint:gochecknoglobals // built in, and never altered
var builtIn = sync.OnceValue(func() lexicon {
	l := lexicon{
		token: regexp.MustCompile(`(?i)(-?\d+db?\b)|((?:ma|st|ag|pa|av) ?\d+\+?)|(\d+\+)|([+-]\d+)|(#?\d+)|(\([^)]*\))|([,;])|(¡?\pL[\pL\pM\d'’!]*(?:-\pL[\pL\pM'’!]*)*|&)|(\S+)`),
		glued: regexp.MustCompile(`(\d)([+-]\d)`),
		words: map[string]string{},
	}
	names, _ := fs.Glob(wordFiles, "words/*.toml") // the pattern is sound
	for _, name := range names {
		var words map[string][]string
		if data, err := wordFiles.ReadFile(name); err != nil || toml.Unmarshal(data, &words) != nil {
			panic("line: cannot read " + name)
		}
		for word, others := range words {
			for _, other := range append(others, word) {
				l.words[fold(other)] = word
			}
		}
	}
	return l
})

// word finds the grammar's word for a name. One that is also a skill goes by that skill's names in any language.
func (l lexicon) word(name string) (string, bool) {
	for _, meaning := range tables.Meanings(name) {
		if english, ok := l.words[fold(meaning)]; ok {
			return english, true
		}
	}
	return "", false
}

func fold(name string) string { return strings.ReplaceAll(tables.Slug(name), "-", "") }

// A kind is a sort of token. They are in the order of the groups that match them.
type kind int

const (
	end      kind = iota
	dice          // 2db
	figure        // av9+
	target        // 3+
	signed        // -1
	shirt         // 7
	brackets      // (4+)
	comma
	word
	stray
)

type token struct {
	kind kind
	text string

	keyword string // the grammar's word that starts here, if any
	length  int    // of that, in tokens
}

// number is the signed number in the token, or 0 if it has none or it is absurd.
func (t token) number() int {
	n, err := strconv.ParseInt(strings.TrimFunc(t.text, func(r rune) bool { return r != '-' && (r < '0' || r > '9') }), 10, 8)
	if err != nil {
		return 0
	}
	return int(n)
}

// AsTyped is a line without anything that autocomplete has added.
func AsTyped(typed string) string {
	typed, _, _ = strings.Cut(typed, strings.TrimRight(Divider, " "))
	return strings.TrimSpace(typed)
}

func (l lexicon) scan(typed string) (tokens []token) {
	typed = strings.NewReplacer("−", "-", "–", "-", "—", "-").Replace(strings.TrimSuffix(AsTyped(typed), "."))
	for _, groups := range l.token.FindAllStringSubmatch(l.glued.ReplaceAllString(typed, "$1 $2"), -1) {
		for k := dice; k <= stray; k++ {
			if groups[k] != "" {
				tokens = append(tokens, token{kind: k, text: groups[k]})
			}
		}
	}
	return tokens
}
