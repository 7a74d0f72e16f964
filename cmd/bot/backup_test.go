package main

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"dugout/internal/event"
)

func TestARestoredMatchPlaysOnUnderANewSeed(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	league := h.Guild("League")
	ann, backup := league.Channel("pitch").Member("Ann"), filepath.Join(t.TempDir(), "a backup?.db")
	sealed := says(t, ann.Type("/match start"), `Dice sealed: (\w+)`)[1]
	says(t, ann.Type("/match touchdown"), `1-0`)
	says(t, ann.Type("/roll dice:2d6"), `#3 `)
	says(t, ann.InDM().Type("/roll dice:d6"), `#1 `)
	h.prints(`4 events in 2 channels`, "backup", backup)
	if info, err := os.Stat(backup); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the backup is %v (%v), want it readable by its owner only", info, err)
	}
	says(t, ann.Type("/match touchdown"), `2-0`)
	says(t, ann.Type("/audit reveal"), `Seed for`) // so everyone knows the seed that the backup holds as live
	h.fails("another Dugout is using", "restore", backup)

	h.stop()
	aside := h.prints(`(?s)kept as (.+?)\.\nRestored 4 events`, "restore", backup)[1]
	h.serve()
	first := ann.Type("/roll dice:2d6")
	if now := says(t, first, `(?s)^.#4: ..The host restored a backup.*Dice sealed: (\w+).*before the dice were sealed.*#5 `)[1]; now == sealed {
		t.Error("the revealed seed is still in force")
	}
	if second := ann.Type("/roll dice:2d6").Text(); strings.Contains(second, "before the dice were sealed") {
		t.Errorf("the second roll is not under the new seal:\n%s", second)
	}
	says(t, ann.InDM().Type("/roll dice:d6"), `#2: ..The host restored a backup`)
	says(t, ann.Type("/match end"), `Home 1-0 Away`)

	log := h.verified(league, ann.Channel)
	if e := log[3]; len(log) != 7 || e.Command != "restore" || e.Interaction != 0 || e.Coach != 0 || e.Seal != event.Digest(sealed) || e.NextSeal == "" {
		t.Errorf("of %d events, the fourth is %+v, want the host retiring seal %s", len(log), e.Body, sealed)
	}

	h.stop()
	h.prints(`Restored 6 events`, "restore", aside) // so a restore can be taken back
	says(t, h.serve().Guild("League").Channel("pitch").Member("Ann").Type("/match status"), `2-0`)
}

func TestABackupUnderLoadHoldsEveryRollAnnouncedBeforeIt(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	league := h.Guild("League")
	ann := league.Channel("pitch").Member("Ann")
	for range 20 {
		says(t, ann.Type("/roll dice:d6"), `d6`)
	}
	var rolling sync.WaitGroup
	copied := make(chan struct{})
	rolling.Go(func() {
		for !isClosed(copied) {
			if reply := ann.Type("/roll dice:d6"); reply.Err != nil || reply.Ephemeral {
				t.Errorf("a roll during the backup got %s", reply)
			}
		}
	})
	data, err := h.call(t.Context(), nil, "backup", "-")
	close(copied)
	rolling.Wait()
	h.must(err)

	elsewhere := newHost(t)
	elsewhere.log = h.log
	file := filepath.Join(t.TempDir(), "piped")
	h.must(os.WriteFile(file, []byte(data), 0o600))
	stdin, err := os.Open(file)
	h.must(err)
	defer stdin.Close()
	if out, err := elsewhere.call(t.Context(), stdin, "restore", "-"); err != nil || strings.Contains(out, "old database") {
		t.Fatalf("restoring to an empty folder: %v\n%s", err, out)
	}
	if log := elsewhere.verified(league, ann.Channel); len(log) <= 20 {
		t.Errorf("the restored log has %d events, want the 20 rolls and the restore at least", len(log))
	}
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

func TestABackupOverwritesNothing(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	folder := t.TempDir()
	h.fails("no backup was made", "backup", filepath.Join(folder, "of-nothing.db"))
	if _, err := os.Stat(h.db()); err == nil {
		t.Error("backing up a missing database made one")
	}
	h.serve()
	h.fails("exists already", "backup", h.db())
	h.fails("no backup was made", "backup", filepath.Join(folder, "no", "such", "folder.db"))
	if left, _ := os.ReadDir(folder); len(left) != 0 {
		t.Errorf("failed backups left %v", left)
	}
}

func TestAnUnsoundFileIsNeitherServedNorRestored(t *testing.T) {
	t.Parallel()
	source := newHost(t).serve()
	for range 30 {
		says(t, source.Guild("League").Channel("pitch").Member("Ann").Type("/roll dice:2d6"), `2d6`)
	}
	source.stop()
	sound, err := os.ReadFile(source.db())
	source.must(err)

	const page, damaged = 4096, "is damaged"
	scribbled := bytes.Clone(sound)
	copy(scribbled[bytes.LastIndex(sound, []byte(`"command":"roll"`))/page*page:], bytes.Repeat([]byte{0xff}, page))
	for name, c := range map[string]struct {
		data           []byte
		sql, want      string
		onlyAsARestore bool
	}{
		"text":              {data: bytes.Repeat([]byte("not a database\n"), 500), want: damaged},
		"cut short":         {data: sound[:len(sound)/2], want: damaged},
		"a page scribbled":  {data: scribbled, want: damaged, onlyAsARestore: true},
		"newer":             {data: sound, sql: `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`, want: "newer Dugout.*upgrade"},
		"another program's": {sql: `CREATE TABLE recipes (name TEXT)`, want: "not a Dugout database"},
		"empty":             {want: "not a Dugout database", onlyAsARestore: true},
		"an event changed":  {data: bytes.ReplaceAll(sound, []byte(`"n":7,`), []byte(`"n":8,`)), want: "breaks at event 7", onlyAsARestore: true},
	} {
		t.Run(name, func(t *testing.T) {
			h, bad := newHost(t), filepath.Join(t.TempDir(), "bad.db")
			h.must(os.WriteFile(bad, c.data, 0o600))
			if c.sql != "" {
				h.alter(bad, c.sql)
			}
			h.must(os.WriteFile(h.db(), sound, 0o600))
			h.fails("nothing was restored.*"+c.want, "restore", bad)
			now, _ := os.ReadFile(h.db())
			if left, _ := os.ReadDir(filepath.Dir(h.db())); !bytes.Equal(now, sound) || len(left) != 2 {
				t.Errorf("the database changed, or has more than its lock beside it: %v", left)
			}
			if c.onlyAsARestore {
				return
			}
			h.env["DUGOUT_DB"] = bad
			if h.fails(c.want, "serve"); h.Stats().Identifies != 0 {
				t.Error("the bot connected first")
			}
			h.prints("Restored 30 events", "restore", source.db())
		})
	}
}
