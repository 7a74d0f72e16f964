package text

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"dugout/tables"
)

// Each folder is a language, named by its tag.
//
//go:embed */*.toml
var files embed.FS

// A Locale is a reader's language, as a BCP 47 tag. The empty one is English.
type Locale string

// English is the language that Dugout is written in, and that the others fall back to.
const English Locale = "en"

// A Catalogue has Dugout's words in every language. It is safe for concurrent use.
type Catalogue struct {
	english   *translation
	languages map[Locale]func() (*translation, error) // each is read when first wanted
}

// A translation is one language's folder.
type translation struct {
	locale    Locale
	messages  map[string]*i18n.Message // by id, or by English phrase
	terms     map[string][]string      // by English name
	localizer *i18n.Localizer
	templates *templateParser
}

// Load reads the catalogue that is built in.
func Load() (*Catalogue, error) {
	english, err := read(English)
	if err != nil {
		return nil, err
	}
	c := &Catalogue{english, map[Locale]func() (*translation, error){}}
	for _, locale := range Languages() {
		if locale != English {
			c.languages[locale] = sync.OnceValues(func() (*translation, error) { return read(locale) })
		}
	}
	return c, nil
}

func read(locale Locale) (*translation, error) {
	tag := language.Make(string(locale))
	bundle := i18n.NewBundle(tag)
	terms, err := readNames(locale)
	if err != nil {
		return nil, fmt.Errorf("read the names in %s: %w", locale, err)
	}
	t := &translation{locale, map[string]*i18n.Message{}, terms, i18n.NewLocalizer(bundle), nil}
	t.templates = newTemplateParser(Wording{language: t})
	names, err := fs.Glob(files, path.Join(string(locale), "*.toml"))
	for _, name := range names {
		messages, err := readFile(name)
		if err == nil {
			err = bundle.AddMessages(tag, messages...)
		}
		if err != nil {
			return nil, fmt.Errorf("read the wording in %s: %w", name, err)
		}
		for _, m := range messages {
			if t.messages[m.ID] != nil {
				return nil, fmt.Errorf("%s is worded twice in %s", m.ID, locale)
			}
			t.messages[m.ID] = m
		}
	}
	return t, err
}

// The files of a translation whose keys are English. The others are keyed by id, as English's own are.
const (
	phrasesFile      = "phrases.toml"
	descriptionsFile = "commands.toml"
	rulesetsFile     = "rulesets.toml"
)

func readFile(name string) ([]*i18n.Message, error) {
	data, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	if base := path.Base(name); base == phrasesFile || base == descriptionsFile || base == rulesetsFile {
		return readPhrases(data)
	}
	file, err := i18n.ParseMessageFileBytes(data, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		return nil, err
	}
	return file.Messages, nil
}

// readPhrases reads keys as they are: to the library, some English words and every full stop are special.
func readPhrases(data []byte) (messages []*i18n.Message, err error) {
	var phrases map[string]any
	if err := toml.Unmarshal(data, &phrases); err != nil {
		return nil, err
	}
	for english, forms := range phrases {
		m, err := i18n.NewMessage(forms)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", english, err)
		}
		m.ID = english
		messages = append(messages, m)
	}
	return messages, nil
}

// readNames reads the names that a language's players use, which rulesets also take as input.
// The first of each list is the one to show.
func readNames(locale Locale) (names map[string][]string, err error) {
	data, err := fs.ReadFile(tables.Files, "names/"+string(locale)+".toml")
	if locale == English || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return names, errors.Join(err, toml.Unmarshal(data, &names))
}

// Descriptions translates those of the commands and their options, without reading the
// rest of a language. It is empty for one that is not built in.
func Descriptions(locale Locale) (descriptions map[string]string) {
	if data, err := files.ReadFile(path.Join(string(locale.Language()), descriptionsFile)); err == nil {
		_ = toml.Unmarshal(data, &descriptions) // a test reads them all
	}
	return descriptions
}

// Has reports whether there is wording for an id.
func (c *Catalogue) Has(id string) bool { return c.english.messages[id] != nil }

// For returns the catalogue in a locale's language, or in English if it has no such language.
func (c *Catalogue) For(locale Locale) Wording {
	if load := c.languages[locale.Language()]; load != nil {
		if t, err := load(); err == nil { // a test reads them all
			return Wording{c, t}
		}
	}
	return Wording{c, c.english}
}

// Language drops all but the language: es-419 is es, and so is the environment's es_ES.UTF-8.
func (l Locale) Language() Locale {
	if i := strings.IndexAny(string(l), "-_.@"); i >= 0 {
		l = l[:i]
	}
	return cmp.Or(l, English)
}

// Languages lists those that are built in.
func Languages() (all []Locale) {
	folders, _ := files.ReadDir(".") // embedded
	for _, folder := range folders {
		all = append(all, Locale(folder.Name()))
	}
	return all
}
