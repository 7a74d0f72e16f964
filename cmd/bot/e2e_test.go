package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"dugout/internal/discordtest"
)

func TestAMatchInDiscordSurvivesARestartAndVerifies(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	pitch := h.Guild("League").Channel("pitch")
	ann, bob := pitch.Member("Ann"), pitch.Member("Bob")

	start := ann.Type("/match start home_name:Reavers away_name:Gougers")
	says(t, start, `Dice sealed: [0-9a-f]{64}`)
	says(t, bob.Press(start, "Join"), `Gougers have a coach`)
	form := bob.Press(start, "Team details")
	says(t, bob.Submit(form, map[string]string{"Fan factor": "4", "Re-rolls": "3"}), `fan factor 4`)
	says(t, ann.Type("/match team fan_factor:6"), `fan factor 6`)
	weather := says(t, ann.Type("/weather table:winter"), `\*\*(.+?)\*\*`)[1]
	says(t, bob.Type("/niggles players:Grak x2, 7"), `Grak: .*\n.*7: `)
	says(t, ann.Type("/foulchart step"), `Reavers 1`)
	coin := says(t, ann.Type("/igmeoy"), `Heads|Tails`)[0]

	h.serve()
	says(t, bob.Type("/match status"), regexp.QuoteMeta(weather))
	says(t, bob.Type("/igmeoy"), `(?s)Already rolled.*`+coin)
	says(t, ann.Type("/foulchart show"), `2\[1\]0`)
	says(t, bob.Press(start, "Kick off"), `(?s)Gate.*Kick-off: `)
	says(t, bob.Type("/match touchdown"), `Reavers 0-1 Gougers`)
	end := ann.Press(bob.Type("/match end"), "Confirm")
	head := says(t, end, "Fingerprint of the log: `?([0-9a-f]{64})")[1]
	refuses(t, ann.Press(start, "Pre-match"), "which is over")

	export := filepath.Join(t.TempDir(), "log.json")
	if err := os.WriteFile(export, end.Files[0].Data, 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := h.call(t.Context(), nil, "verify", export, "--head", head); err != nil || !strings.Contains(out, "sound") {
		t.Errorf("verify: %v\n%s", err, out)
	}
	if _, err := h.call(t.Context(), nil, "verify", export, "--head", strings.Repeat("0", 63)+"1"); err == nil {
		t.Error("verify took a head that is not the log's")
	}
	if info, err := os.Stat(h.env["DUGOUT_DB"]); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the database is %v (%v), want it readable by its owner only", info.Mode(), err)
	}
}

