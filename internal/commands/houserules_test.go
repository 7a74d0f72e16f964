package commands_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"dugout/internal/audit"
	"dugout/internal/dice"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// A commissioner is a session in which files made by the test are uploaded.
type commissioner struct{ *session }

func newCommissioner(t testing.TB, source dice.Source) commissioner {
	c := commissioner{newSession(t, source)}
	c.say(":as Ann commissioner")
	return c
}

// expect types a line whose answer must say all of these things.
func (c commissioner) expect(line string, words ...string) string {
	c.t.Helper()
	out := c.say(line)
	for _, want := range words {
		if !strings.Contains(out, want) {
			c.t.Fatalf("%s: want %q in\n%.2000s", line, want, out)
		}
	}
	return out
}

func (c commissioner) upload(name, content string, words ...string) string {
	c.t.Helper()
	path := filepath.Join(c.dir, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		c.t.Fatal(err)
	}
	return c.expect("/houserules upload file:"+path, words...)
}

func (c commissioner) apply(name, content string) {
	c.t.Helper()
	c.upload(name, content, "[Apply]")
	c.expect(":press Apply", "house rules")
}

func (c commissioner) download(name string) (filename, content string) {
	c.t.Helper()
	c.expect("/houserules download name:"+name, "Saved")
	return c.reply.Files[0].Name, string(c.reply.Files[0].Data)
}

func TestEveryRulesetDownloadsAndUploadsUnchanged(t *testing.T) {
	t.Parallel()
	c := newCommissioner(t, nil)
	for _, r := range c.library.Rulesets() {
		c.say(":in pitch " + r.Name)
		name, before := c.download(r.Name)
		c.upload(name, before, "Read as written", "as it is now\n│ None.")
		c.expect(":press Apply", "replaced")
		if _, after := c.download(r.Name); after != before {
			t.Errorf("%s came back changed", r.Name)
		}
	}
}

// The upload package tries every table; this follows one through the commands.
func TestADownloadedTableCanBeEditedAndUploaded(t *testing.T) {
	t.Parallel()
	c := newCommissioner(t, nil)
	name, csv := c.download("kickoff")
	if out := c.upload(name, csv, "Read as written", "Automation kept"); strings.Contains(out, "Automation lost") {
		t.Errorf("an unchanged table lost automation:\n%s", out)
	}
	edited := strings.Replace(csv, "High Kick", "Moon Ball", 1)
	c.apply(name, edited)
	c.expect("/table lookup name:kickoff value:9", "Moon Ball")
	if _, again := c.download("kickoff"); again != edited {
		t.Errorf("uploaded\n%s\nbut downloaded\n%s", edited, again)
	}
}

func TestMatchesVerifyWhateverBecomesOfTheirHouseRules(t *testing.T) {
	t.Parallel()
	c := newCommissioner(t, nil)
	play := func(change func()) {
		c.say("/match start")
		c.expect("/table roll name:loot", "Loot")
		change()
		c.restart()
		c.expect("/kickoff", "Kick-off")
		c.expect("/table roll name:loot", "Loot")
		c.say("/match end")
	}
	c.apply("Loot.csv", "1,Gold\n2,Boot,{d6} of them")
	c.apply("kickoff.csv", "2-12,Quiet")
	play(func() { c.apply("Loot.csv", "1-3,Mud\n4-6,Teeth") })
	play(func() {
		c.expect("/houserules remove name:loot", "removed")
		c.expect("/houserules remove name:kickoff", "removed")
	})
	head := c.head()
	c.read(func(tx *store.Tx) error {
		exports, err := tx.Export(store.Span{Server: store.ServerOf(c.request), Channel: c.request.Channel, From: 1, To: math.MaxInt})
		if err != nil || len(exports) != 1 {
			return fmt.Errorf("%d exports: %w", len(exports), err)
		}
		if got := len(exports[0].Events); got != head.N {
			return fmt.Errorf("%d of %d events were exported", got, head.N)
		}
		_, err = audit.Verify(exports[0], &head.Hash)
		return err
	})
}

func numberedRows(n int) string {
	var rows strings.Builder
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&rows, "%d,Result %d,Something happens.\n", i, i)
	}
	return rows.String()
}

