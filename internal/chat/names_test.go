package chat

import "testing"

func TestClean(t *testing.T) {
	for typed, want := range map[string]string{
		" Orcland\n Raiders ":  "Orcland Raiders",
		"Ann\u202eeman":        "Anneman",
		"\u3164":               "",
		"\u2800\u115f\uffa0":   "",
		"\u200d \ufe0f\u2060":  "",
		"Ann\u3164\u3164Smith": "Ann Smith",
		"👩\u200d🚀":             "👩\u200d🚀",
		"Zoe\u0308":            "Zoë",
	} {
		if got := Clean(typed); got != want {
			t.Errorf("Clean(%+q) = %+q, want %+q", typed, got, want)
		}
	}
}

func TestIsolate(t *testing.T) {
	for text, want := range map[string]string{
		"Orcs 1-0 Elves · #3": "Orcs 1-0 Elves · #3",
		"מכבי חיפה 2-1 הפועל": "\u2067מכבי חיפה\u2069 2-1 \u2067הפועל\u2069",
		"الأهلي, الزمالك: 3":  "\u2067الأهلي\u2069, \u2067الزمالك\u2069: 3",
		`בית"ר 7`:             "\u2067בית\"ר\u2069 7",
	} {
		if got := Isolate(text); got != want {
			t.Errorf("Isolate(%+q) = %+q, want %+q", text, got, want)
		}
	}
}
