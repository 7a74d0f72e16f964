// Package seasonfile reads a season from a spreadsheet: Dugout's own workbook, or any
// sheets of teams and of matches that have headings. It refuses whatever is in doubt.
package seasonfile

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/phrase"
	"dugout/internal/report"
	"dugout/internal/roster"
	"dugout/internal/text"
	"dugout/internal/upload/grid"
)

// The most that a file may hold.
const (
	maxName, maxReason   = 60, 200
	maxTeams, maxResults = 1024, 2000
)

type sheet struct {
	grid.Grid // below the headings
	columns
}

type reader struct {
	league.File
	sheet
	row     grid.Row
	err     error                           // the first
	numbers map[match.TeamKey]roster.TeamID // of the teams so far
	listed  bool                            // they are all that there are
	sheetOf map[event.BySide[league.Team]]string
	own     bool // the file is Dugout's workbook
	latest  int  // the last round with a result
}

// Read returns what a file says. Rounds with no deadline get a week each, from now.
func Read(file grid.File, now int64) (league.File, error) {
	grids, err := file.Grids()
	r := reader{err: err, numbers: map[match.TeamKey]roster.TeamID{}, sheetOf: map[event.BySide[league.Team]]string{}}
	if p, ok := errors.AsType[grid.Problem](err); ok && p.Line > 0 {
		r.row.Line, r.err = p.Line, nil
		r.rejectf("%s.", p)
	} else if err != nil {
		r.err = text.Errorf("Nothing has changed, because %s.", err)
	}
	sheets := r.findHeadings(grids)
	r.readAll(sheets, false, r.readTeam)
	r.listed = len(r.Teams) > 0
	r.readAll(sheets, true, r.readMatch)
	if r.err == nil && len(r.Teams) == 0 {
		r.err = text.Errorf("No teams or results were found. A sheet needs a row of headings: `Team, Coach, Division`, or `Home, Away, Home score, Away score`.")
	}
	if !slices.ContainsFunc(r.Fixtures, func(f league.FileFixture) bool { return f.Format != "" }) {
		r.Fixtures = nil
	}
	slices.SortStableFunc(r.Fixtures, func(a, b league.FileFixture) int { return a.Round - b.Round })
	for i, f := range r.Fixtures {
		weeks := 1 + max(f.Round-max(r.latest, r.Fixtures[0].Round), 0)
		r.Fixtures[i].Format, r.Fixtures[i].Deadline = cmp.Or(f.Format, league.RoundRobin), cmp.Or(f.Deadline, now+int64(7*weeks)*league.Day)
	}
	return r.File, r.err
}

// findHeadings takes for a sheet's headings whichever of its first rows has most.
func (r *reader) findHeadings(grids []grid.Grid) (sheets []sheet) {
	for _, r.Grid = range grids {
		if r.Err != nil {
			r.rejectf("%s.", r.Err)
		} else if len(r.Hidden) > 0 {
			r.row.Line = r.Hidden[0].Line
			r.rejectf("A row or a column is hidden. Unhide it, or delete it.")
		}
		best, unread := sheet{Grid: r.Grid}, []string{r.Name}
		for i, row := range r.Rows[:min(len(r.Rows), 20)] {
			if found, rest := readHeadings(row); len(found) > len(best.columns) {
				best.columns, unread = found, rest
				best.Rows = slices.DeleteFunc(slices.Clone(r.Rows[i+1:]), func(again grid.Row) bool { return slices.Equal(again.Cells, row.Cells) })
			}
		}
		if r.Unread = append(r.Unread, unread...); best.columns != nil {
			sheets, r.own = append(sheets, best), r.own || best.has("format", "") && best.has("deadline", "")
		}
	}
	if r.own { // the rest of it follows from its results
		r.Unread = slices.DeleteFunc(r.Unread, func(name string) bool { return name != "Standings" && name != "Results" && name != "Amendments" })
	}
	return sheets
}

func (r *reader) readAll(sheets []sheet, ofMatches bool, read func()) {
	for _, r.sheet = range sheets {
		for _, r.row = range r.Rows {
			if r.err == nil && r.ofMatches() == ofMatches {
				read()
			}
		}
	}
}

func (r *reader) where() *phrase.Message {
	if r.Name == "" {
		return phrase.New("Line %d", r.row.Line)
	}
	return phrase.New("Sheet “%s”, row %d", r.Name, max(r.row.Line, 1))
}

