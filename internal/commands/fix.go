package commands

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/text"
)

const (
	fixFormPath = "pick fix"
	// wholeArg marks a form's input, which is all of the options and not only those to change.
	wholeArg = "whole"
	maxInput = 500
)

// fixable lists the commands whose options describe a roll. Those of the others choose
// what is rolled, so that changing them would buy new dice.
func fixable() []string {
	return []string{"armour", "injury", "casualty", "foul", "block", "roll", "match touchdown", playPath}
}

func fixCommands() []*command {
	input := required(typed("input", "The options to change, such as av:8+ mighty_blow:true, dice:3 or player:Grak", maxInput))
	input.Nested, input.Suggests = true, true
	return []*command{{
		Command: chat.Command{
			Path: "fix", Summary: "Correct a roll's options, and keep its dice",
			Options: []chat.Option{input, integer("event", "The # under the roll; your newest unless given", 1, math.MaxInt32)},
			Example: "/fix input:av:8+ mighty_blow:true",
		},
		run: fix, pressed: []string{wholeArg}, forSpectators: true, suggest: map[string]suggester{"input": suggestFix},
	}, {
		Command: chat.Command{Path: fixFormPath, Summary: "Open a form with a roll's options", Hidden: true},
		run:     fixForm, forSpectators: true,
	}}
}

func fix(c *call) (chat.Reply, error) {
	fixing, err := c.Fixing(c.Args.Int("event"), fixable())
	if err != nil {
		return chat.Reply{}, err
	}
	was := fixing.Standing
	again, err := c.amended(was)
	if err != nil {
		return chat.Reply{}, err
	}
	input, err := again.command.input(again.Action)
	if err != nil {
		return chat.Reply{}, err
	}
	preview, err := again.Fix(fixing, input)
	c.Result, c.Playing = again.Result, again.Playing
	if unagreed, ok := errors.AsType[*rules.Unagreed](err); ok {
		c.Args["event"] = strconv.Itoa(was.N)
		reply, err := c.request(unagreed)
		reply.Card = c.words().FixWanted(was, preview)
		return reply, err
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if was.Action != nil {
		reply := c.actionReply(c.Result.Event)
		reply.Lines = slices.Insert(reply.Lines, 0, c.words().Format("#%d is fixed.", was.N))
		reply.Card = c.words().FixWanted(was, nil)
		return reply, nil
	}
	reply := chat.Reply{Message: c.words().Fixed(c.show(again.command.title), was)}
	if was.Match != 0 {
		reply.Rows = c.controls().afterRoll()
	}
	return reply, nil
}

// amended is a call of an event's command, with the call's input laid over its options.
func (c *call) amended(e *event.Event) (*call, error) {
	again := &call{Call: new(*c.Call), bot: c.bot, command: c.bot.byPath[e.Command]}
	typed, err := chat.ReadArgs(again.command.Command, c.Args["input"])
	if e.Action != nil && !strings.Contains(c.Args["input"], "line:") {
		typed, err = chat.Args{"line": c.Args["input"]}, nil
	}
	if refusal, ok := errors.AsType[*text.Error](err); ok {
		return nil, text.Errorf("#%d is `/%s`. %s", e.N, e.Command, refusal)
	} else if err != nil {
		return nil, err
	}
	present := optionsOf(again.command, e)
	again.Action, again.Options = chat.Action{Command: e.Command, Args: chat.Args{}}, again.command.Options
	if !c.Args.Has(wholeArg) || e.Action != nil {
		maps.Copy(again.Args, present)
	}
	maps.Copy(again.Args, typed)
	if err := again.bind(); err != nil {
		return nil, err
	}
	dropOff(again.command, again.Args)
	if maps.Equal(again.Args, present) {
		return nil, text.Errorf("#%d is `/%s %s` already. Give what to change.", e.N, e.Command, asLine(again.command, present))
	}
	return again, nil
}

func optionsOf(command *command, e *event.Event) chat.Args {
	args := chat.Args{}
	for _, o := range command.Options {
		if value := e.Option(o.Name); value != "" {
			args[o.Name] = value
		}
	}
	dropOff(command, args)
	return args
}

// dropOff leaves out the options that are the same as not being given. Where a player is
// named none is, since it may overrule a roster.
func dropOff(command *command, args chat.Args) {
	if event.ParseCode(args["player"]).IsPlayer() || event.ParseCode(args["attacker"]+args["fouler"]).IsPlayer() {
		return
	}
	maps.DeleteFunc(args, func(name, value string) bool {
		o, _ := command.Option(name)
		return o.Kind == chat.Boolean && value == "false" || o.Kind == chat.Integer && !o.Required && value == "0"
	})
}

// asLine writes options as [chat.ReadArgs] reads them.
func asLine(command *command, args chat.Args) string {
	var words []string
	for _, o := range command.Options {
		value, given := args[o.Name]
		if strings.Contains(value, `"`) && !strings.Contains(value, "”") {
			value = "“" + value + "”"
		} else if strings.ContainsAny(value, ":“") {
			value = `"` + value + `"`
		}
		if given {
			words = append(words, o.Name+":"+value)
		}
	}
	return strings.Join(words, " ")
}

func fixForm(c *call) (chat.Reply, error) {
	fixing, err := c.Fixing(c.Event, fixable())
	if err != nil {
		return chat.Reply{}, err
	}
	e := fixing.Standing
	command := c.bot.byPath[e.Command]
	args := optionsOf(command, e)
	if _, takes := command.Option("player"); takes && !args.Has("player") {
		args["player"] = "" // ready to be typed
	}
	value := asLine(command, args)
	if e.Action != nil {
		value = args["line"]
	}
	return chat.Reply{Form: &chat.Form{
		Title:  c.ownWords().Sprintf("Fix #%d, /%s", e.N, e.Command),
		Action: chat.Action{Command: "fix", Args: chat.Args{"event": strconv.Itoa(e.N), wholeArg: "1"}, Press: chat.Repeatable},
		Inputs: []chat.Input{{Option: "input", Label: c.ownWords().Say("Its options; the dice stay as they fell"), Value: value, Max: maxInput}},
	}}, nil
}

// offerFix puts the Fix button under a reply whose event can be fixed, in the first row with room.
// Plain dice with no target decided nothing, so they go without.
func (c *call) offerFix(reply *chat.Reply) {
	if c.Result == nil || c.Result.Event == nil {
		return
	}
	e := c.Result.Event
	if e.Secret || e.Command == "roll" && len(e.Outcomes) == 0 || !slices.Contains(fixable(), e.Command) {
		return
	}
	button := chat.Button{Label: c.words().Say("Fix"), Action: chat.Action{Command: fixFormPath, Press: chat.Repeatable, Event: e.N}}
	if i := slices.IndexFunc(reply.Rows, func(row []chat.Button) bool { return len(row) < rowLength }); i >= 0 {
		reply.Rows[i] = append(slices.Clip(reply.Rows[i]), button)
	} else if len(reply.Rows)+len(reply.Menus) < maxRows {
		reply.Rows = append(reply.Rows, []chat.Button{button})
	}
}
