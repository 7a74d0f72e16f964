package store

import (
	"database/sql"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dugout/internal/roster"
)

// releasedResults makes a database of the last released schema. Each side is a coach, a number and a name.
func releasedResults(t *testing.T, rows [][]any) string {
	path := filepath.Join(t.TempDir(), "old.db")
	db, err := sql.Open("sqlite", dsn(path))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	provider, err := migrator(t.Context(), db)
	if err == nil {
		_, err = provider.UpTo(t.Context(), 5)
	}
	for i, row := range rows {
		if err == nil {
			_, err = db.ExecContext(t.Context(), `INSERT INTO results VALUES ('s', `+strconv.Itoa(i+1)+`, ?, 0, 'c', ?, 'home', '', 0, 1, 1, 0, 0, 0, 0,
				3, 1, 0, 0, 0, 0, 0, ?, ?, ?, 1, 1, 0, ?, ?, ?, 1, 0, 0)`, row...)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestNamesInReleasedResultsBecomeTeams(t *testing.T) {
	t.Parallel()
	s, err := Open(t.Context(), releasedResults(t, [][]any{
		{1, "friendly", 3, 10, "reavers", 2, 11, "Friendlies"},
		{1, "league", 1, 10, "Reavers", 4, 12, ""}, // erased
		{1, "league", 2, 0, "", 4, 13, ""},
		{2, "league", 2, 20, "Gougers", 1, 21, "REA VERS"},
	}))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	err = s.Read(t.Context(), func(tx *Tx) error {
		reavers, err := tx.TeamNamed("s", "REAVERS", 0)
		results, _ := tx.TeamResults("s", reavers, 2)
		entries, _ := tx.Entries("s", reavers.ID)
		if reavers.Name != "Reavers" || reavers.Coach != 1 || len(results) != 1 || results[0].Teams.Away.Name != "REA VERS" || len(entries) != 1 {
			t.Errorf("got %+v, with results %+v and entries %+v", reavers, results, entries)
		}
		if teams, _ := tx.Teams("s", 0); len(teams) != 2 {
			t.Errorf("a friendly holds no name, and an erased one is not listed, but got %+v", teams)
		}
		first, _ := tx.Results("s", 1)
		ids := []roster.TeamID{first[1].Teams.Home.ID, first[1].Teams.Away.ID, first[2].Teams.Home.ID, first[2].Teams.Away.ID}
		if ids[0] != reavers.ID || ids[2] != 0 || len(slices.Compact(slices.Sorted(slices.Values(ids)))) != 4 {
			t.Errorf("the closed season's sides are now %v", ids)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestFindingANameReadsFewOthers(t *testing.T) {
	t.Parallel()
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var plan string
	err = s.Read(t.Context(), func(tx *Tx) error { plan = queryPlan(t, tx, findNameQuery, "s", 7, "Reavers"); return nil })
	if err != nil || !strings.Contains(plan, "size=? AND <expr>=?") {
		t.Errorf("the search is %q, %v", plan, err)
	}
}