func (r *reader) rejectf(format text.Phrase, args ...any) {
	if r.err == nil {
		r.err = text.Errorf("%s: %s", r.where(), text.Errorf(format, args...))
	}
}

func (r *reader) cell(kind string, side event.Side) string {
	if !r.has(kind, side) {
		return ""
	}
	return chat.Clean(report.Unguarded(r.row.Cell(r.columns[column{kind, side}])))
}

func (r *reader) words(kind string, side event.Side, most int) string {
	words := r.cell(kind, side)
	if utf8.RuneCountInString(words) > most {
		r.rejectf("“%.20s…” is over %d characters.", words, most)
	}
	return words
}

func (r *reader) number(cell string, least, most int) int {
	n, err := strconv.Atoi(wholeNumber.ReplaceAllString(strings.ReplaceAll(width.Narrow.String(cmp.Or(cell, "0")), "−", "-"), "$1"))
	if err != nil || n < least || n > most {
		r.rejectf("“%.20s” is not a whole number from %d to %d.", cell, least, most)
	}
	return n
}

// choice reads a cell that is empty, or one of some words.
func choice[T ~string](r *reader, cell string, words ...T) T {
	plain := strings.NewReplacer("-", "", " ", "").Replace
	var known text.AnyOf
	for _, word := range words {
		if known = append(known, string(word)); strings.TrimSuffix(plain(strings.ToLower(cell)), "s") == strings.TrimSuffix(plain(string(word)), "s") {
			return word
		}
	}
	if !isBlank.MatchString(cell) {
		r.rejectf("“%.20s” should be %s, or empty.", cell, known)
	}
	return ""
}

var (
	wholeNumber = regexp.MustCompile(`^([+-]?\d+)[.,]00?$`)
	scoreline   = regexp.MustCompile(`^(\d+) ?[-–—:] ?(\d+)$`)
	roundNumber = regexp.MustCompile(`^\pL+\.? ?(\d+)$`)
	isBlank     = regexp.MustCompile(`(?i)^([-–—?]*|vs?\.?|n/?a|no|tb[acd]|null|none|false)$`)
)

// team numbers the team of a side of the row, and notes what else the row says of it.
func (r *reader) team(side event.Side) roster.TeamID {
	name := r.words("team", side, maxName)
	key := match.KeyOf(name)
	switch {
	case isBlank.MatchString(name) || key == "bye":
		return 0
	case r.numbers[key] != 0:
	case r.listed:
		r.rejectf("“%s” is not in the file's list of teams. Check its spelling, or add it there.", name)
		return 0
	case key == "" || name[0] == '#':
		r.rejectf("A team's name needs a letter or a digit, and cannot start with #.")
		return 0
	default:
		r.Teams = append(r.Teams, league.FileTeam{Name: name})
		r.numbers[key] = roster.TeamID(len(r.Teams))
	}
	t, coach, division := &r.Teams[r.numbers[key]-1], r.words("coach", side, maxName), r.words("division", "", maxName)
	if side == "" && (differ(t.Coach.Name, coach) || differ(t.Division, division)) {
		r.rejectf("“%s” is there twice, with different coaches or divisions.", name)
	}
	if len(r.Teams) > maxTeams {
		r.rejectf("A season has at most %d teams.", maxTeams)
	}
	t.Coach.Name, t.Coach.ID, t.Division = cmp.Or(t.Coach.Name, coach), cmp.Or(t.Coach.ID, chat.UserID(r.cell("coachid", side))), cmp.Or(t.Division, division)
	return r.numbers[key]
}

func differ(a, b string) bool { return a != "" && b != "" && match.KeyOf(a) != match.KeyOf(b) }

func (r *reader) readTeam() {
	team := r.team("")
	if team == 0 {
		return
	}
	t := &r.Teams[team-1]
	t.Withdrawn = cmp.Or(t.Withdrawn, choice(r, r.cell("withdrawn", ""), league.KeepResults, league.VoidResults, league.ForfeitTheRest))
	if points := r.number(r.cell("adjustment", ""), -999, 999); points != 0 {
		r.Adjustments = append(r.Adjustments, league.Adjustment{Entrant: league.Entrant{Team: team}, Points: points, Reason: r.words("reason", "", maxReason)})
	}
}

