package rosterfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dugout/internal/phrase"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// Answers are what a coach has said of each position that was not known, by its name in
// the file: the name of one on the list, or its figures.
type Answers map[string]string

// A Reading is a team under some rules. Its roster is whole only if it is [Reading.Settled].
type Reading struct {
	Roster     roster.Roster
	Race       tables.Race // zero if the team has no list
	RerollCost roster.Gold // if not the list's
	Worth      roster.Gold // as the file gives it

	Rivals       bool          // several races fit the positions equally
	Likely       []tables.Race // best first, if the race is in doubt
	Unknown      []string      // positions that are not on the list, and have no figures
	OtherEdition bool          // its characteristics are not of the kind that these rules have

	Inferred                bool   // the race was told from the positions
	NoList                  string // a race that the rules lack
	Debt                    bool   // the treasury was below 0
	Hidden                  bool   // a workbook hid some cells
	Renamed                 []Renaming
	OwnPositions, OwnSkills []string // kept as written
	LeftOut                 []string
	Altered                 []string // players whose characteristics are not their position's
	Barred                  []string // players, each with a skill that their position cannot learn
}

// A Renaming is a position as the file and the list name it.
type Renaming struct{ Written, Listed string }

// Settled reports whether there is nothing left to ask.
func (r Reading) Settled() bool { return len(r.Unknown) == 0 && !r.Rivals && !r.OtherEdition }

// Under reads the team by a ruleset's lists.
func (t Team) Under(rules *tables.Ruleset, answers Answers) Reading {
	r := Reading{LeftOut: slices.Clone(t.LeftOut), RerollCost: t.RerollCost, Worth: t.TeamValue, Debt: t.Treasury < 0, Hidden: t.Hidden}
	r.chooseRace(t, rules.Lists())
	r.Roster = roster.Roster{
		Race: r.Race.ID, Treasury: max(t.Treasury, 0), Rerolls: t.Rerolls, DedicatedFans: t.DedicatedFans, FanFactor: t.FanFactor,
		Apothecaries: t.Apothecaries, Assistants: t.Assistants, Cheerleaders: t.Cheerleaders,
	}
	if fans := &r.Roster; rules.Variants.Fans == tables.FansDedicated { // FUMBBL has one word for both
		fans.DedicatedFans, fans.FanFactor = max(cmp.Or(t.DedicatedFans, t.FanFactor), rules.Draft.FreeFans), 0
	} else {
		fans.DedicatedFans, fans.FanFactor = 0, cmp.Or(t.FanFactor, t.DedicatedFans)
	}
	for _, p := range slices.SortedFunc(slices.Values(t.Players), func(a, b Player) int { return a.Number - b.Number }) {
		line := line{Reading: &r, rules: rules, lists: rules.Lists(), written: p}
		r.Roster.Players = append(r.Roster.Players, line.read(answers[p.Position], t.Format == Format))
	}
	r.OtherEdition = r.isOtherEdition(t, rules.Lists())
	return r
}

func (r *Reading) chooseRace(t Team, lists *tables.Lists) {
	if r.Race, _ = lists.FindRace(t.Race); r.Race.ID != "" {
		return
	}
	fit := map[string]int{} // how many players each race accounts for
	for _, race := range lists.RaceList() {
		for _, p := range t.Players {
			if _, ok := race.FindPosition(p.Position); ok {
				fit[race.ID]++
			}
		}
	}
	races := lists.RaceList()
	slices.SortStableFunc(races, func(a, b tables.Race) int { return fit[b.ID] - fit[a.ID] })
	r.Likely, r.NoList = races, t.Race
	listless := t.Format == Format && !slices.ContainsFunc(t.Players, func(p Player) bool { return !isWhole(p.Stats) })
	switch {
	case t.Race != "", listless, len(races) == 0, 2*fit[races[0].ID] <= len(t.Players):
	case len(races) > 1 && fit[races[1].ID] == fit[races[0].ID]:
		r.Rivals = true
	default:
		r.Race, r.Inferred = races[0], true
	}
}

