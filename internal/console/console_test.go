package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// A fakeBot keeps each request, and answers with its reply.
type fakeBot struct {
	reply chat.Reply
	asked []chat.Request
}

func (*fakeBot) Wording(text.Locale) text.Wording { return text.Wording{} }

func (*fakeBot) Commands() []chat.Command {
	type options = []chat.Option
	name := chat.Option{Name: "name", Required: true, Suggests: true}
	modifier := chat.Option{Name: "modifier", Kind: chat.Integer}
	return []chat.Command{
		{Path: "roll", Options: options{{Name: "dice", Required: true}, {Name: "label", Kind: chat.Typed}, {Name: "secret", Kind: chat.Boolean}}},
		{Path: "block", Options: options{{Name: "dice", Choices: []chat.Choice{{Name: "Uphill", Value: "-2"}}}, {Name: "label", Kind: chat.Typed}}},
		{Path: "armour", Options: options{{Name: "av", Kind: chat.Integer}, modifier}},
		{Path: "niggles", Options: options{{Name: "players", Kind: chat.Typed}, {Name: "count", Kind: chat.Integer}}},
		{Path: "match start", Options: options{{Name: "opponent", Kind: chat.UserRef}, {Name: "home_name", Kind: chat.Typed}}},
		{Path: "table roll", Options: options{name, modifier}},
		{Path: "table lookup", Options: options{name, {Name: "value", Kind: chat.Integer, Required: true}}},
		{Path: "setup", Options: options{{Name: "channel", Kind: chat.ChannelRef}, {Name: "role", Kind: chat.RoleRef}, {Name: "file", Kind: chat.FileRef}}},
		{Path: "rollback", Hidden: true},
	}
}

func (b *fakeBot) Serve(_ context.Context, req chat.Request, respond func(chat.Reply) error) {
	b.asked = append(b.asked, req)
	_ = respond(b.reply)
}

func (*fakeBot) Suggest(context.Context, chat.Request, string) []chat.Choice {
	return []chat.Choice{{Value: "weather"}, {Value: "weather-winter"}, {Value: "kickoff"}}
}

type session struct {
	*Console
	*fakeBot
	t   *testing.T
	out strings.Builder
}

func start(t *testing.T, o Options) *session {
	s := &session{t: t, fakeBot: new(fakeBot)}
	o.Out = &s.out
	s.Console = New(o)
	s.Attach(s.fakeBot)
	return s
}

// shows types the lines, and returns what the last one printed.
func (s *session) shows(lines ...string) string {
	s.t.Helper()
	for _, line := range lines {
		s.out.Reset()
		if err := s.Exec(s.t.Context(), line); err != nil {
			s.t.Fatal(err)
		}
	}
	return s.out.String()
}

