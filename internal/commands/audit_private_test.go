package commands_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dugout/internal/audit"
	"dugout/internal/chat"
)

// exported reads and checks the JSON among some files, and returns all of them as one text.
func exported(t *testing.T, files []chat.File) (found audit.Report, all string) {
	t.Helper()
	for _, f := range files {
		if all += string(f.Data); filepath.Ext(f.Name) != ".json" {
			continue
		}
		x, err := audit.Read(bytes.NewReader(f.Data))
		if err == nil {
			found, err = audit.Verify(x, nil)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return found, all
}

func holdsNone(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, word := range unwanted {
		if strings.Contains(text, word) {
			t.Errorf("%q has leaked", word)
		}
	}
}

func TestAMatchsFilesHoldTheMatchAndNothingElse(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	s.script(`
		:as Wilhelmina
		/roll d6 label:ambush-before secret:true
		/roll d6 label:idle-before
		:as Ann
		/match start opponent:Bob
		/roll d6 label:own-plan secret:true
		:as Wilhelmina
		/roll d6 label:ambush-during secret:true
		/roll d6 label:idle-during
		:as Ann
		/roll 2d6 label:in-play
		/match end
		:as Bob
		:press Confirm`)
	for _, asked := range []string{"", "/match summary", "/audit export match:1"} {
		if asked != "" {
			s.say(asked)
		}
		found, all := exported(t, s.reply.Files)
		if found.Match != 1 || found.First != 3 || found.Withheld != 2 || !strings.Contains(all, "in-play") || !strings.Contains(all, "own-plan") {
			t.Errorf("%q: want match 1 from event 3, less the spectator's two rolls, and got %+v", asked, found)
		}
		holdsNone(t, all, "ambush", "idle", "Wilhelmina")
	}

	s.say("/audit export")
	found, all := exported(t, s.reply.Files)
	if found.First != 1 || found.Withheld != 2 || !strings.Contains(all, "idle-before") || !strings.Contains(all, "idle-during") {
		t.Errorf("want the channel less its two secret rolls, and got %+v", found)
	}
	holdsNone(t, all, "ambush")

	s.script(":as Wilhelmina\n:press Show #1\n/audit export ~")
	if found, all = exported(t, s.reply.Files); found.Withheld != 1 || !strings.Contains(all, "ambush-before") {
		t.Errorf("want the roll that was shown, and got %+v", found)
	}
}

func TestASpectatorCannotMakeAMatchTooBigToCheck(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	s.script(":as Ann\n/match start opponent:Bob\n/roll d6\n:as Cy")
	for range 40 { // over the size at which a seal is renewed between matches
		s.say("/roll 1000x3+ secret:true")
	}
	s.script(":as Ann\n/match end\n:as Bob\n:press Confirm\n/audit export match:1 ~")
	if found, all := exported(t, s.reply.Files); found.Withheld != 40 || found.Seals != 1 || len(all) > 300_000 {
		t.Errorf("got %d bytes, and %+v", len(all), found)
	}
}

func TestALongSealIsRenewedBetweenMatches(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		first       string
		least, most int
	}{
		"in the open":        {"/roll d6", 20, 60}, // each big roll is 70 to 200 kB, of 4 MiB
		"with a secret roll": {"/roll d6 secret:true", 80, 240},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, rolls := newSession(t, nil), 1
			for s.say(c.first); rolls <= c.most && !strings.Contains(s.say("/roll 1000x3+"), "New dice sealed"); {
				rolls++
			}
			if rolls < c.least || rolls > c.most {
				t.Fatalf("the seal lasted %d rolls", rolls)
			}
			out := s.script("/roll d6\n/audit reveal\n/audit verify ~")
			// A channel's first roll is the only one that can come before its seal.
			if out = strings.Replace(out, "before the dice were sealed: event 1.", "", 1); strings.Contains(out, "before the dice were sealed") || !strings.Contains(out, "passes its check") {
				t.Errorf("want a sealed roll in a sound log:\n%.2000s", out)
			}
		})
	}
}

func TestAFileRewrittenUnderANewSeedIsComparedWithTheLog(t *testing.T) {
	t.Parallel()
	play := func() (*session, string) {
		s := newSession(t, nil)
		playAndReveal(s)
		path := filepath.Join(s.dir, "log.json")
		if err := os.WriteFile(path, s.reply.Files[0].Data, 0o600); err != nil {
			t.Fatal(err)
		}
		return s, path
	}
	s, own := play()
	_, rewritten := play()
	for _, c := range []struct {
		bot        *session
		file, want string
	}{
		{s, own, "That is the fingerprint in the bot's own log"},
		{s, rewritten, "differs from the bot's own log"},
		{newSession(t, nil), own, "The log is unconfirmed"},
	} {
		if out := strings.Join(strings.Fields(strings.ReplaceAll(c.bot.say("/audit verify file:"+c.file), "│", "")), " "); !strings.Contains(out, c.want) {
			t.Errorf("want %q in:\n%s", c.want, out)
		}
	}
}
