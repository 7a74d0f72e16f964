package seasonfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"dugout/internal/event"
	"dugout/internal/upload/grid"
)

// A column is what a heading means: a kind of cell, and for some kinds whose it is.
type column struct {
	kind string
	side event.Side
}

// kindOf has the words for each kind, without spaces. The first is the kind's own.
func kindOf(word string) string {
	for _, words := range []string{
		"team teams teamname", "name", "coach coaches coachname manager owner", "coachid discordid", "division div group conference pool", "withdrawn",
		"score scores td tds touchdowns goals result finalscore", "casualties cas casualty", "round rd week matchday", "format", "deadline deadlineutc",
		"stage", "conceded", "forfeited forfeit", "shootout", "adjustment", "reason",
	} {
		if list := strings.Fields(words); slices.Contains(list, word) {
			return list[0]
		}
	}
	return ""
}

func columnOf(heading string) (c column) {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
	if c.kind = kindOf(letters); c.kind != "" {
		return c
	}
	for i, mark := range []string{"home", "away", "1", "2", "a", "b", "host", "visitor"} {
		rest, marked := strings.CutSuffix(letters, mark)
		if !marked && len(mark) > 1 {
			rest, marked = strings.CutPrefix(letters, mark)
		}
		if rest == "" && len(mark) > 1 {
			rest = "team"
		}
		if kind := cmp.Or(kindOf(rest), kindOf(strings.TrimPrefix(rest, "team"))); marked && kind != "" {
			return column{kind, event.Sides()[i%2]}
		}
	}
	return c
}

// columns says where each is. Of two with one heading, the first is the home team's.
type columns map[column]int

// readHeadings also returns those that mean nothing. It has no columns unless one is of teams.
func readHeadings(row grid.Row) (found columns, unread []string) {
	found = columns{}
	for i, heading := range row.Cells {
		c := columnOf(heading)
		first, twice := found[c]
		switch {
		case heading == "":
		case twice && c.side == "" && !found.has(c.kind, event.Away):
			delete(found, c)
			found[column{c.kind, event.Home}], found[column{c.kind, event.Away}] = first, i
		case twice || c.kind == "":
			unread = append(unread, heading)
		default:
			found[c] = i
		}
	}
	if i, named := found[column{kind: "name"}]; named && !found.has("team", "") && found.has("coach", "") {
		found[column{kind: "team"}] = i
	}
	if !found.has("team", "") && !found.ofMatches() {
		return nil, nil
	}
	return found, unread
}

func (c columns) has(kind string, side event.Side) bool {
	_, ok := c[column{kind, side}]
	return ok
}

func (c columns) ofMatches() bool { return c.has("team", event.Home) && c.has("team", event.Away) }
