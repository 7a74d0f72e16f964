package commands

import (
	"strings"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/rules/ocbbl"
)

const (
	skillPath = "special ocbbl skill"
	maxRoster = 600 // characters of players' names
)

// ocbblYearCommands are for the college year, and touch no match.
func ocbblYearCommands() []*command {
	ofYear := func(title string, fn func(*engine.Action, ocbbl.College) error) handler {
		return rolling(title, offField(under(ocbbl.Open, fn)))
	}
	players := func(name, summary string, least int) chat.Option {
		return integer(name, summary, least, ocbbl.RosterSize)
	}
	held := typed("skills", "Any that they have or may not take", maxLabel)
	skill := special("ocbbl skill", "Roll a random skill that is new to a player", "category:general skills:Block", offering(randomSkill),
		required(oneOf("category", "Which table", ocbbl.Categories()...)), playerOption(), held, raceOption())
	skill.alike = []string{"category"}
	return []*command{
		special("ocbbl recruit", "Roll a first roster's years and SPP", "players:12", ofYear("Recruits", recruit),
			required(typed("players", "How many, or their names: Grak, Snik", maxRoster))),
		special("ocbbl advance", "Roll a random advance", "player:Grak access:GS skills:Block", offering(randomAdvance),
			playerOption(), chat.Option{Name: "access", Summary: "Their categories: GASP", Kind: chat.Word, Max: maxName}, held, raceOption()),
		skill,
		special("ocbbl walk-on", "Work out a walk-on from a lineman", "stats:6 3 3 8", ofYear("", walkOn),
			required(statsOption()), players("walk_ons", "On the team now", 0), players("players", "On the team now", 0)),
		special("ocbbl top-earner", "Roll the bonus for the season's most SPP", "spp:24", ofYear("", topEarner),
			required(integer("spp", "Their SPP in all", 0, 999)), playerOption()),
		special("ocbbl departures", "Roll fan factor for those who left", "players:3", ofYear("Departures", departures),
			required(players("players", "Who graduated or turned pro", 1)), integer("fan_factor", "The team's", 1, 99)),
		special("ocbbl freshmen", "Roll for re-rolls lost to a young roster", "freshmen:6 seniors:3", ofYear("New season", freshmen),
			required(players("freshmen", "How many", 0)), required(players("seniors", "How many", 0)),
			integer("rerolls", "Permanent ones", 0, 20)),
		special("ocbbl upkeep", "Work out the fee for staff between seasons", "cheerleaders:2 wizards:1", ofYear("Upkeep", upkeep),
			integer("cheerleaders", "How many", 0, 99), integer("assistants", "How many", 0, 99), integer("wizards", "How many", 0, 9),
			integer("fan_factor", "To check the limit on staff", 0, 99)),
	}
}

func recruit(a *engine.Action, college ocbbl.College) error {
	return college.Recruit(a.Args["players"])
}

// A skillOffer is a button that rolls on a category for the same player.
type skillOffer struct {
	label    string
	category ocbbl.Category
}

// offering answers with a roll, and buttons for the skill rolls that it leaves
// open. One of them acts, once.
func offering(fn func(*engine.Action, ocbbl.College) ([]skillOffer, error)) handler {
	return func(c *call) (chat.Reply, error) {
		var offers []skillOffer
		reply, err := c.roll("", offField(under(ocbbl.Open, func(a *engine.Action, college ocbbl.College) (err error) {
			offers, err = fn(a, college)
			return err
		})))
		if err != nil {
			return reply, err
		}
		var buttons []chat.Button
		for _, offer := range offers {
			buttons = append(buttons, chat.Button{Label: offer.label, Action: chat.Action{
				Command: skillPath, Args: chat.Args{"category": string(offer.category)}, Press: chat.Once, Event: c.Result.Event.N,
			}})
		}
		reply.Rows = inRows(buttons)
		return reply, nil
	}
}

