package commands_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"dugout/internal/roster"
	"dugout/internal/store"
	"dugout/internal/team"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func draftTwoTeams(s *session, rules string) {
	s.script("/league setup rules:" + rules)
	for _, coach := range []string{"Ann", "Bob"} {
		s.script(fmt.Sprintf(":as %s\n/team create name:%[1]s's race:Human\n/team hire position:Lineman count:11\n/team buy item:fan count:2\n/team ready", coach))
	}
	s.script(":as Coach\n/team list")
}

// figures are both teams, less what only counts their histories.
func (s *session) figures() (teams [2]team.Team) {
	s.read(func(tx *store.Tx) (err error) {
		for i := range teams {
			if teams[i], err = tx.Team(store.ServerOf(s.request), roster.TeamID(i+1)); err != nil {
				return err
			}
			teams[i].Entries, teams[i].LastPlayer, teams[i].Phase = 0, 0, ""
		}
		return nil
	})
	return teams
}

// A result decides what it does to the teams, whatever it was amended to on the way.
func TestCorrectionsLeaveNothingBehind(t *testing.T) {
	t.Parallel()
	for i, rules := range []string{"bb2025", "bb2020", "bb2016", "abba"} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			s, random := newSession(t, nil), rand.New(rand.NewPCG(uint64(i), 15))
			draftTwoTeams(s, rules)
			unplayed := s.figures()
			const sheets = "home_sheet:1 2 td cas, 2 dead, 3 -av away_sheet:4 td, 5 niggle"
			s.script("/league record home:Ann away:Bob home_score:2 away_score:1 " + sheets)
			same := func(when string, want [2]team.Team) {
				t.Helper()
				if diff := cmp.Diff(want, s.figures(), cmpopts.EquateEmpty()); diff != "" {
					t.Fatalf("%s (-want +got):\n%s", when, diff)
				}
			}
			played := s.figures()
			if played[0].Treasury <= unplayed[0].Treasury || len(played[0].Players) != 10 {
				t.Fatalf("the match has not reached the team: %+v", played[0])
			}
			pick := func(options ...string) string { return options[random.IntN(len(options))] }
			for range 4 {
				for range 2 {
					s.script(fmt.Sprintf("/league amend match:1 reason:Test link:https://example.org home_score:%d away_score:%d home_casualties:%d conceded:%s stage:%s %s",
						random.IntN(3), random.IntN(3), random.IntN(3), pick("nobody", "home", "away"), pick("league", "league", "friendly"),
						pick("", "home_sheet:2 mng, 6 dead", "away_sheet:5 fit, 4 -ma")))
				}
				s.script("/league void match:1 reason:Test")
				same("when it is void", unplayed)
				s.script("/league amend match:1 reason:Test restore:true home_score:2 away_score:1 home_casualties:1 conceded:nobody stage:league " + sheets)
				same("when it is as it was", played)
			}
		})
	}
}

// Every word that starts with zz is about Bob's side of a recorded match.
func TestForgettingErasesSheetsAndLinks(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	script := `
		:as Ann
		/league record home:Ann away:Bob home_score:0 away_score:1 away_sheet:zzscorer td link:https://example.org/zzlink
		:as Coach
		:press Confirm
		/league amend match:1 reason:Misheard away_sheet:zzother td link:https://example.org/zzmoved`
	s.script(script)
	if out := s.script("/match summary match:1"); !strings.Contains(out, "zzother") || !strings.Contains(out, "zzmoved") {
		t.Errorf("the summary lacks the sheet or the link:\n%s", out)
	}
	s.script(":as Bob\n/privacy forget ~\n:press Confirm ~")
	after := s.onDisk()
	for _, word := range regexp.MustCompile(`zz\w+`).FindAllString(script, -1) {
		if bytes.Contains(after, []byte(word)) {
			t.Errorf("%s is still on disk", word)
		}
	}
}
