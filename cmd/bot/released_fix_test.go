package main

import (
	"os"
	"testing"
)

func TestARunningMatchOfFormat1CanBeFixed(t *testing.T) {
	h, dir := &host{t: t}, t.TempDir()
	h.must(os.CopyFS(dir, os.DirFS("testdata/released/1")))
	t.Chdir(dir)
	h.must(os.WriteFile("fix.txt", []byte(`:in second-pitch
:as Ann
/fix dice:3
  Ann asks to fix #7
:as Cat
:press Confirm
  #7 is fixed
/fix player:Zip event:6
  Cat asks to fix #6
:as Ann
:press Confirm
  Scored by Zip
/match end
:as Cat
:press Confirm
/audit verify
  The log is sound
`), 0o600))
	h.reads("dugout.db", "fix.txt")
}
