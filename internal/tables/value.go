package tables

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/phrase"
)

// A value reads and writes one field as text. An unset field is written as "".
// Errors from read are worded to follow the field's name.
type value struct {
	read  func(text string) error
	write func() string
}

// flagSet is what a flag writes when it is on.
const flagSet = "on"

func flag(field *bool) value {
	return value{
		read: func(text string) error {
			if text != "" {
				return phrase.New("takes no value: write the word alone")
			}
			*field = true
			return nil
		},
		write: func() string {
			if *field {
				return flagSet
			}
			return ""
		},
	}
}

func number(field *int, least, most int) value {
	return value{
		read: func(text string) error {
			n, err := strconv.Atoi(text)
			if err != nil || n < least || n > most {
				return phrase.New("must be a number from %d to %d, not %s", least, most, quote(text))
			}
			*field = n
			return nil
		},
		write: func() string {
			if *field == 0 {
				return ""
			}
			return strconv.Itoa(*field)
		},
	}
}

func choice[T ~string](field *T, options ...T) value {
	return value{
		read: func(text string) error {
			*field = T(text)
			return oneOf(*field, options...)
		},
		write: func() string { return string(*field) },
	}
}

func choices[T ~string](field *[]T, options ...T) value {
	return value{
		read: func(text string) error {
			for word := range strings.SplitSeq(text, ",") {
				if err := oneOf(T(word), options...); err != nil {
					return err
				}
				if slices.Contains(*field, T(word)) {
					return phrase.New("has %s twice", word)
				}
				*field = append(*field, T(word))
			}
			return nil
		},
		write: func() string { return strings.Join(plain(*field), ",") },
	}
}

// notation is dice whose every total must lie within bounds.
func notation(field *string, least, most int) value {
	return value{
		read: func(text string) error {
			r, err := parseRoll(text, rowWork)
			if err != nil {
				return err
			}
			if r.span().exceeds(Range{least, most}) {
				return phrase.New("must always come to between %d and %d, which %s does not", least, most, quote(text))
			}
			*field = text
			return nil
		},
		write: func() string { return *field },
	}
}

func oneOf[T ~string](given T, options ...T) error {
	if slices.Contains(options, given) {
		return nil
	}
	return phrase.New("must be %s, not %s", either(options), quote(string(given)))
}

// either lists words as "a, b or c".
func either[T ~string](options []T) string {
	words := plain(options)
	if i := slices.Index(words, ""); i >= 0 {
		words[i] = `"" for none`
	}
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

func plain[T ~string](values []T) []string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = string(v)
	}
	return words
}

// quote shows what somebody wrote, briefly and without control characters.
func quote(text string) string {
	const most = 40
	if short := fmt.Sprintf("%.*s", most, text); short != text {
		text = short + "…"
	}
	return strconv.Quote(text)
}
