package store

import (
	"encoding/json"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/team"
)

const (
	teamName    = `coalesce((SELECT text FROM team_names WHERE id = spelling), '')`
	teamColumns = `id, ` + teamName + `, fold`
)

// heldBut is whether a team holds its name against other coaches, leaving out one match's result.
func heldBut(match string) string {
	return `(claimed OR ` + hasResult(`match <> `+match+` AND `+counts) + `)`
}

// hasResult is whether a row of teams has a result that meets a condition.
func hasResult(condition string) string {
	return `(EXISTS (SELECT 1 FROM results r INDEXED BY results_by_home_team WHERE r.server = teams.server AND home_team = teams.id AND ` + condition + `) OR
		EXISTS (SELECT 1 FROM results r INDEXED BY results_by_away_team WHERE r.server = teams.server AND away_team = teams.id AND ` + condition + `))`
}

func scanTeam(row scanner) (t team.Team, err error) {
	var fold []byte
	if err := row.Scan(&t.ID, &t.Name, &fold); err != nil {
		return t, err
	}
	err = json.Unmarshal(fold, &t)
	return t, err
}

// Team finds a team, with its players' names. Its ID is 0 if there is none.
func (tx *Tx) Team(server Server, id roster.TeamID) (team.Team, error) {
	t, err := first(tx, scanTeam, `SELECT `+teamColumns+` FROM teams WHERE server = ? AND id = ?`, server, id)
	if err != nil {
		return t, err
	}
	return t, tx.namePlayers(server, id, t.Players)
}

// A bearer is a team that has some name.
type bearer struct {
	id    roster.TeamID
	coach event.Coach
	held  bool
}

// bearerOf finds the team that holds a name, leaving out one match's result, or else one
// of a coach's own that has it without holding it.
func (tx *Tx) bearerOf(server Server, name string, coach event.Coach, except int) (bearer, error) {
	key, err := tx.findName(server, string(match.KeyOf(name)))
	if key == 0 || err != nil {
		return bearer{}, err
	}
	return first(tx, func(row scanner) (b bearer, err error) {
		err = row.Scan(&b.id, &b.coach, &b.held)
		return b, err
	}, `SELECT id, coach, `+heldBut("?4")+` AS held FROM teams INDEXED BY teams_by_key
		WHERE server = ?1 AND key = ?2 AND (held OR coach = ?3) ORDER BY held DESC, id DESC LIMIT 1`, server, key, coach, except)
}

// TeamNamed finds the team that holds a name, in any spelling. Failing that it finds a coach's
// own that is retired, or in no result that counts. Its ID is 0 if there is neither.
func (tx *Tx) TeamNamed(server Server, name string, coach event.Coach) (team.Team, error) {
	b, err := tx.bearerOf(server, name, coach, 0)
	if b.id == 0 {
		return team.Team{}, err
	}
	return tx.Team(server, b.id)
}

// TeamOwner finds whose a name is, leaving out one match's result. It is 0 if nobody's.
func (tx *Tx) TeamOwner(server Server, name string, except int) (event.Coach, error) {
	b, err := tx.bearerOf(server, name, 0, except)
	return b.coach, err
}

// Teams lists a coach's teams, or with 0 everyone's, newest first and without their
// players' names. It leaves out those that have only a name which they do not hold.
func (tx *Tx) Teams(server Server, coach event.Coach) ([]team.Team, error) {
	listed := heldBut("0") + ` AND (claimed OR spelling <> 0) ORDER BY id DESC`
	if coach == 0 {
		return all(tx, scanTeam, `SELECT `+teamColumns+` FROM teams WHERE server = ? AND `+listed, server)
	}
	return all(tx, scanTeam, `SELECT `+teamColumns+` FROM teams INDEXED BY teams_by_coach WHERE server = ? AND coach = ? AND `+listed, server, coach)
}

// TeamNames lists the names of the teams that are not retired, newest first: one coach's,
// and then the others. Only a viewer's own include those that they do not hold.
func (tx *Tx) TeamNames(server Server, viewer, coach event.Coach) (own, others []string, err error) {
	err = each(tx, func(row scanner) error {
		var name string
		var owner event.Coach
		err := row.Scan(&name, &owner)
		if owner == coach {
			own = append(own, name)
		} else {
			others = append(others, name)
		}
		return err
	}, `SELECT text, coach FROM teams CROSS JOIN team_names n ON n.id = spelling
		WHERE teams.server = ?1 AND fold ->> 'phase' IS NOT 'retired' AND (`+heldBut("0")+` OR coach = ?2 AND coach <> 0 AND `+hasResult("1")+`)
		ORDER BY teams.id DESC`, server, viewer)
	return own, others, err
}

// saveTeam keeps a team's fold. A retired team holds its name only by its results.
func (tx *Tx) saveTeam(server Server, t team.Team) error {
	fold, err := json.Marshal(t)
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO teams VALUES (?1, ?2, ?3, 0, 0, ?3, ?4, ?5)
		ON CONFLICT DO UPDATE SET coach = ?3, claimed = ?4, fold = ?5`, server, t.ID, t.Coach, t.Claimed && t.Phase != team.Retired, string(fold))
}
