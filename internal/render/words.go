package render

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// Words puts facts into one reader's language, with the names that they refer to.
type Words struct {
	text.Wording
	// Find returns the ruleset with a digest, or nil.
	Find func(event.Digest) *tables.Ruleset

	teams   event.BySide[string]
	match   *match.State // whose players are named, if any
	typed   event.Text
	rules   event.Digest      // of a fact that names none
	known   []*tables.Ruleset // looked at before Find
	inMatch bool
}

// In returns words for the facts of a match, or with nil of none.
func (w Words) In(m *match.State) Words {
	if w.match = m; m == nil {
		return w.Between(event.BySide[string]{})
	}
	w.rules, w.inMatch = m.Rules, m.Number != 0
	return w.Between(event.BySide[string]{Home: m.Teams.Home.Name, Away: m.Teams.Away.Name})
}

// Between returns words that give the teams these names.
func (w Words) Between(teams event.BySide[string]) Words {
	w.teams = teams
	return w
}

// Of returns words for the facts of an event.
func (w Words) Of(e *event.Event) Words {
	w.typed, w.rules, w.inMatch = e.Text, cmp.Or(e.Rules, w.rules), e.Match != 0
	return w
}

// Under returns words that know some rulesets which may not be in the log yet. The
// first is the one in force.
func (w Words) Under(rulesets ...*tables.Ruleset) Words {
	w.known, w.rules = rulesets, rulesets[0].Digest()
	return w
}

// Within returns words for the facts of a play that left no event.
func (w Words) Within(s rules.Setting) Words {
	if s.Match == nil {
		return w
	}
	w = w.In(s.Match).Under(s.Rulesets...)
	w.typed = s.Text
	return w
}

// Team is a side's name, or what stands for one that has none.
func (w Words) Team(side event.Side) string {
	if name := *w.teams.Of(side); name != "" {
		return name
	}
	return w.Markup("fact.team-"+string(cmp.Or(side, event.Home)), nil)
}

// Typed is what a person typed, or what stands for it once it is erased, or a roster's player.
func (w Words) Typed(ref event.Ref) string {
	if ref.IsPlayer() {
		return w.match.Label(ref)
	}
	if item := w.typed.Item(ref); item != "" || ref == 0 {
		return item
	}
	return w.Markup("fact.erased", nil)
}

// Fact puts a fact into words. A row, a table or a rule reads as its name.
func (w Words) Fact(f event.Fact) text.Message { return text.Parse(w.fact(f).Name) }

// Name is like [Words.Fact], without styles.
func (w Words) Name(f event.Fact) string { return w.Fact(f).String() }

// A worded fact is markup for a template. Only rows and rules have more than a Name.
type worded struct {
	Name, Text, Doubt, Ruleset string

	// Only a rule has these, as in [tables.Entry].
	Teams                     text.List
	Needs, CheapFor, BarredBy string
}

func (f worded) String() string { return f.Name }

func (w Words) fact(f event.Fact) worded {
	switch {
	case f.ID == event.SkillName:
		return worded{Name: text.Escape(w.skill(f))}
	case f.ID == event.InducementName:
		return w.inducement(f)
	case f.ID != "":
		return worded{Name: w.Markup("fact."+string(f.ID), w.values(f.With))}
	case f.Table == "" && f.Rule == "" && f.Rules == "":
		return worded{Name: text.Escape(f.English)}
	}
	name, body, doubt := cmp.Or(string(f.Row), f.Rule, f.Table), "", "" // if the ruleset is lost
	r := w.ruleset(f.Rules)
	if r == nil {
		return worded{Name: text.Escape(name)}
	}
	if name == "" {
		name, body = r.Title, r.Summary
	} else if entry, ok := r.Rules[f.Rule]; ok {
		return w.wordedRule(entry, string(f.Row), r.Name)
	} else if t := r.Tables[f.Table]; t != nil && f.Row == "" {
		name, doubt = t.Title, t.Doubt
	} else if row, ok := rowOf(t, f.Row); ok {
		name, body, doubt = row.Name, row.Text, row.Doubt
	}
	return worded{Name: text.Escape(w.Term(name)), Text: text.Escape(w.Prose(body)), Doubt: text.Escape(w.Prose(doubt)), Ruleset: text.Escape(r.Name)}
}

// wordedRule reads as the rule's name, or as that of the race given.
func (w Words) wordedRule(e tables.Entry, race, ruleset string) worded {
	f := worded{
		Name: text.Escape(w.Term(e.Name)), Text: text.Escape(w.Prose(e.Text)), Doubt: text.Escape(w.Prose(e.Doubt)), Ruleset: text.Escape(ruleset),
		Needs: text.Escape(e.Needs), CheapFor: text.Escape(e.CheapFor), BarredBy: text.Escape(e.BarredBy),
	}
	for _, team := range e.Teams {
		if f.Teams = append(f.Teams, text.Escape(team)); race != "" && tables.Slug(team) == race {
			f.Name = text.Escape(team)
		}
	}
	return f
}

func rowOf(t *tables.Table, id event.Outcome) (tables.Row, bool) {
	if t == nil {
		return tables.Row{}, false
	}
	return t.RowByID(id)
}

// Rules is the ruleset that the words are under, or nil if it is lost.
func (w Words) Rules() *tables.Ruleset { return w.ruleset("") }

func (w Words) ruleset(digest event.Digest) *tables.Ruleset {
	digest = cmp.Or(digest, w.rules)
	if i := slices.IndexFunc(w.known, func(r *tables.Ruleset) bool { return r.Digest() == digest }); i >= 0 {
		return w.known[i]
	}
	return w.Find(digest)
}

// values gives a template its particulars, and both teams as home and away.
func (w Words) values(with event.With) text.Values {
	values := make(text.Values, 12+len(with)) // with room for a step's own
	for _, side := range event.Sides() {
		values[string(side)] = unworded(func() string { return w.markup(side) })
	}
	for name, value := range with {
		values[name] = w.value(value)
	}
	return values
}

// An unworded value is put into words only if a template uses it.
type unworded func() string

func (u unworded) String() string { return u() }

func (w Words) value(value any) any {
	switch value := value.(type) {
	case int:
		return text.Number(value)
	case bool:
		return value
	case event.Fact:
		return w.fact(value)
	case []any:
		list := make(text.List, len(value))
		for i, item := range value {
			list[i] = w.markup(item)
		}
		return list
	}
	return w.markup(value)
}

func (w Words) markup(value any) string {
	switch value := value.(type) {
	case event.Side:
		return text.Escape(w.Team(value))
	case event.Ref:
		return text.Escape(w.Typed(value))
	case event.Fact:
		return w.fact(value).Name
	case event.Coach:
		return strconv.Itoa(int(value))
	case int:
		return strconv.Itoa(value)
	case bool:
		return strconv.FormatBool(value)
	case string:
		return text.Escape(value)
	}
	return ""
}

// Option is the value of one of an event's options, much as it was typed.
func (w Words) Option(value any) string { return text.Parse(w.markup(value)).String() }
