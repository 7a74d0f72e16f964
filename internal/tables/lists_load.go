package tables

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"dugout/internal/roster"
	data "dugout/tables"
)

// editions reads each file of tables/lists when it is first wanted.
//
//nolint:gochecknoglobals // it is made from embedded files, and never changes
var editions = sync.OnceValue(func() map[string]func() *Lists {
	files, _ := fs.Glob(data.Files, "lists/*.toml") // the pattern is sound
	readers := map[string]func() *Lists{}
	for _, file := range files {
		readers[strings.TrimSuffix(path.Base(file), ".toml")] = sync.OnceValue(func() *Lists {
			l := new(Lists)
			mustDecode(file, l)
			l.link()
			return l
		})
	}
	return readers
})

// mustDecode reads an embedded file, which the tests have proved sound.
func mustDecode(file string, into any) {
	source, err := data.Files.ReadFile(file)
	if err == nil {
		err = toml.NewDecoder(bytes.NewReader(source)).DisallowUnknownFields().Decode(into)
	}
	if err != nil {
		panic(fmt.Sprintf("read %s: %v", file, err))
	}
}

// Lists returns the edition's lists with the ruleset's own laid over them. It is never nil.
func (r *Ruleset) Lists() *Lists {
	if r.lists == nil {
		return r.buildLists()
	}
	return r.lists()
}

func (r *Ruleset) buildLists() *Lists {
	base := new(Lists)
	if read, ok := editions()[r.Edition]; ok {
		base = read()
	}
	inducements := r.Entries(KindInducement)
	if len(r.Races)+len(r.Skills)+len(r.Advances)+len(inducements) == 0 && !r.Draft.OwnRaces && !r.Draft.OwnInducements {
		return base
	}
	l := *base
	l.Skills, l.Advances = laid(base.Skills, r.Skills), laid(base.Advances, r.Advances)
	l.Races, l.Inducements = map[string]Race{}, map[string]Entry{}
	if !r.Draft.OwnRaces {
		maps.Copy(l.Races, base.Races)
	}
	for id, race := range r.Races {
		l.Races[id] = base.Races[id].amended(race)
	}
	if !r.Draft.OwnInducements {
		maps.Copy(l.Inducements, base.Inducements)
	}
	for _, e := range inducements {
		l.Inducements[e.id] = e
	}
	l.link()
	return &l
}

// laid returns one map over another, or nil if both are empty.
func laid[K comparable, V any](under, over map[K]V) map[K]V {
	if len(under)+len(over) == 0 {
		return nil
	}
	both := make(map[K]V, len(under)+len(over))
	maps.Copy(both, under)
	maps.Copy(both, over)
	return both
}

// link gives everything its id, and each position its skills.
func (l *Lists) link() {
	for id, s := range l.Skills {
		s.ID = id
		l.Skills[id] = s
	}
	for id, e := range l.Inducements {
		e.id, e.Kind = id, KindInducement
		l.Inducements[id] = e
	}
	l.skillNames = indexNames(l.Skills, func(s Skill) string { return s.Name })
	for id, race := range l.Races {
		race.ID, race.Positions = id, slices.Clone(race.Positions)
		for i := range race.Positions {
			p := &race.Positions[i]
			p.ID, p.Skills = Slug(p.Name), nil
			for _, name := range p.SkillNames {
				skill, _ := l.FindSkill(name) // the ruleset's check reports one that is unknown
				p.Skills = p.Skills.With(skill)
			}
		}
		l.Races[id] = race
	}
}

// amended returns the race with whatever the changes state in place of its own.
func (r Race) amended(changes Race) Race {
	r.Name = cmp.Or(changes.Name, r.Name)
	r.Reroll = cmp.Or(changes.Reroll, r.Reroll)
	r.NoApothecary = changes.NoApothecary || r.NoApothecary
	r.Tier = cmp.Or(changes.Tier, r.Tier)
	r.Leagues = orSlice(changes.Leagues, r.Leagues)
	r.Special = orSlice(changes.Special, r.Special)
	r.FavouredOf = orSlice(changes.FavouredOf, r.FavouredOf)
	r.MaxBigGuys = cmp.Or(changes.MaxBigGuys, r.MaxBigGuys)
	r.Positions = slices.Clone(r.Positions)
	for _, change := range changes.Positions {
		if i := slices.IndexFunc(r.Positions, func(p Position) bool { return Slug(p.Name) == Slug(change.Name) }); i >= 0 {
			r.Positions[i] = r.Positions[i].amended(change)
		} else {
			r.Positions = append(r.Positions, change)
		}
	}
	return r
}

func (p Position) amended(change Position) Position {
	p.Most = cmp.Or(change.Most, p.Most)
	p.Cost = cmp.Or(change.Cost, p.Cost)
	p.Stats = roster.Stats{
		MA: cmp.Or(change.MA, p.MA), ST: cmp.Or(change.ST, p.ST), AG: cmp.Or(change.AG, p.AG),
		PA: cmp.Or(change.PA, p.PA), AV: cmp.Or(change.AV, p.AV),
	}
	p.SkillNames = orSlice(change.SkillNames, p.SkillNames)
	p.Primary = cmp.Or(change.Primary, p.Primary)
	p.Secondary = cmp.Or(change.Secondary, p.Secondary)
	p.Keywords = orSlice(change.Keywords, p.Keywords)
	p.BigGuy = change.BigGuy || p.BigGuy
	return p
}

// adoptTeamRules gives a ruleset that was stored before there were teams those of
// the built-in ruleset that it is or extends.
func (r *Ruleset) adoptTeamRules() {
	builtin, err := Builtin()
	if err != nil || r.Draft != (Draft{}) {
		return
	}
	from, ok := builtin.Ruleset(r.Name)
	if !ok {
		from, ok = builtin.Ruleset(r.Extends)
	}
	if !ok {
		return
	}
	r.Edition, r.Draft, r.Redraft, r.Prizes, r.SPP, r.Advancement = from.Edition, from.Draft, from.Redraft, from.Prizes, from.SPP, from.Advancement
	r.Tables = laid(map[string]*Table{ImprovementTable: from.Tables[ImprovementTable]}, r.Tables)
}
