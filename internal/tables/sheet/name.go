package sheet

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// longestName is in characters. Anything longer is a sentence.
const longestName = 60

var (
	// "Fog: no passes", "Fog - no passes", or the two in columns.
	partedName = regexp.MustCompile(`^(.+?)(?: ?:(?: \|)?(?: |$)| (?:\||--?|–|—) |—)(.*)$`)
	// "Fog. No passes" or "Blitz! The defence moves", where the name is a few words.
	sentenceName = regexp.MustCompile(`^((?:\S+ ){0,3}?(?:[^\s.]{3,}|\S+!))(?:\.|(!)) (\P{Ll}.*)$`)
	// "THICK FOG No passes".
	capitalName = regexp.MustCompile(`^(\p{Lu}[\p{Lu}'’!,-]{2,}(?: [\p{Lu}'’!,-]{2,})*) (\p{Lu}(?:\p{Ll}| \p{Ll}).*)$`)
)

// nameAndText tells a row's name from its text, in the lines that it was
// written on. Where nothing marks a name, a long row lends it its first words.
func nameAndText(lines []string) (name, text string) {
	if len(lines) == 0 {
		return "", ""
	}
	name, text = cutName(lines[0])
	parts := append([]string{text}, lines[1:]...)
	wrapped := text == "" && name == lines[0] && len(lines) > 1 && startsLower(lines[1]) && strings.Count(name, " ") > 2
	if wrapped || utf8.RuneCountInString(name) > longestName {
		text = joinLines(lines)
		return shorten(text, longestName*2/3), text
	}
	return name, joinLines(parts)
}

func cutName(line string) (name, text string) {
	name = line
	if m := partedName.FindStringSubmatch(line); m != nil {
		name, text = m[1], m[2]
	}
	if text != "" && utf8.RuneCountInString(name) <= longestName && !strings.Contains(name, ". ") {
		return name, text
	}
	if m := capitalName.FindStringSubmatch(line); m != nil {
		return m[1], m[2]
	}
	if m := sentenceName.FindStringSubmatch(line); m != nil && strings.Contains(m[3], " ") {
		return m[1] + m[2], m[3]
	}
	return name, text
}

// joinLines makes one line of several. A hyphen at the end of one is kept, but
// joined to the next, as it may belong to the word.
func joinLines(lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.ReplaceAll(line, cellBreak, " "))
		if !brokenWord.MatchString(line) {
			text.WriteByte(' ')
		}
	}
	return strings.TrimSpace(text.String())
}

var brokenWord = regexp.MustCompile(`\pL-$`)
