package text

// An Error is a request that cannot be carried out, in words that its user may see.
// It should say what to type instead. Any other error is logged, and never shown.
type Error struct {
	phrase Phrase
	args   []any
}

// Errorf returns an error that is translated and formatted when it is shown. An argument
// may be a [Phrase], another Error, [AllOf] or [AnyOf].
func Errorf(phrase Phrase, args ...any) *Error { return &Error{phrase, args} }

// Error is in English.
func (e *Error) Error() string { return Wording{}.Explain(e).String() }

// Explain puts an error into words.
func (w Wording) Explain(e *Error) Message { return w.Format(e.phrase, e.args...) }
