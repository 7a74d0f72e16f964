package text

// An Error is a request that cannot be carried out, in words that its user may see.
// It should say what to type instead. Any other error is logged, and never shown.
type Error struct {
	Message Message
}

// Errorf returns an error, formatted as by [Format].
func Errorf(format string, args ...any) *Error { return &Error{Format(format, args...)} }

func (e *Error) Error() string { return e.Message.String() }
