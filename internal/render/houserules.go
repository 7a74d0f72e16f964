package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/tables"
	"dugout/internal/text"
	"dugout/internal/upload"
)

// Preview shows what an upload would change, and then how it was read. What
// matters most comes first, since a long table is cut short and attached.
func (w Words) Preview(p *upload.Plan) chat.Message {
	var m chat.Message
	if p.Ruleset != nil {
		m = w.previewRuleset(p)
	} else {
		m = w.previewTable(p)
	}
	for _, e := range p.Exceptions() {
		m.Lines = append(m.Lines, w.Exception(e))
	}
	return m
}

// Exception says where one of a server's tables is not used, and why.
func (w Words) Exception(e upload.Exception) text.Message {
	return w.Format("`%s` is **not used** under %s (%s).", e.Table, strings.Join(e.Rulesets, ", "), e.Reason)
}

// Rescores warns that a ruleset would change the points of matches already played.
func (w Words) Rescores(p tables.Points) text.Message {
	return w.Format("**Rescores the season in play**, matches already played included. %s. "+
		"To keep its table as it is, first start a new season with `/league season`.", w.points(p))
}

// FileProblems lists all that is wrong with a file.
func (w Words) FileProblems(problems tables.Problems) []text.Message {
	lines := make([]text.Message, len(problems))
	for i, p := range problems {
		lines[i] = text.Format("• %s", w.Plain(p))
	}
	return lines
}

func (w Words) previewTable(p *upload.Plan) chat.Message {
	played := p.Played()
	m := chat.Message{Lines: slices.Concat(w.placeOf(p), w.reading(p), w.automation(p))}
	m.Card = w.Table(tables.Found{Table: played, Name: p.Name, Ruleset: p.After.Book(p.Rules).Ruleset}).Card
	return m
}

// reading says how the file was understood, even when there is nothing to tell.
func (w Words) reading(p *upload.Plan) []text.Message {
	if len(p.Notes) == 0 {
		return []text.Message{w.Format("**Read as written:** nothing was guessed, repaired or left out.")}
	}
	lines := []text.Message{w.Format("**How it was read:**")}
	for _, note := range p.Notes {
		lines = append(lines, text.Format("• %s", w.Plain(note)))
	}
	return lines
}

// placeOf says what a table replaces, and which command will use it.
func (w Words) placeOf(p *upload.Plan) []text.Message {
	old, played := p.Replaced(), p.Played()
	var lines []text.Message
	switch {
	case old == nil:
		lines = append(lines, w.Format("**Adds** the table `%s`, and replaces nothing in the `%s` rules.", p.Name, p.Rules))
	case p.Before.Tables[p.Name] != nil:
		lines = append(lines, w.Format("**Replaces** this server's own `%s` (%s).", p.Name, w.TableTitle(old)))
	default:
		lines = append(lines, w.Format("**Replaces** `%s/%s` (%s), and its namesake under any other rules.", p.Rules, p.Name, w.TableTitle(old)))
	}
	if old != nil && old.Dice != "" && played.Dice != "" && !strings.EqualFold(old.Dice, played.Dice) {
		lines = append(lines, w.Format("**The dice change** from %s to %s. If that is not meant, upload it again with `dice:%s`.",
			strings.ToUpper(old.Dice), strings.ToUpper(played.Dice), old.Dice))
	}
	lines = append(lines, w.Format("`%s` will use it.", TableCommand(p.Name, played)))
	for _, name := range []string{tables.KickoffTable, tables.WeatherTable} {
		if old == nil && !strings.HasPrefix(p.Name, name+"-") && strings.Contains(strings.ReplaceAll(p.Name, "-", ""), name) {
			lines = append(lines, w.Format("If `/%s` should roll it instead, upload it again with `table:%s`.", name, name))
		}
	}
	return lines
}

// TableCommand is what a coach types to use a table.
func TableCommand(name string, t *tables.Table) string {
	season, isWeather := strings.CutPrefix(name, tables.WeatherTable+"-")
	switch {
	case t.Dice == "":
		return "/table lookup name:" + name
	case isWeather:
		return "/weather table:" + season
	case name == tables.PrayersTable:
		return "/prayer"
	case slices.Contains([]string{tables.KickoffTable, tables.WeatherTable, tables.InjuryTable, tables.CasualtyTable}, name):
		return "/" + name
	}
	return "/table roll name:" + name
}

func (w Words) automation(p *upload.Plan) []text.Message {
	a := p.Automation()
	if len(a.Kept)+len(a.Own)+len(a.Lost) == 0 {
		return nil
	}
	return slices.Concat(
		w.headedList("Automation kept", rowNames(a.Kept)),
		w.headedList("Automation lost", rowNames(a.Lost)),
		w.headedList("Automation added", rowEffects(a.Own)),
		w.headedList("Shown as text only", rowNames(a.Manual)))
}

func rowNames(rows []tables.Row) []string {
	names := make([]string, len(rows))
	for i, row := range rows {
		names[i] = row.Name
	}
	return names
}

func rowEffects(rows []tables.Row) []string {
	names := make([]string, len(rows))
	for i, row := range rows {
		does := row.Effect.String()
		if row.Then != "" {
			does = strings.TrimSpace(does + " → " + row.Then)
		}
		names[i] = fmt.Sprintf("%s (%s)", row.Name, does)
	}
	return names
}

