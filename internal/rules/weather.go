package rules

import (
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// Weather rolls the match's weather, on a table named as [Play.WeatherTables]
// names them or in full. Changing Weather then uses the same table.
func (p *Play) Weather(table string) error {
	t, err := p.weatherTable(table)
	if err != nil {
		return err
	}
	return p.Once(event.WeatherRite, func() { p.rollWeather(t) })
}

// SetWeather corrects the weather to a row of the match's table.
func (p *Play) SetWeather(name string) error {
	t := p.matchWeatherTable()
	var names []string
	for _, row := range t.Rows {
		if slug := tables.Slug(name); slug != tables.Slug(row.Name) && slug != string(row.ID) {
			names = append(names, row.Name)
			continue
		}
		if was := p.Match.Weather; was.Row != "" && was.Row != row.ID {
			if err := p.Agree("change the weather from %s to %s.", was.Name, row.Name); err != nil {
				return err
			}
		}
		p.Observe(event.WeatherRite, "", func() {
			p.Announce("Weather set to %s", row.Name).Text = event.Literal(row.Text)
			p.Change(event.Weather{Table: p.Book.Ref(t), Row: row.ID, Name: p.Row(t, row.ID)})
		})
		return nil
	}
	return Refuse("“%s” is not on this match's weather table. It has %s.", name, List(names, "and"))
}

// WeatherRows names the results on the match's weather table.
func (p *Play) WeatherRows() []string {
	var names []string
	for _, row := range p.matchWeatherTable().Rows {
		names = append(names, row.Name)
	}
	return slices.Compact(names)
}

// standardWeather is what coaches call the table that is just "weather".
const standardWeather = "standard"

// WeatherTables names the weather tables of the rules in force: "standard",
// "winter" and so on.
func (p *Play) WeatherTables() []string {
	var names []string
	for name := range p.Book.Tables {
		if season, ok := strings.CutPrefix(name, tables.WeatherTable+"-"); ok {
			names = append(names, season)
		}
	}
	slices.Sort(names)
	return append([]string{standardWeather}, names...)
}

func (p *Play) weatherTable(name string) (tables.Found, error) {
	switch tables.Slug(name) {
	case "":
		return p.matchWeatherTable(), nil
	case standardWeather:
		return p.table(tables.WeatherTable), nil
	}
	season := tables.WeatherTable + "-" + tables.Slug(name)
	for _, candidate := range []string{season, name} {
		if t, ok := p.Book.Find(candidate); ok && t.Dice != "" && strings.Contains(t.Name, tables.WeatherTable) {
			return t, nil
		}
	}
	var elsewhere []string
	for _, r := range p.Book.Library.Rulesets() {
		if r.Tables[season] != nil {
			elsewhere = append(elsewhere, r.Name)
		}
	}
	refusal := Refuse("The `%s` rules have no “%s” weather table: choose %s.", p.Book.Name, name, List(p.WeatherTables(), "or"))
	if len(elsewhere) > 0 {
		refusal.Adding(" It is in %s, so you can borrow it: `/weather table:%s/%s`.", List(elsewhere, "and"), elsewhere[0], season)
	}
	return tables.Found{}, refusal
}

// matchWeatherTable is the standard table unless the match has rolled on another
// that can still be found.
func (p *Play) matchWeatherTable() tables.Found {
	if name := p.Match.Weather.Table; name != "" {
		if t, ok := p.Book.Find(name); ok && t.Dice != "" {
			return t
		}
	}
	return p.table(tables.WeatherTable)
}

func (p *Play) rollWeather(t tables.Found) {
	row, _ := p.RollOn(t)
	p.Follow(t, row)
	p.Change(event.Weather{Table: p.Book.Ref(t), Row: row.ID, Name: p.Row(t, row.ID)})
}

func (p *Play) changeWeather() {
	p.Observe(event.WeatherRite, "", func() { p.rollWeather(p.matchWeatherTable()) })
}

// Conditions is what the match's weather does: nothing, until it is rolled.
func (p *Play) Conditions() tables.Effect {
	if p.Match.Weather.Row == "" {
		return tables.Effect{}
	}
	row, _ := p.matchWeatherTable().RowByID(p.Match.Weather.Row)
	return row.Effect
}

// weatherMod is a modifier that the weather gives.
func (p *Play) weatherMod(value int) event.Modifier {
	return event.Modifier{Value: value, ID: "weather", Reason: p.Match.Weather.Name}
}
