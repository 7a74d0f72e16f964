package store

import (
	"errors"
	"strings"

	"dugout/internal/event"
	"dugout/internal/league"
)

// A planTable holds one of the lists of a [league.Plan].
type planTable[T comparable] struct {
	name, key, rest, order string
	fields                 func(*T) []any // in the order of key and rest
	entrant                func(*T) *league.Entrant
}

func divisionsTable() planTable[league.Division] {
	return planTable[league.Division]{
		name: "divisions", key: "number", rest: "name, named_by", order: "number",
		fields: func(d *league.Division) []any { return []any{&d.Number, &d.Name, &d.NamedBy} },
	}
}

func entriesTable() planTable[league.Entry] {
	return planTable[league.Entry]{
		name: "entries", key: "team", rest: "position, division, asked, withdrawn, replaced_by, seed, paid", order: "position",
		fields: func(e *league.Entry) []any {
			return []any{&e.Team, &e.Order, &e.Division, &e.Asked, &e.Withdrawn, &e.ReplacedBy, &e.Seed, &e.Paid}
		},
		entrant: func(e *league.Entry) *league.Entrant { return &e.Entrant },
	}
}

func roundsTable() planTable[league.Round] {
	return planTable[league.Round]{
		name: "rounds", key: "round, division", order: "round, division",
		rest: "format, rounds_left, drawn, opens, deadline, days, channel, first_prize, second_prize, third_prize, trophy, in_match",
		fields: func(r *league.Round) []any {
			p := &r.Prizes
			return []any{&r.Round, &r.Division, &r.Format, &r.Left, &r.Drawn, &r.Opens, &r.Deadline, &r.Days, &r.Channel, &p.First, &p.Second, &p.Third, &p.Trophy, &p.InMatch}
		},
	}
}

func fixturesTable() planTable[league.Fixture] {
	return planTable[league.Fixture]{
		name: "fixtures", key: "round, division, slot", order: "round, division, slot",
		rest: "home, away, extended, playing, match, home_score, away_score, winner, unplayed",
		fields: func(f *league.Fixture) []any {
			return []any{&f.Round, &f.Division, &f.Slot, &f.Teams.Home, &f.Teams.Away, &f.Extended, &f.Playing, &f.Match, &f.Score.For, &f.Score.Against, &f.Winner, &f.Unplayed}
		},
	}
}

func adjustmentsTable() planTable[league.Adjustment] {
	return planTable[league.Adjustment]{
		name: "adjustments", key: "number", rest: "team, points, coach, reason", order: "number",
		fields:  func(a *league.Adjustment) []any { return []any{&a.Number, &a.Team, &a.Points, &a.By, &a.Reason} },
		entrant: func(a *league.Adjustment) *league.Entrant { return &a.Entrant },
	}
}

// load reads the rows that meet a condition. The first two arguments are the server and the season.
func (t planTable[T]) load(tx *Tx, into *[]T, condition string, args ...any) (err error) {
	columns := t.key + ", " + t.rest
	if t.entrant != nil {
		const theTeam = ` FROM teams WHERE server = ?1 AND teams.id = team)`
		columns += `, (SELECT teams.coach` + theTeam + `, (SELECT coalesce((SELECT text FROM team_names WHERE id = spelling), '')` + theTeam
	}
	*into, err = all(tx, func(row scanner) (value T, err error) {
		fields := t.fields(&value)
		if t.entrant != nil {
			fields = append(fields, &t.entrant(&value).Coach, &t.entrant(&value).Name)
		}
		err = row.Scan(fields...)
		return value, err
	}, `SELECT `+columns+` FROM `+t.name+` WHERE server = ?1 AND season = ?2 AND `+condition+` ORDER BY `+t.order, args...)
	return err
}

// save writes only the rows that differ.
func (t planTable[T]) save(tx *Tx, server Server, season int, was, now []T) error {
	marks := func(n int) string { return "(?, ?" + strings.Repeat(", ?", n) + ")" }
	keys := strings.Count(t.key, ",") + 1
	for _, row := range without(was, now) {
		query := `DELETE FROM ` + t.name + ` WHERE (server, season, ` + t.key + `) = ` + marks(keys)
		if err := tx.exec(query, append([]any{server, season}, t.fields(&row)[:keys]...)...); err != nil {
			return err
		}
	}
	for _, row := range without(now, was) {
		fields := t.fields(&row)
		query := `INSERT INTO ` + t.name + ` (server, season, ` + t.key + `, ` + t.rest + `) VALUES ` + marks(len(fields))
		if err := tx.exec(query, append([]any{server, season}, fields...)...); err != nil {
			return err
		}
	}
	return nil
}

func without[T comparable](rows, others []T) (rest []T) {
	known := make(map[T]bool, len(others))
	for _, row := range others {
		known[row] = true
	}
	for _, row := range rows {
		if !known[row] {
			rest = append(rest, row)
		}
	}
	return rest
}

// Plan reads a season's.
func (tx *Tx) Plan(server Server, season int) (p league.Plan, err error) {
	err = errors.Join(
		divisionsTable().load(tx, &p.Divisions, "1", server, season),
		entriesTable().load(tx, &p.Entries, "1", server, season),
		roundsTable().load(tx, &p.Rounds, "1", server, season),
		fixturesTable().load(tx, &p.Fixtures, "1", server, season),
		adjustmentsTable().load(tx, &p.Adjustments, "1", server, season),
	)
	return p, err
}

// PlanFor is the part of [Tx.Plan] that one match needs, and is cheap enough for a write: the
// rounds, its coaches' entries, and the fixtures that they or it have.
func (tx *Tx) PlanFor(server Server, season, match int, home, away event.Coach) (p league.Plan, err error) {
	const theirs = `(SELECT id FROM teams INDEXED BY teams_by_coach WHERE server = ?1 AND coach IN (?3, ?4))`
	err = errors.Join(
		roundsTable().load(tx, &p.Rounds, "1", server, season),
		entriesTable().load(tx, &p.Entries, `team IN `+theirs, server, season, home, away),
	)
	if err != nil || len(p.Rounds) == 0 {
		return p, err
	}
	err = fixturesTable().load(tx, &p.Fixtures, `(home IN `+theirs+` OR ?5 <> 0 AND ?5 IN (match, playing))`, server, season, home, away, match)
	return p, err
}

// SavePlan writes the difference between a plan, or part of one, and what it has become.
func (tx *Tx) SavePlan(server Server, season int, was, now league.Plan) error {
	return errors.Join(
		divisionsTable().save(tx, server, season, was.Divisions, now.Divisions),
		entriesTable().save(tx, server, season, was.Entries, now.Entries),
		roundsTable().save(tx, server, season, was.Rounds, now.Rounds),
		fixturesTable().save(tx, server, season, was.Fixtures, now.Fixtures),
		adjustmentsTable().save(tx, server, season, was.Adjustments, now.Adjustments),
	)
}

// Record reads all that a season's tables are made of.
func (tx *Tx) Record(server Server, season league.Season) (r league.Record, err error) {
	r.Season = season
	if r.Plan, err = tx.Plan(server, season.Number); err != nil {
		return r, err
	}
	if r.Results, err = tx.Results(server, season.Number); err != nil {
		return r, err
	}
	r.Transfers, err = tx.Transfers(server, season.Number)
	return r, err
}
