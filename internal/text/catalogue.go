package text

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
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
	localizer *i18n.Localizer
	numbers   *message.Printer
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
	t := &translation{locale, map[string]*i18n.Message{}, i18n.NewLocalizer(bundle), message.NewPrinter(tag)}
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

func readFile(name string) ([]*i18n.Message, error) {
	data, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	file, err := i18n.ParseMessageFileBytes(data, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		return nil, err
	}
	return file.Messages, nil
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
