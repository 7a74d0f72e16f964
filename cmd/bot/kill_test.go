//go:build unix

package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"dugout/internal/discordtest"
	"dugout/internal/event"
)

var kills = flag.Int("kills", 5, "how many times the kill test kills the bot") //nolint:gochecknoglobals // a test's flags must be

var (
	eventNumber = regexp.MustCompile(`#(\d+) · `)
	lostNumber  = regexp.MustCompile(`The reply to #(\d+) `)
	postedHead  = regexp.MustCompile("Fingerprint of the log: `?(\\w+)")
	matchNumber = regexp.MustCompile(`Match (\d+)`)
)

// A witness plays short matches in one channel, and keeps every reply that it saw.
type witness struct {
	discordtest.Member
	waiting sync.WaitGroup
	mu      sync.Mutex
	seen    map[string]discordtest.Reply // by interaction
}

func (w *witness) try(line string) <-chan discordtest.Reply {
	in, answered := w.Start(line), make(chan discordtest.Reply, 1)
	w.waiting.Go(func() {
		reply := in.Wait()
		if answered <- reply; reply.Err == nil && !reply.Ephemeral {
			reply.Files = nil
			w.mu.Lock()
			defer w.mu.Unlock()
			w.seen[in.ID] = reply
		}
	})
	return answered
}

// play types at random, so some of it is refused, until the bot is dead.
func (w *witness) play(dead <-chan struct{}) {
	lines := []string{"/match start", "/match start", "/match touchdown", "/foul av:7", "/match end", "/audit reveal"}
	for {
		line := "/roll dice:3d100"
		if i := rand.N(5 * len(lines)); i < len(lines) {
			line = lines[i]
		}
		select {
		case <-w.try(line):
		case <-dead:
			return
		}
	}
}

// finish hears of every lost reply, and then has every seed revealed.
func (w *witness) finish() {
	for lostNumber.MatchString((<-w.try("/roll dice:3d100")).Text()) {
	}
	<-w.try("/match end")
	<-w.try("/audit reveal")
	w.waiting.Wait()
}

func (b binary) isKilledAtRandom(h *host) {
	league := h.Guild("League")
	witnesses := make([]*witness, 8)
	for i := range witnesses {
		witnesses[i] = &witness{Member: league.Channel(fmt.Sprint("pitch-", i)).Member(fmt.Sprint("Coach", i)), seen: map[string]discordtest.Reply{}}
	}
	bot := b.serve(h)
	results := league.Channel("results")
	says(h.t, witnesses[0].With(discordtest.ManageServer).In(results).Type("/league setup channel:#results"), "")
	for range *kills {
		var playing sync.WaitGroup
		dead := make(chan struct{})
		for _, w := range witnesses {
			playing.Go(func() { w.play(dead) })
		}
		time.Sleep(rand.N(300 * time.Millisecond))
		_ = bot.Stop(os.Kill)
		close(dead)
		playing.Wait()
		if log := bot.Log.String(); strings.Contains(log, "ERROR") || strings.Contains(log, "panic") {
			h.t.Errorf("the bot logged:\n%s", log)
		}
		bot = b.serve(h)
	}
	var finishing sync.WaitGroup
	for _, w := range witnesses {
		finishing.Go(w.finish)
	}
	finishing.Wait()

	var events, announced, owed int
	var ended []int
	for _, w := range witnesses {
		log := h.verified(league, w.Channel)
		shown, told := w.check(h, log)
		events, announced, owed = events+len(log), announced+shown, owed+told
		for _, e := range log {
			if event.Has[event.Ended](e.Changes) {
				ended = append(ended, e.Match)
			}
		}
	}
	for n := range ended { // one at a time, since each wait has its limit
		_, err := results.AwaitPosts(n+1, 0)
		h.must(err)
	}
	h.must(bot.Stop(syscall.SIGTERM))
	var summaries []int
	for _, post := range results.Posts() {
		summaries = append(summaries, number(matchNumber.FindStringSubmatch(post.Text())))
	}
	if slices.Sort(ended); !slices.Equal(slices.Sorted(slices.Values(summaries)), ended) {
		h.t.Errorf("matches %v ended, and the summaries are of %v", ended, summaries)
	}
	h.t.Logf("%d kills: %d events, of which %d were announced at once and %d by a later reply; %d summaries",
		*kills, events, announced, owed, len(ended))
}

// check holds the log to all that the channel saw, and the other way about. It
// counts the events that had their own reply, and those told of only later.
func (w *witness) check(h *host, log []link) (shown, told int) {
	hadReply, toldOf := map[int]bool{}, map[int]bool{}
	for id, reply := range w.seen {
		text := strings.ReplaceAll(reply.Text(), `\`, "")
		for _, lost := range lostNumber.FindAllStringSubmatch(text, -1) {
			toldOf[number(lost)] = true
		}
		n := number(eventNumber.FindStringSubmatch(text))
		if n < 1 || n > len(log) || fmt.Sprint(log[n-1].Interaction) != id {
			h.t.Errorf("the log, of %d events, lacks what was announced as:\n%s", len(log), text)
			continue
		}
		e := log[n-1]
		hadReply[n] = true
		if e.Command == "roll" && !strings.Contains(text, fmt.Sprintf("3d100: [%d, %d, %d]", e.Dice[0].Face, e.Dice[1].Face, e.Dice[2].Face)) {
			h.t.Errorf("the log has %v for:\n%s", e.Dice, text)
		}
		if head := postedHead.FindStringSubmatch(text); head != nil && head[1] != e.hash.String() {
			h.t.Errorf("the log has the head %s for:\n%s", e.hash, text)
		}
	}
	for _, e := range log {
		if !hadReply[e.N] && !toldOf[e.N] {
			h.t.Errorf("%s was never told of #%d, /%s", w.Name, e.N, e.Command)
		}
	}
	return len(hadReply), len(log) - len(hadReply)
}

// number is a match's first group, or 0 if there was no match.
func number(match []string) int {
	if match == nil {
		return 0
	}
	n, _ := strconv.Atoi(match[1])
	return n
}