func studentOf(a *engine.Action, args chat.Args) ocbbl.Student {
	return ocbbl.Student{Name: a.Play.Keep(args["player"]), Race: args["race"], Access: args["access"], Has: lookup.Items(args["skills"])}
}

func randomAdvance(a *engine.Action, college ocbbl.College) ([]skillOffer, error) {
	open, err := college.Advance(studentOf(a, a.Args))
	var offers []skillOffer
	for _, category := range open {
		offers = append(offers, skillOffer{category.Title(), category})
	}
	return offers, err
}

func randomSkill(a *engine.Action, college ocbbl.College) ([]skillOffer, error) {
	args, category := a.Args, ocbbl.Category(a.Args["category"])
	if a.Press != chat.NotPressed {
		var err error
		if args, err = recallStudent(a); err != nil {
			return nil, err
		}
	}
	skill, err := college.Skill(studentOf(a, args), category)
	if skill == "" {
		return nil, err
	}
	return []skillOffer{{"Cannot take it: roll again", category}}, nil
}

// recallStudent reads the player from the event that a button came with, since a
// button cannot hold a person's own words. They go in this event too, for its
// own button.
func recallStudent(a *engine.Action) (chat.Args, error) {
	if a.Order.Event < 1 || a.Order.Event >= a.Event.N {
		return nil, rules.Refuse("That button is not from this channel's log. `/special ocbbl skill` still works.")
	}
	earlier, err := a.Tx.Event(a.Channel, a.Order.Event)
	if err != nil {
		return nil, err
	}
	if earlier.Coach != a.Caller.Number {
		return nil, rules.Refuse("That choice is for whoever rolled #%d.", earlier.N)
	}
	args, names := chat.Args{}, event.Names{Text: earlier.Text}
	for _, name := range []string{"player", "skills", "race"} {
		args[name] = earlier.Option(name)
	}
	if earlier.Command == skillPath {
		rejected := earlier.Steps[len(earlier.Steps)-1].Result.Read(names)
		args["skills"] = strings.Join(append(lookup.Items(args["skills"]), rejected), ", ")
		a.Play.Say("The player cannot take %s, from #%d.", rejected, earlier.N)
	} else {
		a.Play.Say("For the advance in #%d.", earlier.N)
	}
	for _, name := range []string{"player", "skills", "race"} {
		if args[name] != "" {
			a.Event.Request.Set(name, a.Play.Keep(args[name]))
		}
	}
	return args, nil
}

func walkOn(a *engine.Action, college ocbbl.College) error {
	lineman, err := ocbbl.ParseStats(a.Args["stats"])
	if err != nil {
		return err
	}
	return college.WalkOn(lineman, a.Args.Int("walk_ons"), a.Args.Int("players"))
}

func topEarner(a *engine.Action, college ocbbl.College) error {
	college.TopEarner(a.Play.Keep(a.Args["player"]), a.Args.Int("spp"))
	return nil
}

func departures(a *engine.Action, college ocbbl.College) error {
	college.Departures(a.Args.Int("players"), a.Args.Int("fan_factor"))
	return nil
}

func freshmen(a *engine.Action, college ocbbl.College) error {
	return college.Freshmen(a.Args.Int("freshmen"), a.Args.Int("seniors"), ifGiven(a.Args, "rerolls", chat.Args.Int))
}

func upkeep(a *engine.Action, college ocbbl.College) error {
	args := a.Args
	if !args.Has("cheerleaders") && !args.Has("assistants") && !args.Has("wizards") {
		return rules.Refuse("Say what staff the team keeps: `/special ocbbl upkeep cheerleaders:2 assistants:1 wizards:1`.")
	}
	return college.Upkeep(ocbbl.Staff{
		Cheerleaders: args.Int("cheerleaders"), Assistants: args.Int("assistants"), Wizards: args.Int("wizards"),
		FanFactor: ifGiven(args, "fan_factor", chat.Args.Int),
	})
}
