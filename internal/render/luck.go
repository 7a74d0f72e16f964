package render

import (
	"fmt"
	"strings"

	"dugout/internal/odds"
	"dugout/internal/text"
)

// Luck is one percentile in words, and then each face against expectation. While
// a match is running it passes no verdict: looking again and again finds one.
func Luck(t odds.Tally, luck odds.Luck, running bool) []text.Message {
	headline := luck.String()
	if running && luck.Rated {
		headline = luck.Standing() + " A verdict waits for the end of the match."
	}
	lines := []text.Message{text.Format("%s", headline)}
	if p := t.Passes; p.Tests() > 0 && !luck.ByTests() {
		lines = append(lines, text.Format("D6 tests passed: %d of %d, where fair dice average %.1f.", p.Passed, p.Tests(), p.Expected()))
	}
	var tables []string
	if luck.Dice > 0 {
		tables = append(tables, faceTable("D6", t.D6Faces()))
	}
	if t.Block != [6]int{} {
		tables = append(tables, faceTable("Block dice", t.BlockFaces()))
	}
	if len(tables) == 0 {
		return lines
	}
	return append(lines, text.Styled(text.Block, strings.Join(tables, "\n\n")))
}

// faceTable is narrow enough for a phone.
func faceTable(title string, faces []odds.FaceCount) string {
	width := len(title)
	for _, f := range faces {
		width = max(width, len(f.Name))
	}
	rows := []string{fmt.Sprintf("%-*s %5s %6s  %s", width, title, "Fell", "Fair", "Usual")}
	for _, f := range faces {
		rows = append(rows, fmt.Sprintf("%-*s %5d %6.1f  %d-%d", width, f.Name, f.Count, f.Expected, f.Low, f.High))
	}
	return strings.Join(rows, "\n")
}

// Evenness says whether a whole league's faces fell evenly, if there are enough.
func Evenness(what string, counts [6]int) text.Message {
	even, ok := odds.LeagueEvenness(counts)
	switch {
	case !ok:
		return nil
	case even.Unusual:
		return text.Format("The faces of the %s fell **unusually** unevenly: fair dice do so less than once in 1,000 runs.", what)
	}
	return text.Format("The faces of the %s fell as evenly as fair dice do.", what)
}
