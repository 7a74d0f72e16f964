package commands

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/odds"
	"dugout/internal/rules"
	"dugout/internal/text"
)

const (
	playPath    = "play"
	choicePath  = "pick choice"
	keptPath    = "pick line"
	waitingPath = "pick waiting"

	maxLine       = 300
	maxSuggested  = 80 // characters typed, which leaves a suggestion room for its reading
	choiceButtons = 7  // any more options go in menus
)

func playCommands() []*command {
	typedLine := required(suggested("line", "What one player does, such as 7 dodge -1, blitz 3 +1; with no roster, dodge 3+, rush"))
	typedLine.Max = maxLine
	turn := oneOf("turn", "new if your turn has just begun; same if you kept a loose ball", rules.NewTurn, rules.SameTurn)
	return []*command{{
		Command: chat.Command{
			Path: playPath, Summary: "Say what a player does, and Dugout rolls all that follows",
			Options: []chat.Option{typedLine, ownSide(), turn},
			Example: "/play line:dodge 3+ with dodge, rush",
		},
		input: func(a chat.Action) (rules.Input, error) { return readActivate(a), nil },
		run:   playLine, suggest: map[string]suggester{"line": suggestReading},
	}, {
		Command: chat.Command{Path: keptPath, Summary: "Play a line that was kept", Options: []chat.Option{ownSide(), turn}, Hidden: true},
		run:     playKept, pressed: []string{"asked"},
	}, {
		Command: chat.Command{Path: choicePath, Summary: "Make the choice that a line waits for", Hidden: true},
		run:     makeChoice, pressed: []string{"take"}, alike: []string{"take", undosArg},
	}, {
		Command: chat.Command{Path: waitingPath, Summary: "Show the choice that a line waits for", Access: chat.Coaches, Hidden: true},
		run:     showWaiting,
	}}
}

func readActivate(a chat.Action) rules.Activate {
	return rules.Activate{Line: a.Args["line"], Side: event.Side(a.Args["side"]), Turn: rules.TurnClaim(a.Args["turn"])}
}

func playLine(c *call) (chat.Reply, error) {
	_, err := c.Play(readActivate(c.Action))
	return c.played(err)
}

func playKept(c *call) (chat.Reply, error) {
	asked, _ := strconv.ParseUint(c.Args["asked"], 10, 64) // with 0, none is found
	c.Command = playPath
	return c.played(c.PlayKept(chat.InteractionID(asked), readActivate(c.Action)))
}

func makeChoice(c *call) (chat.Reply, error) {
	c.Command = playPath
	editable, err := c.Answer(c.Event, c.Args["take"])
	reply, err := c.played(err)
	reply.Replace = editable && !reply.Private
	return reply, err
}

func showWaiting(c *call) (chat.Reply, error) {
	now, err := c.Look()
	if err != nil {
		return chat.Reply{}, err
	}
	if now.Match.Waiting == nil {
		return chat.Reply{}, text.Errorf("That choice has been made.")
	}
	return c.actionReply(now.Match.Waiting.Event), nil
}

// played answers with the call's action. A refusal that a word on the turn would mend keeps the line for its buttons.
func (c *call) played(err error) (chat.Reply, error) {
	refusal, refused := errors.AsType[*rules.Refusal](err)
	switch {
	case err == nil:
		return c.actionReply(c.Result.Event), nil
	case !refused || refusal.Offers == nil || c.Playing == nil:
		return chat.Reply{}, err
	}
	kept, _ := refusal.With["line"].(string)
	if err := c.KeepLine(kept); err != nil {
		return chat.Reply{}, err
	}
	words := c.ownWords().Within(refusal.Setting)
	var buttons []chat.Button
	for _, offer := range refusal.Offers {
		args := chat.Args{"asked": strconv.FormatUint(uint64(c.ID), 10), offer.Option: offer.Value}
		if c.Args.Has("side") {
			args["side"] = c.Args["side"]
		}
		buttons = append(buttons, toned(chat.Primary, controls{match: c.Playing}.button(words.Name(offer.Label), chat.Newest, keptPath, args)))
	}
	reply := private(words.Fact(refusal.Fact))
	reply.Rows = inRows(buttons)
	return reply, nil
}

