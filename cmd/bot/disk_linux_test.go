package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// rollsNothingOnABadDisk has the kernel refuse the bot's writes: first part of the
// way through a commit, as a disk does when it fills, and then all of them, as a
// read-only one does.
func (b binary) rollsNothingOnABadDisk(h *host) {
	h.env["DUGOUT_HEALTH_ADDR"] = "127.0.0.1:0"
	bot := b.serve(h)
	h.watched()
	var usual unix.Rlimit
	h.must(unix.Prlimit(bot.Pid, unix.RLIMIT_FSIZE, nil, &usual))
	league := h.Guild("League")
	ann := league.Channel("pitch").Member("Ann")
	says(h.t, ann.Type("/match start"), `#1 `)
	journal, err := os.Stat(h.db() + "-wal")
	h.must(err)

	for round, room := range []int64{journal.Size() + 1000, 0} {
		h.must(unix.Prlimit(bot.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(room), Max: usual.Max}, nil))
		for _, line := range []string{"/roll dice:2d6", "/match touchdown", "/audit reveal", "/match end"} {
			refuses(h.t, ann.Type(line), "nothing was rolled and nothing has changed")
		}
		h.becomes("database: the database could not be written")
		h.must(unix.Prlimit(bot.Pid, unix.RLIMIT_FSIZE, &usual, nil))
		h.becomes("gateway: ok\ndatabase: ok")
		says(h.t, ann.Type("/match touchdown"), fmt.Sprintf(`(?s) %d-0 .*Touchdown.*#%d `, round+1, round+2))
	}
	says(h.t, ann.Type("/match end"), `2-0`)
	if log := h.verified(league, ann.Channel); len(log) != 4 {
		h.t.Errorf("the log has %d events, want 4", len(log))
	}
}

// backsUpWithNoRoom names the database by a descriptor, whose folder takes no new
// file even from root, and so is like a full disk.
func (b binary) backsUpWithNoRoom(h *host) {
	b.serve(h)
	says(h.t, h.Guild("League").Channel("pitch").Member("Ann").Type("/roll dice:d6"), `#1 `)
	db, err := os.Open(h.db())
	h.must(err)
	defer db.Close()
	backUp := func(temp string) ([]byte, error) {
		cmd := b.command(h, "backup", "-")
		cmd.ExtraFiles, cmd.Env = []*os.File{db}, append(cmd.Env, "DUGOUT_DB=/proc/self/fd/3", "TMPDIR="+temp)
		return cmd.CombinedOutput()
	}

	temp := h.t.TempDir()
	if out, err := backUp(filepath.Join(temp, "missing")); err == nil || !bytes.Contains(out, []byte("`dugout backup FILE` with a file on another disk")) {
		h.t.Errorf("with nowhere for the copy: %v\n%.200s", err, out)
	}
	out, err := backUp(temp)
	if left, _ := os.ReadDir(temp); err != nil || len(left) != 0 {
		h.t.Fatalf("%v, and %v is left\n%.200s", err, left, out)
	}
	backup := filepath.Join(temp, "backup.db")
	h.must(os.WriteFile(backup, out, 0o600))
	newHost(h.t).prints("Restored 1 event", "restore", backup)
}
