package render

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/odds"
	"dugout/internal/text"
)

// The size of a histogram that fits a phone.
const (
	histogramBars  = 16
	histogramWidth = 14
)

// chance is a percentage, and the exact fraction in its lowest terms.
func chance(r *big.Rat) text.Message {
	return text.Format("**%s** (%s)", odds.Percent(r), r.RatString())
}

// Plays shows the odds of a sequence, and how each of its steps was read.
func Plays(asked string, plays odds.Plays, s odds.Situation) chat.Message {
	card := &chat.Card{Title: "Odds of " + asked, Tone: chat.Primary}
	for rerolls, r := range plays.Chances {
		with := text.Count(rerolls, "re-roll")
		if rerolls == 0 {
			with = "No re-roll"
		}
		line := text.Format("%s: %s", with, chance(r))
		if plays.Doubtful != nil {
			line = text.Format("%s, or %s with %s", line, chance(plays.Skilled[rerolls]), text.List(plays.Doubtful).And())
		}
		card.Lines = append(card.Lines, line)
	}
	read := chat.Field{Name: "Read as"}
	for _, step := range plays.Steps {
		read.Lines = append(read.Lines, text.Format("%s: %s", playReading(step, s), odds.Percent(step.Chance)))
		if step.Foul != nil {
			card.Fields = append(card.Fields, foulOdds("The foul", step.Foul))
		}
	}
	card.Fields = append([]chat.Field{read}, card.Fields...)
	if plays.IfHeads != nil {
		card.Fields = append(card.Fields, foulOdds("If the IGMEOY coin falls heads", plays.IfHeads))
	}
	notes := text.Format("%s", strings.Join(assumed(plays, s), "\n"))
	if plays.Doubtful != nil {
		word := strings.ToLower(plays.Doubtful[0])
		notes = text.Join("\n", text.Format("“%s” may be the action or the skill. Write “with %s” for the skill.", word, word), notes)
	}
	return chat.Message{Card: card, Footer: text.Join("\n", notes, text.Format("%s · nothing was rolled", s.Book.Name))}
}

// foulOdds is what may come of one foul under a referee.
func foulOdds(name string, foul *odds.FoulChances) chat.Field {
	return chat.Field{Name: name, Lines: []text.Message{
		text.Format("Armour breaks: %s", chance(foul.Broken)),
		text.Format("Knocked out or worse: %s", chance(foul.Removed)),
		text.Format("Casualty: %s", chance(foul.Casualty)),
		text.Format("Sent off: %s, %s", chance(foul.SentOff), officiating(foul.Under)),
	}}
}

// Distribution shows the mean, range and shape of some dice.
func Distribution(expr *dice.Expr, d odds.Distribution) chat.Message {
	m := chat.Message{Card: &chat.Card{Title: "Odds of " + expr.String(), Tone: chat.Primary}}
	if d.Pass != nil {
		m.Card.Lines = append(m.Card.Lines, text.Format("Passes: %s", chance(d.Pass)))
	}
	reach := fmt.Sprintf("from %d to %d", d.Low, d.High)
	if d.Tail != nil {
		reach += " and beyond"
		m.Footer = text.Format("Each explosion is followed until going on is about a one-in-a-million chance.")
	}
	mean := strings.TrimSuffix(strings.TrimRight(d.Mean.FloatString(2), "0"), ".")
	m.Card.Lines = append(m.Card.Lines, text.Format("Mean **%s**, %s", mean, reach), histogram(d.Buckets(histogramBars)))
	return m
}

func histogram(buckets []odds.Bucket) text.Message {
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
		lines[i] = fmt.Sprintf("%*s %-*s %s", width, labels[i], histogramWidth, bar, odds.Percent(b.Chance))
	}
	return text.Styled(text.Block, strings.Join(lines, "\n"))
}
