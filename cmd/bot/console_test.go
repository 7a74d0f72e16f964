package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The console writes to its working directory, so this test is not parallel.
func TestTheExampleMatchPlaysFromAPipeWithNoSetUp(t *testing.T) {
	example, err := os.Open("../../examples/match.txt")
	if err != nil {
		t.Fatal(err)
	}
	defer example.Close()
	t.Chdir(t.TempDir())
	h := &host{t: t}

	out, err := h.call(t.Context(), example)
	if err != nil || !strings.Contains(out, "Full time: Example Reavers 2-1 Sample Gougers") {
		t.Fatalf("the match did not finish: %v\n%s", err, out)
	}
	played, _, _ := strings.Cut(out, "/league standings")
	for _, unwanted := range []string{"only you see this", "**", "<@", "-# "} {
		if strings.Contains(played, unwanted) {
			t.Errorf("found %q in:\n%s", unwanted, out)
		}
	}
	logs, _ := filepath.Glob(filepath.Join(consoleFiles, "*.json"))
	if len(logs) == 0 {
		t.Fatal("no export was saved")
	}
	if out, err := h.call(t.Context(), nil, "verify", logs[0]); !errors.Is(err, errUnconfirmed) {
		t.Errorf("verify: %v\n%s", err, out)
	}
}

func TestTheExampleTeamsCarryOneMatchToTheNext(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS("../../examples")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	example, err := os.Open("examples/teams.txt")
	if err != nil {
		t.Fatal(err)
	}
	defer example.Close()

	out, err := (&host{t: t}).call(t.Context(), example)
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	_, rest, _ := strings.Cut(out, "Ann> /match start")
	if played, _, _ := strings.Cut(rest, "/league standings"); strings.Contains(played, "only you see this") {
		t.Errorf("something was refused:\n%s", out)
	}
	for _, want := range []string{
		"Example Reavers 2-1 Sample Gougers", "#1 Ace: gains Mighty Blow", "Owed by Sample Gougers from match 1",
		"Example Reavers 1-0 Sample Gougers", "#3 Snik: SPP +2",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("did not find %q next in:\n%s", want, out)
		}
	}
}
