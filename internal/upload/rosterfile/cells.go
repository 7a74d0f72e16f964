package rosterfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"dugout/internal/roster"
	"dugout/internal/tables"
)

// A heading is what a column holds, or what a label stands beside.
type heading string

// headingOf is the one lookup of headings and labels. Their names are in tables/names, under
// keys such as "roster-position". A cell that ends in a number, as "Skill 2" does, is read without it.
func headingOf(cell string) heading {
	if cell == "#" {
		return "number"
	}
	cell, _, _ = strings.Cut(cell, " (") // as in "Value (gp)"
	for _, name := range tables.Meanings(strings.TrimRight(cell, "0123456789"))[1:] {
		if h, ok := strings.CutPrefix(name, "roster-"); ok {
			return heading(h)
		}
	}
	return ""
}

// isNone reports whether a cell is empty, or says that there is nothing.
func isNone(cell string) bool {
	return strings.Trim(cell, "-–—− ") == "" || headingOf(cell) == "none"
}

var (
	// item is one of a list, whose commas do not count within brackets.
	item = regexp.MustCompile(`(?:[^,;/|(]|\([^)]*\)?)+`)
	// whole matches "3", "3+", "+3" and "3.0".
	whole = regexp.MustCompile(`^[x+]?(\d{1,4})(?:[.,]0{1,2})? ?[x+]?$`)
	// gold matches "80000", "80.000", "80 000 gp", "80,000.00" and "80k".
	gold = regexp.MustCompile(`(?i)^[$£€]? ?(-?)(\d{1,9}|\d{1,3}(?:[ .,'’]\d{3}){1,2})(?:[.,]0{1,2})? ?(k?) ?(?:[$£€]|gp|gc|gold|po|mo)?$`)
)

func items(list string) (all []string) {
	for _, one := range item.FindAllString(list, -1) {
		if one = strings.TrimSpace(one); !isNone(list) && !isNone(one) {
			all = append(all, one)
		}
	}
	return all
}

// readCount reads a number, or yes or no as 1 or 0.
func readCount(cell string, into *int) bool {
	switch m := whole.FindStringSubmatch(norm.NFKC.String(cell)); {
	case m != nil:
		*into, _ = strconv.Atoi(m[1])
	case isNone(cell), isNo(cell):
		*into = 0
	case headingOf(cell) == "yes", slices.Contains([]string{"✓", "✔", "☑"}, cell):
		*into = 1
	default:
		return false
	}
	return true
}

// isNo is apart from the lookup, where "No" heads the shirt numbers.
func isNo(cell string) bool { return strings.EqualFold(cell, "no") || strings.EqualFold(cell, "n") }

// readGold takes a bare number under 1,000 for thousands, since nothing costs less.
func readGold(cell string, into *roster.Gold) bool {
	m := gold.FindStringSubmatch(norm.NFKC.String(cell))
	if m == nil {
		return isNone(cell)
	}
	n, _ := strconv.Atoi(m[1] + strings.NewReplacer(" ", "", ".", "", ",", "", "'", "", "’", "").Replace(m[2]))
	if *into = roster.Gold(n); m[3] != "" || n < 1000 {
		*into = tables.Price(n).Gold()
	}
	return true
}

// set reads a cell of a player's row. It reports whether that could be done.
func (p *Player) set(h heading, cell string) bool {
	switch h {
	case "name":
		p.Name = cell
	case "position":
		p.Position = cell
	case "skills":
		p.Skills = append(p.Skills, items(cell)...)
	case "injuries":
		p.Injuries = append(p.Injuries, items(cell)...)
	case "number":
		return readCount(strings.Trim(cell, "#."), &p.Number)
	case "spp":
		return readCount(cell, &p.SPP)
	case "niggles":
		return readCount(cell, &p.Niggles)
	case "value":
		p.Value = new(roster.Gold)
		return readGold(cell, p.Value)
	case "misses":
		misses := 1
		ok := headingOf(cell) == h || readCount(cell, &misses)
		p.MissesNext = misses > 0
		return ok
	default:
		return readCount(cell, tables.Stat(h).In(&p.Stats))
	}
	return true
}

func (h heading) isPlayers() bool {
	return tables.Stat(h).In(new(roster.Stats)) != nil || slices.Contains(
		[]heading{"number", "name", "position", "skills", "injuries", "spp", "niggles", "value", "misses"}, h)
}

// words and counts point to what a team's headings fill in, or are nil.
func (t *Team) words(h heading) *string {
	return map[heading]*string{"team": &t.Name, "race": &t.Race, "rules": &t.Rules, "format": &t.Format}[h]
}

func (t *Team) counts(h heading) *int {
	return map[heading]*int{
		"rerolls": &t.Rerolls, "dedicated-fans": &t.DedicatedFans, "fan-factor": &t.FanFactor,
		"apothecaries": &t.Apothecaries, "assistants": &t.Assistants, "cheerleaders": &t.Cheerleaders,
	}[h]
}

func (t *Team) gold(h heading) *roster.Gold {
	return map[heading]*roster.Gold{"treasury": &t.Treasury, "reroll-cost": &t.RerollCost}[h]
}

func (t *Team) has(h heading) bool {
	return t.gold(h) != nil || t.words(h) != nil || t.counts(h) != nil
}

func (t *Team) set(h heading, cell string) bool {
	if words := t.words(h); words != nil {
		*words = cell
		return true
	}
	if gold := t.gold(h); gold != nil {
		return readGold(cell, gold)
	}
	return readCount(cell, t.counts(h))
}
