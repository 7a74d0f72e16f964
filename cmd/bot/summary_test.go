package main

import (
	"bytes"
	"encoding/hex"
	"image/png"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"dugout/internal/chat"
	"dugout/internal/discordtest"
	"dugout/internal/store"
)

// A ground is a server whose summaries go to #results, with a commissioner and two coaches in #pitch.
type ground struct {
	*host
	guild          *discordtest.Guild
	pitch, results *discordtest.Channel
	boss, ann, bob discordtest.Member
}

func newGround(t *testing.T) *ground {
	t.Parallel()
	return newHost(t).serve().ground("League")
}

func (h *host) ground(name string) *ground {
	g := &ground{host: h, guild: h.Guild(name)}
	g.pitch, g.results = g.guild.Channel("pitch"), g.guild.Channel("results")
	g.boss, g.ann, g.bob = g.pitch.Member("Boss").With(discordtest.ManageServer), g.pitch.Member("Ann"), g.pitch.Member("Bob")
	says(h.t, g.boss.Type("/league setup channel:#results"), "Summaries go to")
	return g
}

// play ends a match at 1-0.
func (g *ground) play() discordtest.Reply {
	says(g.t, g.ann.Type("/match start opponent:@Bob home_name:Reavers away_name:Gougers"), "Reavers")
	says(g.t, g.ann.Type("/match touchdown player:Ace"), "1-0")
	return g.bob.Press(g.ann.Type("/match end"), "Confirm")
}

// record is like play, without the cost of a card.
func (g *ground) record() {
	says(g.t, g.boss.Type("/league record home:@Ann away:@Bob home_score:1 away_score:0 home_name:Reavers away_name:Gougers"), "is recorded")
}

// settled waits until the outbox has nothing more to send.
func (g *ground) settled() {
	g.t.Helper()
	db := g.meddle(g.db())
	for due := math.MaxInt; due > 0; { // so that each summary has its own time to arrive
		was := due
		eventually(g.t, "a summary to leave the outbox", func() bool {
			g.must(db.QueryRow(`SELECT count(due) FROM outbox WHERE server = ?`, g.guild.ID).Scan(&due))
			return due < was
		})
	}
}

// holds checks that a channel ends up with a post for each pattern, and no other.
func (g *ground) holds(channel *discordtest.Channel, patterns ...string) []discordtest.Message {
	g.t.Helper()
	g.settled()
	posts := channel.Posts()
	if len(posts) != len(patterns) {
		g.t.Fatalf("want %d posts, got %d: %v", len(patterns), len(posts), posts)
	}
	for i, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(posts[i].Text()) {
			g.t.Errorf("want a post matching %q, got\n%s", pattern, posts[i].Text())
		}
	}
	return posts
}

func (g *ground) awaitTries(route discordtest.Route, n int) {
	g.t.Helper()
	g.must(g.Await(func(s discordtest.Stats) bool { return s.Requests[route] >= n }))
}

func TestASummaryHasItsCardLogAndReport(t *testing.T) {
	g := newGround(t)
	head := says(t, g.play(), "Fingerprint of the log: `?([0-9a-f]{64})")[1]
	post := g.holds(g.results, "(?s)Reavers 1-0 Gougers.*Ace.*"+head)[0]
	g.holds(g.pitch)
	if len(post.Files) != 3 || post.Embeds[0].Image.URL != "attachment://match-1.png" {
		t.Fatalf("want a card in the embed, a log and a report, got %d files and %+v", len(post.Files), post.Embeds[0].Image)
	}
	if _, err := png.Decode(bytes.NewReader(post.Files[0].Data)); err != nil || !strings.Contains(post.Files[0].AltText, "Reavers 1, Gougers 0") {
		t.Errorf("the card is described as %q: %v", post.Files[0].AltText, err)
	}
	log := filepath.Join(t.TempDir(), post.Files[1].Name)
	g.must(os.WriteFile(log, post.Files[1].Data, 0o600))
	g.prints("is sound", "verify", log, "--head", head)

	says(t, g.ann.Type("/match start opponent:@Bob"), "Match 2")
	says(t, g.boss.Type("/league amend match:1 reason:@everyone [x](https://example.com) away_score:3"), "amended")
	edited := g.holds(g.results, `(?s)Reavers 1-3 Gougers.*score from 1-0 to 1-3.*\\\[x`)[0]
	if edited.ID != post.ID || len(edited.Files) != 3 || !strings.Contains(edited.Files[0].AltText, "Reavers 1, Gougers 3") {
		t.Errorf("the amendment did not redraw the same post: %s", edited.Text())
	}
	running := g.ann.Type("/match summary")
	says(t, running, "Still in play")
	g.hidesLiveSeed(post, edited, running.Message)
}

