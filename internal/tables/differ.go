package tables

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Differences is how one ruleset departs from another in play.
type Differences struct {
	Settings      []Setting
	Tables, Rules Changed
	Races, Skills Changed
}

// A Setting is a key such as "numbers.turns", with its values as TOML has them.
type Setting struct{ Key, Was, Now string }

// Changed names what is new, altered and gone.
type Changed struct{ Added, Altered, Dropped []string }

// DifferencesFrom compares the ruleset with an older one.
func (r *Ruleset) DifferencesFrom(old *Ruleset) Differences {
	d := Differences{Tables: changed(old.Tables, r.Tables), Rules: changed(old.Rules, r.Rules)}
	if len(old.Races)+len(old.Skills)+len(r.Races)+len(r.Skills) > 0 {
		d.Races, d.Skills = changed(old.Lists().Races, r.Lists().Races), changed(old.Lists().Skills, r.Lists().Skills)
	}
	was, now := old.Settings(), r.Settings()
	keys := changed(was, now)
	for _, key := range slices.Concat(keys.Added, keys.Altered, keys.Dropped) {
		d.Settings = append(d.Settings, Setting{key, cmp.Or(was[key], "unset"), cmp.Or(now[key], "unset")})
	}
	return d
}

// Settings gives the sequences, numbers, variants and points by their keys.
func (r *Ruleset) Settings() map[string]string {
	settings := map[string]string{}
	for field, v := range reflect.ValueOf(*r).Fields() {
		section, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		switch {
		case v.Kind() == reflect.Struct:
			for _, pair := range pairs(v.Interface()) {
				key, value, _ := strings.Cut(pair, " = ")
				settings[section+"."+key] = value
			}
		case section == "pregame" || section == "postgame" || section == "edition":
			settings[section], _ = tomlValue(v)
		}
	}
	for kind, advance := range r.Advances {
		settings["advances."+string(kind)] = strings.Join(pairs(advance), ", ")
	}
	return settings
}

func changed[K ~string, V any](old, now map[K]V) (c Changed) {
	for _, name := range slices.Sorted(maps.Keys(now)) {
		if was, ok := old[name]; !ok {
			c.Added = append(c.Added, string(name))
		} else if !reflect.DeepEqual(was, now[name]) {
			c.Altered = append(c.Altered, string(name))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(old)) {
		if _, ok := now[name]; !ok {
			c.Dropped = append(c.Dropped, string(name))
		}
	}
	return c
}
