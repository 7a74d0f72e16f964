package settings

import (
	"errors"
	"fmt"
	"io"
	"regexp"
)

const (
	redacted     = "[redacted]"
	whereToFetch = "copy it from the Bot page of your application at https://discord.com/developers/applications"
)

var (
	botPrefix   = regexp.MustCompile(`(?i)^Bot\s+`)
	placeholder = regexp.MustCompile(`(?i)^[<\[{$].*[>\]}]$|^x+$|^\.+$|^change.?me$|your.?(discord.?)?(bot.?)?token|token.?(goes.?)?here`)
	tokenShape  = regexp.MustCompile(`^[!-~]+$`)
)

// A Token is the bot's password. However it is printed, logged or marshalled,
// it does not show.
type Token struct {
	// A pointer, because fmt prints an unexported field without asking its methods.
	secret *string
}

// IsSet reports whether a token was given.
func (t Token) IsSet() bool { return t.secret != nil }

// Reveal returns the token itself, with no "Bot " before it.
func (t Token) Reveal() string {
	if t.secret == nil {
		return ""
	}
	return *t.secret
}

// Format hides the token from every verb of package fmt.
func (Token) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, redacted) }

// MarshalText hides the token from encoders and loggers.
func (Token) MarshalText() ([]byte, error) { return []byte(redacted), nil }

func (t *Token) set(value string) error {
	value = botPrefix.ReplaceAllString(value, "")
	switch {
	case placeholder.MatchString(value):
		return errors.New("is a placeholder, not a token: " + whereToFetch)
	case !tokenShape.MatchString(value):
		return errors.New("has a space or a character that no token has: " + whereToFetch)
	}
	t.secret = &value
	return nil
}
