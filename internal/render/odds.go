package render

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/odds"
	"dugout/internal/rules"
)

// The size of a histogram that fits a phone.
const (
	histogramBars  = 16
	histogramWidth = 14
)

// chance is a percentage, and the exact fraction in its lowest terms.
func chance(r *big.Rat) chat.Text { return chat.Textf("**%s** (%s)", odds.Percent(r), r.RatString()) }

// Plays shows the odds of a sequence, and how each of its steps was read.
func Plays(asked string, plays odds.Plays, s odds.Situation) chat.Message {
	card := &chat.Card{Title: "Odds of " + asked, Tone: chat.Primary}
	for rerolls, r := range plays.Chances {
		with := rules.Count(rerolls, "re-roll")
		if rerolls == 0 {
			with = "No re-roll"
		}
		line := chat.Textf("%s: %s", with, chance(r))
		if plays.Doubtful != nil {
			line = chat.Textf("%s, or %s with %s", line, chance(plays.Skilled[rerolls]), rules.List(plays.Doubtful, "and"))
		}
		card.Lines = append(card.Lines, line)
	}
	reading := chat.Field{Name: "Read as"}
	for _, step := range plays.Steps {
		reading.Lines = append(reading.Lines, chat.Textf("%s: %s", step.Reading, odds.Percent(step.Chance)))
		if step.Foul != nil {
			card.Fields = append(card.Fields, FoulOdds("The foul", *step.Foul, s))
		}
	}
	card.Fields = append([]chat.Field{reading}, card.Fields...)
	notes := chat.Textf("%s", strings.Join(plays.Notes, "\n"))
	if plays.Doubtful != nil {
		word := strings.ToLower(plays.Doubtful[0])
		notes = chat.Join("\n", chat.Textf("“%s” may be the action or the skill. Write “with %s” for the skill.", word, word), notes)
	}
	return chat.Message{Card: card, Footer: notes}
}

// FoulOdds is what may come of one foul under a referee.
func FoulOdds(name string, foul odds.FoulChances, s odds.Situation) chat.Field {
	return chat.Field{Name: name, Lines: []chat.Text{
		chat.Textf("Armour breaks: %s", chance(foul.Broken)),
		chat.Textf("Knocked out or worse: %s", chance(foul.Removed)),
		chat.Textf("Casualty: %s", chance(foul.Casualty)),
		chat.Textf("Sent off: %s, %s", chance(foul.SentOff), s.Officiating()),
	}}
}

// Distribution shows the mean, range and shape of some dice.
func Distribution(expr *dice.Expr, d odds.Distribution) chat.Message {
	m := chat.Message{Card: &chat.Card{Title: "Odds of " + expr.String(), Tone: chat.Primary}}
	if d.Pass != nil {
		m.Card.Lines = append(m.Card.Lines, chat.Textf("Passes: %s", chance(d.Pass)))
	}
	reach := fmt.Sprintf("from %d to %d", d.Low, d.High)
	if d.Tail != nil {
		reach += " and beyond"
		m.Footer = chat.Textf("Each explosion is followed until going on is about a one-in-a-million chance.")
	}
	mean := strings.TrimSuffix(strings.TrimRight(d.Mean.FloatString(2), "0"), ".")
	m.Card.Lines = append(m.Card.Lines, chat.Textf("Mean **%s**, %s", mean, reach), histogram(d.Buckets(histogramBars)))
	return m
}

func histogram(buckets []odds.Bucket) chat.Text {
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
	return chat.Styled(chat.Block, strings.Join(lines, "\n"))
}
