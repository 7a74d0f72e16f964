package commands_test

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dugout/internal/chat"
	"dugout/internal/discord"
	"dugout/internal/discordtest"
	"dugout/internal/outbox"
	"dugout/internal/store"
)

// deliver sends what the outbox holds, and returns what was printed.
func (s *session) deliver() string {
	s.out.Reset()
	s.request, s.reply = chat.Request{}, chat.Reply{}
	compose := func(ctx context.Context, p store.Post) (chat.Message, error) {
		m, err := s.bot.Compose(ctx, p)
		if err := discordtest.CheckCallback(discord.Encode(chat.Reply{Message: m}).JSON); err != nil && (m.Card != nil || m.Lines != nil) {
			s.t.Errorf("Discord would refuse the summary of match %d: %v", p.Match, err)
		}
		return m, err
	}
	sender := outbox.Sender{Store: s.store, Poster: s.console, Compose: compose, Now: s.clock, Logger: slog.New(slog.NewTextHandler(failer{s.t}, nil))}
	sender.Flush(context.Background())
	return s.out.String()
}

func TestLeagueNamesAreSuggested(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	for _, line := range []string{
		"/league record home:Ann away:Bob home_score:1 away_score:0 home_name:Reavers away_name:Gougers",
		"/league record home:Cat away:Ann home_score:1 away_score:0 home_name:Ærø Ogres away_name:REA VERS",
		"/league season name:Spring Cup", ":press Confirm",
		":in den", ":as Dan", "/match start home_name:Secret Squad", "/match abandon",
		":in pitch elsewhere", ":as Coach",
		"/league record home:Ann away:Bob home_score:1 away_score:0 home_name:Foreigners",
	} {
		s.say(line)
	}
	for _, c := range []struct {
		who, command, option string
		args                 chat.Args
		want                 []string
	}{
		{"bob", "match start", "home_name", nil, []string{"Gougers", "Ærø Ogres", "Reavers"}},
		{"bob", "match start", "away_name", chat.Args{"opponent": "ann"}, []string{"Reavers", "Ærø Ogres", "Gougers"}},
		{"bob", "match team", "name", chat.Args{"name": "æ"}, []string{"Ærø Ogres"}},
		{"dan", "match team", "name", chat.Args{"name": "sq"}, []string{"Secret Squad"}},
		{"bob", "match team", "name", chat.Args{"name": "sq"}, nil},
		{"bob", "league record", "away_name", chat.Args{"away": "cat", "away_name": "ogres"}, []string{"Ærø Ogres"}},
		{"bob", "league amend", "home_name", chat.Args{"home_name": "foreign"}, nil},
		{"bob", "league standings", "season", nil, []string{"2", "1"}},
		{"bob", "league matches", "season", chat.Args{"season": "spring"}, []string{"2"}},
	} {
		req := chat.Request{ID: 1, Server: "console", Channel: "pitch", User: chat.User{ID: chat.UserID(c.who)}, Action: chat.Action{Command: c.command, Args: c.args}}
		var got []string
		for _, choice := range s.bot.Suggest(t.Context(), req, c.option) {
			got = append(got, choice.Value)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s typing /%s %v is offered %q, want %q", c.who, c.command, c.args, got, c.want)
		}
	}
}

func TestACoachsOwnTeamComesFirstAmongTwoHundred(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	for i := range 210 { // the first teams play once, and then many results bury them
		home, away := 2*i, 2*i+1
		if i >= 100 {
			home, away = 198, 199
		}
		s.say(fmt.Sprintf("/league record home:c%d away:c%d home_score:1 away_score:0 home_name:Team %[1]d away_name:Team %[2]d", home, away))
	}
	s.say("/team transfer coach:c200 team:Team 7")
	for coach, team := range map[string]string{"c0": "Team 0", "c1": "Team 1", "c19": "Team 19", "c199": "Team 199", "c200": "Team 7"} {
		for _, typed := range []string{"", "team"} {
			action := chat.Action{Command: "match start", Args: chat.Args{"home_name": typed}}
			req := chat.Request{ID: 1, Server: "console", Channel: "pitch", User: chat.User{ID: chat.UserID(coach)}, Action: action}
			got := s.bot.Suggest(t.Context(), req, "home_name")
			if len(got) != chat.MaxChoices || got[0] != (chat.Choice{Name: team, Value: team}) {
				t.Errorf("%s typing %q is offered %v, want %s first", coach, typed, got, team)
			}
		}
	}
}

