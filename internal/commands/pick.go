package commands

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// skillsArg packs a button's skills into a letter each, to fit its 100 characters.
const skillsArg = "with"

// A skill is an option that a picker turns on and off.
type skill struct {
	letter, option, label string
	exists                func(tables.Variants) bool
}

// strikersSkills is how many of [skills] are the attacker's. They come first.
const strikersSkills = 4

func skills() []skill {
	always := func(tables.Variants) bool { return true }
	return []skill{
		{"m", "mighty_blow", "Mighty Blow", always},
		{"c", "claws", "Claws", func(v tables.Variants) bool { return v.Claws != "" }},
		{"d", "dirty_player", "Dirty Player", always},
		{"g", "sneaky_git", "Sneaky Git", func(v tables.Variants) bool { return v.SneakyGit != "" }},
		{"s", "stunty", "Stunty", always},
		{"t", "thick_skull", "Thick Skull", func(v tables.Variants) bool { return v.ThickSkull != "" }},
		{"r", "regeneration", "Regeneration", func(v tables.Variants) bool { return v.Regeneration != "" }},
	}
}

// pickedOptions are those that a picker chooses between.
func pickedOptions() []string {
	options := []string{"av", "assists", "player", "attacker", "fouler"}
	for _, s := range skills() {
		options = append(options, s.option)
	}
	return options
}

func unpackSkills(args chat.Args) chat.Args {
	if !args.Has(skillsArg) {
		return args
	}
	unpacked := maps.Clone(args)
	delete(unpacked, skillsArg)
	for _, s := range skills() {
		if strings.Contains(args[skillsArg], s.letter) {
			unpacked[s.option] = "true"
		}
	}
	return unpacked
}

func packSkills(args chat.Args) chat.Args {
	packed := maps.Clone(args)
	for _, s := range skills() {
		if delete(packed, s.option); args.Bool(s.option) {
			packed[skillsArg] += s.letter
		}
	}
	return packed
}

// pickCommands let a coach on a phone give an armour roll's or a foul's options
// without typing.
func pickCommands() []*command {
	carried := append(pickedOptions(), "side", "victim", "cause", "fall", "open")
	return []*command{{
		Command: chat.Command{Path: "pick armour", Summary: "Choose an armour roll's options", Hidden: true},
		run:     picking("armour"), pressed: carried,
	}, {
		Command: chat.Command{Path: "pick foul", Summary: "Choose a foul's options", Access: chat.Coaches, Hidden: true},
		run:     picking("foul"), pressed: carried,
	}, {
		Command: chat.Command{Path: rerollsPath, Summary: "Choose a re-roll", Access: chat.Coaches, Hidden: true},
		run:     pickReroll,
	}}
}

const rerollsPath = "pick reroll"

func pickReroll(c *call) (chat.Reply, error) {
	if _, err := c.Look(); err != nil {
		return chat.Reply{}, err
	}
	controls := c.controls()
	controls.words = c.ownWords()
	reply := private(controls.words.Format("Which re-roll of #%d?", c.Event))
	reply.Rows = inRows(controls.draw(slices.DeleteFunc(controls.next.Retries(), func(in rules.Input) bool { return !isRareReroll(in) })))
	return reply, nil
}

// A picker is a private message whose buttons redraw it, until an armour value rolls.
type picker struct {
	action chat.Action // that redraws it as it is
	target *command
	rules  *tables.Ruleset
	words  text.Wording
}

