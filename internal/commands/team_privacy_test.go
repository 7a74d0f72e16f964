package commands_test

import (
	"bytes"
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
