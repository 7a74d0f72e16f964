package main

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"dugout/internal/discordtest"
)

// holdsOnly checks which of some words are in the bytes of the database and its
// write-ahead log. The bot must be stopped, since closing the files drops its locks.
func (h *host) holdsOnly(kept []string, gone ...string) {
	h.t.Helper()
	data, err := os.ReadFile(h.db())
	h.must(err)
	journal, _ := os.ReadFile(h.db() + "-wal") // if there is one
	data = append(data, journal...)
	for _, word := range kept {
		if !bytes.Contains(data, []byte(word)) {
			h.t.Errorf("%q should have been kept", word)
		}
	}
	for _, word := range gone {
		if bytes.Contains(data, []byte(word)) {
			h.t.Errorf("%q is still on disk", word)
		}
	}
}

func TestPurgingAUserReachesEveryServerAndTheRunningBot(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	league, other := h.Guild("League"), h.Guild("Other")
	pitch := league.Channel("pitch")
	zelda, bob := pitch.Member("Zelda"), pitch.Member("Bob")
	says(t, bob.Type("/match start opponent:@Zelda"), `Dice sealed`)
	says(t, zelda.Type("/match team name:Her-team"), `Her-team`)
	says(t, bob.Type("/roll dice:d6 label:His-label"), `His-label`)
	says(t, zelda.In(other.Channel("far")).Type("/roll dice:d6 label:Her-label"), `Her-label`)
	says(t, bob.In(league.Channel("stands")).Type("/roll dice:d6 label:about Zelda"), `about`)
	direct := zelda.InDM()
	says(t, direct.Type("/roll dice:d6 label:Her-aside"), `Her-aside`)

	h.prints(`in 2 servers, with the typed text of 3 events, and deleted 1 direct message log`, "purge", "--user", zelda.ID)
	if panel := bob.Type("/match status").Text(); strings.Contains(panel, "Her-team") || !strings.Contains(panel, "a forgotten coach") {
		t.Errorf("the running match still knows her:\n%s", panel)
	}
	h.prints(`Nothing is held`, "purge", "--user", zelda.ID)
	asked := pitch.Member("Cora").With(discordtest.ManageServer).Type("/match abandon") // new here, so she could be Zelda
	says(t, bob.Press(asked, "Confirm"), `Seed for`)
	h.stop()
	h.holdsOnly([]string{"His-label", bob.ID}, zelda.ID, "Zelda", "Her-", direct.Channel.ID)
	if log := h.verified(league, pitch); len(log) != 4 {
		t.Errorf("the log has %d events, want all 4", len(log))
	}
}

func TestPurgingAServerLeavesTheOthersSound(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	league, other := h.Guild("League"), h.Guild("Other")
	bob := other.Channel("far").Member("Bob")
	says(t, bob.Type("/table roll name:bb2020/weather"), `#1 `)
	ann := league.Channel("pitch").Member("Annabel").With(discordtest.ManageServer)
	table := discordtest.Upload{Name: "weather.csv", Data: []byte("roll,name\n2-6,Raining-frogs\n7-12,Dry\n")}
	says(t, ann.Press(ann.WithFile(table).Type("/houserules upload file:weather.csv"), "Apply"), `weather`)
	says(t, ann.Type("/match start home_name:Her-team"), `Her-team`)
	says(t, ann.Type("/weather"), `Raining|Dry`)

	h.prints(`Deleted the logs`, "purge", "--server", league.ID)
	h.prints(`Nothing is held`, "purge", "--server", league.ID)
	refuses(t, ann.Type("/match status"), "needs a match")
	says(t, bob.Type("/audit reveal"), `Seed for`)
	h.stop()
	h.holdsOnly([]string{other.ID, bob.ID}, league.ID, ann.Channel.ID, ann.ID, "Annabel", "Her-team", "Raining-frogs")
	if log := h.verified(other, bob.Channel); len(log) != 2 {
		t.Errorf("the other server's log has %d events, want 2", len(log))
	}
	says(t, h.serve().Guild("League").Channel("pitch").Member("Annabel").Type("/roll dice:d6"), `#1 `)
}

func TestPurgeNeedsADatabaseAndOneThingToPurge(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.fails(`--user.*--server|--server.*--user`, "purge")
	h.fails(`can't be used together`, "purge", "--user", "1", "--server", "2")
	h.fails(`no database to purge`, "purge", "--user", "1")
}
