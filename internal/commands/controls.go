package commands

import (
	"maps"
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// The shape of a message's buttons.
const (
	rowLength = 5
	maxRows   = 5
	// rollButtons is the most under a roll, besides its Fix.
	rollButtons = 7
)

// undosArg is on every button made after an undo. The match is then back at an
// earlier event, whose first buttons may be spent.
const undosArg = "undos"

// controls lays out the buttons of a running match.
type controls struct {
	match *match.State
	rules *tables.Ruleset
	next  rules.Next
	words render.Words
}

func (c *call) controls() controls {
	m, book := c.Result.Match, c.Result.Book
	return controls{m, book.Ruleset, rules.NextIn(m, book, c.Result.Leagues), c.words().In(m)}
}

func (c controls) button(label string, press chat.Press, command string, args chat.Args) chat.Button {
	if c.match.Undos > 0 && press != chat.Repeatable {
		args = with(args, undosArg, strconv.Itoa(c.match.Undos))
	}
	return chat.Button{Label: label, Action: chat.Action{
		Command: command, Args: args, Press: press, Match: c.match.Number, Event: c.match.Last.N,
	}}
}

// with returns a copy of args with one more.
func with(args chat.Args, name, value string) chat.Args {
	more := chat.Args{}
	maps.Copy(more, args)
	more[name] = value
	return more
}

func sideArg(side event.Side) chat.Args { return chat.Args{"side": string(side)} }

func toned(tone chat.Tone, b chat.Button) chat.Button {
	b.Tone = tone
	return b
}

func inRows(buttons []chat.Button) [][]chat.Button {
	return slices.Collect(slices.Chunk(buttons, rowLength))
}

// addButton puts one more button at the end of a reply, if it has room.
func addButton(reply *chat.Reply, button chat.Button) {
	switch last := len(reply.Rows) - 1; {
	case last >= 0 && len(reply.Rows[last]) < rowLength:
		reply.Rows[last] = append(slices.Clip(reply.Rows[last]), button)
	case len(reply.Rows)+len(reply.Menus) < maxRows:
		reply.Rows = append(reply.Rows, []chat.Button{button})
	}
}

// fit keeps the first rows of groups of buttons, each group starting a row.
func fit(rows int, groups ...[]chat.Button) [][]chat.Button {
	all := make([][]chat.Button, 0, maxRows)
	for _, group := range groups {
		for row := range slices.Chunk(group, rowLength) {
			all = append(all, row)
		}
	}
	return all[:min(len(all), rows)]
}

// afterRoll is what follows from the newest event, then such of the commonest rolls as
// there is room for. The rest are behind Panel.
func (c controls) afterRoll() [][]chat.Button {
	if c.match.Ended != nil {
		return inRows(c.due())
	}
	if event.Has[event.Turn](c.match.Last.Changes) && c.match.Last.Command == turnPath {
		return c.newTurn()
	}
	buttons := slices.Concat(c.retries(), c.due())
	if knockdown := c.next.Knockdown(); knockdown != nil {
		buttons = append(buttons, c.knockdown(knockdown[0].(rules.Armour), rollButtons-1-len(buttons))...)
	}
	if c.match.QuickRolls {
		buttons = c.withCommonest(buttons, rollButtons-1)
	} else if len(buttons) < rollButtons {
		return inRows(buttons)
	}
	return inRows(append(buttons[:min(len(buttons), rollButtons-1)], c.panelButton()))
}

// withCommonest adds the commonest rolls while there is room, and the next turn where
// one may follow. There are none before the ball is in play, or once play is over.
func (c controls) withCommonest(buttons []chat.Button, room int) []chat.Button {
	if m := c.match; !m.Drive.Live && m.Active == "" && c.next.Kicks() || slices.Contains(c.next.Due(), rules.Input(rules.End{})) {
		return buttons
	}
	if len(buttons)+3 <= room {
		buttons = append(buttons, c.tests(2, 4)...)
	}
	if len(buttons)+2 <= room {
		buttons = append(buttons, c.block(2))
	}
	if len(buttons) < room {
		buttons = append(buttons, c.nextTurn())
	}
	return buttons
}

// newTurn is one row.
func (c controls) newTurn() [][]chat.Button {
	buttons := slices.Concat(c.draw(c.next.League(rules.InDrive)), c.tests(2, 4))
	return [][]chat.Button{append(buttons[:rowLength-2], c.nextTurn(), c.panelButton())}
}

func (c controls) panelButton() chat.Button {
	return c.named("Panel", chat.Repeatable, "match status", nil)
}

// named is a button whose label is one phrase.
func (c controls) named(label text.Phrase, press chat.Press, command string, args chat.Args) chat.Button {
	return c.button(c.words.Say(label), press, command, args)
}

// panel is the full set, which changes with the stage of play.
func (c controls) panel() [][]chat.Button {
	m := c.match
	if m.Drive.Live || m.Active != "" {
		blocks := []chat.Button{c.block(1), c.block(2), c.block(3), c.block(-2), c.roll(c.words.Say("D6"), "d6")}
		due := slices.Concat(c.due(), c.draw(c.next.League(rules.InDrive)))
		return fit(maxRows, due[:min(len(due), rowLength)], c.tests(2, 6), blocks, c.others(), c.progress())
	}
	if !m.Rolled && len(m.Touchdowns) == 0 {
		return fit(maxRows-1, c.seats(), c.due()) // the last row is the rules picker's
	}
	// A secret weapon may be sent off at a tap, so it is as far from Kick off as can be.
	return fit(maxRows, c.due(), c.seats(), c.progress(), c.draw(c.next.DriveEnd()))
}

// afterChange is what goes under a match's card when an event has changed it.
func (c controls) afterChange() [][]chat.Button {
	if m := c.match; len(m.Kickoffs) == 0 && m.Active == "" && len(m.Touchdowns) == 0 {
		return c.panel()
	}
	return c.afterRoll()
}

func (c controls) due() []chat.Button { return c.draw(c.next.Due()) }

func (c controls) roll(label, notation string) chat.Button {
	return c.button(label, chat.Repeatable, "roll", chat.Args{"dice": notation})
}

func (c controls) tests(easiest, hardest int) (buttons []chat.Button) {
	for target := easiest; target <= hardest; target++ {
		notation := strconv.Itoa(target) + "+"
		buttons = append(buttons, c.roll(notation, notation))
	}
	return buttons
}

func (c controls) block(dice int) chat.Button {
	return c.button(c.words.Sprintf("Block %d", dice), chat.Repeatable, "block", chat.Args{"dice": strconv.Itoa(dice)})
}

func (c controls) others() []chat.Button {
	return []chat.Button{
		c.named("Armour", chat.Repeatable, "pick armour", nil),
		c.named("Foul", chat.Repeatable, "pick foul", nil),
		c.named("Bounce", chat.Repeatable, "scatter", chat.Args{"kind": string(rules.Bounce)}),
		c.named("Scatter", chat.Repeatable, "scatter", chat.Args{"kind": string(rules.Scatter)}),
		c.named("Throw-in", chat.Repeatable, "scatter", chat.Args{"kind": string(rules.ThrowIn)}),
	}
}

// seats is for setting up, so it goes at the first kick-off.
func (c controls) seats() []chat.Button {
	var buttons []chat.Button
	if m := c.match; m.SeatOpen() || m.Teams.Home.Invited.By+m.Teams.Away.Invited.By != 0 {
		buttons = append(buttons, toned(chat.Good, c.named("Join", chat.Repeatable, "match join", nil)))
	}
	if teams := &c.match.Teams; len(c.match.Kickoffs) == 0 && (teams.Home.ID == 0 || teams.Away.ID == 0) {
		buttons = append(buttons,
			c.named("Team details", chat.Repeatable, "match form", nil),
			c.named("More details", chat.Repeatable, "match form", chat.Args{"more": "true"}))
	}
	return buttons
}

func (c controls) progress() []chat.Button {
	buttons := []chat.Button{c.nextTurn()}
	for _, side := range event.Sides() {
		label := c.words.Sprintf("Touchdown %s", c.words.Team(side))
		buttons = append(buttons, toned(chat.Good, c.button(label, chat.Once, "match touchdown", sideArg(side))))
	}
	if c.next.Turn() != nil {
		buttons = append(buttons, c.endOfHalf())
	}
	return append(buttons, c.named("Undo", chat.Newest, "match undo", nil))
}

// nextTurn becomes the end of the half once the last turn has begun.
func (c controls) nextTurn() chat.Button {
	if turn := c.next.Turn(); turn != nil {
		return c.buttonFor(turn)
	}
	return toned(chat.Primary, c.endOfHalf())
}

func (c controls) endOfHalf() chat.Button {
	input := c.next.EndOfHalf()
	button := toned(chat.Neutral, c.buttonFor(input))
	if input == (rules.End{}) {
		button.Label = c.words.Say("Full time")
	}
	return button
}
