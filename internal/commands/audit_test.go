package commands_test

import (
	"database/sql"
	"encoding/csv"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// playAndReveal plays a short match of five events on sealed dice, and returns its head.
func playAndReveal(s *session) string {
	s.t.Helper()
	out := s.script(`
		:as Ann
		/match start opponent:Bob home_name:=Ærø
		/roll 2d6 label:as-typed
		/roll d10000
		/block dice:3
		/match end
		:as Bob
		:press Confirm`)
	return regexp.MustCompile(`Fingerprint of the log:\s+(\w+)`).FindStringSubmatch(out)[1]
}

func TestVerifyNamesTheFirstEventThatWasChangedInTheDatabase(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ meddling, want string }{
		"nothing":     {`SELECT 1`, "That is the fingerprint you saved"},
		"a die":       {`UPDATE events SET body = json_set(body, '$.dice[0][1]', 0) WHERE n = 3`, "The first bad event is #3"},
		"a label":     {`UPDATE events SET text = replace(text, 'as-typed', 'other') WHERE n = 2`, "The first bad event is #2: its typed text"},
		"the seed":    {`UPDATE seals SET seed = zeroblob(32)`, "The first bad event is #1"},
		"one dropped": {`DELETE FROM events WHERE n = 4`, "The first bad event is #4"},
		"the end cut": {`DELETE FROM events WHERE n = 5`, "The first bad event is #5"},
		"all gone":    {`DELETE FROM events`, "The first bad event is #1"},
		"no JSON":     {`UPDATE events SET body = 'x' WHERE n = 3`, "The first bad event is #3"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSession(t, nil)
			head := playAndReveal(s)
			db, err := sql.Open("sqlite", filepath.Join(s.dir, "test.db")+"?_pragma=busy_timeout(5000)&_txlock=immediate")
			if err != nil {
				t.Fatal(err)
			}
			defer db.Close()
			s.engine.Flush()
			if _, err := db.Exec(`DROP TRIGGER events_are_append_only; ` + c.meddling); err != nil {
				t.Fatal(err)
			}
			if out := s.say("/audit verify match:1 head:" + head); !strings.Contains(out, c.want) {
				t.Errorf("want %q in:\n%s", c.want, out)
			}
		})
	}
}

func TestAnExportsReportHasTheResultAsItStands(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	for _, line := range []string{
		"/match start opponent:Bob home_name:Reavers away_name:Gougers", "/match touchdown", "/match end", ":as Bob", ":press Confirm",
		":as Ref commissioner", "/league amend match:1 away_score:2 reason:Two were missed",
	} {
		s.say(line)
	}
	for _, command := range []string{"/audit export match:1", "/audit export"} {
		s.say(command)
		page := string(s.reply.Files[len(s.reply.Files)-1].Data)
		if !strings.Contains(page, "Gougers win.") || !strings.Contains(page, "Two were missed") {
			t.Errorf("%s gives a report with the old result", command)
		}
	}
}

func TestAnExportIsThreeFilesAndItsJSONCanBeBroughtBack(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	head := playAndReveal(s)
	s.script("/roll d6 label:still-sealed\n/audit export ~")
	files := map[string]string{}
	for _, f := range s.reply.Files {
		if files[filepath.Ext(f.Name)] = string(f.Data); strings.Contains(string(f.Data), "still-sealed") || strings.Contains(string(f.Data), head) == strings.HasSuffix(f.Name, ".html") {
			t.Errorf("%s does not stop at the revealed head", f.Name)
		}
	}
	rows, err := csv.NewReader(strings.NewReader(files[".csv"])).ReadAll()
	if err != nil || len(rows) != 6 || !strings.Contains(files[".csv"], "Ærø") || len(files) != 3 {
		t.Errorf("%d files, and a CSV of %d rows (%v):\n%s", len(files), len(rows), err, files[".csv"])
	}
	for _, c := range []struct{ file, want string }{
		{files[".json"], "That is the fingerprint you saved"},
		{"\ufeff" + strings.ReplaceAll(files[".json"], "\n", "\r\n\t"), "That is the fingerprint you saved"},
		{strings.Replace(files[".json"], "as-typed", "other", 1), "The first bad event is #2"},
		{files[".csv"], "Nothing was checked"},
	} {
		path := filepath.Join(s.dir, "saved.json")
		if err := os.WriteFile(path, []byte(c.file), 0o600); err != nil {
			t.Fatal(err)
		}
		if out := s.say("/audit verify head:" + head + " file:" + path); !strings.Contains(out, c.want) {
			t.Errorf("want %q in:\n%s", c.want, out)
		}
	}
}
