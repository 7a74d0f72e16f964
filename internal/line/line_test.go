package line

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dugout/internal/roster"
	"dugout/internal/tables"
)

func someSkill(name string) (roster.SkillID, bool) {
	id := tables.Slug(name)
	return roster.SkillID(id), slices.Contains([]string{"dodge", "block", "stunty", "stand-firm", "loner", "catch", "mighty-blow", "hatred"}, id)
}

func TestLinesAreReadAsACoachMeansThem(t *testing.T) {
	for typed, want := range map[string]string{
		"#7 Blitz 3+2 −1":                             "7 blitz 3 +2 -1",
		"7 dodge-1 gfi go for it pick up -1":          "7 dodge -1, rush, rush, pickup -1",
		"Grak dodge from 4 Urg then rush":             "Grak dodge from 4 Urg, rush",
		"7 pass short -1 to 9 -2 · 7 passes: 40%":     "7 pass short -1 to 9 -2",
		"7 pass to 9 long bomb -1":                    "7 pass bomb -1 to 9",
		"7 hand off 9 -1":                             "7 handoff to 9 -1",
		"handoff 3+ with catch":                       "handoff to 3+ with catch",
		"1 throw 11 short -1 -2":                      "1 throw 11 short -1 land -2",
		"9 catch mod -1":                              "9 catch mod -1",
		"dodge 3+ with dodge, rush":                   "with dodge, dodge 3+, rush",
		"dodge 3+ with dodge dodge 4+":                "with dodge, dodge 3+, dodge 4+",
		"7 block 2db av9+ against stunty, stand firm": "7 block 2db against av9+ stunty stand-firm",
		"block -2db against block dodge ko":           "block -2db ko against block dodge",
		"rush with loner 3+ av 8":                     "with av8 loner(3), rush",
		"7 block 3 +1 and 4 -1":                       "7 block 3 +1 and 4 -1",
		"5 stab 3 and 4":                              "5 stab 3 and stab 4",
		"5 stab 3 and block 4 +1 crowd":               "5 stab 3 and block 4 +1 crowd",
		"5 bomb quick at 3, blast own 4":              "5 bomb quick to 3, blast own 4",
	} {
		if l, err := Parse(typed, someSkill); err != nil || l.String() != want {
			t.Errorf("%q reads as %q, %v; want %q", typed, l, err, want)
		}
	}
}

func TestAnErrorPointsAtTheWord(t *testing.T) {
	for typed, word := range map[string]string{
		"7 blok 3": "blok", "dodg 3+": "dodg", "7 dodge 3": "3", "dodge 9+": "9+", "7 block 4db": "4db", "7": "",
		"dodge 3+ with wings": "wings", "7 rush -1": "-1", "700 move": "700", "7 catch mod": "", "7 move @everyone": "@everyone",
	} {
		_, err := Parse(typed, someSkill)
		if e, ok := errors.AsType[*Error](err); !ok || e.Word != word {
			t.Errorf("%q gives %v, want an error at %q", typed, err, word)
		}
	}
}

func TestWhatIsWrittenReadsBackTheSame(t *testing.T) {
	words := strings.Fields(`7 3 , and with against from to over clear own mod -1 +2 3+ 2db av9+ st4 short bomb ko dodge dodge block block
		pass pass throw land handoff catch foul blast stunty loner (4+) hatred (troll) rush move`)
	random, read := rand.New(rand.NewPCG(1, 2)), 0
	for range 4000 {
		typed := []string{"7", []string{"dodge", "block", "pass", "throw", "handoff"}[random.IntN(5)]}
		for range random.IntN(6) {
			typed = append(typed, words[random.IntN(len(words))])
		}
		l, err := Parse(strings.Join(typed, " "), someSkill)
		if err != nil {
			continue
		}
		read++
		if again, err := Parse(l.String(), someSkill); err != nil || again.String() != l.String() {
			t.Fatalf("%q is written %q, which reads as %q, %v", typed, l, again, err)
		}
	}
	if read < 200 {
		t.Errorf("only %d lines could be read", read)
	}
}
