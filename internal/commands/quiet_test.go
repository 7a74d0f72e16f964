package commands_test

import (
	"slices"
	"strings"
	"testing"

	"dugout/internal/chat"
)

// A tally counts what a channel is left with. A line is one of text, a card's
// title and small print too; buttons are counted apart.
type tally struct{ messages, lines, buttons int }

func (n *tally) add(m chat.Message, times int) {
	lines := len(m.Lines)
	if len(m.Footer) > 0 {
		lines += len(m.Footer.Lines())
	}
	if card := m.Card; card != nil {
		lines += len(card.Lines) + min(len(card.Title), 1)
		for _, field := range card.Fields {
			lines += 1 + len(field.Lines)
		}
	}
	n.messages += times
	n.lines += times * lines
	n.buttons += times * len(slices.Concat(m.Rows...))
}

// A countedMatch plays lines of the form "COMMAND | dice" and counts the public replies.
type countedMatch struct {
	*transcript
	tally
	last chat.Message
}

func newCountedMatch(t *testing.T) *countedMatch {
	loaded := &loadedDice{}
	return &countedMatch{transcript: &transcript{session: newSession(t, loaded), loaded: loaded}}
}

func (m *countedMatch) play(lines ...string) {
	for _, line := range lines {
		command, faces, _ := strings.Cut(line, " | ")
		m.load(faces)
		out := m.say(command)
		if testing.Verbose() {
			m.t.Logf("> %s\n%s", command, out)
		}
		if m.request.ID == 0 && out == "" {
			continue
		}
		if m.request.ID == 0 || m.reply.Private || faces != "" && (m.loaded.fault != "" || len(m.loaded.faces) > 0) {
			m.t.Fatalf("%s: dice %+v\n%s", line, m.loaded, out)
		}
		*m.loaded = loadedDice{}
		if n := len(slices.Concat(m.reply.Rows...)); n > 8 {
			m.t.Errorf("%s has %d buttons", line, n)
		}
		if m.reply.Replace {
			m.add(m.last, -1)
		}
		m.last = m.reply.Message
		m.add(m.last, 1)
	}
}

// playMatch plays two halves of sixteen turns, with a touchdown in each, and
// returns the most that any one turn's actions and its heading came to.
func (m *countedMatch) playMatch(actions func(turn int) []string) (most tally) {
	coaches := []string{":as Coach", ":as Bob"}
	m.play("/pregame step:weather | 3 4")
	for turn := range 32 {
		switch turn {
		case 16:
			m.play("/match half")
			fallthrough
		case 0, 7, 24:
			m.play("/kickoff | 1 1 2 3")
		}
		before := m.tally
		m.play(coaches[turn%2], "/match turn side:"+[]string{"home", "away"}[turn%2])
		m.play(actions(turn)...)
		most.messages, most.lines = max(most.messages, m.messages-before.messages), max(most.lines, m.lines-before.lines)
		if turn == 6 || turn == 23 {
			m.play("/match touchdown")
		}
	}
	m.play("/match end", ":as Coach", ":press Confirm")
	return most
}

// rollByRoll is a turn of three blocks, a blitz and two moves, a command to each roll.
func rollByRoll(turn int) []string {
	lines := []string{
		"/block 2 | 6 2", "/armour av:9+ | 3 4",
		"/block 2 | 3 4",
		"/block 2 | 5 1", "/armour av:8+ | 5 5 3 3",
		"/roll 2+ | 4", "/block 1 | 3",
		"/roll 3+ | 4", "/roll 3+ | 5",
		"/roll 3+ | 2",
	}
	if turn%3 == 2 && turn != 23 {
		return append(lines, "/armour av:9+ victim:"+[]string{"home", "away"}[turn%2]+" | 3 3")
	}
	return append(lines, "/reroll team | 5")
}

// Before replies were made quiet, Dugout answered [rollByRoll] with this many lines and buttons.
const releasedLines, releasedButtons = 1269, 3747

func TestAMatchPlayedRollByRollIsQuiet(t *testing.T) {
	t.Parallel()
	m := newCountedMatch(t)
	m.play("/match start opponent:Bob home_name:Reavers away_name:Gougers rules:bb2025")
	m.playMatch(rollByRoll)
	if m.lines > releasedLines/2 || m.buttons > releasedButtons*3/4 {
		t.Errorf("the match came to %+v", m.tally)
	}
}
