package store

import (
	"strings"

	"dugout/internal/event"
	"dugout/internal/roster"
)

// findTeams tells the subject of their teams and players.
func (t *traces) findTeams(tx *Tx) error {
	return each(tx, func(row scanner) error {
		var id roster.TeamID
		var name, player string
		err := row.Scan(&id, &name, &player)
		t.subject.Own(id, name, player)
		return err
	}, `SELECT id, `+teamName+`, '' FROM teams WHERE server = ?1 AND ?2 <> 0 AND coach = ?2 UNION ALL
		SELECT team, '', rtrim(text) FROM team_words WHERE server = ?1 AND ?2 <> 0 AND coach = ?2 AND player <> 0`, t.server, t.subject.Coach)
}

// searchTeams erases the names of the subject's teams. A team that they have handed on, or
// that is only a name in results, keeps its name for as long as any result does.
func (t *traces) searchTeams(tx *Tx) error {
	const erase = `UPDATE teams SET spelling = 0, key = 0 WHERE server = ?1 AND key <> 0 AND `
	t.edit(erase+`(NOT claimed OR named_for = ?2) AND NOT `+hasResult(`iif(home_team = teams.id, home_spelling, away_spelling) <> 0`), t.server, t.subject.Coach)
	return each(tx, func(row scanner) error {
		var id roster.TeamID
		var coach event.Coach
		var name string
		err := row.Scan(&id, &coach, &name)
		if t.subject.Is(coach) || t.subject.IsNamedIn(name, 0) {
			t.edit(erase+`id = ?2`, t.server, id)
		}
		return err
	}, `SELECT id, coach, `+teamName+` FROM teams WHERE server = ? AND key <> 0`, t.server)
}

// searchTeamWords erases the names of the subject's players, and the reasons that they gave,
// that name them or that are in their teams' histories.
func (t *traces) searchTeamWords(tx *Tx) error {
	return each(tx, func(row scanner) error {
		var id, player int
		var coach, owner event.Coach
		var words string
		err := row.Scan(&id, &player, &coach, &owner, &words)
		named := t.subject.IsNamedIn(words, 0) || player == 0 && t.subject.Redact(words) != words
		if strings.TrimSpace(words) != "" && (named || t.subject.Is(coach) || t.subject.Is(owner)) {
			t.edit(`UPDATE team_words SET text = printf('%*s', octet_length(text), '') WHERE id = ?`, id)
		}
		return err
	}, `SELECT w.id, player, w.coach, teams.coach, text FROM team_words w JOIN teams ON teams.server = w.server AND teams.id = team WHERE w.server = ?`, t.server)
}
