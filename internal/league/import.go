package league

import (
	"cmp"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league/pairing"
	"dugout/internal/phrase"
	"dugout/internal/roster"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// A File is a season as a spreadsheet has it. Its teams are numbered from 1, in the order of Teams.
type File struct {
	Teams       []FileTeam
	Results     []FileResult
	Fixtures    []FileFixture // by round; none unless the file has a schedule
	Adjustments []Adjustment
	Unread      []string // the headings of columns that were left out
	Unscored    int      // rows that were left out: friendlies, and those with neither a score nor a round
}

// A FileTeam is a team that a file names.
type FileTeam struct {
	Name, Division string
	Coach          chat.User // as far as the file says
	Withdrawn      Withdrawal
}

// A FileResult is a result, and where a file has it.
type FileResult struct {
	Result
	Round int // 0 if not given
	Where *phrase.Message
}

// A FileFixture is a row of a file's schedule. One with no teams stands for its round.
type FileFixture struct {
	Round    int
	Division string
	Format   Format
	Deadline int64 // 0 if not given
	Teams    event.BySide[roster.TeamID]
	Where    *phrase.Message
}

// An Import is what a file needs from the league that takes it in.
type Import struct {
	File
	Entrants []Entrant // one for each of its teams
	By       event.Coach
	Result   Result   // what its results have in common, with the first one's number
	Schedule Schedule // the prizes and the channel of its rounds, and the time now
}

// Imported is what a file has added to a season.
type Imported struct {
	Entered          []Entrant
	Results          History
	Rounds, Adjusted int
	Repeated         int // results that the season had already
}

// Import adds all that a file has and the season lacks, so importing it twice changes nothing.
// A season that has a schedule keeps it, and each new result must then fill a fixture.
func (r *Record) Import(in Import) (done Imported, err error) {
	scheduled := len(r.Rounds) > 0
	if done.Entered, err = r.importTeams(in); err != nil {
		return done, err
	}
	if !scheduled {
		if err := r.importRounds(in); err != nil {
			return done, err
		}
		done.Rounds = len(r.Rounds)
		r.fillFromResults()
	}
	done.Adjusted = r.importAdjustments(in)
	return done, r.importResults(in, scheduled, &done)
}

func (in Import) entrant(number roster.TeamID) Entrant {
	if number == 0 {
		return Entrant{}
	}
	return in.Entrants[number-1]
}

// importTeams leaves where they are the teams that have entered. Among several divisions, one that names none enters none.
func (r *Record) importTeams(in Import) (entered []Entrant, err error) {
	divided := len(r.Contested()) > 1 || slices.ContainsFunc(in.Teams, func(t FileTeam) bool { return t.Division != "" })
	for i, t := range in.Teams {
		team := in.Entrants[i]
		if e := r.Entry(team.Team); team.Team == 0 || e != nil && !e.Asked || divided && t.Division == "" {
			continue
		}
		if _, err := r.Enter(team, t.Division, in.By, false); err != nil {
			return nil, err
		}
		r.Entry(team.Team).Withdrawn, entered = t.Withdrawn, append(entered, team)
	}
	return entered, nil
}

func (r *Record) importAdjustments(in Import) (added int) {
	had := slices.Clone(r.Adjustments)
	for _, a := range in.Adjustments {
		a.Number, a.Entrant, a.By = len(r.Adjustments)+1, in.entrant(a.Team), in.By
		if i := slices.IndexFunc(had, func(old Adjustment) bool { return old.Team == a.Team && old.Points == a.Points }); i >= 0 {
			had = slices.Delete(had, i, i+1)
		} else if a.Team != 0 {
			r.Adjustments, added = append(r.Adjustments, a), added+1
		}
	}
	return added
}

// A scoreline is the same for two reports of one match, whichever has which team at home.
type scoreline struct {
	teams [2]Entrant
	score Tally
}

func scorelineOf(r Result) scoreline {
	key := func(t Team) Entrant {
		if t.ID != 0 {
			return Entrant{Team: t.ID}
		}
		return Entrant{Coach: t.Coach}
	}
	home, away := key(r.Teams.Home), key(r.Teams.Away)
	if cmp.Or(cmp.Compare(home.Team, away.Team), cmp.Compare(home.Coach, away.Coach)) > 0 {
		return scoreline{[2]Entrant{away, home}, r.Score().from(event.Away)}
	}
	return scoreline{[2]Entrant{home, away}, r.Score()}
}

func (r *Record) importResults(in Import, scheduled bool, done *Imported) error {
	had := map[scoreline]int{}
	for _, old := range r.Identified() {
		had[scorelineOf(old)]++
	}
	for _, row := range in.Results {
		result := in.complete(row.Result, len(done.Results))
		key := scorelineOf(result)
		if result.Terms.ConcededScore = in.award(result); had[key] == 0 {
			key = scorelineOf(result)
		}
		if had[key] > 0 {
			had[key]--
			done.Repeated++
			continue
		}
		if result.Stage.IsPlayoff() {
			r.advanceBrackets(in.Schedule.Start)
		}
		switch f := r.between(result, row.Round); {
		case f != nil && f.Playing != 0:
			return ErrRunning(f.Playing)
		case f != nil:
			result.Stage = r.Round(f.RoundID).Stage(*f)
			f.Fill(result)
		case scheduled:
			return text.Errorf("%s: those teams have no open fixture. To change a result that Dugout has, use `/league amend`.", row.Where)
		}
		if result.NeedsShootout() != (result.Shootout != "") {
			return text.Errorf("%s: a level play-off, and no other match, needs `home` or `away` in a `Shoot-out` column.", row.Where)
		}
		r.Results, done.Results = append(r.Results, result), append(done.Results, result)
	}
	return nil
}

// award is how to score a file's concession. A score by which the conceder loses has been awarded already.
func (in Import) award(r Result) tables.ConcededScore {
	if r.Conceder != "" && r.Played().from(r.Conceder).difference() >= 0 {
		return in.Result.Terms.ConcededScore
	}
	return ""
}

// complete fills in what a file does not say of its nth new result, and leaves its score as written.
func (in Import) complete(row Result, n int) Result {
	r := in.Result
	r.Match, r.Terms.ConcededScore = r.Match+n, ""
	r.Stage, r.Teams, r.Conceder, r.Shootout, r.Unplayed = row.Stage, row.Teams, row.Conceder, row.Shootout, row.Unplayed
	for _, side := range event.Sides() {
		t := r.Teams.Of(side)
		e := in.entrant(t.ID)
		t.ID, t.Name, t.Coach, t.NamedBy = e.Team, e.Name, e.Coach, e.Coach
	}
	return r
}

// between points to a fixture that a result's teams have yet to play: that of a round if there is one, or else the first.
func (p Plan) between(r Result, round int) (found *Fixture) {
	for i, f := range p.Fixtures {
		if !f.Decided() && f.SideOf(r.Teams.Home.ID) != "" && f.SideOf(r.Teams.Away.ID) != "" &&
			r.Stage.IsPlayoff() == p.Round(f.RoundID).Format.Eliminates() && (found == nil || f.Round == round) {
			found = &p.Fixtures[i]
		}
	}
	return found
}

func (p *Plan) advanceBrackets(now int64) {
	for i, round := range p.Rounds {
		if round.Format.Eliminates() && p.Round(round.plus(-1)).Format == round.Format && p.sendThrough(round, p.Teams()) {
			p.Rounds[i].draw(now)
		}
	}
}

// importRounds takes only the first round of a knock-out from the file, since the rest follow from its results.
func (p *Plan) importRounds(in Import) error {
	if len(in.Fixtures) > maxFixtures {
		return text.Errorf("A season has at most %d fixtures.", maxFixtures)
	}
	rounds, teams := map[RoundID][]FileFixture{}, p.Teams()
	var order []RoundID
	for _, f := range in.Fixtures {
		f.Teams.Home, f.Teams.Away = in.entrant(f.Teams.Home).Team, in.entrant(f.Teams.Away).Team
		id, err := p.roundOf(f, teams)
		if err != nil {
			return text.Errorf("%s: %s", f.Where, err)
		}
		if rounds[id] = append(rounds[id], f); len(rounds[id]) == 1 {
			order = append(order, id)
		}
	}
	for _, id := range order {
		rows, s := rounds[id], in.Schedule
		s.Format, s.Division = rows[0].Format, id.Division
		first, length := p.Round(id).Round == 0, 1
		for next := rounds[id.plus(1)]; first && len(next) > 0 && next[0].Format == s.Format; next = rounds[id.plus(length)] {
			length++
		}
		if first {
			p.addRounds(s, id.Round, length)
		}
		if err := p.importRound(id, rows, first); err != nil {
			return text.Errorf("%s: %s", rows[0].Where, err)
		}
	}
	return nil
}

func (p Plan) roundOf(f FileFixture, teams Teams) (id RoundID, err error) {
	id.Round = f.Round
	if id.Division, err = p.FindDivision(f.Division); id.Division == 0 && f.Format != Playoffs && len(p.Divisions) > 0 {
		id.Division = cmp.Or(teams[f.Teams.Home].Division, p.Divisions[0].Number)
	}
	for _, team := range []roster.TeamID{f.Teams.Home, f.Teams.Away} {
		if team != 0 && teams[team].Team == 0 {
			return id, text.Errorf("A team of that fixture is in no division. Give it one in a `Division` column.")
		}
	}
	return id, err
}

func (p *Plan) importRound(id RoundID, rows []FileFixture, first bool) error {
	i, _ := slices.BinarySearchFunc(p.Rounds, id, Round.compare)
	round, seen := &p.Rounds[i], map[roster.TeamID]bool{}
	round.Deadline = slices.MinFunc(rows, func(a, b FileFixture) int { return cmp.Compare(a.Deadline, b.Deadline) }).Deadline
	if before := p.Round(id.plus(-1)); before.Round != 0 && before.Deadline < round.Deadline {
		round.Days = int(min((round.Deadline-before.Deadline+Day-1)/Day, 365))
	}
	round.Opens = round.Deadline - int64(round.Days)*Day
	switch eliminates := round.Format.Eliminates(); {
	case eliminates && !first, len(rows) == 1 && rows[0].Teams.Home == 0 && !first:
		return nil
	case eliminates && (round.Left > 9 || len(rows) != 1<<round.Left):
		return text.Errorf("That knock-out does not have the right number of fixtures for its rounds.")
	}
	round.Drawn = true
	for slot, row := range rows {
		for _, team := range []roster.TeamID{row.Teams.Home, row.Teams.Away} {
			if seen[team] && team != 0 {
				return text.Errorf("“%s” has two fixtures in round %d.", p.Entry(team).Name, id.Round)
			}
			seen[team] = true
		}
		f := Fixture{FixtureID: FixtureID{id, slot}, Teams: row.Teams}
		if row.Deadline > round.Deadline {
			f.Extended = row.Deadline
		}
		p.put(f)
	}
	if round.Format.Eliminates() {
		p.seedAsDrawn(rows)
	}
	return nil
}

// seedAsDrawn gives each team of a first round the seed that would have put it there.
func (p Plan) seedAsDrawn(rows []FileFixture) {
	for slot, pair := range pairing.Bracket(2 * len(rows)) {
		for team, seed := range map[roster.TeamID]int{rows[slot].Teams.Home: pair.Home, rows[slot].Teams.Away: pair.Away} {
			if e := p.Entry(team); e != nil {
				e.Seed = seed + 1
			}
		}
	}
}
