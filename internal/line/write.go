package line

import (
	"fmt"
	"strconv"
	"strings"
)

// String writes the line in its one English spelling, which [Parse] reads back.
func (l Line) String() string {
	var w writer
	w.player(l.Player)
	w.traits("with", l.Player)
	for i, part := range l.Parts {
		if i > 0 || len(w.words) > 1 {
			w.words[len(w.words)-1] += ","
		}
		w.add(true, "%s", part.Verb)
		w.part(part)
	}
	return strings.Join(w.words, " ")
}

type writer struct{ words []string }

func (w *writer) add(applies bool, format string, args ...any) {
	if applies {
		w.words = append(w.words, fmt.Sprintf(format, args...))
	}
}

func (w *writer) player(p Player) {
	w.add(p.Number != 0, "%d", p.Number)
	w.add(p.Number == 0 && p.Name != "", "%s", p.Name)
}

func (w *writer) traits(keyword string, p Player) {
	var all writer
	all.add(p.MA != 0, "ma%d", p.MA)
	all.add(p.ST != 0, "st%d", p.ST)
	all.add(p.AG != 0 && p.AGPlus, "ag%d+", p.AG)
	all.add(p.AG != 0 && !p.AGPlus, "ag%d", p.AG)
	all.add(p.PA != 0, "pa%d", p.PA)
	all.add(p.AV != 0 && p.Plus, "av%d+", p.AV)
	all.add(p.AV != 0 && !p.Plus, "av%d", p.AV)
	for _, skill := range p.Skills {
		name := string(skill.ID)
		if skill.Number != 0 {
			name += "(" + strconv.Itoa(skill.Number) + ")"
		} else if skill.Of != "" {
			name += "(" + skill.Of + ")"
		}
		all.add(true, "%s", name)
	}
	if keyword == "" && len(p.Skills) > 0 {
		keyword = "against"
	}
	w.add(keyword != "" && all.words != nil, "%s", keyword)
	w.words = append(w.words, all.words...)
}

// part writes all but the verb.
func (w *writer) part(p Part) {
	w.add(p.Own, "own")
	w.player(p.Other)
	w.add(p.Dice != 0, "%ddb", p.Dice)
	w.add(p.Target != 0, "%d+", p.Target)
	w.add(p.Range != "", "%s", p.Range)
	w.add(p.Assists != 0, "+%d", p.Assists)
	w.add(p.Markers != 0, "-%d", p.Markers)
	w.add(p.Mod != 0, "mod %+d", p.Mod)
	w.add(p.Crowd, "crowd")
	w.add(p.Goal != "", "%s", p.Goal)
	w.add(p.Clear, "clear")
	w.add(p.From != nil, "from")
	for _, who := range p.From {
		w.player(who)
	}
	switch {
	case p.Verb.allows(takesLanding):
		w.landing(p)
		return
	case p.Verb.allows(takesFrom):
		w.traits("against", p.Other)
	case p.Verb.allows(takesOther):
		w.traits("", p.Other)
	default:
		w.traits("with", p.Other)
	}
	for i, sub := range []*Part{p.Second, p.To, p.Over} {
		if sub != nil {
			w.add(true, "%s", []string{"and", "to", "over"}[i])
			w.add(withStab(p.Verb, sub.Verb), "%s", sub.Verb)
			w.part(*sub)
		}
	}
}

func (w *writer) landing(p Part) {
	if p.To != nil {
		w.add(true, "%s", Land)
		w.part(*p.To)
		w.traits("with", p.Other)
	}
}
