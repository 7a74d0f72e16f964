package commands

import (
	"strings"

	"dugout/internal/app"
	"dugout/internal/render"
	"dugout/internal/text"
)

// importNotes say what must be answered, then all that was not read just as written, then what breaks the rules.
func importNotes(w render.TeamWords, i app.Import) (notes []text.Message) {
	add := func(applies bool, format text.Phrase, args ...any) {
		if applies {
			notes = append(notes, w.Format(format, args...))
		}
	}
	list := func(format text.Phrase, names []string) {
		const most = 16
		if len(names) > most {
			names = append(names[:most:most], w.Sprintf("%d more", len(names)-most))
		}
		add(len(names) > 0, format, strings.Join(names, ", "))
	}
	lists, worth := i.Rules.Lists(), i.Team.Values(i.Rules).TV
	add(true, "Read under **%s**.", app.RulesetLabel(i.Rules))
	add(i.Team.Name == "", "**It needs a name.** Press Fill in.")
	add(i.OtherEdition, "**Its characteristics are another edition's.** Choose its rules.")
	add(i.Rivals, "**Its positions fit several races.** Choose one.")
	if !i.Rivals {
		list("**Unknown positions:** %s.", i.Unknown)
		example := "6 3 3 8 50k Block"
		if lists.HasTargets() {
			example = "6 3 3+ 4+ 9+ 50k Block"
		}
		add(len(i.Unknown) > 0, "Check the rules and race in the menus. For a position of your own, press Fill in and give its characteristics, price and skills: `%s`.", example)
	}
	add(i.Before.HasRoster(), "**This replaces the whole roster of “%s”.**", i.Before.Name)
	add(i.Inferred, "Its race is read from its positions: %s.", w.Term(i.Race.Name))
	add(i.NoList != "", "These rules have no list for “%s”.", i.NoList)
	var renamed []string
	for _, r := range i.Renamed {
		renamed = append(renamed, r.Written+" → "+w.Term(r.Listed))
	}
	list("Read as: %s.", renamed)
	list("Positions kept as written: %s.", i.OwnPositions)
	list("Skills kept as written, which change no roll: %s.", i.OwnSkills)
	list("Left out: %s.", i.LeftOut)
	add(i.Hidden, "Hidden rows and columns are left out.")
	add(i.Debt, "Its treasury is below 0, and is read as 0.")
	add(i.Settled() && i.Worth > 0 && i.Worth != worth, "The file gives a team value of %s, and Dugout counts %s.", w.Gold(i.Worth), w.Gold(worth))
	list("Characteristics that are not the list's: %s.", i.Altered)
	list("⚠ Skills that the position cannot learn: %s.", i.Barred)
	for _, broken := range i.Team.CheckDraft(i.Rules) {
		notes = append(notes, text.Format("⚠ %s", w.Fact(broken)))
	}
	budget := i.Rules.Draft.Budget.Gold()
	add(budget > 0 && worth+i.Team.Treasury > budget, "With its treasury, it is worth more than a new team's %s.", w.Gold(budget))
	add(i.Race.ID != "" && lists.Doubt != "", "%s", w.Prose(lists.Doubt))
	return notes
}