// asks types the lines, and returns the request that the last one made.
func (s *session) asks(lines ...string) chat.Request {
	s.t.Helper()
	s.shows(lines[:len(lines)-1]...)
	before := len(s.asked)
	if out := s.shows(lines[len(lines)-1]); len(s.asked) == before {
		s.t.Fatalf("%q asked nothing, and printed %q", lines, out)
	}
	return s.asked[before]
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestLinesBecomeRequests(t *testing.T) {
	for line, want := range map[string]string{
		"/roll dice:2d6 label:big hit":                       "roll map[dice:2d6 label:big hit]",
		"/roll 2d6 + 1 # armour":                             "roll map[dice:2d6 + 1 # armour]",
		"ROLL 2+ 3+ Secret: yes":                             "roll map[dice:2+ 3+ secret:true]",
		`/roll d6 label:"top secret:no" secret:no`:           "roll map[dice:d6 label:top secret:no secret:false]",
		`/roll "2d6 + 1" 'Ere we go: again`:                  "roll map[dice:2d6 + 1 label:'Ere we go: again]",
		"/roll":                                              "roll map[]",
		"/block uphill big hit":                              "block map[dice:-2 label:big hit]",
		"/armour 8 1":                                        "armour map[av:8 modifier:1]",
		"/niggles Grak x2, 7":                                "niggles map[players:Grak x2, 7]",
		"/table lookup Ref's Whim 11":                        "table lookup map[name:Ref's Whim value:11]",
		"/table roll weather -1":                             "table roll map[modifier:-1 name:weather]",
		"/match start opponent:@Bob home_name:Reikland Rats": "match start map[home_name:Reikland Rats opponent:bob]",
		"/setup #Results @Refs":                              "setup map[channel:results role:refs]",
		"/match begin now":                                   "match begin map[]",
		"/rol 2d6":                                           "rol map[]",
	} {
		req := start(t, Options{}).asks(line)
		same(t, fmt.Sprint(req.Command, " ", req.Args), want)
	}
}

func TestMistakesAskNothing(t *testing.T) {
	for line, want := range map[string]string{
		"/armour 8 1 2":            "2 is more than the command takes",
		"/match start oponent:Bob": "no option oponent",
		"/roll dice:d6 dice:d8":    "given twice",
		"/setup file:missing.csv":  "no file at missing.csv",
		":as Big Bob":              "Put quotes",
		":in":                      "Say where",
		":press Re-roll":           "no buttons",
		":pick abba":               "no menu",
		":fill name:Rats":          "No form",
		":dance":                   ":help",
	} {
		s := start(t, Options{})
		if out := s.shows(line); !strings.Contains(out, want) || len(s.asked) > 0 {
			t.Errorf("%s printed %q after %d requests, want %q", line, out, len(s.asked), want)
		}
	}
}

func TestPeopleAndPlaces(t *testing.T) {
	s := start(t, Options{Now: func() time.Time { return time.Unix(1_800_000_000, 0) }})
	for _, step := range [][2]string{
		{"", "Coach true [] console/pitch"},
		{":as Bob", "Bob false [] console/pitch"},
		{":as Ann commissioner @Refs", "Ann true [refs] console/pitch"},
		{":in #pitch away", "Ann true [refs] away/pitch@away"},
		{":in dm", "Ann false [] /@ann"},
		{":as BOB", "Bob false [] /@bob"},
		{":in results", "Bob false [] console/results"},
		{":as ann", "Ann true [refs] console/results"},
		{":as Ann coach", "Ann false [] console/results"},
	} {
		r := s.asks(step[0], "/roll d6")
		same(t, fmt.Sprintf("%s %t %v %s/%s", r.User.Name, r.Manager, r.Roles, r.Server, r.Channel), step[1])
		same(t, r.ID, chat.InteractionAt(s.now())+chat.InteractionID(len(s.asked)-1))
	}
}

func button(label string, event int) chat.Button {
	return chat.Button{Label: label, Action: chat.Action{Command: label, Press: chat.Once, Event: event}}
}

func TestPressingButtons(t *testing.T) {
	s := start(t, Options{})
	for event, private := range []bool{false, false, true} {
		s.reply = chat.Reply{Private: private, Message: chat.Message{Rows: [][]chat.Button{{button("Push back", event), button("Push", event), button("🎲 Pro", event)}}}}
		s.shows("/roll d6")
	}
	s.fakeBot = new(fakeBot)
	s.Attach(s.fakeBot)
	same(t, s.asks(":press push").Action.ID(), "o:0:2:Push")
	same(t, s.asks(":as Bob", ":press push b").Action.ID(), "o:0:1:Push back")
	same(t, s.asks(":press [Pro] #0").Action.ID(), "o:0:0:🎲 Pro")
	same(t, s.shows(":press pu"), "That could be [Push back] [Push]. Type more of the label.\n")
	same(t, s.shows(":in elsewhere", ":press Push"), "There are no buttons here yet. Try /match start.\n")
}

func TestMenusAndForms(t *testing.T) {
	s := start(t, Options{})
	action := chat.Action{Command: "set", Press: chat.Repeatable, Args: chat.Args{"side": "home"}}
	s.reply.Menus = []chat.Menu{{Prompt: "Rules", Action: action, Option: "rules", Choices: []chat.Choice{{Name: "Old days", Value: "classic"}}}}
	same(t, s.shows("/match start"), "Rules (:pick): classic\n")
	s.reply.Form = &chat.Form{Action: action, Inputs: []chat.Input{{Option: "name"}, {Option: "rerolls", Value: "3"}, {Option: "rating"}}}
	same(t, s.asks(":pick old days").Args, chat.Args{"side": "home", "rules": "classic"})
	same(t, s.asks(":fill name:Reikland Rats").Args, chat.Args{"side": "home", "name": "Reikland Rats", "rerolls": "3"})
}

func TestAReplyIsLaidOut(t *testing.T) {
	s := start(t, Options{Width: 24})
	s.reply = chat.Reply{Private: true, Message: chat.Message{
		Lines: []text.Message{text.Format("`2d6` %s **7**", text.Styled(text.Struck, "1"))},
		Card: &chat.Card{Title: "Weather", Lines: []text.Message{text.Format("A fine day for a match of Blood Bowl"), text.Styled(text.Block, "a  b\n c\n")},
			Fields: []chat.Field{{Name: "Home", Lines: []text.Message{text.Format("Rats")}}}},
		Footer: text.Format("#1"),
		Rows:   [][]chat.Button{{button("Re-roll", 1), button("POW", 1), button("Argue the call", 1)}},
	}}
	same(t, s.shows("/roll d6"), `(only you see this)
2d6 ~1~ 7
│ Weather
│ A fine day for a match
│ of Blood Bowl
│ a  b
│  c
│ Home: Rats
#1
[Re-roll] [POW]
[Argue the call]
`)
}

func TestTextCannotSteerTheTerminal(t *testing.T) {
	const hostile = "a\x1b[2J\u009b\r\a\u202e\nb"
	s := start(t, Options{Colour: true})
	s.reply.Message = chat.Message{Lines: []text.Message{text.Styled(text.Bold, hostile)}, Rows: [][]chat.Button{{button(hostile, 1)}}}
	same(t, s.shows("/roll d6"), "\x1b[1ma[2J b\x1b[0m\n[a[2J b]\n")
}

func TestFilesAreSavedAndUploaded(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "saved here")
	s := start(t, Options{SaveDir: dir})
	s.reply.Files = []chat.File{{Name: "../log.json", Data: []byte("one")}, {Name: "log.json", Data: []byte("two")}}
	first, second := filepath.Join(dir, "log.json"), filepath.Join(dir, "log-2.json")
	same(t, s.shows("/roll d6"), "Saved "+first+"\nSaved "+second+"\n")

	req := s.asks("/setup file:" + first)
	upload := req.Files[req.Args["file"]]
	if data, err := upload.Fetch(t.Context(), 3); string(data) != "one" || err != nil {
		t.Errorf("fetched %q, %v", data, err)
	}
	if _, err := upload.Fetch(t.Context(), 2); err == nil {
		t.Error("fetched more than the limit")
	}
}

