package text

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"dugout/internal/phrase"
)

// Wording is a catalogue in one language. What that lacks is in English, as is
// every phrase of the zero value.
type Wording struct {
	*Catalogue
	language *translation
}

// A Phrase is English to be translated. Here it is a format as for [Format].
type Phrase = phrase.Phrase

// Locale is the wording's language.
func (w Wording) Locale() Locale {
	if w.language == nil {
		return English
	}
	return w.language.locale
}

// Markup fills in the wording of an id of the rules or the log, which is a Go template.
// With none, it gives the id between ⟦ and ⟧.
func (w Wording) Markup(id string, values Values) string {
	t := w.language
	if !t.has(id) {
		t = w.english
	}
	if markup, ok := t.fixed[id]; ok {
		return markup
	}
	m := t.varying[id]
	if m == nil {
		return "⟦" + id + "⟧"
	}
	config := i18n.LocalizeConfig{MessageID: id, TemplateData: values, TemplateParser: t.templates}
	if count, ok := values["count"].(Number); ok && m.One != "" {
		config.PluralCount = int(count)
	}
	markup, err := t.localizer.Localize(&config) // it also gives an error when it lacks a plural form
	if markup == "" && err != nil {
		return "⟦" + id + "⟧"
	}
	return markup
}

// Say translates a phrase that has no arguments and no markup.
func (w Wording) Say(p Phrase) string {
	if w.Locale() == English {
		return string(p)
	}
	if said, ok := w.language.fixed[string(p)]; ok {
		return said
	}
	if m := w.language.varying[string(p)]; m != nil {
		return m.Other
	}
	return string(p)
}

// Format translates a phrase, and any argument that is one or a list of them, and formats it as [Format] does.
func (w Wording) Format(p Phrase, args ...any) Message { return w.fill(w.Say(p), args) }

// Sprintf is like [Wording.Format], without styles.
func (w Wording) Sprintf(p Phrase, args ...any) string {
	return w.Format(p, args...).String()
}

// A Singular is the English of the phrase that follows it, for a count of one.
type Singular string

// Plural is like [Wording.Format], for a phrase that depends on a count. The count is
// shown only if it is also an argument. Other languages have the second phrase as its key.
func (w Wording) Plural(count int, one Singular, other Phrase, args ...any) Message {
	if w.language != nil && w.language.varying[string(other)] != nil {
		format, _ := w.language.localizer.Localize(&i18n.LocalizeConfig{MessageID: string(other), PluralCount: count})
		return w.fill(format, args)
	}
	if count == 1 || count == -1 {
		return w.fill(string(one), args)
	}
	return w.fill(string(other), args)
}

// Plain translates a message that has no markup.
func (w Wording) Plain(worder phrase.Worder) string {
	m := worder.Words()
	args := slices.Clone(m.Args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Phrase:
			args[i] = w.Say(arg)
		case phrase.Worder:
			args[i] = w.Plain(arg)
		}
	}
	return fmt.Sprintf(w.Say(m.Phrase), args...)
}

func (w Wording) fill(format string, args []any) Message {
	args = slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Phrase:
			args[i] = w.Format(arg)
		case *Error:
			args[i] = w.Explain(arg)
		case phrase.Worder:
			args[i] = w.Plain(arg)
		case []Phrase:
			said := make([]string, len(arg))
			for i, p := range arg {
				said[i] = w.Say(p)
			}
			args[i] = w.And(said)
		case AllOf:
			args[i] = w.And(arg)
		case AnyOf:
			args[i] = w.Or(arg)
		case float64:
			if w.Locale() != English {
				args[i] = decimal{arg, w.language.numbers}
			}
		}
	}
	return parse(format, args)
}

// A decimal is formatted with its language's separators.
type decimal struct {
	value   float64
	numbers *message.Printer
}

// Format implements [fmt.Formatter].
func (d decimal) Format(f fmt.State, verb rune) {
	_, _ = d.numbers.Fprintf(f, fmt.FormatString(f, verb), d.value)
}

// Term is the name by which the language's players know a skill, a position, a race or the like.
func (w Wording) Term(english string) string {
	if w.language != nil && len(w.language.terms[english]) > 0 {
		return w.language.terms[english][0]
	}
	return english
}

// Prose translates a built-in ruleset's sentences. A league's own stay as written.
func (w Wording) Prose(english string) string { return w.Say(Phrase(english)) }

// Number writes a whole number with the language's separators: "42,500".
func (w Wording) Number(n int) string {
	if w.language == nil {
		return message.NewPrinter(language.English).Sprintf("%d", n)
	}
	return w.language.numbers.Sprintf("%d", n)
}

// Decimal gives a figure that is already rounded, such as "69.4%", the language's decimal mark.
func (w Wording) Decimal(figure string) string {
	mark := strings.Trim(w.Sprintf("%.1f", 0.5), "05")
	return strings.Replace(figure, ".", mark, 1)
}

// Date is a day in UTC: "2 January 2006".
func (w Wording) Date(t time.Time) string {
	months := [...]Phrase{"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"}
	year, month, day := t.UTC().Date()
	return w.Sprintf("%[1]d %[2]s %[3]d", day, months[month-1], year)
}

// An argument of one of these types is joined in the reader's language.
type (
	// AllOf reads as in "a, b and c".
	AllOf []string
	// AnyOf reads as in "a, b or c".
	AnyOf []string
)

// And joins items as in "a, b and c".
func (w Wording) And(items []string) string { return w.join(items, "%s and %s") }

// Or joins items as in "a, b or c".
func (w Wording) Or(items []string) string { return w.join(items, "%s or %s") }

func (w Wording) join(items []string, pair Phrase) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return w.Sprintf(pair, strings.Join(items[:last], ", "), items[last])
}
