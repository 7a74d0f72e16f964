package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dugout/internal/discordtest"
)

func TestCheckPrintsHowAFileWasRead(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	for _, c := range []struct {
		name, content, flags string
		ok                   bool
		want                 []string
	}{
		{"sky.csv", "2,\"Rain, then hail\"\n3-12,Sun\n", "", true, []string{"2 (2.8%): Rain, then hail", "3-12 (97.2%): Sun", "taken to be 2d6"}},
		{"sky.txt", "d3 Event\n1 Fog\n2 Hail\n3 Sun", "", true, []string{"3 (33.3%): Sun", "Read as written"}},
		{"sky.csv", "2-3;Heat\nApr-10;Nice\n11-12;Rain", "", true, []string{"4-10 (83.3%): Nice", `line 2: "Apr-10"`}},
		{"sky.csv", "1-3,A\n4+,B", "", false, []string{"would fit", "dice option"}},
		{"sky.csv", "1-3,A\n4+,B", "--dice d8", true, []string{"4+ (62.5%): B"}},
		{"sky.csv", "2-12,Sun", "--table weather --rules bb2020", true, []string{"Replaces bb2020/weather", "Automation lost: Sweltering Heat"}},
		{"sky.csv", "2-12,Sun", "--rules chess", false, []string{`no built-in rules called "chess"`}},
		{"sky.csv", "2-5,A\n5-12,B", "", false, []string{"line 2: ", "5 is also covered"}},
		{"sky.csv", "2-4,A\n6-12,B", "", false, []string{"no row covers 5"}},
		{"sky.csv", strings.Repeat("\n", 1<<20+1), "", false, []string{"over 1 MiB"}},
		{"cup.toml", "name = 'cup'\r\nextends = 'bb2025'\r\n[points]\r\nwin = 5", "", true, []string{"points.win: 3 → 5"}},
		{"cup.toml", "name = 'cup'\nextends = 'bb2025'\ncolour = 1", "", false, []string{`line 3: unknown key "colour"`}},
		{"cup.toml", "", "", false, []string{"is empty"}},
	} {
		path := filepath.Join(t.TempDir(), c.name)
		if err := os.WriteFile(path, []byte(c.content), 0o600); err != nil {
			t.Fatal(err)
		}
		out, err := h.call(t.Context(), nil, append([]string{"check", path}, strings.Fields(c.flags)...)...)
		if err != nil {
			out += err.Error()
		}
		for _, want := range c.want {
			if (err == nil) != c.ok || !strings.Contains(out, want) {
				t.Errorf("%.60q %s: want %q, and success to be %t, in\n%s", c.content, c.flags, want, c.ok, out)
			}
		}
	}
	if _, err := h.call(t.Context(), nil, "check", filepath.Join(t.TempDir(), "lost.csv")); err == nil || !strings.Contains(err.Error(), "lost.csv") {
		t.Errorf("a missing file gave %v", err)
	}
}

func TestUploadingAnAttachmentInDiscord(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	pitch := h.Guild("League").Channel("pitch")
	file := discordtest.Upload{Name: "weather.csv", Data: []byte("roll,name,text\n2-12,Frogs,@everyone <@&1> [ducks](https://example.com)\n")}
	ann, bob := pitch.Member("Ann").With(discordtest.ManageServer).WithFile(file), pitch.Member("Bob").WithFile(file)
	const upload = "/houserules upload file:weather.csv"

	refuses(t, bob.Type(upload), "for commissioners")
	for _, fault := range []discordtest.Fault{{Status: http.StatusNotFound}, {Times: discordtest.Always}} {
		h.Fail(discordtest.Download, fault)
		refuses(t, ann.Type(upload), "Nothing has changed, because the file could not be fetched")
		h.Mend()
	}
	refuses(t, ann.Type("/houserules list"), "no house rules yet")

	preview := ann.Type(upload)
	refuses(t, preview, "Frogs")
	h.serve()
	first, second := ann.StartPress(preview, "Apply"), ann.StartPress(preview, "Apply")
	if a, b := first.Wait(), second.Wait(); a.Err != nil || b.Err != nil || a.Ephemeral == b.Ephemeral {
		t.Errorf("want one change and one refusal, got\n%s\nand\n%s", a, b)
	}
	weather := bob.Type("/weather")
	says(t, weather, `(?s)Frogs.*ducks`)
	for _, markup := range []string{"@everyone", " <@&1>", " [ducks]("} {
		if strings.Contains(weather.Text(), markup) {
			t.Errorf("%q is live in %q", markup, weather.Text())
		}
	}
	if got := bob.Type("/houserules download name:weather"); len(got.Files) != 1 || !strings.Contains(string(got.Files[0].Data), "2 to 12,Frogs") {
		t.Errorf("the download is %s", got)
	}
	if other := h.Guild("Rivals").Channel("field").Member("Bob").Type("/weather"); other.Err != nil || strings.Contains(other.Text(), "Frogs") {
		t.Errorf("another server rolled %s", other)
	}

	long := ann.WithFile(discordtest.Upload{Name: "long.txt", Data: []byte(strings.Repeat("A long and eventful result\n", 999) + "The last")})
	preview = long.Type("/houserules upload file:long.txt")
	if refuses(t, preview, "each of the 1000 rows"); len(preview.Files) != 1 || !strings.Contains(string(preview.Files[0].Data), "The last") {
		t.Errorf("want the whole of a long preview attached, got %d files", len(preview.Files))
	}
	says(t, long.Press(preview, "Apply"), "long added")
}
