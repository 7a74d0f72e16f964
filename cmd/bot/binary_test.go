//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"dugout/internal/discordtest"
)

// A binary is the path of the program, built as for a release.
type binary string

func TestTheBinary(t *testing.T) {
	t.Parallel()
	b := binary(filepath.Join(t.TempDir(), "dugout"))
	if out, err := exec.Command("go", "build", "-o", string(b), "-ldflags", "-s -w -X main.version=v1.2.3", ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for name, test := range map[string]func(*host){
		"knows its version":           b.knowsItsVersion,
		"wants a head to verify":      b.wantsAHead,
		"finishes up on SIGTERM":      b.finishesUp,
		"rolls nothing on a bad disk": b.rollsNothingOnABadDisk,
		"backs up with no room":       b.backsUpWithNoRoom,
		"is killed at random":         b.isKilledAtRandom,
		"is killed around Confirm":    b.isKilledAroundConfirm,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newHostWith(t, discordtest.Options{SkipOpenAPI: true}))
		})
	}
}

// command runs in the database's folder, with the host's settings and no others.
func (b binary) command(h *host, args ...string) *exec.Cmd {
	cmd := exec.Command(string(b), args...)
	cmd.Dir = filepath.Dir(h.db())
	for name, value := range h.env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return cmd
}

func (b binary) serve(h *host) *discordtest.Process {
	h.t.Helper()
	bot, err := h.Launch(b.command(h, "serve"))
	h.must(err)
	h.log, h.stop = &bot.Log, func() { _ = bot.Stop(os.Kill) }
	return bot
}

func (b binary) knowsItsVersion(h *host) {
	if out, err := b.command(h, "version").Output(); err != nil || !strings.HasPrefix(string(out), "dugout v1.2.3 (go") {
		h.t.Errorf("got %q (%v)", out, err)
	}
}

func (b binary) wantsAHead(h *host) {
	log, err := filepath.Abs("testdata/released/1/match-1-log.json")
	h.must(err)
	verify := b.command(h, "verify", log)
	if out, _ := verify.Output(); verify.ProcessState.ExitCode() != 3 || !strings.HasPrefix(string(out), "The log is unconfirmed") {
		h.t.Errorf("exited %d, after:\n%s", verify.ProcessState.ExitCode(), out)
	}
}

func (b binary) finishesUp(h *host) {
	bot := b.serve(h)
	if out, err := b.command(h, "serve").CombinedOutput(); err == nil || !strings.Contains(string(out), "another Dugout is using") {
		h.t.Errorf("a second process: %v\n%s", err, out)
	}
	ann := h.Guild("League").Channel("pitch").Member("Ann")
	free := h.jam()
	roll := ann.Start("/roll dice:2d6")
	refuses(h.t, ann.Type("/roll dice:2d0"), "side") // which needs no disk, and shows that the roll has arrived
	h.must(bot.Signal(syscall.SIGTERM))
	h.logs("stopping")
	free()
	says(h.t, roll.Wait(), `#1 `)
	h.must(bot.Stop(syscall.Signal(0))) // a second SIGTERM would end it at once
	b.serve(h)
	says(h.t, ann.Type("/roll dice:d8"), `(?s) d8: .*#2 `)
}
