package main

import (
	"strings"
	"testing"
)

func TestADisputeIsSettledThroughDiscord(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	ann := h.Guild("League").Channel("pitch").Member("Ann")
	for range 11 {
		says(t, ann.Type("/roll dice:5d6 label:@everyone **look**"), `look`)
	}
	says(t, ann.Type("/audit reveal"), `Seed for`)

	older := ann.Press(ann.Type("/audit history coach:@Ann"), "Older")
	if refuses(t, older, "#1"); !older.Updated || !strings.Contains(older.Text(), "<t:") {
		t.Errorf("want the page turned in place, with each reader's own time:\n%s", older)
	}
	if export := ann.Type("/audit export"); len(export.Files) != 3 {
		t.Errorf("want three files:\n%s", export)
	}
	if luck := ann.Type("/audit luck"); len(luck.Files) != 1 || !strings.Contains(luck.Text(), "55 D6s averaged") {
		t.Errorf("want a percentile and a chart:\n%s", luck)
	}
	refuses(t, ann.Press(ann.Type("/privacy forget"), "Confirm"), "You are forgotten")
	refuses(t, ann.Type("/audit verify"), "The log is sound")
}
