package tables

import (
	"slices"
	"strings"

	"dugout/internal/phrase"
)

// ParseEffect reads an effect as it is written in a table. It refuses one that
// could not be carried out. Blank text is no effect.
func ParseEffect(text string) (Effect, error) {
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 0 {
		return Effect{}, nil
	}
	var e Effect
	if err := choice(&e.Kind, effectKinds()...).read(words[0]); err != nil {
		return Effect{}, phrase.New("the effect %v", err)
	}
	if err := e.readParams(words[1:]); err != nil {
		return Effect{}, phrase.New("in the effect %s, %v", e.Kind, err)
	}
	return e, nil
}

func (e *Effect) readParams(words []string) error {
	params := e.params()
	var given []string
	for _, word := range words {
		name, text, _ := strings.Cut(word, "=")
		i := slices.IndexFunc(params, func(p param) bool { return p.name == name })
		if i < 0 {
			return phrase.New("%s is not a parameter: it takes %s", quote(name), paramNames(params))
		}
		if slices.Contains(given, name) {
			return phrase.New("%s is given twice", name)
		}
		given = append(given, name)
		if err := params[i].read(text); err != nil {
			return phrase.New("%s %v", name, err)
		}
	}
	return e.complete()
}

func paramNames(params []param) string {
	if len(params) == 0 {
		return "none"
	}
	names := make([]string, len(params))
	for i, p := range params {
		names[i] = p.name
	}
	return either(names)
}

// IsZero reports whether there is no effect.
func (e Effect) IsZero() bool { return e.Kind == "" }

// String returns the form that ParseEffect reads.
func (e Effect) String() string {
	words := []string{string(e.Kind)}
	for _, p := range e.params() {
		switch text := p.write(); text {
		case "":
		case flagSet:
			words = append(words, p.name)
		default:
			words = append(words, p.name+"="+text)
		}
	}
	return strings.Join(words, " ")
}

// MarshalText implements encoding.TextMarshaler.
func (e Effect) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (e *Effect) UnmarshalText(text []byte) (err error) {
	*e, err = ParseEffect(string(text))
	return err
}
