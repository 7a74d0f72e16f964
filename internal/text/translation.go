package text

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"dugout/tables"
)

// A translation is one language's folder. Its keys are ids, or English phrases.
type translation struct {
	locale Locale
	terms  map[string][]string // by English name
	// Most messages are fixed, and would take several times the room in the library.
	fixed     map[string]string
	varying   map[string]*i18n.Message // templates and plurals
	localizer *i18n.Localizer
	templates *templateParser
	numbers   *message.Printer
}

func (t *translation) has(key string) bool {
	_, fixed := t.fixed[key]
	return fixed || t.varying[key] != nil
}

func read(locale Locale) (*translation, error) {
	terms, err := readNames(locale)
	if err != nil {
		return nil, fmt.Errorf("read the names in %s: %w", locale, err)
	}
	t := &translation{locale: locale, terms: terms, fixed: map[string]string{}, varying: map[string]*i18n.Message{}}
	names, _ := fs.Glob(files, path.Join(string(locale), "*.toml")) // the pattern is sound
	for _, name := range names {
		if err := t.addFile(name); err != nil {
			return nil, fmt.Errorf("read the wording in %s: %w", name, err)
		}
	}
	tag := language.Make(string(locale))
	bundle := i18n.NewBundle(tag)
	t.localizer, t.numbers, t.templates = i18n.NewLocalizer(bundle), message.NewPrinter(tag), newTemplateParser(Wording{language: t})
	return t, bundle.AddMessages(tag, slices.Collect(maps.Values(t.varying))...)
}

func (t *translation) addFile(name string) error {
	var table map[string]any
	data, err := files.ReadFile(name)
	if err := errors.Join(err, toml.Unmarshal(data, &table)); err != nil {
		return err
	}
	return t.addTable("", table)
}

func (t *translation) addTable(prefix string, table map[string]any) error {
	for name, value := range table {
		if err := t.add(prefix+name, value); err != nil {
			return err
		}
	}
	return nil
}

// add takes a message, a table of its plural forms, or a table of the keys that start with this one.
func (t *translation) add(key string, value any) error {
	if table, ok := value.(map[string]any); ok && table["other"] == nil {
		return t.addTable(key+".", table)
	}
	if t.has(key) {
		return fmt.Errorf("%q is worded twice", key)
	}
	if s, ok := value.(string); ok && !strings.Contains(s, "{{") {
		t.fixed[key] = s
		return nil
	}
	m, err := i18n.NewMessage(value)
	if err != nil {
		return fmt.Errorf("%q: %w", key, err)
	}
	m.ID, t.varying[key] = key, m
	return nil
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
