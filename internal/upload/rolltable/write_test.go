package rolltable_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dugout/internal/tables"
	"dugout/internal/upload/rolltable"
)

func TestEveryBuiltInTableReadsBack(t *testing.T) {
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	seen := map[*tables.Table]bool{} // rulesets share what they inherit
	for _, ruleset := range library.Rulesets() {
		for name, table := range ruleset.Tables {
			if seen[table] {
				continue
			}
			seen[table] = true
			s, err := read(name+".csv", rolltable.WriteCSV(table), "")
			if err != nil || len(s.Notes) > 0 {
				t.Errorf("%s/%s: %v %v", ruleset.Name, name, err, s.Notes)
			} else if diff := cmp.Diff(table, s.Table, cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("%s/%s:\n%s", ruleset.Name, name, diff)
			}
		}
	}
}

func TestTheTemplateReads(t *testing.T) {
	mustRead(t, []byte(rolltable.Template), "", "d6: 1 Fog (No long passes.) / 2-5 Nice / 6 Hail ({d3} players fall over.)")
}

func TestASpreadsheetFindsNoDatesOrFormulas(t *testing.T) {
	const table = "d6: 1-4 =1+1 (@home) / 5, 6 3-4 (-1 to pass)"
	s := mustRead(t, []byte("roll;name;text\n1-4;=1+1;@home\n5,6;3-4;-1 to pass"), "", table)
	want := "\ufeffroll,name,text,effect,table title,table dice\r\n1 to 4,'=1+1,'@home,,Table,d6\r\n5 or 6,'3-4,'-1 to pass,,,\r\n"
	if got := string(rolltable.WriteCSV(s.Table)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	mustRead(t, []byte(want), "", table)
}
