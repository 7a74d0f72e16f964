package summary

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"dugout/internal/audit"
	"dugout/internal/audit/audittest"
	"dugout/internal/chat"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/render"
	"dugout/internal/text"
)

func sample(tb testing.TB) *Summary {
	log := audittest.New(tb)
	log.Play(1, "Reavers", "Gougers")
	m := match.Fold(log.Events())
	catalogue, err := text.Load()
	if err != nil {
		tb.Fatal(err)
	}
	words := render.Words{Wording: catalogue.For("")}.Under(log.Rules)
	account := render.Account{Words: words, Result: league.Of(m), Match: m, Events: log.Events(), Coaches: league.Coaches{}}
	return &Summary{account: account, export: log.Export()}
}

func TestWhatWillNotFitIsZippedOrOwnedUpTo(t *testing.T) {
	const maxFileBytes, maxAllBytes = 1 << 20, 2 << 20
	size := len(sample(t).export.Encode())
	for _, c := range []struct {
		name        string
		limit, room int
		tooLong     bool
		files       []string
		says        string
	}{
		{"room for all", maxFileBytes, maxAllBytes, false, []string{"match-1-log.json", "match-1-report.html"}, ""},
		{"a log of just the limit", size, maxAllBytes, false, []string{"match-1-log.json.gz", "match-1-report.html"}, ""},
		{"room for one", maxFileBytes, size + 1, false, []string{"match-1-log.json"}, "The report is too large"},
		{"too large even zipped", 100, maxAllBytes, false, nil, "The log is too large"},
		{"too long to read", maxFileBytes, maxAllBytes, true, nil, "The log is too large"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := sample(t)
			if c.tooLong {
				s.tooLong, s.export = true, nil
			}
			m := render.Summary(s.account)
			before := len(m.Card.Lines)
			parcel := &chat.Parcel{Count: 9, Each: c.limit, All: c.room}
			if err := s.attachLog(envelope{m.Card, s.account.Words.Wording, parcel}); err != nil {
				t.Fatal(err)
			}
			var names []string
			for _, f := range parcel.Files {
				names = append(names, f.Name)
			}
			said := m.Card.Lines[before:]
			if !slices.Equal(names, c.files) || (c.says == "") != (len(said) == 0) || c.says != "" && !strings.HasPrefix(said[0].String(), c.says) {
				t.Fatalf("attached %q and said %q, want %q and %q", names, said, c.files, c.says)
			}
			if len(parcel.Files) > 0 {
				verify(t, parcel.Files[0].Data)
			}
		})
	}
}

func verify(t *testing.T, file []byte) {
	t.Helper()
	x, err := audit.Read(bytes.NewReader(file))
	if err == nil {
		_, err = audit.Verify(x, nil)
	}
	if err != nil {
		t.Error(err)
	}
}

func BenchmarkPrint(b *testing.B) {
	s := sample(b)
	var press Press
	b.ReportAllocs()
	for b.Loop() {
		if _, err := press.Print(b.Context(), s, s.account.Words); err != nil {
			b.Fatal(err)
		}
	}
}
