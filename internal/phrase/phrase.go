// Package phrase marks English for translation. Parsers and checkers use it to say what
// is wrong with their input, without knowing who will read that or in what language.
package phrase

import "fmt"

// A Phrase is English that is written where it is used, and is its own key in the other
// languages' catalogues. It is a format, and must be a constant, so that a test can find it.
type Phrase string

// A Message is a phrase with its arguments. It is plain text, with no markup.
type Message struct {
	Phrase Phrase
	Args   []any // any that is a Phrase or a Message is translated with it
}

// New returns a message, which can also serve as an error.
func New(phrase Phrase, args ...any) *Message { return &Message{phrase, args} }

// Error is the message in English.
func (m *Message) Error() string { return fmt.Sprintf(string(m.Phrase), m.Args...) }

// Unwrap returns the arguments that are errors.
func (m *Message) Unwrap() (errs []error) {
	for _, arg := range m.Args {
		if err, ok := arg.(error); ok {
			errs = append(errs, err)
		}
	}
	return errs
}

// A Worder is a value, such as an error, that can say itself as a message.
type Worder interface {
	Words() *Message
}

// Words implements [Worder].
func (m *Message) Words() *Message { return m }
