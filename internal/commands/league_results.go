package commands

import (
	"cmp"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/rules"
)

func leagueResultCommands() []*command {
	coach := func(name, summary string) chat.Option {
		return chat.Option{Name: name, Summary: summary, Kind: chat.UserRef, Required: true}
	}
	which, why := required(matchNumberOption("The match's number")), required(typed("reason", "Why, for all to see", maxLabel))
	home, away := integer("home_score", "The home team's touchdowns, as played", 0, 99), integer("away_score", "The away team's touchdowns, as played", 0, 99)
	details := []chat.Option{
		teamNameOption("home_name", "The home team's name"), teamNameOption("away_name", "The away team's name"),
		integer("home_casualties", "Casualties that earned the home team SPP", 0, 99),
		integer("away_casualties", "Casualties that earned the away team SPP", 0, 99),
		oneOf("conceded", "Which team conceded; the rules then award the score", event.Home, event.Away, "nobody"), stageOption(),
		sideOption("shootout", "Which team won the shoot-out of a level play-off"),
	}
	return []*command{{
		Command: chat.Command{
			Path: "league record", Summary: "Add a match that was played in person",
			Options: append([]chat.Option{coach("home", "The home coach"), coach("away", "The away coach"), required(home), required(away)}, details...),
			Example: "/league record home:@Ann away:@Bob home_score:2 away_score:1",
		},
		run: withAmendment(requestAmendment), suggest: map[string]suggester{"home_name": suggestTeams("home"), "away_name": suggestTeams("away")},
	}, {
		Command: chat.Command{
			Path: "league amend", Summary: "Correct a result: as a commissioner, or with the other coach's consent",
			Options: append(append([]chat.Option{which, why, home, away}, details...), boolean("restore", "Make a void match count again")),
			Example: "/league amend match:3 reason:A touchdown was missed home_score:2",
		},
		run: withAmendment(requestAmendment), suggest: map[string]suggester{"home_name": suggestTeams(""), "away_name": suggestTeams("")},
	}, {
		Command: chat.Command{
			Path: "league void", Summary: "Strike a result: as a commissioner, or with the other coach's consent",
			Options: []chat.Option{which, why}, Example: "/league void match:3 reason:Played twice by mistake",
		},
		run: withAmendment(requestAmendment),
	}, {
		Command: chat.Command{Path: "league confirm", Summary: "Confirm what a coach has asked about a result", Hidden: true},
		run:     withAmendment(confirmAmendment),
	}}
}

func stageOption() chat.Option {
	return oneOf("stage", "What the match counts for", event.League, event.Friendly, event.Playoff, event.SemiFinal, event.Final)
}

// An amendment is a requested change to the league's results: a new one, or a correction.
type amendment struct {
	was, now league.Result // was has no Match if the result is new
	change   league.Change
}

// readAmendment makes an amendment from a command and its options as the log has them,
// with coaches as their numbers.
func readAmendment(a *engine.Action, command string, args chat.Args, asker event.Coach) (m amendment, err error) {
	if command == "league record" {
		m.now = league.Result{Stage: event.League, Host: event.Home, Terms: league.TermsOf(a.Play.Book.Ruleset), Confirmed: true, Recorded: true}
		m.now.Teams.Home.Coach, m.now.Teams.Away.Coach = event.Coach(args.Int("home")), event.Coach(args.Int("away"))
	} else {
		if m.was, err = resultToChange(a, args.Int("match")); err != nil {
			return m, err
		}
		m.now = m.was
		m.now.Void = command == "league void" || m.was.Void && !args.Bool("restore")
		if args.Has("conceded") && m.now.Terms.ConcededScore == "" { // it was saved before results kept this
			m.now.Terms.ConcededScore = a.Play.Book.Variants.ConcededScore
		}
	}
	revise(&m.now, args, asker)
	m.change = league.Change{Coach: asker, What: league.Difference(m.was, m.now), Reason: args["reason"]}
	return m, nil
}