// isOtherEdition goes by PA, which older editions lack, and by AV, which they print one lower.
func (r *Reading) isOtherEdition(t Team, lists *tables.Lists) bool {
	passes, lower := false, 0
	for _, p := range t.Players {
		if position, _ := r.Race.FindPosition(p.Position); p.AG > 0 && position.PA > 0 && p.AV == position.AV-1 {
			lower++
		}
		passes = passes || p.PA > 0
	}
	if lists.HasTargets() {
		return !passes && 2*lower > len(t.Players)
	}
	return passes
}

func isWhole(s roster.Stats) bool { return min(s.MA, s.ST, s.AG, s.AV) > 0 }

// A line is one player being read.
type line struct {
	*Reading
	rules   *tables.Ruleset
	lists   *tables.Lists
	written Player

	position tables.Position
	player   roster.Player
}

// read starts from a new player of the position, and adds what the file says of this one.
// Figures that the file gives stand. In Dugout's own format, so does the list of skills beside them.
func (l *line) read(answer string, exact bool) roster.Player {
	w := l.written
	l.findPosition(answer)
	if l.player = l.position.Player(); exact && isWhole(w.Stats) && w.Skills != nil {
		l.player.Skills = nil
	}
	p := &l.player
	p.Number, p.Name, p.SPP, p.Niggles, p.MissesNext = w.Number, w.Name, w.SPP, w.Niggles, w.MissesNext
	for _, skill := range w.Skills {
		l.learn(skill)
	}
	for _, injury := range w.Injuries {
		l.suffer(injury)
	}
	for _, s := range tables.AllStats() {
		*s.In(&p.Stats) = cmp.Or(*s.In(&w.Stats), *s.In(&p.Stats))
	}
	if !l.rules.Advancement.Spend {
		p.SPP += w.Spent
	}
	if w.Gained > 0 && l.rules.Advancement.Spend {
		p.Value = l.position.Cost.Gold() + w.Gained
	}
	p.Value = *cmp.Or(w.Value, &p.Value)
	if isWhole(l.position.Stats) && p.Stats != l.position.Stats {
		note(&l.Altered, fmt.Sprintf("#%d", p.Number))
	}
	return *p
}

func (l *line) findPosition(answer string) {
	name := l.written.Position
	if l.position, _ = l.Race.FindPosition(cmp.Or(answer, name)); l.position.ID != "" {
		if !strings.EqualFold(name, l.position.Name) {
			note(&l.Renamed, Renaming{name, l.position.Name})
		}
		return
	}
	own, given := ownFigures(answer, l.lists)
	l.position = tables.Position{ID: tables.Slug(name), Stats: own.Stats}
	if own.Value != nil {
		l.position.Cost = tables.Price(*own.Value / 1000)
	}
	for _, skill := range own.Skills {
		l.position.Skills = l.position.Skills.With(l.skill(skill))
	}
	if !given && !isWhole(l.written.Stats) {
		note(&l.Unknown, name)
	} else if name != "" {
		note(&l.OwnPositions, name)
	}
}

// ownFigures reads an answer such as "6 3 3+ 4+ 9+ 50k Block, Dodge".
func ownFigures(answer string, lists *tables.Lists) (p Player, ok bool) {
	words, stats := strings.Fields(answer), lists.Stats()
	if len(words) <= len(stats) {
		return Player{}, false
	}
	ok = p.set("value", strings.TrimSuffix(words[len(stats)], ",")) && *p.Value >= 0
	for i, s := range stats {
		ok = ok && p.set(heading(s), strings.TrimSuffix(words[i], ","))
	}
	p.Skills = items(strings.Join(words[len(stats)+1:], " "))
	if !ok || !isWhole(p.Stats) || !p.inRange() || isLong(p.Skills...) || *p.Value > 0 && *p.Value < 10_000 { // a figure too many
		return Player{}, false
	}
	return p, true
}

