package odds_test

import (
	"fmt"
	"hash/maphash"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"dugout/internal/event"
	"dugout/internal/odds"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// showcases maps "shirt: line" to the skills that change the line when that shirt has them. Home has shirts
// 1 and 2, and away 3 and 4. Nobody has an armour value unless a line gives one, which keeps the dice few.
func showcases() map[string]string {
	return map[string]string{
		"1: 1 move": "animal-savagery bloodlust bone-head really-stupid unchannelled-fury wild-animal take-root",

		"1: 1 dodge -2, dodge":         "dodge stunty titchy two-heads pro loner leader big-guy walk-on steady-footing stand-firm",
		"1: 1 dodge -1 with st5":       "break-tackle",
		"3: 1 dodge from 3":            "diving-tackle prehensile-tail shadowing tentacles",
		"3: 1 dodge from 3 with av12+": "arm-bar",
		"1: 1 rush, rush":              "sure-feet drunkard",
		"1: 1 rush, rush, rush":        "sprint",
		"1: 1 leap -2":                 "leap pogo",
		"1: 1 with leap, leap -3":      "very-long-legs",
		"1: 1 intercept":               "very-long-legs",
		"1: 1 stand +1 with ma2":       "jump-up timmm-ber",
		"1: 1 gaze 3":                  "hypnotic-gaze",

		"1: 1 pickup -1":                        "sure-hands big-hand no-ball",
		"1: 1 catch -1":                         "catch extra-arms nerves-of-steel monstrous-mouth",
		"1: 1 secure":                           "unsteady",
		"1: 1 punt":                             "punt",
		"1: 1 pass short clear":                 "accurate pass safe-pass my-ball strong-arm",
		"1: 1 pass long over 3":                 "cannoneer cloud-burster safe-throw",
		"2: 1 with pass, pass short clear to 2": "diving-catch",
		"1: 1 handoff 2":                        "animosity",
		"1: 1 hailmary":                         "hail-mary-pass",
		"1: 1 dumpoff clear":                    "dump-off",
		"1: 1 bomb quick":                       "bombardier",
		"1: 1 hit 3 av11+":                      "lethal-flight",

		"1: 1 with st5, throw 2 short land with right stuff":                 "throw-team-mate",
		"1: 1 with st5, kick 2 short land with right stuff":                  "kick-team-mate",
		"1: 1 with st5 throw team-mate, throw 2 short land with right stuff": "always-hungry strong-arm bullseye",
		"2: 1 with st5 throw team-mate, throw 2 short land":                  "right-stuff",
		"2: 1 with st5 throw team-mate, throw 2 short land with right stuff": "swoop",

		"1: 1 block 3 +1":             "block brawler",
		"1: 1 block 3":                "frenzy hatred wrestle pro",
		"1: 1 block 3 against dodge":  "tackle",
		"1: 1 blitz 3 st4":            "dauntless horns juggernaut",
		"1: 1 block 3 and 4 with st5": "multiple-block",
		"3: 1 block 3 -1":             "dodge",
		"3: 1 block 3":                "block wrestle foul-appearance steady-footing saboteur",
		"3: 1 block 3 av12+ crowd ko against block dodge": "stunty thick-skull regeneration",
		"3: 1 hit 3 av12+":                          "decay",
		"1: 1 block 3 av12+ ko against block dodge": "mighty-blow claws razor-sharp-fangs pile-driver weeping-dagger",
		"1: 1 block 3 av12+ against block dodge":    "piling-on",
		"3: 1 foul 3 av12+ +1":                      "iron-hard-skin",
		"1: 1 foul 3 av12+ mod -1":                  "dirty-player sneaky-git lone-fouler",
		"1: 1 stab 3 av11+":                         "stab",
		"1: 1 stab 3 av11+ with stab":               "stakes violent-innovator",
		"1: 1 chainsaw 3 av12+":                     "chainsaw",
		"1: 1 vomit 3 av12+":                        "projectile-vomit",
		"1: 1 breathe 3":                            "breathe-fire",
		"1: 1 chomp 3":                              "monstrous-mouth",
		"1: 1 swing 3 with block":                   "ball-chain",
	}
}

// outsideLines are the skills whose rule is not in their own player's lines: it comes before a drive or between
// matches, or is in the line of whoever the board says is near.
func outsideLines() []string {
	return strings.Fields(`big-guy disposable disturbing-presence fan-favourite insignificant kick nurgles-rot off-for-a-bite pick-me-up
		plague-ridden secret-weapon spikes swarming take-root`)
}

// fielded is a match in which one player has a skill, if it is not empty.
func fielded(t *testing.T, s odds.Situation, shirt int, id roster.SkillID) odds.Situation {
	t.Helper()
	s.Match.Number = 1
	injuries := *s.Book.Tables[tables.InjuryTable]
	injuries.Rows = slices.Clone(injuries.Rows)
	for i, row := range injuries.Rows {
		if row.Effect.Harm.IsCasualty() && id != "decay" { // the tables that it leads to would multiply the ways
			injuries.Rows[i].Then, injuries.Rows[i].Effect.Harm = "", event.BadlyHurt
		}
	}
	amend(&s).Tables[tables.InjuryTable] = &injuries
	for side, shirts := range map[event.Side][]int{event.Home: {1, 2}, event.Away: {3, 4}} {
		field := rules.Field{Side: side}
		field.Roster.Rerolls = 1
		for _, number := range shirts {
			player := roster.Player{ID: roster.PlayerID(number), Number: number, Stats: roster.Stats{MA: 3, ST: 3, AG: 3, PA: 4}}
			if number == shirt && id != "" {
				player.Skills = roster.Skills{{ID: id}}
			}
			field.Roster.Players = append(field.Roster.Players, player)
		}
		fielding, err := rules.Resolve(s.Match, s.Book, side, field, nil)
		if err != nil {
			t.Fatal(err)
		}
		s.Match = fielding.After()
	}
	return s
}

// A playing is a whole line as a match plays it, on given dice and answers. It knows nothing of stages or of which dice matter.
type playing struct {
	given []int
	used  int
	next  *event.Question // the first thing that was not given; it has no options if it is a die
}

func (p *playing) take(q event.Question) int {
	if p.used++; p.used <= len(p.given) {
		return p.given[p.used-1]
	}
	if p.next == nil {
		p.next = &q
	}
	return 0
}

// Roll tries only D6s. The others say where the ball goes, and how bad a casualty is.
func (p *playing) Roll(sides int) int {
	if sides != 6 {
		return 1
	}
	return p.take(event.Question{}) + 1
}

// everyWay plays a run on every die and answer, and notes all that it ever does.
func everyWay(run *rules.Run, given []int, seen *maphash.Hash) (ends odds.Ends) {
	p := &playing{given: given}
	r := run.Fork(p)
	r.Choose = func(q event.Question) string { return q.Options[p.take(q)].Key }
	for !r.Done() && p.next == nil {
		r.Advance()
	}
	onward := func(i int) odds.Ends { return everyWay(run, append(slices.Clip(given), i), seen) }
	switch q := p.next; {
	case q == nil:
		for _, step := range r.Steps() {
			maphash.WriteComparable(seen, [...]any{step.ID, step.Total, step.Need, len(step.Notes)})
		}
		maphash.WriteComparable(seen, [...]any{r.Ending, r.Toll, r.Match.Casualties(event.Home), r.Match.Casualties(event.Away)})
		return odds.EndsOf(r)
	case q.Options == nil:
		for face := range 6 {
			for end, chance := range onward(face) {
				ends[end] += chance / 6
			}
		}
		return ends
	default:
		maphash.WriteComparable(seen, len(q.Options))
		ends = onward(0)
		for i := 1; i < len(q.Options) && !q.Board; i++ {
			if other := onward(i); q.Side == event.Home && other.Beats(ends) || q.Side != event.Home && ends.Beats(other) {
				ends = other
			}
		}
		return ends
	}
}

// traces plays a line every way, checks its odds against that, and sums up what happened. A line that is refused has none.
func traces(t *testing.T, s odds.Situation, typed string, seed maphash.Seed) uint64 {
	t.Helper()
	if _, err := rules.Suppose(s.Match, s.Book, s.Side, typed); err != nil {
		return 0
	}
	var seen maphash.Hash
	seen.SetSeed(seed)
	for _, faces := range [][]int{{0}, {2, 2}, {5}} { // for reminders and questions, which only a real play has
		played, _ := rules.Resolve(s.Match, s.Book, s.Side, rules.Activate{Line: typed}, &playing{given: faces})
		maphash.WriteComparable(&seen, len(played.Steps))
		if played.Action.Waits != nil {
			maphash.WriteComparable(&seen, len(played.Action.Waits.Options))
		}
	}
	rerolls := 1 // unless that would make the ways too many
	if slices.ContainsFunc([]string{"av1", "crowd", "land", "+1", "-1 ", "st4", "and", "from"}, func(word string) bool { return strings.Contains(typed+" ", word) }) {
		rerolls = 0
	}
	comparePlay(t, s, typed, rerolls, &seen)
	return seen.Sum64()
}

func comparePlay(t *testing.T, s odds.Situation, typed string, rerolls int, seen *maphash.Hash) {
	t.Helper()
	run := suppose(t, s, typed)
	played := everyWay(run.WithRerolls(rerolls), nil, seen)
	for end, chance := range ofLine(t, s, typed, rerolls)[rerolls] {
		if math.Abs(chance-played[end]) > 1e-9 {
			t.Errorf("%s: end %d has odds of %.6f, but comes in %.6f of play", typed, end, chance, played[end])
		}
	}
}

// A skill counts as implemented if it changes how one of its showcases is played.
func TestEverySkillIsPlayedAndItsOddsEqualPlay(t *testing.T) {
	source, seed := productSource(t), maphash.MakeSeed()
	for _, name := range []string{"bb2025", "bb2020", "bb2016", "classic", "wh40kfc"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			under, played := situations(t), map[roster.SkillID]bool{}
			lists := under(name).Book.Lists()
			for showcase, skills := range showcases() {
				shirt, typed := int(showcase[0]-'0'), showcase[len("1: "):]
				plain := sync.OnceValue(func() uint64 { return traces(t, fielded(t, under(name), 0, ""), typed, seed) })
				for word := range strings.FieldsSeq(skills) {
					if id := roster.SkillID(word); lists.Skills[id].ID != "" {
						with := traces(t, fielded(t, under(name), shirt, id), typed, seed)
						played[id] = played[id] || with != plain()
					}
				}
			}
			for id, skill := range lists.Skills {
				elsewhere := slices.Contains(outsideLines(), string(id)) && strings.Contains(source, fmt.Sprintf("%q", id))
				unsourced := name == "bb2016" && id == "kick-team-mate" // no source gives its rule, so a line refuses it
				if !played[id] && !skill.BoardOnly && !elsewhere && !unsourced {
					t.Errorf("%s is neither implemented nor marked board_only", id)
				}
			}
		})
	}
}

func TestOddsEqualPlayWhereAHitMayBeRerolled(t *testing.T) {
	under := situations(t)
	for _, c := range [][2]string{
		{"ocbbl", "1 dodge with av12+"}, {"ocbbl", "1 foul 3 av12+ mod -2 safe"},
		{"bb2016", "1 block 3 av12+ break with piling on against block dodge"},
	} {
		comparePlay(t, fielded(t, under(c[0]), 0, ""), c[1], 1, &maphash.Hash{})
	}
}

// productSource is the Go of the rules and of teams, without tests.
func productSource(t *testing.T) string {
	t.Helper()
	var all strings.Builder
	for _, dir := range []string{"../rules", "../team"} {
		files := os.DirFS(dir)
		err := fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, err error) error {
			if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
				var code []byte
				code, err = fs.ReadFile(files, path)
				all.Write(code)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return all.String()
}
