package store

import (
	"slices"
)

// searchPlans erases the divisions' names and the reasons for points that the subject gave.
// From any other reason it takes only their names.
func (t *traces) searchPlans(tx *Tx) error {
	seasons, err := tx.Seasons(t.server)
	if err != nil {
		return err
	}
	for _, s := range seasons {
		plan, err := tx.Plan(t.server, s.Number)
		if err != nil {
			return err
		}
		erase := func(table, column string, number int, was, kept string) {
			if kept != was {
				t.seasons[s.Number] = true
				t.edit(`UPDATE `+table+` SET `+column+` = ? WHERE server = ? AND season = ? AND number = ?`, kept, t.server, s.Number, number)
			}
		}
		for _, d := range plan.Divisions {
			if t.subject.Is(d.NamedBy) || t.subject.IsNamedIn(d.Name, 0) {
				erase("divisions", "name", d.Number, d.Name, "")
			}
		}
		for _, a := range plan.Adjustments {
			kept := t.subject.Redact(a.Reason)
			if t.subject.Is(a.By) || t.subject.Is(a.Coach) {
				kept = ""
			}
			erase("adjustments", "reason", a.Number, a.Reason, kept)
		}
		if slices.ContainsFunc(plan.Coaches(), t.subject.Is) {
			t.seasons[s.Number] = true
		}
	}
	return nil
}

// findNotices lists the edits that bring up to date the notices which may name the subject.
func (t *traces) findNotices(tx *Tx) error {
	t.edits = nil
	posts, err := tx.PostedNotices(t.server)
	for _, p := range posts {
		if t.seasons[p.Notice.Season] {
			t.edits = append(t.edits, func(tx *Tx) error { return tx.RequeuePost(p) })
		}
	}
	return err
}
