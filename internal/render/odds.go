package render

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/odds"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// The size of a histogram that fits a phone.
const (
	histogramBars  = 16
	histogramWidth = 14
)

// chance is a percentage, and the exact fraction in its lowest terms.
func (w Words) chance(r *big.Rat) text.Message {
	return text.Format("**%s** (%s)", w.percent(r), r.RatString())
}

// Plays shows the odds of a sequence, and how each of its steps was read.
func (w Words) Plays(asked string, plays odds.Plays, s odds.Situation) chat.Message {
	card := &chat.Card{Title: w.Sprintf("Odds of %s", asked), Tone: chat.Primary}
	var skills text.AllOf
	for _, name := range plays.Doubtful {
		skills = append(skills, w.Term(name))
	}
	for rerolls, r := range plays.Chances {
		line := w.withRerolls(rerolls, w.chance(r))
		if skills != nil {
			line = w.Format("%s, or %s with %s", line, w.chance(plays.Skilled[rerolls]), skills)
		}
		card.Lines = append(card.Lines, line)
	}
	read := chat.Field{Name: w.Say("Read as")}
	for _, step := range plays.Steps {
		read.Lines = append(read.Lines, text.Format("%s: %s", w.playReading(step, s), w.percent(step.Chance)))
		if step.Foul != nil {
			card.Fields = append(card.Fields, w.foulOdds("The foul", step.Foul))
		}
	}
	card.Fields = append([]chat.Field{read}, card.Fields...)
	if plays.IfHeads != nil {
		card.Fields = append(card.Fields, w.foulOdds("If the IGMEOY coin falls heads", plays.IfHeads))
	}
	notes := text.Format("%s", strings.Join(w.assumed(plays, s), "\n"))
	if skills != nil {
		word := strings.ToLower(plays.Doubtful[0])
		notes = text.Join("\n", w.Format("“%s” may be the action or the skill. Write “with %s” for the skill.", word, word), notes)
	}
	return chat.Message{Card: card, Footer: text.Join("\n", notes, w.nothingRolled(s.Book))}
}

func (w Words) nothingRolled(book tables.Book) text.Message {
	return w.Format("%s · nothing was rolled", book.Name)
}

func (w Words) withRerolls(count int, chance text.Message) text.Message {
	if count == 0 {
		return w.Format("No re-roll: %s", chance)
	}
	return w.Plural(count, "%d re-roll: %s", "%d re-rolls: %s", count, chance)
}

// foulOdds is what may come of one foul under a referee.
func (w Words) foulOdds(name text.Phrase, foul *odds.FoulChances) chat.Field {
	return chat.Field{Name: w.Say(name), Lines: []text.Message{
		w.Format("Armour breaks: %s", w.chance(foul.Broken)),
		w.Format("Knocked out or worse: %s", w.chance(foul.Removed)),
		w.Format("Casualty: %s", w.chance(foul.Casualty)),
		w.Format("Sent off: %s, %s", w.chance(foul.SentOff), w.officiating(foul.Under)),
	}}
}

func (w Words) percent(chance *big.Rat) string { return w.Decimal(odds.Percent(chance)) }

// Distribution shows the mean, range and shape of some dice.
func (w Words) Distribution(expr *dice.Expr, d odds.Distribution) chat.Message {
	m := chat.Message{Card: &chat.Card{Title: w.Sprintf("Odds of %s", expr.String()), Tone: chat.Primary}}
	if d.Pass != nil {
		m.Card.Lines = append(m.Card.Lines, w.Format("Passes: %s", w.chance(d.Pass)))
	}
	mean := w.Decimal(strings.TrimSuffix(strings.TrimRight(d.Mean.FloatString(2), "0"), "."))
	reach := w.Format("Mean **%s**, from %d to %d", mean, d.Low, d.High)
	if d.Tail != nil {
		reach = w.Format("Mean **%s**, from %d to %d and beyond", mean, d.Low, d.High)
		m.Footer = w.Format("Each explosion is followed until going on is about a one-in-a-million chance.")
	}
	m.Card.Lines = append(m.Card.Lines, reach, w.histogram(d.Buckets(histogramBars)))
	return m
}

func (w Words) histogram(buckets []odds.Bucket) text.Message {
	labels, width, tallest := make([]string, len(buckets)), 0, new(big.Rat)
	for i, b := range buckets {
		if labels[i] = strconv.Itoa(b.Low); b.High != b.Low {
			labels[i] += ".." + strconv.Itoa(b.High)
		}
		width = max(width, len(labels[i]))
		if b.Chance.Cmp(tallest) > 0 {
			tallest = b.Chance
		}
	}
	lines := make([]string, len(buckets))
	for i, b := range buckets {
		share, _ := new(big.Rat).Quo(b.Chance, tallest).Float64()
		bar := strings.Repeat("█", int(share*histogramWidth+0.5))
		lines[i] = fmt.Sprintf("%*s %-*s %s", width, labels[i], histogramWidth, bar, w.percent(b.Chance))
	}
	return text.Styled(text.Block, strings.Join(lines, "\n"))
}