// actionReply shows an action, over the choice that it waits for or else whatever may follow it.
func (c *call) actionReply(e *event.Event) chat.Reply {
	words, tag := c.words(), text.Format("#%d · %s · %s", e.N, c.User.Name, c.rulesLabel())
	if e.Match != 0 {
		tag = text.Format("#%d", e.N)
	}
	reply, question := chat.Reply{Message: words.Action(e, tag)}, e.Action.Waits
	if question == nil {
		if e.Match != 0 {
			reply.Rows = c.controls().afterAction()
		}
		return reply
	}
	take := func(key string) chat.Action {
		return chat.Action{Command: choicePath, Args: chat.Args{"take": key}, Press: chat.Once, Match: e.Match, Event: e.N}
	}
	var buttons []chat.Button
	var listed []chat.Choice
	for _, o := range question.Options {
		label := words.Of(e).Name(o.Label)
		if len(question.Options) > choiceButtons && o.Label.With["player"] != nil {
			listed = append(listed, chat.Choice{Name: label, Value: o.Key})
		} else {
			buttons = append(buttons, chat.Button{Label: label, Tone: chat.Primary, Action: take(o.Key)})
		}
	}
	for ; len(listed) > 0; listed = listed[min(len(listed), chat.MaxChoices):] {
		menu := chat.Menu{Prompt: words.Say("Pick a player"), Action: take(""), Option: "take", Choices: listed[:min(len(listed), chat.MaxChoices)]}
		menu.Action.Args = nil
		reply.Menus = append(reply.Menus, menu)
	}
	reply.Rows = inRows(buttons)
	return reply
}

// afterAction is what may follow a line. Its coach is typing, so it has none of the commonest rolls.
func (c controls) afterAction() [][]chat.Button {
	buttons := append(c.draw(append(c.next.Retries(), c.next.Knockdown()...)), c.due()...)
	buttons = buttons[:min(len(buttons), choiceButtons-1)]
	if next := c.nextTurn(); rules.TurnIsOver(c.match, c.match.Active) {
		buttons = append(buttons, next)
	} else {
		buttons = append(buttons, toned(chat.Neutral, next))
	}
	return inRows(buttons)
}

// offerWaiting lets a refusal bring back the buttons of a choice, whose own message may be far up or lost.
func (c *call) offerWaiting(reply *chat.Reply, refusal *rules.Refusal) {
	if refusal.ID == rules.ChoiceWaits {
		action := chat.Action{Command: waitingPath, Press: chat.Repeatable, Match: refusal.Setting.Match.Number}
		reply.Rows = [][]chat.Button{{{Label: c.ownWords().Say("Show the choice"), Tone: chat.Primary, Action: action}}}
	}
}

// suggestReading offers the line as it was typed, followed by how it reads and its chance.
func suggestReading(c *call, typed string) ([]chat.Choice, error) {
	if strings.Contains(typed, strings.TrimRight(line.Divider, " ")) {
		typed = line.AsTyped(typed)
	}
	if strings.TrimSpace(typed) == "" || utf8.RuneCountInString(typed) > maxSuggested {
		return nil, nil
	}
	now, err := c.Look()
	if err != nil {
		return nil, err
	}
	side := now.Caller.Side
	if named := event.Side(c.Args["side"]); named.Other() != "" && now.Caller.MayPlay() {
		side = named
	}
	defer c.Working()()
	var reading, chance string
	run, err := rules.Suppose(now.Match, now.Book, side, typed)
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		why, _ := refusal.With["why"].(event.Fact)
		if why.IsZero() {
			why = refusal.Fact
		}
		reading = c.ownWords().Within(refusal.Setting).Name(why)
	} else if err != nil {
		return nil, err
	} else {
		reading, chance = c.ownWords().Reading(run.Reading()), c.ownWords().Glance(odds.Glance(run))
	}
	whole := fitSuggestion(typed, reading, chance)
	return []chat.Choice{{Name: whole, Value: whole}}, nil
}

// fitSuggestion shortens the reading before the chance, which is the more wanted.
func fitSuggestion(typed, reading, chance string) string {
	cut := func(s string, most int) string { return string([]rune(s)[:min(utf8.RuneCountInString(s), most)]) }
	if chance != "" {
		chance = line.Divider + chance
	}
	switch room := maxWord - utf8.RuneCountInString(typed+line.Divider+chance); {
	case room < 1 || reading == "":
		reading = ""
	case room < utf8.RuneCountInString(reading):
		reading = line.Divider + cut(reading, room-1) + "…"
	default:
		reading = line.Divider + reading
	}
	return strings.TrimSpace(cut(typed+reading+chance, maxWord))
}
