package lookup

import (
	"cmp"

	"dugout/internal/tables"
)

// addLists adds a ruleset's skills, inducements, races and positions. A skill or an inducement
// that the ruleset has an entry for joins that entry, whose text is the one in force.
func (x *index) addLists(r *tables.Ruleset) {
	lists := r.Lists()
	add := func(key string, e tables.Entry) *Topic {
		t := &Topic{Name: e.Name, Rulesets: []*tables.Ruleset{r}, Key: key, Entry: &e}
		x.topics = append(x.topics, t)
		return t
	}
	for _, s := range lists.SkillList() {
		if own, ok := r.Rules[string(s.ID)]; !ok || spell(own.Name).letters != spell(s.Name).letters {
			add("skills/"+string(s.ID), tables.Entry{Name: s.Name, Text: s.Text, Doubt: s.Doubt}).Skill = &s
		} else if t := x.entryOf(r, string(s.ID)); t != nil {
			t.Skill = &s
		}
	}
	for _, e := range lists.InducementList() {
		if _, ok := r.Rules[e.ID()]; !ok {
			add("inducements/"+e.ID(), e)
		} else if t := x.entryOf(r, e.ID()); t != nil {
			e.Name, e.Also, e.Text, e.Ruling, e.Doubt = t.Name, t.Entry.Also, t.Entry.Text, t.Entry.Ruling, cmp.Or(t.Entry.Doubt, e.Doubt)
			t.Entry = &e
		}
	}
	if _, own := r.Rules["inducements"]; !own && len(lists.Inducements) > 0 {
		add("inducements", tables.Entry{Name: "Inducements"}).Inducements = lists.InducementList()
	}
	for _, race := range lists.RaceList() {
		add("races/"+race.ID, tables.Entry{Name: race.Name, Doubt: lists.Doubt}).Race = &race
		for _, p := range race.Positions {
			t := add("races/"+race.ID+"/"+p.ID, tables.Entry{Name: p.Name, Also: []string{race.Name + " " + p.Name}, Doubt: lists.Doubt})
			t.Race, t.Position = &race, &p
		}
	}
}

// entryOf finds the topic of one of a ruleset's entries, unless it was found in another first.
func (x *index) entryOf(r *tables.Ruleset, key string) *Topic {
	for _, t := range x.entries[key] {
		if t.Rulesets[0] == r {
			return t
		}
	}
	return nil
}