// resultToChange finds a result. One from a closed season counts as ruled on.
func resultToChange(a *engine.Action, number int) (league.Result, error) {
	r, err := a.Tx.Result(a.Server, number)
	if err != nil {
		return r, err
	}
	season, err := a.Tx.Season(a.Server)
	r.Ruled = r.Ruled || r.Season < season.Number
	return r, err
}

// revise puts in a result whichever of its options were given.
func revise(r *league.Result, args chat.Args, asker event.Coach) {
	for _, side := range event.Sides() {
		t, option := r.Teams.Of(side), string(side)+"_"
		t.Touchdowns, t.Casualties = args.IntOr(option+"score", t.Touchdowns), args.IntOr(option+"casualties", t.Casualties)
		if name := args[option+"name"]; name != "" && name != t.Name {
			t.Name, t.NamedBy = name, asker
		}
	}
	r.Stage = cmp.Or(event.Stage(args["stage"]), r.Stage)
	if r.Conceder = cmp.Or(event.Side(args["conceded"]), r.Conceder); r.Conceder.Other() == "" {
		r.Conceder = ""
	}
	if !r.NeedsShootout() {
		r.Shootout = ""
	}
	r.Shootout = cmp.Or(event.Side(args["shootout"]), r.Shootout)
}

// check refuses an amendment that is not the viewer's to ask for, or that makes no sense.
// asked is the match that it would change, or 0.
func (m amendment) check(a *engine.Action, asked int) error {
	home, away, v := m.now.Teams.Home, m.now.Teams.Away, leagueViewer(a)
	switch isNew := asked == 0; {
	case !isNew && m.was.Match == 0:
		return rules.Refuse("No match %d has finished here. `/league matches` lists those that have.", asked)
	case !v.Commissioner && m.now.SideOf(v.Coach) == "":
		return rules.Refuse("That is for the match's two coaches and the commissioners.")
	case home.Coach == away.Coach:
		return rules.Refuse("`home` and `away` must be two different coaches.")
	case home.Name != "" && league.KeyOf(home.Name) == league.KeyOf(away.Name):
		return rules.Refuse("The two teams need different names, and “%s” is taken.", home.Name)
	case !isNew:
		if err := m.checkChange(v); err != nil {
			return err
		}
	}
	return cmp.Or(m.checkWinner(), m.checkOwners(a))
}

// checkWinner refuses to make a play-off a draw. One that was saved as a draw may stay so.
func (m amendment) checkWinner() error {
	switch r := m.now; {
	case r.Shootout != "" && !r.NeedsShootout():
		return rules.Refuse("Only a play-off that ended level has a shoot-out. Leave out `shootout`, or check the score and `stage`.")
	case r.NeedsShootout() && r.Shootout == "" && !m.was.NeedsShootout():
		return rules.Refuse("A play-off needs a winner, and %s is level. Say who won the shoot-out: `shootout:home` or `shootout:away`.", r.Score())
	}
	return nil
}

// checkOwners checks the names that are new, or that start to count. The rest stand
// even if their teams have been moved since.
func (m amendment) checkOwners(a *engine.Action) (err error) {
	for _, side := range event.Sides() {
		renamed := league.KeyOf(m.was.Teams.Of(side).Name) != league.KeyOf(m.now.Teams.Of(side).Name)
		if err == nil && (renamed || m.now.Counts() && !m.was.Counts()) {
			err = checkOwner(a, m.now, side)
		}
	}
	return err
}

func (m amendment) checkChange(v league.Viewer) error {
	switch r := m.was; {
	case !r.Confirmed:
		return rules.Refuse("Match %d was abandoned or had an empty seat, so it has no result to change. `/league record` adds one.", r.Match)
	case r.Void && m.now.Void:
		return rules.Refuse("Match %d is void already. To make it count again, use `/league amend` with `restore:true`.", r.Match)
	case m.change.What == "":
		return rules.Refuse("That would leave match %d as it is. Add what should change, such as `home_score:2`.", r.Match)
	case r.Ruled && !v.Officiates(r) && !v.InDoubt(r):
		return rules.Refuse("A commissioner has ruled on match %d or closed its season, so only one who did not play can change it.", r.Match)
	}
	return nil
}
