package commands_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
)

// run is like [session.script], for lines with semicolons between.
func (s *session) run(lines string) {
	s.script(regexp.MustCompile(`;\s*`).ReplaceAllString(lines, "\n"))
}

// workbook exports the season, and returns the file and some of its sheets.
func (s *session) workbook(sheets ...string) (path string, rows [][]string) {
	s.run("/league export")
	path = filepath.Join(s.t.TempDir(), "season.xlsx")
	book, err := excelize.OpenReader(bytes.NewReader(s.reply.Files[0].Data))
	if err != nil || os.WriteFile(path, s.reply.Files[0].Data, 0o600) != nil {
		s.t.Fatal("save the workbook:", err)
	}
	for _, name := range sheets {
		sheet, err := book.GetRows(name)
		if rows = append(rows, sheet...); err != nil {
			s.t.Fatal(err)
		}
	}
	return path, rows
}

func TestAWorkbookMovesASeasonToAnotherServer(t *testing.T) {
	t.Parallel()
	const teams = `/league enter team:=1+1 coach:@Ann division:North; /league enter team:007 coach:@Bob; /league enter team:C coach:@Cat;
		/league enter team:D coach:@Dan; /league enter team:E coach:@Eve;`
	for name, season := range map[string]string{
		"an open league": `/league record home:Ann away:Bob home_score:1 away_score:2 conceded:away home_name:A away_name:B;
			/league record home:Ann away:Cat home_score:1 away_score:1; /league adjust team:A points:-1 reason:Late`,
		"a Swiss": teams + `/league schedule format:swiss days:3 ~; :press Confirm;
			/league record home:Ann away:Bob home_score:1 away_score:0 home_casualties:2; /league record home:Cat away:Dan home_score:0 away_score:2`,
		"play-offs": teams + `/league schedule format:double-round-robin ~; :press Confirm; /league record home:Ann away:Bob home_score:1 away_score:0;
			/league withdraw team:E results:forfeit; /league playoffs teams:4 ~; :press Confirm;
			/league record home:Ann away:Bob home_score:1 away_score:1 shootout:away; /league record home:Cat away:Dan home_score:1 away_score:0`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSession(t, nil)
			s.run("/league setup rules:bb2020;" + season)
			file, want := s.workbook("Standings", "Fixtures")
			if out := s.say("/league import file:" + file); !strings.Contains(out, "in the season already") || strings.Contains(out, "It adds") {
				t.Errorf("importing it where it came from gives:\n%s", out)
			}
			s.run(":in pitch elsewhere; /league setup rules:bb2020; /league import file:" + file + " ~; :press Confirm")
			_, got := s.workbook("Standings", "Fixtures")
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("the season has changed:\n%s", diff)
			}
		})
	}
}

func TestForgettingReachesASeasonsNamesReasonsAndPosts(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	s.run(`:as Zelda commissioner; /league enter team:Xylophones coach:@Zelda division:Xanadu; :as Coach; /league enter team:B coach:@Bob;
		/league schedule format:round-robin ~; :press Confirm; /league adjust team:Xylophones points:-1 reason:Xenophobia;
		:as Zelda; /league adjust team:B points:1 reason:Xerxes; :as Coach`)
	s.now = s.now.Add(8 * 24 * time.Hour)
	s.run("/league pending ~; :press Extend; :as Zelda")
	if posted := s.deliver(); !strings.Contains(posted, "Xylophones") || !strings.Contains(posted, "Xanadu") {
		t.Fatalf("the posts lack the names:\n%s", posted)
	}
	s.run("/privacy forget ~")
	s.say(":press " + s.reply.Rows[0][0].Label)
	edited := s.deliver()
	s.say(":as Coach")
	_, sheets := s.workbook("Standings", "Fixtures", "Amendments")
	if !strings.Contains(edited, "Round 1") || !strings.Contains(edited, "Standings") {
		t.Errorf("the posts were not edited:\n%s", edited)
	}
	for _, word := range []string{"Zelda", "Xylophones", "Xanadu", "Xenophobia", "Xerxes"} {
		for where, text := range map[string]string{"posts": edited, "workbook": fmt.Sprint(sheets), "database": string(s.onDisk())} {
			if strings.Contains(strings.ToLower(text), strings.ToLower(word)) {
				t.Errorf("%s is still in the %s", word, where)
			}
		}
	}
}
