package commands_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Every word that starts with zz is of Zzelda's teams, whoever typed it.
func TestForgettingErasesTeamsAndPlayers(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	held := s.script(`
		/team create name:zzfirst race:Human rules:bb2020 coach:Zzelda
		/team hire team:zzfirst position:Ogre name:zzgiven
		/team create name:keep-team race:Orc rules:bb2020 coach:Bob
		/team hire team:keep-team position:Lineman name:keep-player
		/team adjust team:keep-team treasury:5 reason:zzreason owed to Zzelda
		/team adjust team:keep-team treasury:6 reason:keep-reason
		/team adjust team:zzfirst treasury:900 reason:zzadjusted
		:as Zzelda
		/team hire position:Lineman count:10
		/team hire position:Blitzer name:zzfired
		/team fire player:zzfired
		/team edit player:2 name:zzmisspelt
		/team edit player:2 name:zzplayer
		/team edit name:zzrenamed
		/team ready
		/team create name:zzsecond
		:as Bob
		/match start opponent:Zzelda rules:bb2020 home_name:keep-other away_name:zzrenamed
		/roll d6
		:as Zzelda
		/privacy show ~`)
	if !strings.Contains(held, "teams: 2, and of their players: 3") {
		t.Errorf("the teams are not counted:\n%s", held)
	}
	words := strings.Fields("zzfirst zzgiven zzreason zzadjusted zzfired zzmisspelt zzplayer zzrenamed zzsecond")
	before := s.onDisk()
	s.script("/privacy forget ~\n:press Confirm ~")
	after := s.onDisk()
	for _, word := range words {
		if !bytes.Contains(before, []byte(word)) || bytes.Contains(after, []byte(word)) {
			t.Errorf("%s was never on disk, or still is", word)
		}
	}
	out := s.script(":as Bob\n/team show team:keep-team") + s.script("/team history team:keep-team") + s.script("/team show team:#1")
	for _, kept := range []string{"keep-player", "keep-reason", "Team #1", "#1 Ogre"} {
		if !strings.Contains(out, kept) {
			t.Errorf("%s is missing from:\n%s", kept, out)
		}
	}
	s.script("/team create name:zzrenamed")
}

func TestForgettingErasesImportedWordsThatTheRulesLack(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	file := filepath.Join(s.dir, "team.csv")
	sheet := "Team,Reavers\nRace,Human\nRules,bb2025\nTreasury,500k\n\nNumber,Position,MA,ST,AG,PA,AV,Skills\n" +
		"1,zzposition,6,3,3,4,9,\"zzskill, Block, Hatred (zztarget), Hatred (Troll)\"\n2,zzfired,6,3,3,4,9,\n3,Lineman,,,,,,\n"
	if err := os.WriteFile(file, []byte(sheet), 0o600); err != nil {
		t.Fatal(err)
	}
	s.script(`
		:as Zzelda
		/team import file:` + file + ` ~
		:press Apply
		/team hire position:Lineman count:9
		/team fire player:2
		/match start opponent:Bob rules:bb2025
		/match abandon`)
	before := s.onDisk()
	s.script("/privacy forget ~\n:press Confirm ~")
	after := s.onDisk()
	for word := range strings.FieldsSeq("zzposition zzskill zztarget zzfired") {
		if !bytes.Contains(before, []byte(word)) || bytes.Contains(after, []byte(word)) {
			t.Errorf("%s was never on disk, or still is", word)
		}
	}
	out := s.script(":as Bob\n/team show team:#1")
	for _, kept := range []string{"Block", "Hatred (Troll)", "#3 Human Lineman"} {
		if !strings.Contains(out, kept) {
			t.Errorf("%s is missing from:\n%s", kept, out)
		}
	}
}

func TestForgettingSparesTheOpponentsPlayers(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	s.script(`
		/league setup rules:bb2020
		:as Zzelda
		/team create name:zzteam race:Human
		/team hire position:Blitzer name:zzscorer
		/team hire position:Lineman count:10
		/team ready
		:as Bob
		/team create name:keep-team race:Orc
		/team hire position:Blitzer name:keep-scorer
		/team hire position:Lineman count:10
		/team ready
		:as Zzelda
		/match start opponent:Bob
		/match touchdown player:1
		:as Bob
		/match touchdown player:1
		/match end
		:as Zzelda
		:press Confirm
		:as Coach
		/league record home:Bob away:Zzelda home_score:1 away_score:1 home_sheet:1 td away_sheet:1 td
		:as Zzelda
		/privacy forget ~
		:press Confirm ~
		:as Bob`)
	if bytes.Contains(s.onDisk(), []byte("zzscorer")) {
		t.Error("the forgotten coach's player is still on disk")
	}
	for _, number := range []string{"1", "2"} {
		if out := s.script("/match summary match:" + number); !strings.Contains(out, "keep-scorer") || strings.Contains(out, "zz") {
			t.Errorf("match %s should name only Bob's scorer:\n%s", number, out)
		}
	}
}
