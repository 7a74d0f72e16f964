package rolltable

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	longestName = 100  // characters, as package tables has it
	cellGap     = "  " // stands between the cells of a plain line, and is never within one
)

var (
	// "Fog: no passes", "Fog - no passes", or the two in columns.
	partedName = regexp.MustCompile(`^([^.]+?)(?: ?:(?:\s|$)|\s(?:--?|–|—)\s|—|` + cellGap + `)(.*)$`)
	// "THICK FOG No passes"; "Fog. No passes" or "Blitz! The defence moves", where the name is a few words.
	openingName = regexp.MustCompile(`^(\p{Lu}[\p{Lu}'’!,-]{2,}(?: [\p{Lu}'’!,-]{2,})*) (\p{Lu} ?\p{Ll}.*)$|^((?:\S+ ){0,3}?[^\s.]{3,}[.!]) (\P{Ll}\S* .*)$`)
)

// nameAndText tells a row's name from its text, in the lines that it was
// written on. A row that is too long for a name, or has dice to roll, is all text.
func nameAndText(lines []string) (name, text string) {
	if lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" }); len(lines) == 0 {
		return "", ""
	}
	name, text = cutName(lines[0])
	if wrapped := text == "" && len(lines) > 1 && startsLower(lines[1]) && strings.Count(name, " ") > 2; wrapped ||
		utf8.RuneCountInString(name) > longestName || strings.Contains(name, "{") && diceIn(strings.ReplaceAll(name, "{", " ")) != "" {
		return "", joinLines(lines)
	}
	return joinLines([]string{name}), joinLines(append([]string{text}, lines[1:]...))
}

func cutName(line string) (name, text string) {
	if m := partedName.FindStringSubmatch(line); m != nil && utf8.RuneCountInString(m[1]) <= longestTitle {
		return m[1], m[2]
	}
	if m := openingName.FindStringSubmatch(line); m != nil {
		return m[1] + strings.TrimSuffix(m[3], "."), m[2] + m[4]
	}
	name, text, _ = strings.Cut(line, cellGap)
	return name, text
}

// joinLines makes one line of several. A hyphen at the end of one is kept, but
// joined to the next, as it may belong to the word.
func joinLines(lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		if text.WriteString(line); len(line) < 2 || !strings.HasSuffix(line, "-") || strings.HasSuffix(line, " -") {
			text.WriteByte(' ')
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}
