package text

import (
	"cmp"
	"embed"
	"path"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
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

// Descriptions translates those of the commands and their options, without reading the
// rest of a language. It is empty for one that is not built in.
func Descriptions(locale Locale) (descriptions map[string]string) {
	if data, err := files.ReadFile(path.Join(string(locale.Language()), "commands.toml")); err == nil {
		_ = toml.Unmarshal(data, &descriptions) // a test reads them all
	}
	return descriptions
}

// Has reports whether there is wording for an id.
func (c *Catalogue) Has(id string) bool { return c.english.has(id) }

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
