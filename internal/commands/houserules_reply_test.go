package commands_test

import (
	"strings"
	"testing"
)

func TestAMissingTableIsReportedOnce(t *testing.T) {
	t.Parallel()
	c := newCommissioner(t, nil)
	name, csv := c.download("bb2020/kickoff")
	if out := c.upload(name, csv, `effect needs a table "prayers"`); strings.Count(out, `needs a table`) != 1 {
		t.Errorf("one cause was given twice:\n%s", out)
	}
}
