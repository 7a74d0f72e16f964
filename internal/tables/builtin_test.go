package tables_test

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"dugout/internal/tables"
)

// outline writes a table as testdata/rows.txt does.
func outline(t *tables.Table) string {
	rows := []string{cmp.Or(t.Dice, fmt.Sprint(t.Columns))}
	for _, row := range t.Rows {
		var words []string
		row.Expand(func(notation string) string {
			words = append(words, "{"+notation+"}")
			return ""
		})
		if row.Values != nil {
			words = append(words, fmt.Sprint(row.Values))
		}
		unsaid := strings.NewReplacer("conditions", "", "harm harm="+string(row.ID), "", "harm harm=", "", "prayer lasts=", "")
		words = append(words, strings.Fields(unsaid.Replace(row.Effect.String()))...)
		if row.Then != "" {
			words = append(words, ">", row.Then)
		}
		if t.Dice != "" || words == nil {
			words = append([]string{string(row.ID)}, words...)
		}
		rows = append(rows, row.Roll.String()+" "+strings.Join(words, " "))
	}
	return strings.Join(rows, "; ")
}

func TestEveryRowOfEveryTable(t *testing.T) {
	text, err := os.ReadFile("testdata/rows.txt")
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]string{}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n\n") {
		if names, rows, _ := strings.Cut(paragraph, "\n"); !strings.HasPrefix(names, "#") {
			for name := range strings.FieldsSeq(names) {
				want[name] = strings.ReplaceAll(rows, "\n", "; ")
			}
		}
	}
	library := builtin(t)
	for _, r := range library.Rulesets() {
		parent, _ := library.Ruleset(r.Extends)
		for name, table := range r.Tables {
			ref := r.Name + "/" + name
			if got := outline(table); got != want[ref] && (parent == nil || parent.Tables[name] != table) {
				t.Errorf("%s\ngot  %s\nwant %s", ref, got, want[ref])
			} else if got == want[ref] {
				delete(want, ref)
			}
		}
	}
	for ref := range want {
		t.Errorf("%s is missing or wrong", ref)
	}
}

func TestEditionsDiffer(t *testing.T) {
	names := strings.Fields("classic abba wh40kfc ocbbl mixed bb2016 bb2020 bb2025 malta")
	settings := map[string]string{
		"fans":               "gate gate crowd gate crowd fame dedicated dedicated dedicated",
		"armour":             "over over over over over over at-least at-least at-least",
		"armour_reroll":      "false false false true false false false false false",
		"claws":              "bonus bonus bonus bonus bonus modified unmodified unmodified unmodified",
		"niggles":            "pregame pregame pregame pregame pregame injury casualty casualty casualty",
		"thick_skull":        "roll roll roll roll roll eight lowest lowest lowest",
		"decay":              "- - - - - twice modifier modifier modifier",
		"regeneration":       "4,after 4,after 4,after 4,after 4,after 4,after 4,after 4,before 4,after",
		"referee":            "simple simple eye-roll chart simple doubles doubles doubles doubles",
		"heads_referee":      "- eye - - chart - - - -",
		"foul_bonus":         "1 1 1 1 1 0 0 0 0",
		"dirty_player":       "2,both 2,both 2,either 2,both 2,both 1,either 1,either 1,either 1,either",
		"sneaky_git":         "- - - - - unbroken always unbroken always",
		"argue":              "stays stays stays stays stays reserves stays stays stays",
		"bribe":              "- - - - - before-arguing unless-ejected after-arguing unless-ejected",
		"confiscation":       "0 0 4 0 0 0 0 0 0",
		"rerolls_per_turn":   "1 1 1 1 1 1 0 0 0",
		"loner":              "4 4 4 4 4 4 0 0 0",
		"kick_skill":         "half half half half half half half d3 half",
		"throw_in":           "edge-first edge-first edge-first edge-first edge-first edge-first edge-zero edge-first edge-zero",
		"corner":             "throw-in throw-in throw-in throw-in throw-in throw-in d3 d3 d3",
		"prayer_gap":         "0 0 0 0 0 0 50 0 0",
		"final_gate":         "2 2 2 2 2 0 0 0 0",
		"winnings":           "table table table table table fame attendance attendance attendance",
		"fan_factor_drag":    "0 0 10 0 0 0 0 0 0",
		"max_dedicated_fans": "0 0 0 0 0 0 0 7 0",
		"mvp_nominees":       "0 0 0 0 0 3 0 6 0",
		"conceded_mvps":      "1 1 1 0 1 1 0 1 0",
		"concede":            "0 0 0 0 0 0 0 0 -3",
	}
	library := builtin(t)
	setting := regexp.MustCompile(`(?m)^(\w+) = "?([^"\n]*)"?$`)
	for i, name := range names {
		r, _ := library.Ruleset(name)
		got := map[string][]string{}
		for _, found := range setting.FindAllStringSubmatch(string(r.TOML()), -1) {
			got[found[1]] = append(got[found[1]], cmp.Or(found[2], "-"))
		}
		for key, values := range settings {
			if got, want := strings.Join(got[key], ","), strings.Fields(values)[i]; got != want {
				t.Errorf("%s has %s %s, want %s", name, key, got, want)
			}
		}
	}
}
