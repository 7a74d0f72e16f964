package store

import (
	"encoding/json"
	"strings"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/team"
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
		SELECT team, '', rtrim(text) FROM team_words WHERE server = ?1 AND ?2 <> 0 AND coach = ?2 AND player > 0`, t.server, t.subject.Coach)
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

// searchTeamWords erases the names and unlisted words of the subject's players, and the
// reasons that they gave, that name them or that are in their teams' histories.
func (t *traces) searchTeamWords(tx *Tx) error {
	var erased []int
	unlisted := map[roster.TeamID][]roster.Unlisted{}
	err := each(tx, func(row scanner) error {
		var id, player int
		var coach, owner event.Coach
		var of roster.TeamID
		var words string
		err := row.Scan(&id, &of, &player, &coach, &owner, &words)
		named := t.subject.IsNamedIn(words, 0) || player == 0 && t.subject.Redact(words) != words
		if strings.TrimSpace(words) != "" && (named || t.subject.Is(coach) || t.subject.Is(owner)) {
			if erased = append(erased, id); player == unlistedWord {
				unlisted[of] = append(unlisted[of], roster.Unlisted(words))
			}
		}
		return err
	}, `SELECT w.id, team, player, w.coach, teams.coach, text FROM team_words w JOIN teams ON teams.server = w.server AND teams.id = team WHERE w.server = ?`, t.server)
	for id, words := range unlisted {
		if err == nil {
			err = t.searchRoster(tx, id, words)
		}
	}
	for _, id := range erased {
		t.edit(`UPDATE team_words SET text = printf('%*s', octet_length(text), '') WHERE id = ?`, id)
	}
	return err
}

// searchRoster takes unlisted words out of a team and its history. An entry keeps its size.
func (t *traces) searchRoster(tx *Tx, id roster.TeamID, words []roster.Unlisted) error {
	t.edited = []string{"teams"}
	t.edits = append(t.edits, func(tx *Tx) error {
		found, err := tx.Team(t.server, id)
		if found.Erase(words); err != nil {
			return err
		}
		return tx.saveTeam(t.server, found)
	})
	return each(tx, func(row scanner) error {
		var n int
		var body []byte
		var e team.Entry
		err := row.Scan(&n, &body)
		if err == nil {
			err = json.Unmarshal(body, &e)
		}
		if err != nil {
			return err
		}
		e.Erase(words)
		kept, err := json.Marshal(e)
		if spare := len(body) - len(kept); spare > 0 {
			t.edit(`UPDATE team_entries SET body = ? WHERE server = ? AND team = ? AND n = ?`, string(kept)+strings.Repeat(" ", spare), t.server, id, n)
		}
		return err
	}, `SELECT n, body FROM team_entries WHERE server = ? AND team = ?`, t.server, id)
}
