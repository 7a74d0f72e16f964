package text

import (
	"fmt"
	"strings"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// Values are what a message's template may use. Strings must be [Escape]d. A
// [Number] called count chooses the plural form.
type Values map[string]any

// A Number is a whole number in a template.
type Number int

// Signed always has its sign: "+1".
func (n Number) Signed() string { return fmt.Sprintf("%+d", int(n)) }

// A List is several things in a template.
type List []string

func (l List) String() string { return strings.Join(l, ", ") }

// Spaced joins them with spaces, as for whole sentences.
func (l List) Spaced() string { return strings.Join(l, " ") }

// A templateParser gives one language's templates the functions that depend on it.
type templateParser struct{ template.TextParser }

// Cacheable is true because a language's functions never change.
func (*templateParser) Cacheable() bool { return true }

func newTemplateParser(w Wording) *templateParser {
	return &templateParser{template.TextParser{Funcs: map[string]any{
		"allOf":     func(l List) string { return w.And(l) },
		"anyOf":     func(l List) string { return w.Or(l) },
		"grouped":   func(n Number) string { return w.Number(int(n)) },
		"thousands": func(n Number) string { return w.Number(int(n) * 1000) },
		"date":      func(unix Number) string { return w.Date(time.Unix(int64(unix), 0)) },
	}}}
}