// CheckAnswer refuses an answer that is neither a position of the race nor a line of figures.
func CheckAnswer(answer string, race tables.Race, lists *tables.Lists) error {
	_, named := race.FindPosition(answer)
	if _, given := ownFigures(answer, lists); !named && !given {
		return phrase.New("“%.60s” is neither a position of the team's list, nor %d characteristics and a price", answer, len(lists.Stats()))
	}
	return nil
}

// statChange matches "+AG", "+1 MA", "ST+", "AV-1" and "-AV".
var statChange = regexp.MustCompile(`^(?:([+-]) ?1? ?(\pL+)|(\pL+) ?([+-]) ?1?)$`)

func changeIn(text string) (s tables.Stat, sign string) {
	if m := statChange.FindStringSubmatch(text); m != nil {
		if s = tables.Stat(headingOf(m[2] + m[3])); s.In(new(roster.Stats)) != nil {
			return s, m[1] + m[4]
		}
	}
	return "", ""
}

func (l *line) learn(name string) {
	p := &l.player
	if s, sign := changeIn(name); sign == "+" {
		p.Stats, _ = l.lists.Improved(p.Stats, s)
		p.Value += l.rules.Advancement.Increase(s).Gold()
		return
	} else if h := headingOf(name); sign == "-" || h == "niggles" || h == "misses" {
		l.suffer(name)
		return
	}
	skill := l.skill(name)
	old, has := p.Skills.Find(skill.ID)
	switch known := l.lists.Skills[skill.ID]; {
	case skill.ID == "", has && skill.Of == "" && !strings.ContainsAny(name, "123456"), slices.Contains(p.Skills, skill):
		return
	case has && old.Of == "":
		p.Skills = p.Skills.Without(skill.ID)
	case !known.IsTrait() && !l.position.Skills.Has(skill.ID):
		p.Value += l.worth(known).Gold()
	}
	if known, listed := l.lists.Skills[skill.ID]; listed && l.position.Primary != "" && !l.position.Skills.Has(skill.ID) &&
		!(l.position.Primary + l.position.Secondary).Has(known.Category) {
		note(&l.Barred, fmt.Sprintf("#%d %s", p.Number, name))
	}
	p.Skills = p.Skills.With(skill)
}

// worth is what a skill adds to the player's value, if it was chosen.
func (l *line) worth(s tables.Skill) tables.Price {
	worth := l.lists.Advances[tables.ChosenPrimary].Value
	if l.position.Primary != "" && !l.position.Primary.Has(s.Category) {
		worth = l.lists.Advances[tables.ChosenSecondary].Value
	}
	if s.Elite {
		worth += l.rules.Advancement.Elite
	}
	return worth
}

func (l *line) skill(name string) roster.Skill {
	skill, known := l.lists.FindSkill(name)
	if skill.ID == "" {
		note(&l.LeftOut, name)
	} else if !known {
		note(&l.OwnSkills, name)
	}
	return skill
}

// suffer reads an injury such as "Damaged Back (NI)", "-AV" or "m".
func (l *line) suffer(injury string) {
	p, effect := &l.player, injury
	if _, inside, ok := strings.Cut(injury, "("); ok {
		effect = strings.TrimRight(inside, ") ")
	}
	switch s, sign := changeIn(effect); {
	case sign == "-":
		p.Stats, _ = l.lists.Worsened(p.Stats, s)
	case headingOf(effect) == "niggles", strings.EqualFold(effect, "n"):
		p.Niggles++
	case headingOf(effect) == "misses", strings.EqualFold(effect, "m"):
		p.MissesNext = true
	default:
		note(&l.LeftOut, injury)
	}
}

func note[T comparable](list *[]T, name T) {
	if !slices.Contains(*list, name) {
		*list = append(*list, name)
	}
}