func TestPostsArriveOnceWhileTyping(t *testing.T) {
	s := start(t, Options{})
	var posting sync.WaitGroup
	for range 8 {
		posting.Go(func() {
			if id, err := s.Post(t.Context(), "results", "nonce", chat.Message{Lines: []text.Message{text.Format("2-1")}}); id != "1" || err != nil {
				t.Errorf("posted %q, %v", id, err)
			}
		})
	}
	err := s.Exec(t.Context(), "/roll d6")
	posting.Wait()
	same(t, err, nil)
	same(t, s.out.String(), "(posted in #results)\n2-1\n")
}

func TestAScriptIsEchoed(t *testing.T) {
	s := start(t, Options{})
	s.reply.Lines = []text.Message{text.Format("7")}
	same(t, s.Run(t.Context(), strings.NewReader("\ufeff# A match\r\n\r\n:in dm\r\n/roll 2d6\r\n:quit\r\n/roll d8")), nil)
	_, transcript, _ := strings.Cut(s.out.String(), "leaves.\n")
	same(t, transcript, "\nCoach> :in dm\n\nCoach in a DM> /roll 2d6\n7\n\nCoach in a DM> :quit\n")
}

func TestRunEndsWithItsContext(t *testing.T) {
	in, keys := io.Pipe()
	defer keys.Close()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		_, _ = io.WriteString(keys, "/roll") // returns once Run is reading
		cancel()
	}()
	same(t, start(t, Options{}).Run(ctx, in), nil)
}

func TestBrokenOutputIsAnError(t *testing.T) {
	s := start(t, Options{})
	s.redirect((*os.File)(nil))
	if err := s.Exec(t.Context(), "/roll d6"); !errors.Is(err, os.ErrInvalid) {
		t.Errorf("got %v", err)
	}
}

func TestTabCompletes(t *testing.T) {
	s := start(t, Options{})
	s.reply.Rows = [][]chat.Button{slices.Repeat([]chat.Button{button("Argue the call", 1)}, 2)}
	s.shows("/match start Bob")
	for typed, want := range map[string]string{
		"/ro":                     "/roll ",
		"/table l":                "/table lookup ",
		"/table roll we":          "/table roll weather",
		"/table roll name:k":      "/table roll name:kickoff ",
		"/table roll kickoff m":   "/table roll kickoff modifier:",
		"/roll dice:2d6 se":       "/roll dice:2d6 secret:",
		"/roll 2d6 secret:y":      "/roll 2d6 secret:yes ",
		"/match start opponent:b": "/match start opponent:Bob ",
		":pr":                     ":press ",
		":press argue t":          ":press Argue the call ",
		"/nothing ":               "/nothing ",
	} {
		same(t, s.tab(t.Context(), typed), want)
	}
}
