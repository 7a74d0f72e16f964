package render

import (
	"math/big"

	"dugout/internal/chat"
	"dugout/internal/line"
	"dugout/internal/odds"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// LineOdds shows the chance that a /play line goes as wanted, and of each way that it can end.
func (w Words) LineOdds(l odds.Line) chat.Message {
	card := &chat.Card{Title: w.Sprintf("Odds of %s", l.Run.Line.String()), Tone: chat.Primary}
	for rerolls, ends := range l.Ends {
		card.Lines = append(card.Lines, w.withRerolls(rerolls, text.Styled(text.Bold, w.percent(ends.Chance(odds.Success)))))
	}
	read := chat.Field{Name: w.Say("Read as"), Lines: w.goals(l.Run.Line)}
	if reading := w.Reading(l.Run.Reading()); reading != "" {
		read.Lines = append([]text.Message{text.Format("%s", reading)}, read.Lines...)
	}
	for _, field := range []chat.Field{read, w.ends(l.Ends)} {
		if field.Lines != nil {
			card.Fields = append(card.Fields, field)
		}
	}
	var guessed text.Message
	if l.Guessed {
		guessed = w.Format("This takes the board to be as the line says: the same assists again, and nobody else in the way.")
	}
	return chat.Message{Card: card, Footer: text.Join("\n", guessed, w.nothingRolled(l.Run.Book))}
}

func (w Words) goals(l line.Line) (lines []text.Message) {
	wanted := map[line.Goal]text.Phrase{
		line.Safe: "Wanted: no turnover", line.Push: "Wanted: a push or better, with no turnover",
		line.Down: "Wanted: the opponent down, with no turnover", line.Break: "Wanted: broken armour, with no turnover",
		line.KO: "Wanted: a knock-out or worse, with no turnover", line.Casualty: "Wanted: a casualty, with no turnover",
	}
	for _, part := range l.Parts {
		if goal, ok := rules.GoalOf(part); ok {
			lines = append(lines, w.Format(wanted[goal]))
		}
	}
	return lines
}

// ends lists those that can happen: with no team re-roll, and then with them all.
func (w Words) ends(all []odds.Ends) chat.Field {
	field, rerolls := chat.Field{Name: w.Say("How it can end")}, len(all)-1
	for end, name := range []text.Phrase{
		odds.Turnover: "Turnover", odds.LooseBall: "Loose ball", odds.Fumble: "Fumble", odds.Interception: "Interception",
		odds.Halted: "Stopped, with no turnover", odds.Spotted: "Spotted by the referee",
		odds.TheyGoDown: "Opponent knocked down", odds.TheirArmourBreaks: "Their armour breaks",
		odds.TheyLeave: "Opponent knocked out or worse", odds.TheirCasualty: "Opponent a casualty",
		odds.WeGoDown: "Your player down", odds.OurCasualty: "Your player a casualty",
	} {
		without, with := w.percent(all[0].Chance(odds.End(end))), w.percent(all[rerolls].Chance(odds.End(end)))
		switch {
		case name == "" || without == "0%" && with == "0%":
		case without == with:
			field.Lines = append(field.Lines, text.Format("%s: %s", w.Say(name), without))
		default:
			field.Lines = append(field.Lines, w.Plural(rerolls, "%[1]s: %[2]s, or %[3]s with a re-roll", "%[1]s: %[2]s, or %[3]s with re-rolls", w.Say(name), without, with))
		}
	}
	return field
}

// Glance is a line's chance in a few characters: with no team re-roll, and with one if that is better.
func (w Words) Glance(chances []*big.Rat) string {
	switch {
	case len(chances) == 0:
		return ""
	case len(chances) == 1 || chances[0].Cmp(chances[1]) == 0:
		return w.percent(chances[0])
	}
	return w.Sprintf("%s (re-roll %s)", w.percent(chances[0]), w.percent(chances[1]))
}