// tally reads a figure for each side, from two columns or from one such as "2-1". It reports whether the row has it.
func (r *reader) tally(kind string) (league.Tally, bool) {
	home, away := r.cell(kind, event.Home), r.cell(kind, event.Away)
	if both := r.cell(kind, ""); !r.has(kind, event.Home) && !isBlank.MatchString(both) {
		parts := scoreline.FindStringSubmatch(both)
		if parts == nil {
			r.rejectf("“%.20s” is not a score such as `2-1`. Give each team a column of its own: `Home score, Away score`.", both)
			return league.Tally{}, false
		}
		home, away = parts[1], parts[2]
	}
	if isBlank.MatchString(home) && isBlank.MatchString(away) {
		return league.Tally{}, false
	}
	if kind == "score" && (home == "" || away == "") {
		r.rejectf("Only one team has a score.")
	}
	return league.Tally{For: r.number(home, 0, 99), Against: r.number(away, 0, 99)}, true
}

func (r *reader) readMatch() {
	if !r.row.Wide() { // a heading between rounds, or a note
		r.Unscored++
		return
	}
	f := league.FileFixture{Division: r.cell("division", ""), Teams: event.BySide[roster.TeamID]{Home: r.team(event.Home), Away: r.team(event.Away)}, Where: r.where()}
	f.Format = choice(r, r.cell("format", ""), league.RoundRobin, league.DoubleRoundRobin, league.Swiss, league.Knockout, league.Playoffs)
	round, stage := roundNumber.ReplaceAllString(r.cell("round", ""), "$1"), r.cell("stage", "")
	if strings.ContainsFunc(round, unicode.IsDigit) {
		f.Round = r.number(round, 1, 1000)
	} else {
		stage = cmp.Or(stage, round)
	}
	if f.Teams.Home == 0 {
		f.Teams.Home, f.Teams.Away = f.Teams.Away, 0
	}
	score, played := r.tally("score")
	switch paired := f.Teams.Away != 0; {
	case paired && f.Teams.Home == f.Teams.Away:
		r.rejectf("A team cannot play itself.")
	case f.Format != "" && r.own: // its results are on another sheet
	case played && !paired:
		r.rejectf("A score needs two teams.")
	case played:
		r.readResult(f, score, stage)
	case f.Round == 0:
		r.Unscored++
	case paired: // a fixture to come is what makes the file a schedule
		f.Format = cmp.Or(f.Format, league.RoundRobin)
	}
	if f.Round != 0 && (f.Format != "" || !r.own) {
		f.Deadline = r.deadline()
		r.Fixtures = append(r.Fixtures, f)
	}
}

func (r *reader) deadline() int64 {
	at, ok := league.ParseTime(r.cell("deadline", ""))
	if !ok {
		r.rejectf("A deadline must be a date such as `2027-03-01`, or a time in UTC such as `2027-03-01 19:00`.")
	}
	return at
}

func (r *reader) readResult(f league.FileFixture, score league.Tally, stage string) {
	casualties, _ := r.tally("casualties")
	result := league.Result{
		Stage:    cmp.Or(choice(r, stage, event.League, event.Friendly, event.Playoff, "quarter-final", event.SemiFinal, event.Final), event.League),
		Conceder: choice(r, r.cell("conceded", ""), event.Home, event.Away), Shootout: choice(r, r.cell("shootout", ""), event.Home, event.Away),
	}
	if result.Stage == "quarter-final" {
		result.Stage = event.Playoff
	}
	forfeited := choice(r, r.cell("forfeited", ""), event.Home, event.Away, "both")
	if result.Unplayed = forfeited != ""; forfeited == "both" {
		result.Conceder, score = "", league.Tally{}
	} else if result.Unplayed {
		result.Conceder = forfeited
	}
	result.Teams.Home, result.Teams.Away = league.Team{ID: f.Teams.Home, Touchdowns: score.For}, league.Team{ID: f.Teams.Away, Touchdowns: score.Against}
	if other, seen := r.sheetOf[result.Teams]; seen && other != r.Name {
		r.rejectf("That result is also in the sheet “%s”. Keep the results in one sheet.", other)
	}
	r.sheetOf[result.Teams], r.latest = r.Name, max(r.latest, f.Round)
	result.Teams.Home.Casualties, result.Teams.Away.Casualties = casualties.For, casualties.Against
	if result.Stage == event.Friendly {
		r.Unscored++
	} else if r.Results = append(r.Results, league.FileResult{Result: result, Round: f.Round, Where: f.Where}); len(r.Results) > maxResults {
		r.rejectf("A file may have %d results. Import the rest from another.", maxResults)
	}
}
