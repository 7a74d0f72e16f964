package app

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/league"
	"dugout/internal/store"
	"dugout/internal/team"
	"dugout/internal/text"
	"dugout/internal/upload"
	"dugout/internal/upload/grid"
	"dugout/internal/upload/rosterfile"
)

// maxImports is the most previews that are held at once, in all servers. They are only in
// memory, so that the names in a file that is never applied are never stored.
const maxImports = 200

// An importer has one preview at a time.
type importer struct {
	server chat.ServerID
	user   chat.UserID
}

func (c *Call) importer() importer { return importer{c.Server, c.User.ID} }

// ImportChoices are what a coach says of a file. Each that is given stands over what the file says.
type ImportChoices struct {
	Name, Race, Rules string
	// Positions answer the preview's unknown ones in turn, with a name on the list or a line of figures.
	Positions []string
}

// An Import is a preview: a team as a file would leave it.
type Import struct {
	TeamView
	rosterfile.Reading
	Before team.Team // with no ID if the team is new

	id      chat.InteractionID // that made it
	expires time.Time
	house   store.HouseVersion // the version of the house rules
	file    rosterfile.Team
	answers rosterfile.Answers
}

// Ready reports whether there is nothing left to ask.
func (i Import) Ready() bool { return i.Settled() && i.Team.Name != "" }

// An UnreadRoster is why a file is no roster.
type UnreadRoster struct{ error }

func (u UnreadRoster) Unwrap() error { return u.error }

// PreviewImport reads one of the request's files, or else pasted text. It changes nothing.
func (c *Call) PreviewImport(file, pasted string, choices ImportChoices) (_ Import, err error) {
	var from upload.File
	if file == "" {
		from.File = grid.Open("", []byte(pasted))
	} else if from, err = c.fetch(Upload{File: file}); err != nil {
		return Import{}, err
	}
	written, err := rosterfile.Read(from.File)
	if err != nil {
		return Import{}, UnreadRoster{err}
	}
	return c.preview(Import{file: written}, choices)
}

// OpenImport is the caller's preview, if the given interaction made it.
func (c *Call) OpenImport(id chat.InteractionID) (Import, error) {
	i, held := c.app.imports.Get(c.importer())
	_, err := c.Do(func(a *engine.Action) error {
		if !held || i.id != id || a.Now.After(i.expires) {
			return text.Errorf("That preview is closed: it was used or replaced, is over an hour old, or Dugout has restarted. `/team import` makes another.")
		}
		return nil
	})
	return i, err
}

// AnswerImport replaces a preview with one that takes in more of the coach's choices.
func (c *Call) AnswerImport(id chat.InteractionID, choices ImportChoices) (Import, error) {
	i, err := c.OpenImport(id)
	if err != nil {
		return i, err
	}
	answers := rosterfile.Answers{}
	maps.Copy(answers, i.answers)
	for n, position := range i.Unknown[:min(len(i.Unknown), len(choices.Positions))] {
		if answer := choices.Positions[n]; answer != "" {
			if err := rosterfile.CheckAnswer(answer, i.Race, i.Rules.Lists()); err != nil {
				return i, text.Errorf("Nothing has changed, because %s.", err)
			}
			answers[position] = answer
		}
	}
	i.answers = answers
	return c.preview(i, choices)
}

// preview reads the team between two transactions, so that no roll waits.
func (c *Call) preview(i Import, choices ImportChoices) (Import, error) {
	f := &i.file
	f.Name, f.Race, f.Rules = cmp.Or(choices.Name, f.Name), cmp.Or(choices.Race, f.Race), cmp.Or(choices.Rules, f.Rules)
	_, err := c.Do(func(a *engine.Action) (err error) {
		i.id, i.expires, i.house = a.ID, a.Now.Add(uploadWait), a.House.Version
		if i.Before, err = importee(a, f.Name); err != nil {
			return err
		}
		if i.TeamView, err = viewOf(a, i.Before); err == nil && f.Rules != "" {
			i.Rules, err = findRuleset(a, f.Rules)
		}
		return err
	})
	if err != nil {
		return i, err
	}
	defer c.Working()()
	i.Reading = f.Under(i.Rules, i.answers)
	if i.Team = i.Before.After(i.entry()); i.Team.Coach == 0 { // they have no number until they apply it
		i.Coaches = league.Coaches{0: c.User}
	}
	c.app.imports.Add(c.importer(), i)
	return i, nil
}

// importee is the team whose roster a file would replace, or a new one.
func importee(a *engine.Action, name string) (t team.Team, err error) {
	if name == "" {
		return team.Team{Coach: a.Caller.Number}, nil
	}
	if t, err = a.Tx.TeamNamed(a.Server, name, a.Caller.Number); err == nil && (!t.Claimed || !oversees(a, t)) {
		t, _, err = claimName(a, name, a.Caller.Number)
	}
	if err != nil {
		return t, err
	}
	return t, mayReplace(a, t)
}

func (i Import) entry() team.Entry {
	e := team.Import(i.Rules, i.Before, i.Roster)
	e.Counts = e.Counts.Plus(i.file.Counts.Only(team.OwnedCounts(i.Rules)), 1).Plus(team.Counts{team.RerollPrice: int(i.RerollCost / 1000)}, 1)
	for n, p := range e.Joins {
		if at := slices.IndexFunc(i.file.Players, func(line rosterfile.Player) bool { return line.Number == p.Number }); at >= 0 {
			e.Joins[n].Counts = i.file.Players[at].Counts.Only(team.PlayerCounts(i.Rules))
		}
	}
	return e
}

// ApplyImport gives a team the roster that was previewed, unless anything has changed since.
func (c *Call) ApplyImport(id chat.InteractionID) (TeamChange, error) {
	i, err := c.OpenImport(id)
	if err != nil {
		return TeamChange{}, err
	}
	made, err := c.changeTeam(func(a *engine.Action) (t team.Team, err error) {
		if _, err = a.Enrol(a.User); err != nil {
			return t, err
		}
		t, err = importee(a, i.file.Name)
		if err == nil && (!i.Ready() || t.ID != i.Before.ID || t.Entries != i.Before.Entries || a.House.Version != i.house) {
			err = text.Errorf("The team or the house rules have changed since that preview. `/team import` makes another.")
		}
		return t, err
	}, func(a *engine.Action, t team.Team) ([]team.Entry, error) {
		e := i.entry()
		if a.Play.Book.Ruleset = i.Rules; t.ID == 0 {
			e.Name, e.Coach = t.Name, t.Coach
		}
		return []team.Entry{e}, nil
	})
	if err == nil {
		c.app.imports.Remove(c.importer())
	}
	return made, err
}

// CancelImport drops a preview.
func (c *Call) CancelImport(id chat.InteractionID) error {
	_, err := c.OpenImport(id)
	if err == nil {
		c.app.imports.Remove(c.importer())
	}
	return err
}

// Roster is like [Call.Team], and refuses a team that has none.
func (c *Call) Roster(name string) (TeamView, error) {
	view, err := c.Team(name)
	return view, cmp.Or(err, needRoster(view.Team))
}