func picking(target string) handler {
	return func(c *call) (chat.Reply, error) {
		hit, err := hitIn(c.Action)
		if err != nil {
			return chat.Reply{}, err
		}
		found, err := c.Aim(hit)
		if err != nil {
			return chat.Reply{}, err
		}
		p := picker{action: c.Action, target: c.bot.byPath[target], rules: found.Book.Ruleset, words: c.ownWords().Wording}
		if found.Match != nil && !c.Args.Has("fall") && !c.Args.Has("open") { // each opening is a fresh shot
			p.action = controls{match: found.Match}.button("", chat.Once, c.Command, c.Args).Action
		}
		reply := private(p.words.Format("Turn on what applies, then tap the victim's armour to roll."))
		reply.Rows = fit(maxRows, p.toggles(skills()), p.assists(), p.armour())
		if victim := cmp.Or(hit.Victim, c.actingSide().Other()); found.Match != nil && found.Match.Team(victim).HasRoster() {
			reply = p.withRosters(found.Match, victim)
		}
		reply.Replace = c.Args.Has("open")
		return reply, nil
	}
}

// withRosters asks for the players, who bring their own armour and skills.
func (p picker) withRosters(m *match.State, victim event.Side) chat.Reply {
	reply, toggles := private(p.words.Format("Choose the victim last, to roll.")), p.toggles(skills()[:strikersSkills])
	option := strikerOption(p.target.Path)
	if strikers := m.PlayersIn(victim.Other(), match.OnHand); len(strikers) > 0 && p.action.Args["cause"] != string(event.ByFall) {
		menu := chat.Menu{Prompt: p.words.Sprintf("Who caused it?"), Action: p.redraw("", "open", "1", false).Action, Option: option, Choices: playerChoices(strikers, "")}
		delete(menu.Action.Args, option)
		if chosen := m.Player(event.ParseCode(p.action.Args[option])); chosen != nil {
			menu.Prompt = shortLabel(chosen.Label())
		}
		reply.Menus, toggles = append(reply.Menus, menu), nil
	}
	if victims := m.PlayersIn(victim, match.OnHand); len(victims) > 0 {
		roll := p.roll(p.action.Args)
		delete(roll.Args, "victim") // the player says that, and an action has little room
		reply.Menus = append(reply.Menus, chat.Menu{Prompt: p.words.Sprintf("Who is down?"), Action: roll, Option: "player", Choices: playerChoices(victims, "")})
	}
	reply.Rows = fit(maxRows-len(reply.Menus), toggles, p.assists())
	return reply
}

// roll is the action that the picker ends in.
func (p picker) roll(args chat.Args) chat.Action {
	action := p.action
	action.Command, action.Press, action.Args = p.target.Path, chat.Once, packSkills(args)
	delete(action.Args, "open")
	return action
}

func (p picker) redraw(label, option, value string, on bool) chat.Button {
	action := p.action
	action.Press, action.Args = chat.Repeatable, packSkills(with(with(action.Args, option, value), "open", "1"))
	if on {
		return chat.Button{Label: "✓ " + label, Tone: chat.Primary, Action: action}
	}
	return chat.Button{Label: label, Action: action}
}

func (p picker) toggles(offered []skill) []chat.Button {
	var buttons []chat.Button
	for _, s := range offered {
		if p.action.Args["cause"] == string(event.ByFall) && (s.option == "mighty_blow" || s.option == "claws") {
			continue
		}
		if _, takes := p.target.Option(s.option); takes && s.exists(p.rules.Variants) {
			on := p.action.Args.Bool(s.option)
			buttons = append(buttons, p.redraw(p.words.Term(s.label), s.option, strconv.FormatBool(!on), on))
		}
	}
	return buttons
}

func (p picker) assists() []chat.Button {
	if _, takes := p.target.Option("assists"); !takes {
		return nil
	}
	var buttons []chat.Button
	for n := -1; n <= 8; n++ {
		buttons = append(buttons, p.redraw(fmt.Sprintf("%+d", n), "assists", strconv.Itoa(n), n == p.action.Args.Int("assists")))
	}
	buttons[0].Label = p.words.Sprintf("%s assists", buttons[0].Label)
	return buttons
}

func (p picker) armour() []chat.Button {
	var buttons []chat.Button
	for _, av := range usualArmour(p.rules) {
		buttons = append(buttons, chat.Button{Label: p.words.Sprintf("AV %s", av), Tone: chat.Good, Action: p.roll(with(p.action.Args, "av", av))})
	}
	return buttons
}
