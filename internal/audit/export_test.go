package audit_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"dugout/internal/audit"
	"dugout/internal/audit/audittest"
	"dugout/internal/dice"
	"dugout/internal/event"
)

// The values are from a separate implementation.
func TestVectors(t *testing.T) {
	var hash audit.Hash
	for _, link := range [][2]string{
		{`{"n":1}`, "29cecc91e68d3dffede939118bf4bbc6d970cf01aa0b9e6bde45692fabfdf661"},
		{`{"n":2,"team":"Münster"}`, "51a014bd2a431e3a5cde35a47049afa87703f0a1e8f13dd43ae5a47e4f32fbd5"},
	} {
		if hash = audit.Link(hash, []byte(link[0])); hash.String() != link[1] {
			t.Errorf("%s links to %s, want %s", link[0], hash, link[1])
		}
	}
	// python3: sha256(bytes(32) + sha256(b'{"v":2,"n":1}').digest())
	if got := audit.Link(audit.Hash{}, []byte(`{"v":2,"n":1}`)).String(); got != "ff9f9061b35590dd71620366427dd20ea21b58af65c207134c5c25edbeb12448" {
		t.Errorf("a body of format 2 links to %s", got)
	}
	var seed dice.Seed
	for i := range seed {
		seed[i] = byte(i)
	}
	if got := audit.Commit(seed); got != "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd" {
		t.Errorf("the commitment is %s", got)
	}
}

func TestSeedsDiffer(t *testing.T) {
	if a, b := audit.NewSeed(), audit.NewSeed(); a == b {
		t.Error("two seeds are the same")
	}
}

func TestParseHash(t *testing.T) {
	want := audit.Link(audit.Hash{}, nil)
	hex := want.String()
	for _, pasted := range []string{hex, strings.ToUpper(hex), " `" + hex + "`\r\n", hex[:32] + "\n" + hex[32:]} {
		if got, err := audit.ParseHash(pasted); got != want || err != nil {
			t.Errorf("%q: got %s, %v", pasted, got, err)
		}
	}
	for _, bad := range []string{"", hex[:8], hex + "00", "g" + hex[1:]} {
		if _, err := audit.ParseHash(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func zip(data []byte) []byte {
	var buf bytes.Buffer
	w := gzip.NewWriter(&buf)
	must(w.Write(data))
	must(0, w.Close())
	return buf.Bytes()
}

func TestReadTakesWhatEditorsSave(t *testing.T) {
	want := audittest.Sample(t).Export()
	file := want.Encode()
	var anyOrder map[string]any
	must(0, json.Unmarshal(file, &anyOrder))
	for name, saved := range map[string][]byte{
		"as written":            file,
		"sorted and reindented": must(json.MarshalIndent(anyOrder, "", "\t")),
		"accents escaped":       bytes.ReplaceAll(file, []byte("ü"), []byte(`\u00fc`)),
		"BOM and CRLF":          append([]byte("\uFEFF"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...),
		"UTF-16LE":              must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(file)),
		"UTF-16BE":              must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(file)),
		"gzip":                  zip(file),
	} {
		if got, err := audit.Read(bytes.NewReader(saved)); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%s: read differently, with error %v", name, err)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	file := string(audittest.Sample(t).Export().Encode())
	swap := func(old, with string) string { return strings.Replace(file, old, with, 1) }
	for _, c := range []struct{ file, want string }{
		{" \n", "is empty"},
		{"{}", `no "format"`},
		{"[1]", "not a Dugout log"},
		{"<!doctype html>", "line 1"},
		{file[:len(file)/2], "not a whole JSON log"},
		{file + file, "not a whole JSON log"},
		{strings.Repeat("[", 100_000), "not a whole JSON log"},
		{"\x1f\x8bnot gzip at all", "unzip"},
		{must(charmap.Windows1252.NewEncoder().String(`{"format":"Münster"}`)), "not UTF-8"},
		{swap(`"prev": "00`, `"prev": "`), "64 characters"},
		{swap(`"events"`, `"events":[],"events"`), `"events" is given twice`},
		{swap(`"events"`, `"Events":[],"events"`), "lower case"},
		{swap(`"events"`, `"event\u0073":[],"events"`), "lower case"},
		{swap(`"body"`, `"BODY":"","body"`), "lower case"},
		{swap(`"1": `, `"\u0031":"Example Cy","1": `), `"1" is given twice`},
	} {
		if _, err := audit.Read(strings.NewReader(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.file, err, c.want)
		}
	}
}

func TestPackStartsAFileAfterAGap(t *testing.T) {
	log := audittest.Sample(t)
	exports := log.Pack([]audit.Seal{log.Seals()[0], log.Seals()[2]})
	if len(exports) != 2 || sound(t, exports[0], nil).Last != 11 || sound(t, exports[1], nil).First != 15 {
		t.Errorf("got %d exports, want events 1 to 11 and 15 to 16", len(exports))
	}
}

func TestPackHoldsOnlyWhatIsNamed(t *testing.T) {
	log := audittest.New(t)
	log.Names = map[event.Coach]string{1: "Example Ann", 2: "Example Bo", 3: "Example Cy"} // 4 is forgotten
	log.Add("match start", audittest.Changes(event.Started{Home: 1, Away: 2}), audittest.Reveal, func(d *audittest.Draft) { d.Consent = 4 })
	log.Coach = 3
	log.Add("roll", audittest.Roll("d6"))
	x := log.Export()
	if got := slices.Sorted(maps.Keys(x.Coaches)); !slices.Equal(got, []event.Coach{1, 2}) || len(x.Seals) != 1 || len(x.Rules) != 1 {
		t.Errorf("got coaches %v, %d seals and %d rulesets", got, len(x.Seals), len(x.Rules))
	}
	lost := errors.New("lost")
	if _, err := audit.Pack(log.Seals(), func(event.Digest) (string, error) { return "", lost }, nil); !errors.Is(err, lost) {
		t.Errorf("got %v, want the look-up's error", err)
	}
}

func TestPackHoldsTheRulesetOfAFact(t *testing.T) {
	log, other := audittest.New(t), event.DigestOf([]byte("another ruleset"))
	log.Add("weather", audittest.Weather, audittest.Reveal, func(d *audittest.Draft) {
		d.Steps[0].Note("doubt", "rule", event.Fact{Rule: "example", Rules: other})
	})
	if _, held := log.Export().Rules[other]; !held {
		t.Error("the export lacks a ruleset that its words need")
	}
}
