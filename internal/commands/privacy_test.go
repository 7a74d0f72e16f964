package commands_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/commands"
)

// script types lines, none of which may be refused unless it ends in " ~".
func (s *session) script(lines string) (last string) {
	s.t.Helper()
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		line, private := strings.CutSuffix(strings.TrimSpace(line), " ~")
		if last = s.say(line); s.reply.Private != private || s.request.ID == 0 && last != "" {
			s.t.Fatalf("%s:\n%s", line, last)
		}
	}
	return last
}

// onDisk is the open database and its write-ahead log, in lower case.
func (s *session) onDisk() (data []byte) {
	s.t.Helper()
	for _, name := range []string{"test.db", "test.db-wal"} {
		more, err := os.ReadFile(filepath.Join(s.dir, name))
		if err != nil {
			s.t.Fatal(err)
		}
		data = append(data, more...)
	}
	return bytes.ToLower(data)
}

// Every word that starts with zz is Zzelda's own or is about her, whoever typed it.
func TestForgettingLeavesNoByteOfAPersonAndASoundLog(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	s.script(`
		:as Zzelda commissioner
		/league season name:zzseason
		:as Zzelda coach
		/roll 2d6 # zzlabel
		/roll d6 label:zzsecret secret:true
		:as Bob
		/match start opponent:Zzelda away_name:zzteam rules:bb2020
		/match team name:keep-team
		/roll d6 label:keep-label
		/roll d6 label:zzblock on ZZELDA's ogre
		/roll d6 label:zzfoul on zzteam
		:as Zzelda
		/match team name:zzrenamed
		/match touchdown player:zzscorer
		/match undo reason:zzundo
		/casualty player:zzvictim
		:as Bob
		/apothecary
		:as Zzelda
		/match end
		:as Bob
		:press Confirm
		:as Coach
		/league amend match:1 home_score:1 reason:zzamend as Zzelda said
		/league amend match:1 home_score:2 reason:keep-reason
		/league amend match:1 away_name:zzamended reason:a typo
		/league record home:Bob away:Zzelda home_score:1 away_score:3 away_name:zzrecorded
		/league record home:Bob away:Sam home_score:1 away_score:3
		/league amend match:3 home_score:2 reason:keep-words of Zzelda
		/team transfer coach:Sam team:zzrecorded
		:as Bob
		/league record home:Zzelda away:Bob home_score:0 away_score:4 home_name:zzunconfirmed
		:as Zzelda
		/league void match:2 reason:zzvoid
		:as Bob
		:press Confirm
		:as Sam
		:in stands
		/roll d6 label:zzping <@zzelda>
		/roll d6 label:keep-bystander
		:as Zzelda
		/match start opponent:Sam home_name:zzrunning
		/roll d6
		/match undo reason:zzagreed
		:as Sam
		:press Confirm
		/roll d6
		:as Zzelda
		/match undo reason:zzwaiting
		/privacy forget ~`)
	for _, word := range []string{"zzelda", "zzseason", "zzvictim", "zzunconfirmed", "zzvoid", "zzagreed", "zzwaiting"} {
		if !bytes.Contains(s.onDisk(), []byte(word)) {
			t.Fatalf("%s was never on disk, so its absence would show nothing", word)
		}
	}
	s.script(`:press Confirm ~`)

	data := s.onDisk()
	for word := range strings.FieldsSeq(`elda season label secret team block foul renamed scorer undo victim amend recorded unconfirmed void ping running agreed waiting`) {
		if bytes.Contains(data, []byte("zz"+word)) {
			t.Errorf("zz%s is still on disk", word)
		}
	}
	for _, kept := range []string{"keep-team", "keep-label", "keep-reason", "keep-words", "keep-bystander"} {
		if !bytes.Contains(data, []byte(kept)) {
			t.Errorf("%s is someone else's, and was erased", kept)
		}
	}
	s.say(":as Coach")
	for _, line := range []string{"/match status", "/match abandon", "/audit history", "/match summary match:1", "/league standings", "/league matches"} {
		if out := s.say(line); strings.Contains(strings.ToLower(out), "zz") {
			t.Errorf("%s still says:\n%s", line, out)
		}
	}
	for _, channel := range []string{"pitch", "stands"} {
		s.say(":in " + channel)
		s.say("/audit reveal")
		if out := s.say("/audit verify"); !strings.Contains(out, "The log is sound") || !strings.Contains(out, "Typed text erased") {
			t.Errorf("#%s:\n%s", channel, out)
		}
	}
}

func TestTakingAWordForANameErasesNobodyElsesLabels(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	s.script(`
		/roll d6 label:a dodge
		/league record home:Ann away:Bob home_score:1 away_score:0
		/league amend match:1 home_score:2 reason:The last dodge was good
		:as Vandal
		/roll d6`)
	renamed := s.request // the console has no way to change a name and keep an id
	renamed.ID, renamed.User.Name = renamed.ID+1, "dodge"
	s.bot.Serve(t.Context(), renamed, func(chat.Reply) error { return nil })
	s.script("/privacy forget ~\n:press Confirm ~")
	if out := s.say("/audit history"); !strings.Contains(out, "label:a dodge") || strings.Contains(out, "last dodge") || !strings.Contains(out, "forgotten") {
		t.Errorf("after the vandal is forgotten:\n%s", out)
	}
	if out := s.say("/match summary match:1"); !strings.Contains(out, "The last […] was good") {
		t.Errorf("the reason lost more than the one word:\n%s", out)
	}
}

func TestForgettingIsRateLimitedOnItsOwn(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	s.console.Attach(commands.New(commands.Config{App: app.New(s.engine, 120)}))
	out := s.script("/privacy forget ~" + strings.Repeat("\n/roll d6\n:press Confirm ~", 4))
	if !strings.Contains(out, "again in a minute") {
		t.Errorf("the fourth in a row was not refused:\n%s", out)
	}
}
