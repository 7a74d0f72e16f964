package text

import "github.com/nicksnyder/go-i18n/v2/i18n"

// Read returns a language's messages and names, for the tests that compare languages.
func Read(locale Locale) (map[string]*i18n.Message, map[string][]string, error) {
	t, err := read(locale)
	if err != nil {
		return nil, nil, err
	}
	for key, s := range t.fixed {
		t.varying[key] = &i18n.Message{Other: s}
	}
	return t.varying, t.terms, nil
}
