package commands

import (
	"fmt"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules/ocbbl"
)

// ocbblMatchCommands are for before, during and after a match.
func ocbblMatchCommands() []*command {
	forTeam := func(fn func(*engine.Action, ocbbl.College, event.Side) error) handler {
		return rolling("", underForSide(ocbbl.Open, fn))
	}
	home := special("ocbbl home", "Settle who is at home, and roll the bonus", "", rolling("Home team", under(ocbbl.Open, homeOrBonus)),
		sideOption("team", "The higher seed, or who is due"),
		oneOf("take", "After a bonus of 3", ocbbl.Fans, ocbbl.Training))
	home.alike = []string{"take"}
	return []*command{
		home,
		special("ocbbl take-root", "Roll for Treemen before the match", "treemen:2", forTeam(takeRoot),
			integer("treemen", "How many", 1, 4), teamOption()),
		special("ocbbl trainer", "Treat an old injury before the match", "player:Grak", forTeam(rehabilitate),
			playerOption(), boolean("apprentice", "The apprentice does it"), teamOption()),
		special("ocbbl apprentice", "Use the Necromancer's apprentice on an injury", "as:regeneration", forTeam(useApprentice),
			required(oneOf("as", "Which help", event.Regeneration, event.Apothecary)), teamOption()),
		special("ocbbl raise", "Raise an opponent who has just died", "stats:6 3 3 8 cost:50", rolling("Raise the dead", underForSide(ocbbl.Open, raise)),
			statsOption(), goldOption("cost", "Their cost"),
			integer("skills", "Their negative and physical skills", 0, 20),
			integer("players", "On your team now", 0, 99),
			boolean("undead", "They were Undead"),
			boolean("no_necromancer", "Yours is hurt or ejected"),
			boolean("elsewhere", "The death was not rolled here"),
			teamOption()),
		special("ocbbl suspension", "Roll the ban of a star sent off for a weapon", "player:Nobbla",
			rolling("", offField(underForSide(ocbbl.Open, suspend))), playerOption()),
		special("ocbbl fund", "Put winnings in the Athletic Fund", "winnings:60", forTeam(athleticFund),
			goldOption("winnings", "If not this match's"), goldOption("amount", "If not half"), teamOption()),
		special("ocbbl heis-orc", "Roll for a player to turn pro", "spp:104", rolling("", offField(under(ocbbl.Open, heisOrc))),
			integer("spp", "Their SPP", 0, 999), playerOption(), boolean("season_over", "The season has ended")),
		special("ocbbl prizes", "Roll the prizes of the final", "", rolling("The final", under(ocbbl.Open, finalPrizes))),
	}
}

func statsOption() chat.Option {
	return chat.Option{Name: "stats", Summary: "MA, ST, AG and AV: 6 3 3 8", Kind: chat.Word, Max: maxName}
}

func homeOrBonus(a *engine.Action, college ocbbl.College) error {
	if !a.Args.Has("take") {
		return college.Home(event.Side(a.Args["team"]))
	}
	if host := a.Play.Match.Host; host.Choosing {
		if _, err := a.Side(host.Side); err != nil {
			return err
		}
	}
	return college.TakeBonus(ocbbl.Bonus(a.Args["take"]))
}

// homeBonuses is the home team's choice, until it is made.
func (c controls) homeBonuses() []chat.Button {
	if !c.match.Host.Choosing {
		return nil
	}
	take := func(label string, bonus ocbbl.Bonus) chat.Button {
		return toned(chat.Primary, c.button(label, chat.Once, "special ocbbl home", chat.Args{"take": string(bonus)}))
	}
	return []chat.Button{take(fmt.Sprintf("+%d fan factor", c.match.Host.Bonus), ocbbl.Fans), take("Extra Training", ocbbl.Training)}
}

func takeRoot(a *engine.Action, college ocbbl.College, side event.Side) error {
	return college.TakeRoot(side, a.Args.IntOr("treemen", 1))
}

func rehabilitate(a *engine.Action, college ocbbl.College, side event.Side) error {
	return college.Rehabilitate(side, a.Play.Keep(a.Args["player"]), a.Args.Bool("apprentice"))
}

func useApprentice(a *engine.Action, college ocbbl.College, side event.Side) error {
	return college.Apprentice(side, event.Aid(a.Args["as"]))
}

func raise(a *engine.Action, college ocbbl.College, side event.Side) error {
	args := a.Args
	r := ocbbl.Raising{
		Side: side, Cost: goldIn(args, "cost"), Skills: args.Int("skills"), Players: args.Int("players"),
		Undead: args.Bool("undead"), Absent: args.Bool("no_necromancer"), Elsewhere: args.Bool("elsewhere"),
	}
	if args.Has("stats") {
		stats, err := ocbbl.ParseStats(args["stats"])
		if err != nil {
			return err
		}
		r.Stats = &stats
	}
	return college.Raise(r)
}

func suspend(a *engine.Action, college ocbbl.College, side event.Side) error {
	college.Suspend(side, a.Play.Keep(a.Args["player"]))
	return nil
}

func athleticFund(a *engine.Action, college ocbbl.College, side event.Side) error {
	return college.Fund(side, ifGiven(a.Args, "winnings", goldIn), ifGiven(a.Args, "amount", goldIn))
}

func heisOrc(a *engine.Action, college ocbbl.College) error {
	return college.HeisOrc(a.Play.Keep(a.Args["player"]), ifGiven(a.Args, "spp", chat.Args.Int), a.Args.Bool("season_over"))
}

func finalPrizes(_ *engine.Action, college ocbbl.College) error { return college.Prizes() }
