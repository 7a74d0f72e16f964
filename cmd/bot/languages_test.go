package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dugout/internal/chat"
	"dugout/internal/commands"
	"dugout/internal/discordtest"
	"dugout/internal/text"
)

func TestEachReplyIsInItsReadersLanguage(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	league := h.Guild("League")
	league.Locale = "fr"
	ann := league.Channel("pitch").Member("Ann").With(discordtest.ManageServer)
	ann.Locale = "es-419"

	says(t, ann.Type("/match start rules:bb2025 opponent:@Bob"), `Match 1 `)
	says(t, ann.Type("/weather"), `Météo`)
	refuses(t, ann.Type("/roll dice:2d"), "dado")
	says(t, ann.Type("/table show name:weather"), `2,8%`)

	ann.Type("/league setup language:de")
	says(t, ann.Type("/kickoff kicker:home"), `Anstoß`)
	if history := ann.Type("/audit history").Text(); !strings.Contains(history, "Clima") || !strings.Contains(history, "Patada inicial") {
		t.Errorf("want rolls made in French and German to read in Spanish:\n%s", history)
	}
	ann.Type("/league setup reset:language")
	says(t, ann.Type("/weather"), `Météo`)
}

// The stand-in holds every reply, and the commands' descriptions, to Discord's limits.
func TestTheExamplesPlayInEveryLanguage(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	bot := commands.New(commands.Config{})
	for _, locale := range text.Languages() {
		for _, example := range []string{"match", "teams", "season"} {
			t.Run(string(locale)+"/"+example, func(t *testing.T) {
				script, err := os.ReadFile("../../examples/" + example + ".txt")
				h.must(err)
				r := rehearsal{t: t, bot: bot, words: bot.Wording(locale), guild: h.Guild(t.Name()), managers: map[string]bool{}}
				r.guild.Locale, r.channel = string(locale), r.guild.Channel("pitch")
				for line := range strings.Lines(string(script)) {
					r.play(strings.TrimSpace(line))
				}
				want := r.words.Sprintf("Season %d", 1)
				if !slices.ContainsFunc(r.seen, func(reply discordtest.Reply) bool { return strings.Contains(reply.Text(), want) }) {
					t.Errorf("no reply says %q", want)
				}
				for _, reply := range slices.Concat(r.seen, r.posts()) {
					checkWording(t, reply.Message)
				}
			})
		}
	}
}

func checkWording(t *testing.T, m discordtest.Message) {
	if regexp.MustCompile(`⟦|%!|<no value>`).MatchString(m.Text()) {
		t.Errorf("a message is broken:\n%s", m.Text())
	}
	for _, label := range slices.Concat(m.Buttons(), m.Menu()) {
		if strings.HasSuffix(label, "…") {
			t.Errorf("a label was cut short: %s", label)
		}
	}
}

// A rehearsal plays one of the console's scripts in Discord.
type rehearsal struct {
	t        *testing.T
	bot      *commands.Bot
	words    text.Wording
	guild    *discordtest.Guild
	channel  *discordtest.Channel
	name     string
	managers map[string]bool
	seen     []discordtest.Reply
}

func (r *rehearsal) play(line string) {
	switch word, rest, _ := strings.Cut(line, " "); {
	case word == ":as":
		name, role, _ := strings.Cut(rest, " ")
		r.name, r.managers[name] = name, r.managers[name] || role == "commissioner"
	case line == ":in thread-1":
		r.channel = r.channel.Threads()[0]
	case word == ":in":
		r.channel = r.guild.Channel(rest)
	case word == ":press":
		r.keep(line, r.press(r.words.Say(text.Phrase(rest))))
	case strings.HasPrefix(line, "/"):
		r.keep(line, r.typeOut(line))
	}
}

func (r *rehearsal) keep(line string, reply discordtest.Reply) {
	if r.seen = append(r.seen, reply); reply.Err != nil {
		r.t.Fatalf("%s: %v", line, reply.Err)
	}
}

func (r *rehearsal) member() discordtest.Member {
	m := r.channel.Member(r.name)
	if m.Locale = r.guild.Locale; r.managers[r.name] {
		return m.With(discordtest.ManageServer)
	}
	return m
}

func (r *rehearsal) posts() (posts []discordtest.Reply) {
	for _, post := range r.channel.Posts() {
		posts = append(posts, discordtest.Reply{Message: post})
	}
	return posts
}

// press finds the newest button whose label starts so, which may be on a post that has yet to come.
func (r *rehearsal) press(start string) (pressed discordtest.Reply) {
	eventually(r.t, "the button "+start, func() bool {
		for _, on := range slices.Backward(slices.Concat(r.posts(), r.seen)) {
			if i := slices.IndexFunc(on.Buttons(), func(label string) bool { return strings.HasPrefix(label, start) }); i >= 0 {
				pressed = r.member().Press(on, on.Buttons()[i])
				return true
			}
		}
		return false
	})
	return pressed
}

// typeOut names each option, as Discord's client has people do.
func (r *rehearsal) typeOut(line string) discordtest.Reply {
	declared := r.bot.Commands()
	command := declared[slices.IndexFunc(declared, func(c chat.Command) bool { return strings.HasPrefix(line+" ", "/"+c.Path+" ") })]
	args, err := chat.ReadArgs(command, line[1+len(command.Path):])
	if err != nil {
		r.t.Fatalf("%s: %v", line, err)
	}
	member, typed := r.member(), "/"+command.Path
	for name, value := range args {
		switch option, _ := command.Option(name); option.Kind {
		case chat.UserRef:
			value = "@" + strings.TrimPrefix(value, "@")
		case chat.FileRef:
			data, err := os.ReadFile("../../" + value)
			if err != nil {
				r.t.Fatal(err)
			}
			value = filepath.Base(value)
			member = member.WithFile(discordtest.Upload{Name: value, Data: data})
		default:
		}
		typed += " " + name + ":" + value
	}
	return member.Type(typed)
}
