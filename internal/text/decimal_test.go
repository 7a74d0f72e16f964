package text

import "testing"

func TestDecimalsFollowTheLanguage(t *testing.T) {
	catalogue, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	for locale, want := range map[Locale]string{"en": "3.50", "de": "3,50"} {
		if got := catalogue.For(locale).Sprintf("%.2f", 3.5); got != want {
			t.Errorf("%s: got %q, want %q", locale, got, want)
		}
	}
}
