package main

import (
	"strings"
	"testing"

	"dugout/internal/discordtest"
)

func TestCardsNameCoaches(t *testing.T) {
	g := newGround(t)
	says(t, g.ann.Type("/match start opponent:@Bob"), `(?s)Ann.*Bob`)
	g.bob.Press(g.ann.Type("/match end"), "Confirm")
	g.holds(g.results, `(?s)Ann.*Bob`)
}

func TestLimitedUploadsLoseOnlyTheFiles(t *testing.T) {
	const leftOut = "limited uploads in this server, so the files are left out"
	g := newGround(t)
	g.guild.LimitUploads()
	says(t, g.play(), "1-0")
	g.holds(g.results, "(?s)"+leftOut+".*Reavers 1-0 Gougers")
	says(t, g.ann.Type("/match summary"), "(?s)"+leftOut+".*Reavers 1-0 Gougers")
	says(t, g.ann.Type("/roll dice:1000d10000"), "1000d10000") // its overflow would be a file
	says(t, g.boss.Type("/league amend match:1 reason:Miscounted home_score:2"), "amended")
	g.holds(g.results, "(?s)"+leftOut+".*Reavers 2-0 Gougers")
}

func TestASummaryReachesAPrivateThread(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	thread := h.Guild("League").Channel("pitch").PrivateThread("final")
	g := &ground{host: h, guild: h.Guild("League"), ann: thread.Member("Ann"), bob: thread.Member("Bob")}
	arrives := func(n int, score string) {
		t.Helper()
		g.settled()
		if got := thread.FollowUps(); len(got) != n || !strings.Contains(got[n-1].Text(), score) || len(got[n-1].Files) == 0 || got[n-1].Ephemeral {
			t.Fatalf("want %d public follow-ups, the last with %q and its files, got %d", n, score, len(got))
		}
	}
	g.play()
	arrives(1, "Reavers 1-0 Gougers")
	says(t, thread.Member("Boss").With(discordtest.ManageServer).Type("/league amend match:1 reason:Miscounted home_score:2"), "amended")
	arrives(2, "Reavers 2-0 Gougers")
}

func TestNamesAreCleanedAndIsolated(t *testing.T) {
	g := newGround(t)
	says(t, g.pitch.Member("Eve\u202ekaj").Type("/roll dice:d6"), " Evekaj ")
	blank := g.pitch.Member("\u3164")
	says(t, blank.Type("/roll dice:d6"), " user"+blank.ID+" ")

	const score = "\u2067מכבי חיפה\u2069 1-0 \u2067הפועל\u2069"
	says(t, g.ann.Type("/match start opponent:@Bob home_name:מכבי חיפה away_name:הפועל"), "\u2067הפועל\u2069")
	says(t, g.ann.Type("/match touchdown"), "1-0")
	end := g.ann.Type("/match end")
	says(t, end, score)
	g.bob.Press(end, "Confirm")
	g.holds(g.results, score)

	says(t, g.ann.Type("/match start opponent:@Bob home_name:\u3164"), "Home 0-0 Away")
}
