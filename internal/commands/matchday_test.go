package commands_test

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
)

// TestRandomPlayWithRosters has two drafted teams buy, hire, hurt and pick at random under
// every ruleset. The match must fold and undo as it was played, and its log verify.
func TestRandomPlayWithRosters(t *testing.T) {
	for i, rules := range []string{"bb2025", "bb2020", "bb2016", "classic", "mixed", "abba", "wh40kfc", "ocbbl", "advanced", "malta"} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			m := newMonkey(t, uint64(100+i))
			drafted := strings.Replace(rules, "ocbbl", "classic", 1) // or its players would have to advance first
			for _, team := range [][2]string{{"Ann", "11"}, {"Bob", "12"}} {
				coach, count := team[0], team[1]
				m.serve(coach, m.parse("team create", "name:"+coach+"s race:Human rules:"+drafted))
				m.serve(coach, m.parse("team hire", "position:Lineman count:"+count))
				m.serve(coach, m.parse("team buy", "item:reroll count:2"))
				m.serve(coach, m.parse("team ready", ""))
			}
			m.send("Ann", m.parse("match start", "opponent:Bob rules:"+rules))
			if m.state == nil || !m.state.Teams.Home.HasRoster() || !m.state.Teams.Away.HasRoster() {
				t.Fatalf("the teams were not fielded: %v", m.reply.Lines)
			}
			for n := range 90 {
				if m.moveWithRosters(n < 10); t.Failed() {
					t.Fatalf("after:\n%s", strings.Join(m.moves[len(m.moves)-8:], "\n"))
				}
			}
			m.finish()
		})
	}
}

func (m *monkey) parse(path, options string) chat.Action {
	i := slices.IndexFunc(m.bot.Commands(), func(c chat.Command) bool { return c.Path == path })
	args, err := chat.ReadArgs(m.bot.Commands()[i], options)
	if err != nil {
		m.t.Fatal(err)
	}
	return chat.Action{Command: path, Args: args}
}

func (m *monkey) moveWithRosters(early bool) {
	who, shirt := pick(m.random, "Ann", "Bob"), func() string { return pick(m.random, "1", "2", "3", "7", "11", "12", "13") }
	lines := [][2]string{
		{"pregame"}, {"inducement buy"}, {"match status"}, {"niggles"}, {"match reserves", "players:" + shirt()},
		{"inducement star", "name:Grimjaw price:60 ma:6 st:4 ag:3 av:9 skills:Mighty Blow"},
	}
	if !early {
		lines = append(lines, [][2]string{
			{"kickoff"}, {"kickoff"}, {"match touchdown"}, {"match touchdown", "player:" + shirt()}, {"match undo"}, {"ko"}, {"prayer"},
			{"injury"}, {"casualty", "player:" + shirt()}, {"armour", "av:3+ player:" + shirt() + " attacker:" + shirt()},
			{"foul", "assists:5 player:" + shirt()}, {"fix", "input:player:" + shirt()}, {"match set", "weather:Sweltering Heat"},
		}...)
	}
	switch menus, n := m.reply.Menus, m.random.IntN(3); {
	case len(menus) > 0 && n > 0:
		menu := pick(m.random, menus...)
		action := chat.ParseAction(menu.Action.ID())
		args := chat.Args{menu.Option: pick(m.random, menu.Choices...).Value}
		maps.Copy(args, action.Args)
		action.Args = args
		m.send(who, action)
	case len(m.reply.Rows) > 0 && n == 1 && !early:
		m.send(who, chat.ParseAction(pick(m.random, m.reply.Rows[0]...).Action.ID()))
	default:
		line := pick(m.random, lines...)
		m.send(who, m.parse(line[0], line[1]))
	}
	for _, side := range event.Sides() {
		if team := m.state.Team(side); m.state.TreasurySpent(side) > team.Roster.Treasury {
			m.t.Errorf("%s spent %d of a treasury of %d", side, m.state.TreasurySpent(side), team.Roster.Treasury)
		}
		for _, injury := range m.state.Injuries {
			if p := m.state.Player(injury.Who); p != nil && !injury.Saved && m.state.Where(p) == match.OnHand {
				m.t.Errorf("%s is injured, and on hand", p.Label())
			}
		}
	}
}

func TestPlayersAreSuggestedFromTheRosters(t *testing.T) {
	s := newSession(t, nil)
	s.say("/match start opponent:Bob rules:bb2025")
	s.field("home 1 Brand, 12 Odo")
	s.field("away 1 Grak, 3 Grub")
	s.say("/match status")
	for _, c := range []struct {
		command, option, typed string
		want                   []string
	}{
		{"armour", "player", "", []string{"away#1", "away#3", "home#1", "home#12"}},
		{"armour", "attacker", "o", []string{"home#12"}},
		{"foul", "player", "1", []string{"away#1"}},
		{"foul", "fouler", "1", []string{"home#1"}},
		{"match touchdown", "player", "br", []string{"home#1"}},
		{"secretweapon", "player", "Gr", nil},
		{"niggles", "players", "1 x2, od", []string{"1 x2, 12"}},
		{"fix", "input", "av:8 player:gr", []string{"av:8 player:away#1", "av:8 player:away#3"}},
		{"fix", "input", "av:8", nil},
		{"special ocbbl trainer", "player", "12", []string{"home#12"}},
		{"postgame", "nominees", "12,b", []string{"12, 1"}},
	} {
		if c.command == "postgame" {
			s.script("/match end\n:as Bob\n:press Confirm\n:as Coach\n/roll d6")
		}
		req := s.request
		req.ID, req.Action = req.ID+1, chat.Action{Command: c.command, Args: chat.Args{c.option: c.typed}}
		var got []string
		for _, choice := range s.bot.Suggest(context.Background(), req, c.option) {
			got = append(got, choice.Value)
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("/%s %s:%s\n%s", c.command, c.option, c.typed, diff)
		}
	}
}
