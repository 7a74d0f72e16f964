package tables

import (
	"strings"

	"dugout/internal/dice"
	"dugout/internal/event"
)

// A walk follows the links between a ruleset's tables, each table once.
type walk struct {
	*checker
	rules  *Ruleset
	depths map[string]int // tables in the longest chain from each; 0 while it is being walked
}

// links proves that every table that a row leads to can be rolled, and that
// rolling on and on comes to an end.
func (c *checker) links(r *Ruleset) {
	w := walk{c, r, map[string]int{}}
	for _, f := range r.list() {
		if w.depth(f.Name) == dice.MaxDepth+1 {
			c.failTable(f.Name, "rows", "it leads through more than %d tables", dice.MaxDepth)
		}
	}
}

func (w walk) depth(name string) int {
	if depth, begun := w.depths[name]; begun {
		return depth
	}
	w.depths[name] = 0
	below := 0
	for i, row := range w.rules.Tables[name].rows() {
		if row.Then != "" {
			below = max(below, w.follow(name, i, "then", row.Then))
		}
		for _, next := range w.rules.rolledBy(row) {
			below = max(below, w.follow(name, i, "effect", next))
		}
	}
	w.depths[name] = below + 1
	return below + 1
}

// follow returns the depth of the table that a row's key leads to.
func (w walk) follow(name string, i int, key, next string) int {
	row := w.rules.Tables[name].Rows[i]
	t, ok := w.rules.Tables[next]
	switch {
	case !ok:
		w.failRow(name, i, row, key, "%s needs a table %s, and there is none", key, quote(next))
	case t != nil && t.Dice == "":
		w.failRow(name, i, row, key, "%s leads to %s, which has no dice", key, quote(next))
	case w.depth(next) == 0:
		w.failRow(name, i, row, key, "%s leads back to %s, in a loop", key, quote(next))
	}
	return w.depths[next]
}

// rolledBy names the tables that a row's effect may roll on.
func (r *Ruleset) rolledBy(row Row) []string {
	switch e := row.Effect; {
	case e.Kind == EffectChangeWeather:
		return r.family(WeatherTable)
	case e.Prize == PrizeInjure:
		return r.family(InjuryTable)
	case e.Prize == PrizePrayer:
		return []string{PrayersTable}
	case e.Harm == event.Casualty && row.Then == "":
		return []string{CasualtyTable}
	}
	return nil
}

// family names a table and the rolled ones that may stand in for it, as
// weather-winter does for weather.
func (r *Ruleset) family(name string) []string {
	names := []string{name}
	for _, f := range r.list() {
		if f.Table != nil && f.Dice != "" && strings.HasPrefix(f.Name, name+"-") {
			names = append(names, f.Name)
		}
	}
	return names
}