// headedList is one line for the first few items, or none if there are none.
func (w Words) headedList(heading text.Phrase, items []string, args ...any) []text.Message {
	const most = 20
	if len(items) == 0 {
		return nil
	}
	if len(items) > most {
		items = append(items[:most:most], w.Sprintf("and %d more", len(items)-most))
	}
	return []text.Message{text.Format("**%s:** %s", w.Format(heading, args...), strings.Join(items, " · "))}
}

func (w Words) previewRuleset(p *upload.Plan) chat.Message {
	r := p.Ruleset
	card := &chat.Card{Title: r.Title, Tone: chat.Primary}
	if r.Summary != "" {
		card.Lines = append(card.Lines, text.Format("%s", r.Summary))
	}
	first := w.Format("**Adds** the ruleset `%s`.", r.Name)
	old, replaces := p.Before.Base.Ruleset(r.Name)
	if replaces {
		first = w.Format("**Replaces** the ruleset `%s` in this server. `/houserules remove` takes it away again.", r.Name)
		card.Lines = append(card.Lines, w.differences(w.Format("**Changes from `%s` as it is now**", r.Name), r, old)...)
	}
	switch {
	case p.Parent == nil:
		card.Lines = append(card.Lines, w.Format("It extends nothing, and has %d tables and %d rules of its own.", len(r.Tables), len(r.Rules)))
	case p.Parent != old:
		card.Lines = append(card.Lines, w.differences(w.Format("**Changes from `%s`, which it extends**", r.Extends), r, p.Parent)...)
	}
	lines := []text.Message{first, w.Format("New matches here will use it unless they choose other rules. `/league setup` changes that.")}
	card.Lines = append(card.Lines, w.ownTables(r, cmp.Or(old, p.Parent, new(tables.Ruleset)))...)
	return chat.Message{Card: card, Lines: slices.Concat(lines, w.reading(p),
		w.headedList("This server's own tables still lie over", p.Covered()),
		w.headedList("Built on it, and unchanged until uploaded again", p.Heirs()))}
}

// ownTables shows in full each table that the old rules do not have as it is.
func (w Words) ownTables(r, old *tables.Ruleset) (lines []text.Message) {
	changed := r.DifferencesFrom(old).Tables
	for _, name := range slices.Concat(changed.Added, changed.Altered) {
		card := w.Table(tables.Found{Table: r.Tables[name], Name: name, Ruleset: r}).Card
		lines = append(append(lines, text.Format("**%s** (`%s`)", card.Title, name)), card.Lines...)
	}
	return lines
}

func (w Words) differences(heading text.Message, r, old *tables.Ruleset) []text.Message {
	d := r.DifferencesFrom(old)
	var lines []text.Message
	for _, s := range d.Settings {
		lines = append(lines, text.Format("`%s`: %s → %s", s.Key, s.Was, s.Now))
	}
	lines = slices.Concat(lines,
		w.headedList("Tables added", d.Tables.Added), w.headedList("Tables changed", d.Tables.Altered), w.headedList("Tables dropped", d.Tables.Dropped),
		w.headedList("Rules added", d.Rules.Added), w.headedList("Rules changed", d.Rules.Altered), w.headedList("Rules dropped", d.Rules.Dropped),
		w.headedList("Team lists added", d.Races.Added), w.headedList("Team lists changed", d.Races.Altered), w.headedList("Team lists dropped", d.Races.Dropped),
		w.headedList("Skills added or changed", slices.Concat(d.Skills.Added, d.Skills.Altered)))
	for _, name := range d.Tables.Altered {
		lines = append(lines, w.headedList("Automation lost in %s", rowNames(upload.Lost(old.Tables[name], r.Tables[name])), name)...)
	}
	if len(lines) == 0 {
		lines = append(lines, w.Format("None."))
	}
	return slices.Insert(lines, 0, heading)
}

// HouseRules lists some of a server's own tables and rulesets, and names the rules in force.
func (w Words) HouseRules(house *tables.House, names []string, rules string, server chat.ServerID) *chat.Card {
	lines := []text.Message{w.Format("New matches here use the `%s` rules.", rules)}
	switch {
	case server == "":
		lines = append(lines, w.Format("House rules belong to a server, so a direct message has only the built-in ones. `/table list` shows their tables."))
	case len(names) == 0:
		lines = append(lines, w.Format("There are no house rules yet. A commissioner adds a table or a ruleset with `/houserules upload`, "+
			"and `/houserules download` gives one to start from."))
	}
	exceptions := upload.Exceptions(house)
	for _, name := range names {
		lines = append(lines, w.houseRuleLine(house, name, exceptions))
	}
	return &chat.Card{Title: w.Say("House rules"), Lines: lines}
}

func (w Words) houseRuleLine(house *tables.House, name string, exceptions []upload.Exception) text.Message {
	if r := house.Rulesets[name]; r != nil {
		return namedAs(name, w.Sprintf("%s, a ruleset", r.Title))
	}
	line := namedAs(name, w.TableTitle(house.Tables[name]))
	var unused []string
	for _, e := range exceptions {
		if e.Table == name {
			unused = append(unused, e.Rulesets...)
		}
	}
	if len(unused) > 0 {
		return w.Format("%s (not used under %s)", line, w.Or(unused))
	}
	return line
}

// namedAs does not repeat a name that stands in for a title.
func namedAs(name, description string) text.Message {
	if rest, untitled := strings.CutPrefix(description, name+","); untitled {
		return text.Format("`%s`,%s", name, rest)
	}
	return text.Format("`%s` %s", name, description)
}
