package commands

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/render"
	"dugout/internal/report"
	"dugout/internal/text"
)

const (
	fixturesPerPage = 20
	maxRound        = 1000
	startPath       = "league start"
)

func leagueFixtureCommands() []*command {
	days, start := integer("days", "Days for each round; 7 unless given", 1, 365), chat.Option{Name: "start", Summary: "When the first round opens, in UTC: 2027-03-01 19:00; now unless given", Max: maxName}
	division, divisions := divisionOption("Only this division"), map[string]suggester{"division": suggestDivisions}
	return []*command{{
		Command: chat.Command{
			Path: "league schedule", Summary: "Draw the season's fixtures, after a preview", Access: chat.Commissioners,
			Options: []chat.Option{
				required(oneOf("format", "Who plays whom", league.RoundRobin, league.DoubleRoundRobin, league.Swiss, league.Knockout)),
				integer("rounds", "How many; as the format needs unless given", 1, maxRound), days, start, division,
			},
			Example: "/league schedule format:round-robin days:14",
		},
		run: drawFixtures, suggest: divisions, pressed: []string{confirmArg},
	}, {
		Command: chat.Command{
			Path: "league playoffs", Summary: "Freeze the tables and seed a bracket, after a preview", Access: chat.Commissioners,
			Options: []chat.Option{required(integer("teams", "How many qualify, in all", 2, 256)), integer("days", "Days for each round; as before unless given", 1, 365), start, division},
			Example: "/league playoffs teams:4",
		},
		run: drawFixtures, suggest: divisions, pressed: []string{confirmArg},
	}, {
		Command: chat.Command{
			Path: "league fixtures", Summary: "Show who plays whom, and by when",
			Options: []chat.Option{
				integer("round", "Only this round", 1, maxRound), division, teamNameOption("team", "Only this team's"),
				boolean("csv", "Attach them as a spreadsheet"), seasonOption(), pageOption(),
			},
			Example: "/league fixtures round:3",
		},
		run: listFixtures, suggest: map[string]suggester{"division": suggestDivisions, "team": suggestTeams(""), "season": suggestSeasons},
	}, {
		Command: chat.Command{Path: startPath, Summary: "Start your fixture in a thread", Hidden: true},
		run:     startFixture, pressed: []string{"season", "division", "round"},
	}}
}

func drawFixtures(c *call) (chat.Reply, error) {
	if c.Args.Has(confirmArg) {
		_, err := c.ConfirmDraw(c.Args[confirmArg])
		return c.announced(err)
	}
	s := league.Schedule{Format: league.Format(c.Args["format"]), Rounds: c.Args.Int("rounds"), Teams: c.Args.Int("teams"), Days: c.Args.Int("days")}
	confirm := chat.Args{"format": c.Args["format"]}
	if s.Format == "" {
		s.Format, confirm = league.Playoffs, chat.Args{"teams": c.Args["teams"]}
	}
	d, err := c.PreviewDraw(s, c.Args["division"], c.Args["start"])
	if err != nil {
		return chat.Reply{}, err
	}
	w := c.ownWords()
	reply := c.preview(w.OfSeason(d.Record, d.Coaches).Preview(d.Draw, d.Now), with(confirm, confirmArg, d.Terms), chat.Good)
	return reply, nil
}

// preview is a private card, with a Confirm that repeats the call with some arguments.
func (c *call) preview(card *chat.Card, args chat.Args, tone chat.Tone) chat.Reply {
	w, reply := c.ownWords(), private()
	reply.Card, reply.Footer = card, w.Format("Nothing changes until you confirm.")
	reply.Rows = [][]chat.Button{{{Label: w.Sprintf("Confirm"), Tone: tone, Action: chat.Action{Command: c.Command, Args: args, Press: chat.Once}}}}
	return reply
}

func listFixtures(c *call) (chat.Reply, error) {
	filter := app.FixtureFilter{Season: c.Args["season"], Division: c.Args["division"], Team: c.Args["team"], Round: c.Args.Int("round")}
	f, err := c.Fixtures(&filter)
	if err != nil {
		return chat.Reply{}, err
	}
	csv, open := c.Args.Bool("csv"), slices.IndexFunc(f.Listed, f.IsOpen)
	if !c.Args.Has("page") {
		c.Args["page"] = strconv.Itoa(max(open, 0)/fixturesPerPage + 1)
	}
	c.Args["season"], c.Args["division"], c.Args["team"] = strconv.Itoa(f.Season.Number), filter.Division, filter.Team // for the buttons that turn the page
	maps.DeleteFunc(c.Args, func(name, value string) bool { return value == "" || name == "csv" })
	page, reply := paged(c, f.Listed, fixturesPerPage)
	w := c.words()
	season := w.OfSeason(f.Record, f.Coaches)
	reply.Private, reply.Card = false, season.List(page, f.Now)
	if open >= 0 {
		reply.Rows = inRows(append(slices.Concat(reply.Rows...), startButton(w, f.Season.Number, league.RoundID{Round: filter.Round})))
	}
	if csv {
		reply.Files = []chat.File{{Name: fmt.Sprintf("season-%d-fixtures.csv", f.Season.Number), Data: report.Fixtures(f.Plan, f.Listed, f.Coaches)}}
	}
	if i := slices.IndexFunc(page, func(on league.Fixture) bool { return f.Round(on.RoundID).Format.Eliminates() }); i >= 0 {
		c.bot.addBrackets(c.Context, &reply.Message, season, page[i].Division)
	}
	return reply, nil
}

// startButton starts the fixture of whoever presses it. The round and its division may be 0, for any.
func startButton(w render.Words, season int, round league.RoundID) chat.Button {
	args := chat.Args{"season": strconv.Itoa(season), "division": strconv.Itoa(round.Division), "round": strconv.Itoa(round.Round)}
	return chat.Button{Label: w.Sprintf("Start"), Tone: chat.Primary, Action: chat.Action{Command: startPath, Args: args, Press: chat.Repeatable}}
}

func startFixture(c *call) (chat.Reply, error) {
	w := c.words()
	title := func(r league.Round, names event.BySide[string]) string {
		return w.Sprintf("%s · %s v %s", w.RoundName(r), names.Home, names.Away)
	}
	k, err := c.StartFixture(c.Args.Int("season"), league.RoundID{Division: c.Args.Int("division"), Round: c.Args.Int("round")}, title)
	reply, err := c.panel(k.Seats, err)
	if err != nil {
		return reply, err
	}
	if k.Thread == "" {
		reply.Lines = append([]text.Message{w.Format("The match starts here, and not in a thread: %s.", k.NoThread)}, reply.Lines...)
		return reply, nil
	}
	home, away := c.words().Person(k.Seats.Home.ID, k.Seats.Home.Name), c.words().Person(k.Seats.Away.ID, k.Seats.Away.Name)
	lines := []text.Message{w.Format("%s v %s: match %d is in %s.", home, away, c.Result.Match.Number, text.Channel(string(k.Thread)))}
	if !c.postReply(reply) {
		lines = append(lines, w.Format("Type `/match status` there for its buttons."))
	}
	return chat.Reply{Message: chat.Message{Lines: lines}}, nil
}

// postReply posts what would have been the reply to the channel that the call has moved to.
// It reports whether that arrived.
func (c *call) postReply(reply chat.Reply) bool {
	c.addNotices(&reply)
	_, err := c.Transport.Post(c.Context, c.Channel, strconv.FormatUint(uint64(c.ID), 10), reply.Message)
	if err != nil {
		c.Settle(c.Context, app.Lost)
		return false
	}
	c.Settle(c.Context, app.Published)
	c.Result = nil
	return true
}