func (g *ground) hidesLiveSeed(messages ...discordtest.Message) {
	g.stop()
	db, err := store.Open(g.t.Context(), g.db())
	g.must(err)
	defer db.Close()
	var live store.Seal
	g.must(db.Read(g.t.Context(), func(tx *store.Tx) (err error) {
		live, err = tx.LiveSeal(chat.ChannelID(g.pitch.ID))
		return err
	}))
	for _, m := range messages {
		all := m.Text()
		for _, f := range m.Files {
			all += f.AltText + string(f.Data)
		}
		if strings.Contains(all, hex.EncodeToString(live.Seed[:])) {
			g.t.Errorf("the live seed is in %s", m.Text())
		}
	}
}

func TestASummaryOutlastsPassingFailuresAndPostsOnce(t *testing.T) {
	t.Parallel()
	for name, faults := range map[string][]discordtest.Fault{
		"429":                      {{Status: http.StatusTooManyRequests, RetryAfter: 700 * time.Millisecond}},
		"a global 429":             {{Status: http.StatusTooManyRequests, RetryAfter: 700 * time.Millisecond, Global: true}},
		"500, then 502 as HTML":    {{Status: http.StatusInternalServerError}, {Status: http.StatusBadGateway, HTML: true}},
		"posted, but answered 504": {{Status: http.StatusGatewayTimeout, Accept: true}},
		"posted, then cut off":     {{Accept: true}},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGround(t)
			g.logs("dice faces are ready") // or an upload under way would meet the global limit
			g.Fail(discordtest.Post, faults...)
			g.record()
			g.holds(g.results, "Reavers 1-0 Gougers")
			if tries := g.Stats().Requests[discordtest.Post]; tries != len(faults)+1 {
				t.Errorf("it took %d tries, want %d", tries, len(faults)+1)
			}
		})
	}
}

func TestASummaryOutlastsARestart(t *testing.T) {
	g := newGround(t)
	g.Fail(discordtest.Post, discordtest.Fault{Status: http.StatusServiceUnavailable, Times: discordtest.Always})
	g.play()
	g.awaitTries(discordtest.Post, 1)
	g.stop()
	g.Mend()
	g.serve()
	g.holds(g.results, "Reavers 1-0 Gougers")
	g.serve()
	g.holds(g.results, "Reavers 1-0 Gougers")
}

func TestASummaryAmendedWhileInDoubtPostsOnceAsAmended(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]discordtest.Fault{
		"never posted":       {Status: http.StatusServiceUnavailable, Times: discordtest.Always},
		"posted, unanswered": {Accept: true, Hang: true},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGround(t)
			g.Fail(discordtest.Post, fault)
			g.record()
			g.awaitTries(discordtest.Post, 1)
			says(t, g.boss.Type("/league amend match:1 reason:Miscounted home_score:2"), "amended")
			g.stop()
			g.Mend()
			g.serve()
			g.holds(g.results, "Reavers 2-0 Gougers")
		})
	}
}

func TestOneLeaguesHungPostHoldsUpNoOther(t *testing.T) {
	g := newGround(t)
	g.Fail(discordtest.Post, discordtest.Fault{Hang: true})
	g.record()
	g.awaitTries(discordtest.Post, 1)
	other := g.ground("Other")
	other.record()
	other.holds(other.results, "Reavers 1-0 Gougers")
	if posts := g.results.Posts(); len(posts) != 0 {
		t.Errorf("the second league waited for the first: %v", posts)
	}
}

