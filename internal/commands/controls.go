package commands

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// The shape of a message's buttons.
const (
	rowLength = 5
	maxRows   = 5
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

// afterRoll is what follows from the newest event, and the commonest rolls.
func (c controls) afterRoll() [][]chat.Button {
	if c.match.Ended != nil {
		return inRows(c.due())
	}
	rows := fit(maxRows-1, c.draw(c.next.Retries()), c.draw(c.next.Knockdown()), c.due())
	if !c.match.QuickRolls {
		return rows
	}
	return append(rows, []chat.Button{
		c.roll("D6", "d6"), c.block(1), c.block(2), c.nextTurn(),
		c.button("Panel", chat.Repeatable, "match status", nil),
	})
}

// panel is the full set, which changes with the stage of play.
func (c controls) panel() [][]chat.Button {
	m := c.match
	if m.Drive.Live || m.Active != "" {
		var tests []chat.Button
		for target := 2; target <= 6; target++ {
			tests = append(tests, c.roll(fmt.Sprintf("%d+", target), fmt.Sprintf("%d+", target)))
		}
		blocks := []chat.Button{c.block(1), c.block(2), c.block(3), c.block(-2), c.roll("D6", "d6")}
		due := c.due()
		if more := slices.Concat(due, c.draw(c.next.League(rules.InDrive))); len(more) <= rowLength {
			due = more
		}
		return fit(maxRows, due, tests, blocks, c.others(), c.progress())
	}
	if !m.Rolled {
		return fit(maxRows-1, c.seats(), c.due()) // the last row is the rules picker's
	}
	return fit(maxRows, c.due(), c.seats(), c.progress())
}

func (c controls) due() []chat.Button { return c.draw(c.next.Due()) }

func (c controls) roll(label, notation string) chat.Button {
	return c.button(label, chat.Repeatable, "roll", chat.Args{"dice": notation})
}

func (c controls) block(dice int) chat.Button {
	return c.button("Block "+strconv.Itoa(dice), chat.Repeatable, "block", chat.Args{"dice": strconv.Itoa(dice)})
}

func (c controls) others() []chat.Button {
	return []chat.Button{
		c.button("Armour", chat.Repeatable, "pick armour", nil),
		c.button("Foul", chat.Repeatable, "pick foul", nil),
		c.button("Bounce", chat.Repeatable, "scatter", chat.Args{"kind": string(rules.Bounce)}),
		c.button("Scatter", chat.Repeatable, "scatter", chat.Args{"kind": string(rules.Scatter)}),
		c.button("Throw-in", chat.Repeatable, "scatter", chat.Args{"kind": string(rules.ThrowIn)}),
	}
}

// seats is for setting up, so it goes at the first kick-off.
func (c controls) seats() []chat.Button {
	var buttons []chat.Button
	if c.match.SeatOpen() {
		buttons = append(buttons, toned(chat.Good, c.button("Join", chat.Repeatable, "match join", nil)))
	}
	if len(c.match.Kickoffs) == 0 {
		buttons = append(buttons,
			c.button("Team details", chat.Repeatable, "match form", nil),
			c.button("More details", chat.Repeatable, "match form", chat.Args{"more": "true"}))
	}
	return buttons
}

func (c controls) progress() []chat.Button {
	buttons := []chat.Button{c.nextTurn()}
	for _, side := range event.Sides() {
		buttons = append(buttons, toned(chat.Good, c.button("Touchdown "+c.match.TeamName(side), chat.Once, "match touchdown", sideArg(side))))
	}
	if c.next.Turn() != nil {
		buttons = append(buttons, c.endOfHalf())
	}
	return append(buttons, c.button("Undo", chat.Newest, "match undo", nil))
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
		button.Label = "Full time"
	}
	return button
}
