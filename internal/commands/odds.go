package commands

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/odds"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/text"
)

func oddsCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "odds", Summary: "Work out the exact chance of some plays, a foul or any dice, in private",
			Options: []chat.Option{
				{Name: "plays", Summary: "Such as 2+ 3+ with dodge 2db pow, or foul av9 +2, or 2d6>=9", Kind: chat.Word, Required: true},
				integer("rerolls", "Team re-rolls to hand; in a match, yours unless given", 0, odds.MaxRerolls),
				integer("loner", "The player's Loner number, usually 4", 2, 6),
				sideOption("side", "Whose plays they are; yours unless given"),
			},
			Example: "/odds plays:2+ 3+ 4+ rerolls:1",
		},
		run: askOdds,
	}, {
		Command: chat.Command{Path: "share odds", Summary: "Show everyone the odds that you asked for", Hidden: true},
		run:     shareOdds, pressed: []string{"asked", "rerolls", "loner", "side"},
	}}
}

// A question is what /odds was asked, with the match as it stood.
type question struct {
	plays     string
	rerolls   int
	situation odds.Situation
	heads     tables.Referee // the referee that a coin not yet flipped may bring
}

func readQuestion(a *engine.Action, plays string) question {
	if a.Match != nil { // a spectator may ask too, and nothing here changes the match
		a.Play.Enter(a.Match, a.Caller.Side)
	}
	side := cmp.Or(event.Side(a.Args["side"]), a.Caller.Side, a.Play.Match.Active, event.Home)
	rerolls, known := a.Play.Match.Team(side).RerollsLeft()
	if a.Play.CheckTeamReroll(side) != nil { // the turn's may be spent
		rerolls = 0
	} else if !known {
		rerolls = max(rerolls, 1)
	}
	q := question{plays: plays, rerolls: a.Args.IntOr("rerolls", min(rerolls, odds.MaxRerolls)), situation: a.Play.Situation(side)}
	q.situation.Loner = a.Args.Int("loner")
	if a.Play.Match.Coin == nil {
		q.heads = a.Play.Book.Variants.HeadsReferee
	}
	return q
}

// askOdds calculates between two transactions, since it may take milliseconds.
func askOdds(c *call) (chat.Reply, error) {
	var q question
	if _, err := c.do(func(a *engine.Action) error { q = readQuestion(a, a.Args["plays"]); return nil }); err != nil {
		return chat.Reply{}, err
	}
	m, err := q.answer()
	if err != nil {
		return chat.Reply{}, err
	}
	args := with(c.Args, "asked", strconv.FormatUint(uint64(c.ID), 10))
	delete(args, "plays")
	m.Rows = [][]chat.Button{{{Label: "Share", Action: chat.Action{Command: "share odds", Args: args, Press: chat.Repeatable}}}}
	_, err = c.do(func(a *engine.Action) error { return a.Tx.KeepQuestion(a.Server, a.Channel, a.ID, q.plays) })
	return chat.Reply{Message: m, Private: true}, err
}

func shareOdds(c *call) (chat.Reply, error) {
	var q question
	_, err := c.do(func(a *engine.Action) error {
		id, _ := strconv.ParseUint(a.Args["asked"], 10, 64) // one that cannot be read is not found
		plays, err := a.Tx.TakeQuestion(a.Channel, chat.InteractionID(id))
		if err == nil && plays == "" {
			return rules.Refuse("Those odds have been shared already, or are too old. Ask again with `/odds`.")
		}
		q = readQuestion(a, plays)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := q.answer()
	m.Lines = []text.Message{text.Format("%s shares the odds, as things stand now.", c.User.Name)}
	return chat.Reply{Message: m}, err
}

// answer also drops any label from the question, since that is its asker's own words.
func (q *question) answer() (chat.Message, error) {
	if odds.IsPlays(q.plays) {
		return q.answerPlays()
	}
	notation, err := dice.Parse(q.plays)
	if err != nil {
		return chat.Message{}, err
	}
	if len(notation.Parts) == 1 && notation.Parts[0].Tests != nil { // such as d6+1 4+
		q.plays = notation.String()
		return q.answerPlays()
	}
	if len(notation.Parts) != 1 || notation.Parts[0].Expr == nil {
		return chat.Message{}, rules.Refuse("Ask about one roll at a time, such as `/odds plays:2d6+1>=9`, or about plays, such as `2+ 2db pow`.")
	}
	q.plays = notation.String()
	d, err := odds.Distribute(notation.Parts[0].Expr)
	if err != nil {
		return chat.Message{}, err
	}
	return render.Distribution(notation.Parts[0].Expr, d), nil
}

func (q *question) answerPlays() (chat.Message, error) {
	plays, err := odds.Calculate(q.plays, q.situation, q.rerolls)
	if err != nil {
		return chat.Message{}, err
	}
	m := render.Plays(q.plays, plays, q.situation)
	m.Footer = text.Join("\n", m.Footer, text.Format("%s · nothing was rolled", q.situation.Rules.Name))
	foul := slices.IndexFunc(plays.Steps, func(s odds.Step) bool { return s.Foul != nil })
	if foul < 0 || q.heads == "" {
		return m, nil
	}
	strict := q.situation
	strict.Referee = q.heads
	if plays, err = odds.Calculate(q.plays, strict, 0); err == nil {
		m.Card.Fields = append(m.Card.Fields, render.FoulOdds("If the IGMEOY coin falls heads", *plays.Steps[foul].Foul, strict))
	}
	return m, err
}