func TestARefusedSummaryIsExplainedAndCanBeSentAgain(t *testing.T) {
	t.Parallel()
	t.Run("no permission", func(t *testing.T) {
		g := newGround(t)
		g.results.Deny(discordtest.SendMessages, 0)
		g.record()
		notice := discordtest.Reply{Message: g.holds(g.pitch, "summary of match 1 could not be sent, because the bot may not post there")[0]}
		refuses(t, g.boss.Type("/league setup"), "match 1 was refused: the bot may not post there")
		says(t, g.ann.Type("/league standings"), `Reavers.*3 pts`)
		g.results.Deny(0, 0)
		g.serve()
		refuses(t, g.ann.Press(notice, "Send again"), "is for commissioners")
		g.holds(g.results)
		for range 2 {
			refuses(t, g.boss.Press(notice, "Send again"), "Sending the summary of match 1")
			g.holds(g.results, "Reavers 1-0 Gougers")
		}
		refuses(t, g.boss.Type("/league resend"), "No summary is held up")
	})

	t.Run("the channel is gone", func(t *testing.T) {
		g := newGround(t)
		g.record()
		g.holds(g.results, "Match 1")
		g.results.Delete()
		says(t, g.boss.Type("/league void match:1 reason:Replayed"), "is void")
		g.record()
		g.holds(g.pitch, "match 1 .* no longer exists", "match 2 .* no longer exists")
		fresh := g.guild.Channel("fresh")
		says(t, g.boss.Type("/league setup channel:#fresh"), "Trying again with the summary of matches 1 and 2")
		g.holds(fresh, "(?s)Void.*Match 1", "Match 2")
	})

	t.Run("blocked text", func(t *testing.T) {
		g := newGround(t)
		g.Fail(discordtest.Post, discordtest.Fault{Status: http.StatusBadRequest, Code: 200000})
		g.play()
		g.holds(g.pitch, "filters blocked the text")
		refuses(t, g.boss.Type("/league resend bare:true"), "Sending")
		post := g.holds(g.results, "Home 1-0 Away")[0]
		if typed := regexp.MustCompile("Reavers|Gougers|Ace").FindString(post.Text()); typed != "" || len(post.Files) > 0 {
			t.Errorf("a bare summary has %q and %d files", typed, len(post.Files))
		}
		refuses(t, g.boss.Type("/league resend match:1"), "Sending")
		g.holds(g.results, "Reavers 1-0 Gougers")
	})

	t.Run("nowhere to say so", func(t *testing.T) {
		g := newGround(t)
		g.results.Deny(discordtest.ViewChannel, 0)
		g.pitch.Deny(discordtest.ViewChannel, 0)
		g.record()
		g.holds(g.pitch)
		says(t, g.boss.Type("/league standings"), "match 1 was refused: the bot cannot see that channel")
	})
}

func TestAnAmendmentEditsThroughFailuresAndReplacesADeletedPost(t *testing.T) {
	g := newGround(t)
	g.record()
	first := g.holds(g.results, "1-0")[0]
	g.Fail(discordtest.EditPost, discordtest.Fault{Status: http.StatusInternalServerError})
	says(t, g.boss.Type("/league amend match:1 reason:One home_score:2"), "amended")
	if edited := g.holds(g.results, "Reavers 2-0")[0]; edited.ID != first.ID {
		t.Error("the amendment was posted, not edited")
	}
	g.results.DeletePost(first.ID)
	says(t, g.boss.Type("/league amend match:1 reason:Two home_score:3"), "amended")
	g.holds(g.results, "Reavers 3-0")
}

func TestSetUpSaysAtOnceWhoCannotPost(t *testing.T) {
	g := newGround(t)
	g.guild.Channel("no-files").Deny(discordtest.AttachFiles|discordtest.EmbedLinks, 0)
	g.guild.Channel("notices").Deny(0, discordtest.SendMessages)
	refuses(t, g.boss.Type("/league setup channel:#no-files"), "Embed Links and Attach Files")
	refuses(t, g.boss.Type("/league setup channel:#notices"), "You cannot post")
	refuses(t, g.ann.Type("/league setup channel:#pitch"), "is for commissioners")
	refuses(t, g.boss.Type("/league setup"), "<#"+g.results.ID+">")
	refuses(t, g.boss.Type("/league record home:@Ann away:@DiceBot home_score:1 away_score:0"), "must be a person")
}