func TestEverydayUseInDiscord(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	league := h.Guild("League")

	t.Run("a roster is pasted from a spreadsheet", func(t *testing.T) {
		dee := league.Channel("teams").Member("Dee")
		preview := dee.Submit(dee.Type("/team import race:Human rules:bb2020"), map[string]string{
			"Team name":                           "Pasters",
			"Paste the roster, with its headings": "#\tName\tPosition\tSkills\r\n7\tGriff\tBlitzer\tBlock, Guard\r\n8\t\tThrower\t\r\n",
		})
		dee.Press(preview, "Apply")
		says(t, dee.Type("/team show"), `(?s)Pasters.*Griff.*Guard.*Thrower`)
	})

	t.Run("threads are separate matches of one league", func(t *testing.T) {
		games := league.Channel("games")
		one, two := games.Thread("one").Member("Ann"), games.Thread("two").Member("Ann")
		first := says(t, one.Type("/match start opponent:@Bob"), `Match (\d+)`)[1]
		if second := says(t, two.Type("/match start opponent:@Cat"), `Match (\d+)`)[1]; first == second {
			t.Errorf("both are match %s", first)
		}
		says(t, one.Type("/match touchdown"), `1-0`)
		says(t, two.Type("/match status"), `0-0`)
		refuses(t, games.Member("Ann").Type("/match status"), "needs a match")
		refuses(t, games.Member("Ann").Type("/match start opponent:@DiceBot"), "must be a person")
	})

	t.Run("a direct message", func(t *testing.T) {
		says(t, league.Channel("chat").Member("Ann").InDM().Type("/roll dice:1d1+2*3"), `\*\*7\*\*`)
	})

	t.Run("typed text pings nobody and links nowhere", func(t *testing.T) {
		ann := league.Channel("rude").Member("Ann")
		for _, line := range []string{"/roll dice:d6 label:", "/match start home_name:"} {
			reply := ann.Type(line + `"@everyone <@&1> [a](https://example.com)"`)
			says(t, reply, `example`)
			for _, markup := range []string{"@everyone", " <@&1>", " [a]("} {
				if strings.Contains(reply.Content, markup) {
					t.Errorf("%q is live in %q", markup, reply.Content)
				}
			}
		}
	})

	t.Run("the largest roll keeps its total and attaches the rest", func(t *testing.T) {
		reply := league.Channel("big").Member("Ann").Type("/roll dice:1000d10000 label:" + strings.Repeat("*", 200))
		if says(t, reply, `^\*\*\d{7}\*\* .*1000d10000`); len(reply.Files) != 1 || bytes.Count(reply.Files[0].Data, []byte(",")) < 999 {
			t.Errorf("want every die in one file, got %d files", len(reply.Files))
		}
	})

	t.Run("autocomplete", func(t *testing.T) {
		ann := league.Channel("chat").Member("Ann")
		if got := ann.Suggest("/table roll name:wint").Choices; !slices.ContainsFunc(got, func(c discordtest.Choice) bool { return c.Value == "weather-winter" }) {
			t.Errorf("no winter among %v", got)
		}
		if reply := ann.Suggest("/table roll name:zzzzzz"); reply.Err != nil || len(reply.Choices) != 0 {
			t.Errorf("want an empty list, got %v (%v)", reply.Choices, reply.Err)
		}
	})

	t.Run("two clicks on one Re-roll", func(t *testing.T) {
		ann := league.Channel("clicks").Member("Ann")
		says(t, ann.Pick(ann.Type("/match start"), "bb2025: Blood Bowl 2025"), `Blood Bowl 2025`)
		says(t, ann.Type("/match team rerolls:3"), `3 re-rolls`)
		block := ann.Type("/block dice:2")
		first, second := ann.StartPress(block, "Re-roll"), ann.StartPress(block, "Re-roll")
		if a, b := first.Wait(), second.Wait(); a.Err != nil || b.Err != nil || a.Ephemeral == b.Ephemeral {
			t.Errorf("want one roll and one refusal, got\n%s\nand\n%s", a, b)
		}
		says(t, ann.Type("/match status"), `Re-rolls 2`)
	})

	t.Run("fifty rolls at once", func(t *testing.T) {
		var rolls []*discordtest.Interaction
		for i := range 50 {
			coach := league.Channel(fmt.Sprint("crowd-", i)).Member(fmt.Sprint("Coach", i))
			rolls = append(rolls, coach.Start(fmt.Sprintf("/roll dice:1d1+%d label:roll%d", i, i)))
		}
		for i, roll := range rolls {
			says(t, roll.Wait(), fmt.Sprintf(`(?s)^\*\*%d\*\* · roll%d, .*#1 · Coach%d ·`, i+1, i, i))
		}
	})
}

func TestStartingWithoutAGoodToken(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	nothing, err := os.Open(os.DevNull)
	if err != nil {
		t.Fatal(err)
	}
	defer nothing.Close()
	for _, c := range []struct {
		token string
		args  []string
	}{{"", nil}, {"", []string{"serve"}}, {"not.the.token", []string{"serve"}}} {
		h.env["DISCORD_TOKEN"] = c.token
		out, err := h.call(t.Context(), nothing, c.args...)
		if err == nil || !strings.Contains(err.Error(), "DISCORD_TOKEN") || strings.Contains(out+err.Error(), "not.the.token") {
			t.Errorf("%v with token %q: got %v\n%s", c.args, c.token, err, out)
		}
	}
}
