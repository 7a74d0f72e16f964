package text

import (
	"embed"
	"fmt"
	"io/fs"
	"path"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

// Each folder is a language, named by its tag.
//
//go:embed */*.toml
var files embed.FS

// A Locale is a reader's language, as a BCP 47 tag. The empty one is English.
type Locale string

// A Catalogue has the wording of the ids that rules return and the log holds. Each
// message is a Go template that gives markup. It is safe for concurrent use.
type Catalogue struct {
	bundle *i18n.Bundle
	known  map[string]*i18n.Message // in English
}

// Load reads the catalogue that is built in.
func Load() (*Catalogue, error) {
	c := &Catalogue{i18n.NewBundle(language.English), map[string]*i18n.Message{}}
	names, err := fs.Glob(files, "*/*.toml")
	for _, name := range names {
		if err := c.add(name); err != nil {
			return nil, fmt.Errorf("read the wording in %s: %w", name, err)
		}
	}
	return c, err
}

func (c *Catalogue) add(name string) error {
	data, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	file, err := i18n.ParseMessageFileBytes(data, path.Dir(name)+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		return err
	}
	for _, m := range file.Messages {
		if file.Tag != language.English {
			continue
		}
		if c.Has(m.ID) {
			return fmt.Errorf("%s is worded twice", m.ID)
		}
		c.known[m.ID] = m
	}
	return c.bundle.AddMessages(file.Tag, file.Messages...)
}

// Has reports whether there is wording for an id.
func (c *Catalogue) Has(id string) bool { return c.known[id] != nil }

// For returns the catalogue in one language. What that lacks is in English.
func (c *Catalogue) For(locale Locale) Wording {
	return Wording{c, i18n.NewLocalizer(c.bundle, string(locale))}
}

// Wording is a catalogue in one language.
type Wording struct {
	*Catalogue
	localizer *i18n.Localizer
}

// Values are what a message's template may use. Strings must be [Escape]d. A
// [Number] called count chooses the plural form.
type Values map[string]any

// Markup fills in an id's wording. With none, it gives the id between ⟦ and ⟧.
func (w Wording) Markup(id string, values Values) string {
	config := i18n.LocalizeConfig{MessageID: id, TemplateData: values}
	if count, ok := values["count"].(Number); ok && w.Has(id) && w.known[id].One != "" {
		config.PluralCount = int(count)
	}
	markup, err := w.localizer.Localize(&config) // it also gives an error when it has fallen back
	if markup == "" && err != nil {
		return "⟦" + id + "⟧"
	}
	return markup
}
