package rules

import (
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// Weather rolls the match's weather. Changing Weather then uses the same table.
type Weather struct {
	Table string // as [WeatherTables] names it, or in full
}

// Resolve implements [Input].
func (w Weather) Resolve(p *Play) error {
	t, err := findWeatherTable(p, w.Table)
	if err != nil {
		return err
	}
	return p.Once(event.WeatherPhase, func() { rollWeather(p, t) })
}

// setWeather sets the weather to a row of the match's table. That takes the place of
// a roll, whether made or still to come, so both coaches must agree.
func setWeather(p *Play, name string) error {
	t, slug := MatchWeatherTable(p.Book, p.Match), tables.Slug(name)
	i := slices.IndexFunc(t.Rows, func(row tables.Row) bool { return slug == tables.Slug(row.Name) || slug == string(row.ID) })
	if i < 0 {
		var rows []event.Fact
		for _, row := range t.Rows {
			rows = append(rows, p.Row(t, row.ID))
		}
		return Refuse("no-such-weather", "typed", name, "rows", slices.CompactFunc(rows, event.Fact.Equal))
	}
	was, weather := p.Match.Weather, weatherOf(p, t, t.Rows[i])
	var err error
	if was.Row == "" {
		err = p.Agree("choose-weather", "weather", weather.Name)
	} else if was.Row != weather.Row {
		err = p.Agree("change-weather", "was", was.Name, "weather", weather.Name)
	}
	if err != nil {
		return err
	}
	p.RunPhase(event.WeatherPhase, "", func() {
		p.Say("weather-set", "weather", weather.Name)
		p.Change(weather)
	})
	return nil
}

func weatherOf(p *Play, t tables.Found, row tables.Row) event.Weather {
	return event.Weather{Table: p.Book.Ref(t), Row: row.ID, Name: p.Row(t, row.ID)}
}

// standardWeather is what coaches call the table that is just "weather".
const standardWeather = "standard"

// WeatherTables names the weather tables of a ruleset: "standard",
// "winter" and so on.
func WeatherTables(book tables.Book) []string {
	var names []string
	for name := range book.Tables {
		if season, ok := strings.CutPrefix(name, tables.WeatherTable+"-"); ok {
			names = append(names, season)
		}
	}
	slices.Sort(names)
	return append([]string{standardWeather}, names...)
}

func findWeatherTable(p *Play, name string) (tables.Found, error) {
	switch tables.Slug(name) {
	case "":
		return MatchWeatherTable(p.Book, p.Match), nil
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
	return tables.Found{}, Refuse("no-such-weather-table",
		"rules", p.Book.Name, "typed", name, "tables", WeatherTables(p.Book), "elsewhere", elsewhere, "table", season)
}

// MatchWeatherTable is the standard table, unless there is a match that has rolled on
// another that can still be found.
func MatchWeatherTable(book tables.Book, m *match.State) tables.Found {
	if m != nil && m.Weather.Table != "" {
		if t, ok := book.Find(m.Weather.Table); ok && t.Dice != "" {
			return t
		}
	}
	return tables.Found{Table: book.Tables[tables.WeatherTable], Name: tables.WeatherTable, Ruleset: book.Ruleset}
}

func rollWeather(p *Play, t tables.Found) {
	row, _ := p.RollAs("weather", t)
	p.Follow(t, row)
	p.Change(weatherOf(p, t, row))
}

func changeWeather(p *Play) {
	p.RunPhase(event.WeatherPhase, "", func() { rollWeather(p, MatchWeatherTable(p.Book, p.Match)) })
}

// Conditions is what the match's weather does: nothing, until it is rolled.
func (p *Play) Conditions() tables.Effect {
	if p.Match.Weather.Row == "" {
		return tables.Effect{}
	}
	row, _ := MatchWeatherTable(p.Book, p.Match).RowByID(p.Match.Weather.Row)
	return row.Effect
}

// weatherMod is a modifier that the weather gives.
func (p *Play) weatherMod(value int) event.Modifier {
	return event.Modifier{Value: value, ID: "weather", Reason: p.Match.Weather.Name}
}