func TestUploadsAtAndPastTheLimits(t *testing.T) {
	t.Parallel()
	c := newCommissioner(t, nil)
	padded := func(size int) string { return "1,A\n2,B" + strings.Repeat("\n", size-len("1,A\n2,B")) }
	c.upload("big.csv", padded(1<<20), "[Apply]")
	c.upload("big.csv", padded(1<<20+1), "over 1 MiB")
	c.upload("long.csv", numberedRows(1001), "more than 1000 rows")
	c.upload("packed.xlsx", zipOfZeros(t, 9<<20), "unpacks to more than 8 MiB")
	c.upload("keys.toml", strings.Repeat("a.", 30_000)+"b = 1", "more than 30000 keys")
	c.upload("names.toml", "[rules]\n"+strings.ReplaceAll(numberedRows(4001), ",Result", " = {} #"), "4000 different ones")
	c.upload("typos.toml", "[tables.a]\nrows = ["+strings.Repeat("{ nmae = 'A' },", 101)+"]", `line 2: unknown key "nmae", and at least 100 more`)
	c.expect("/houserules list", "no house rules yet")

	c.apply("long.csv", numberedRows(1000))
	c.expect("/table lookup name:long value:1000", "Result 1000")

	c.apply("level1.csv", "1,End\n2,End")
	link := func(level int) string { return fmt.Sprintf("roll,name,then\n1,On,level%d\n2,On,level%[1]d", level-1) }
	for level := 2; level <= 16; level++ {
		c.apply(fmt.Sprintf("level%d.csv", level), link(level))
	}
	c.expect("/table roll name:level16", "level16", "level1:", "End")
	c.upload("level17.csv", link(17), "more than 16 tables")
}

func zipOfZeros(t *testing.T, size int) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, err := archive.Create("xl/worksheets/sheet1.xml")
	if err != nil {
		t.Fatal(err)
	}
	_, err = part.Write(make([]byte, size))
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestTwoHundredTables(t *testing.T) {
	t.Parallel()
	c := newCommissioner(t, nil)
	c.say("/houserules list")
	c.say("/roll d6")
	server := store.ServerOf(c.request)
	table := &tables.Table{Title: "Coin", Dice: "d2", Rows: []tables.Row{{Roll: tables.Ranges{{Min: 1, Max: 2}}, ID: "edge", Name: "Edge"}}}
	err := c.store.Write(context.Background(), func(tx *store.Tx) (err error) {
		for i := 1; i < 200; i++ {
			rule := store.HouseRule{Name: fmt.Sprintf("own%03d", i), Kind: store.HouseTable, Body: table.Stored()}
			err = errors.Join(err, tx.SaveHouseRule(server, c.request.ID, rule))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	c.restart()
	c.apply("own200.csv", "1,A\n2,B")
	c.upload("own201.csv", "1,A\n2,B", "200 tables of its own")
	c.upload("own200.csv", "1,C\n2,D", "[Apply]")
	c.expect("/houserules list page:7", "Page 7 of 8")
	c.expect(":press Next", "own200", "Page 8 of 8")

	request := c.request
	request.Command = "houserules remove"
	for typed, want := range map[string]string{"": "own001", "own200": "own200"} {
		request.Args = map[string]string{"name": typed}
		if got := c.bot.Suggest(t.Context(), request, "name"); len(got) == 0 || len(got) > 25 || got[0].Value != want {
			t.Errorf("for %q, suggested %v", typed, got)
		}
	}
	c.expect("/houserules remove name:own200", "removed")
	c.upload("own201.csv", "1,A\n2,B", "[Apply]")
}

func TestEveryRulesetAServerMayHaveFitsThePicker(t *testing.T) {
	t.Parallel()
	c := newCommissioner(t, nil)
	ruleset := func(n int) string { return fmt.Sprintf("name = 'cup%d'\nextends = 'bb2025'", n) }
	for n := range tables.MaxRulesets {
		c.apply("cup.toml", ruleset(n))
	}
	c.upload("cup.toml", ruleset(99), "rulesets of its own")
	c.expect("/match start", "cup0", "cup9")
	c.expect(":pick cup9", "cup9")
}

func TestUploadingAWorkbook(t *testing.T) {
	t.Parallel()
	book := excelize.NewFile()
	defer book.Close()
	var file bytes.Buffer
	err := errors.Join(
		book.SetSheetRow("Sheet1", "A1", &[]any{"2D6", "Result"}),
		book.SetSheetRow("Sheet1", "A2", &[]any{"2-11", "Nice"}),
		book.SetSheetRow("Sheet1", "A3", &[]any{12, "Frogs"}),
		book.Write(&file))
	if err != nil {
		t.Fatal(err)
	}
	c := newCommissioner(t, &loadedDice{faces: []int{6, 6}})
	c.apply("Weather (1).xlsx", file.String())
	c.expect("/weather", "Frogs")
}

func TestEveryDownloadSuggestionWorksByItsLabel(t *testing.T) {
	t.Parallel()
	c := newCommissioner(t, nil)
	c.say("/houserules list")
	request := c.request
	request.Command, request.Args = "houserules download", map[string]string{"name": ""}
	choices := c.bot.Suggest(t.Context(), request, "name")
	if len(choices) <= len(c.library.Rulesets()) {
		t.Fatalf("suggested only %v", choices)
	}
	for _, choice := range choices {
		want, _ := c.download(choice.Value)
		if got, _ := c.download(choice.Name); got != want {
			t.Errorf("%q gave %s, want %s", choice.Name, got, want)
		}
	}
}
