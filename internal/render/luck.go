package render

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"dugout/internal/odds"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// Luck is one percentile in words. While a match is running it passes no verdict:
// looking again and again finds one.
func (w Words) Luck(luck odds.Luck, running bool) []text.Message {
	headline := w.Format("Too few D6s to rate: %d rolled, and it takes %d.", luck.Dice, odds.MinDice)
	if luck.Rated {
		verdict := w.Format("That is within what fair dice do.")
		if running {
			verdict = w.Format("A verdict waits for the end of the match.")
		} else if luck.Unusual {
			verdict = w.Format("That is unusual: fair dice stray so far less than once in 1,000 runs.")
		}
		headline = text.Join(" ", w.standing(luck), verdict)
	}
	if p := luck.Passes; p.Tests() > 0 && !luck.ByTests() {
		return []text.Message{headline, w.Format("D6 tests passed: %d of %d, where fair dice average %.1f.", p.Passed, p.Tests(), p.Expected())}
	}
	return []text.Message{headline}
}

func (w Words) standing(l odds.Luck) text.Message {
	share := w.Format("luckier than about %.0f%% of fair runs", l.Percentile)
	switch {
	case l.Percentile < 1:
		share = w.Format("among the unluckiest 1%% of fair runs")
	case l.Percentile > 99:
		share = w.Format("among the luckiest 1%% of fair runs")
	}
	if p := l.Passes; l.ByTests() {
		return w.Format("%d of %d D6 tests passed against a fair %.1f, %s.", p.Passed, p.Tests(), p.Expected(), share)
	}
	return w.Format("%d D6s averaged %.2f against a fair 3.50, %s.", l.Dice, l.Mean, share)
}

// Luckier says whose dice were the better of two.
func (w Words) Luckier(names [2]string, lucks []odds.Luck) text.Message {
	const level = 15 // points of percentile, within which there is nothing to choose
	switch gap := lucks[0].Percentile - lucks[1].Percentile; {
	case !lucks[0].Rated || !lucks[1].Rated:
		return w.Format("**Too few dice were rolled to say whose were better.**")
	case gap > level:
		return w.Format("**%s had the better dice.**", names[0])
	case gap < -level:
		return w.Format("**%s had the better dice.**", names[1])
	}
	return w.Format("**The dice were about even.**")
}

// FaceTables sets each face against expectation.
func (w Words) FaceTables(t odds.Tally) []text.Message {
	var tables []string
	if t.D6 != [6]int{} {
		tables = append(tables, w.faceTable(w.Say("D6"), t.D6Faces()))
	}
	if t.Block != [6]int{} {
		tables = append(tables, w.faceTable(w.Say("Block dice"), w.BlockFaces(t)))
	}
	if len(tables) == 0 {
		return nil
	}
	return []text.Message{text.Styled(text.Block, strings.Join(tables, "\n\n"))}
}

// BlockFaces is like [odds.Tally.BlockFaces], in the reader's language.
func (w Words) BlockFaces(t odds.Tally) []odds.FaceCount {
	faces := t.BlockFaces()
	for i, face := range []int{1, 2, 3, 5, 6} {
		faces[i].Name = w.Name(rules.BlockFace(face))
	}
	return faces
}

// faceTable is narrow enough for a phone.
func (w Words) faceTable(title string, faces []odds.FaceCount) string {
	width := utf8.RuneCountInString(title)
	for _, f := range faces {
		width = max(width, utf8.RuneCountInString(f.Name))
	}
	rows := []string{fmt.Sprintf("%-*s %5s %6s  %s", width, title, w.Say("Fell"), w.Say("Fair"), w.Say("Usual"))}
	for _, f := range faces {
		rows = append(rows, fmt.Sprintf("%-*s %5d %6.1f  %d-%d", width, f.Name, f.Count, f.Expected, f.Low, f.High))
	}
	return strings.Join(rows, "\n")
}

// Evenness says whether a whole league's faces fell evenly, if there are enough.
func (w Words) Evenness(t odds.Tally) text.Message {
	say := func(counts [6]int, even, uneven text.Phrase) text.Message {
		switch found, ok := odds.LeagueEvenness(counts); {
		case !ok:
			return nil
		case found.Unusual:
			return w.Format(uneven)
		}
		return w.Format(even)
	}
	return text.Join(" ",
		say(t.D6, "The faces of the D6s fell as evenly as fair dice do.",
			"The faces of the D6s fell **unusually** unevenly: fair dice do so less than once in 1,000 runs."),
		say(t.Block, "The faces of the block dice fell as evenly as fair dice do.",
			"The faces of the block dice fell **unusually** unevenly: fair dice do so less than once in 1,000 runs."))
}
