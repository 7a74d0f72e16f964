package commands_test

import (
	"os"
	"path/filepath"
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
// returns the most that any one turn came to.
func (m *countedMatch) playMatch(scorer string, actions func(turn int) []string) (most tally) {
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
		m.play(coaches[turn%2])
		m.play(actions(turn)...)
		if scores(turn) {
			m.play("/match touchdown" + scorer)
		}
		most.messages, most.lines = max(most.messages, m.messages-before.messages), max(most.lines, m.lines-before.lines)
	}
	m.play("/match end", ":as Coach", ":press Confirm")
	return most
}

func scores(turn int) bool { return turn == 6 || turn == 23 }

// rollByRoll is a turn of three blocks, a blitz and two moves, a command to each roll.
func rollByRoll(turn int) []string {
	lines := []string{
		"/match turn side:" + []string{"home", "away"}[turn%2],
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
	m.playMatch("", rollByRoll)
	if m.lines > releasedLines/2 || m.buttons > releasedButtons*3/4 {
		t.Errorf("the match came to %+v", m.tally)
	}
}

// lineByLine is the same turn as [rollByRoll], a line to each action. With players it names
// them, and without it gives their figures.
func lineByLine(players bool) func(turn int) []string {
	return func(turn int) []string {
		lines := []string{"block 2db av9+", "block 2db av9+", "block 2db av8+", "rush, blitz 1db av9+", "dodge 3+, pickup 3+", "dodge 3+ with av9+"}
		if players {
			lines = []string{"1 block 1 +1", "2 block 2 +1", "3 block 7 +1", "4 rush, blitz 4", "5 dodge, pickup", "6 dodge"}
		}
		for i := range lines {
			lines[i] = "/play " + lines[i]
		}
		if !scores(turn) { // a coach may press Next turn, or not
			lines[0] = "/match turn side:" + []string{"home", "away"}[turn%2] + "\n" + lines[0]
		} else {
			lines[0] += " turn:new"
		}
		script := lines[0] + " | 6 2\n:press POW | 3 4\n" + lines[1] + " | 3 4\n:press Push Back\n" + lines[2] + " | 5 1\n:press Stumble | 5 5 3 3\n" +
			lines[3] + " | 4 3\n:press Push Back\n" + lines[4] + " | 4 5\n" + lines[5] + " | 2\n"
		if turn%3 == 2 && !scores(turn) {
			return strings.Split(script+":press No re-roll | 3 3", "\n")
		}
		return strings.Split(script+":press Team re-roll | 5", "\n")
	}
}

func TestAMatchWithRostersIsQuietAndItsReportSmall(t *testing.T) {
	t.Parallel()
	m := newCountedMatch(t)
	m.play("/match start opponent:Bob home_name:Reavers away_name:Gougers rules:bb2025")
	m.field("home 1 Aldric, 2 Berta, 3 Conrad, 4 Dieter, 5 Elsa, 6 Falk, 7 Gerda 6/3/3/4/8")
	m.field("away 1 Grak, 2 Hurk, 3 Izzat, 4 Jurg, 5 Krul, 6 Lugg, 7 Snik 6/3/3/4/8")
	m.play("/match set rerolls:8", ":as Bob", "/match set rerolls:8")
	most := m.playMatch(" player:5", lineByLine(true))
	t.Logf("the match came to %+v, and its longest turn to %+v", m.tally, most)
	if most.messages > 7 || most.lines > 20 {
		t.Errorf("a turn came to %+v", most)
	}

	m.say("/match summary")
	files := m.reply.Files
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(t.ArtifactDir(), f.Name), f.Data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	page := string(files[len(files)-1].Data)
	rolls := strings.Count(page, "<span><i ")
	t.Logf("the report has %d rolls in %d bytes", rolls, len(page))
	if rolls < 300 || len(page) >= 300_000 {
		t.Errorf("the report has %d rolls in %d bytes", rolls, len(page))
	}
	for _, want := range []string{"<b>Touchdown</b> · #5 Elsa (Reavers)", "<b>Turnover</b> · #6 Lugg · Dodge", "<td>5</td><th>Turnovers</th><td>4</td>"} {
		if !strings.Contains(page, want) {
			t.Errorf("the report lacks %q", want)
		}
	}
}

func TestAMatchWithoutRostersIsQuiet(t *testing.T) {
	t.Parallel()
	const lines, buttons = 1309, 3501 // of a match played before there were lines
	m := newCountedMatch(t)
	m.play("/match start opponent:Bob home_name:Reavers away_name:Gougers rules:bb2025")
	m.playMatch("", lineByLine(false))
	t.Logf("the match came to %+v", m.tally)
	if m.lines > lines/2 || m.buttons > buttons/2 {
		t.Errorf("the match came to %+v", m.tally)
	}
}