func TestASeasonIsFoundByItsSuggestionsLabel(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	s.say("/league season name:Spring Cup")
	req := chat.Request{ID: 1, Server: "console", Channel: "pitch", Action: chat.Action{Command: "league standings"}}
	choice := s.bot.Suggest(t.Context(), req, "season")[0]
	for _, sent := range []string{choice.Name, choice.Value} {
		if out := s.say("/league standings season:" + sent); !strings.Contains(out, "Standings · Season 1: Spring Cup") {
			t.Errorf("%s got:\n%s", sent, out)
		}
	}
}

func TestLeaguePagesHoldTheLongestNames(t *testing.T) {
	t.Parallel()
	s := newSession(t, nil)
	stars := strings.Repeat("*", 57)
	for i := range 11 {
		s.say(fmt.Sprintf("/league record home:%018d away:1%017d home_score:%d away_score:99 home_name:=%02d%s away_name:@%02[4]d%[5]s", i, i, i, i, stars))
	}
	for range 3 {
		s.say(fmt.Sprintf("/league record home:%018d away:1%017[1]d home_score:9 away_score:9 stage:semi-final shootout:home home_name:=00%s away_name:@00%[2]s", 0, stars))
	}
	for _, c := range []struct{ line, want string }{
		{"/league standings csv:true", "Page 1 of 2"}, {":press Next", "22. =00"},
		{"/league matches", "Match 11:"}, {":press Next", "Match 1:"},
	} {
		if out := s.say(c.line); !strings.Contains(out, c.want) || discord.Encode(s.reply).Overflowed {
			t.Errorf("%s: want %q, with nothing cut, in\n%s", c.line, c.want, out)
		}
	}
	s.say("/league standings csv:true")
	rows := strings.Split(strings.TrimSpace(string(s.reply.Files[0].Data)), "\r\n")
	if want := "22,'=00" + stars + ",'000000000000000000,1,0,0,1,0,99,0,0,0"; len(rows) != 23 || rows[22] != want {
		t.Errorf("the sheet has %d rows and ends %q, want 23 and %q", len(rows), rows[len(rows)-1], want)
	}
}

// The cost of a table follows its own season's results, whatever else is stored.
func BenchmarkLeagueStandings(b *testing.B) {
	for _, events := range []int{200_000, 2_000_000} {
		b.Run(fmt.Sprint(events, " events"), func(b *testing.B) {
			s := newSession(b, nil)
			s.say("/league record home:Ann away:Bob home_score:1 away_score:0")
			s.say("/league season")
			s.say(":press Confirm")
			for home := range 16 {
				for away := range home {
					s.say(fmt.Sprintf("/league record home:c%d away:c%d home_score:%d away_score:1 home_name:T%[1]d away_name:T%[2]d", home, away, away%3))
				}
			}
			s.storeOldSeason(events)
			for b.Loop() {
				s.say("/league standings")
			}
		})
	}
}

// storeOldSeason copies the first event many times over, and the first result
// once for every 200 of them.
func (s *session) storeOldSeason(events int) {
	s.stop()
	defer s.start()
	db, err := sql.Open("sqlite", filepath.Join(s.dir, "test.db"))
	if err != nil {
		s.t.Fatal(err)
	}
	defer db.Close()
	const upTo = `WITH RECURSIVE series(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM series WHERE i < %d) `
	_, err = db.Exec(fmt.Sprintf(upTo+`
		INSERT INTO events (server, channel, n, match, coach, command, body, hash)
		SELECT server, 'old', i, 1000 + i / 200, coach, command, body, hash FROM series, events WHERE id = 1;
		CREATE TEMP TABLE old AS `+upTo+`SELECT results.* FROM series, results WHERE match = 1;
		UPDATE old SET match = 1000 + rowid;
		INSERT INTO results SELECT * FROM old`, events, events/200))
	if err != nil {
		s.t.Fatal(err)
	}
}
