package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"dugout/internal/discordtest"
)

func TestARollOutlastsDiscordsPassingFaults(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	for name, fault := range map[string]discordtest.Fault{
		"429":                  {Status: http.StatusTooManyRequests, RetryAfter: 100 * time.Millisecond},
		"500 twice":            {Status: http.StatusInternalServerError, Times: 2},
		"502 from Cloudflare":  {Status: http.StatusBadGateway, HTML: true},
		"503 after accepting":  {Status: http.StatusServiceUnavailable, Accept: true},
		"a dropped connection": {},
		"a time-out":           {Hang: true},
	} {
		ann := h.Guild("League").Channel(name).Member("Ann")
		h.Fail(discordtest.Callback, fault)
		says(t, ann.Type("/roll dice:2d6"), `(?s) 2d6: .*#1 `)
		says(t, ann.Type("/roll dice:d8"), `(?s) d8: .*#2 `)
	}
}

func TestARollWhoseReplyIsLostStandsAndIsAnnounced(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	for name, fault := range map[string]discordtest.Fault{
		"a long 429": {Status: http.StatusTooManyRequests, RetryAfter: time.Minute},
		"too late":   {Status: http.StatusNotFound, Code: 10062},
	} {
		ann := h.Guild("League").Channel(name).Member("Ann")
		h.Fail(discordtest.Callback, fault)
		h.logs(`a reply was lost" interaction=` + ann.Start("/roll dice:3d1").ID)
		var next discordtest.Reply
		eventually(t, "word of the lost roll", func() bool { // which is noted just after it is logged
			next = ann.Type("/roll dice:d6")
			return strings.Contains(next.Text(), "lost")
		})
		says(t, next, `The reply to #1 .* It stands, with dice \\\[1, 1, 1\\\]`)
	}
}

func TestARepeatedInteractionRollsOnce(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	ann := h.Guild("League").Channel("pitch").Member("Ann")
	roll := ann.Start("/roll dice:2d6")
	roll.Repeat()
	says(t, roll.Wait(), `#1 `)
	roll.Repeat()
	says(t, ann.Type("/roll dice:d6"), `#2 `)
	h.serve()
	roll.Repeat()
	says(t, ann.Type("/roll dice:d6"), `#3 `)
	if h.stop(); h.Stats().Requests[discordtest.Callback] != 3 {
		t.Errorf("three rolls took %d callbacks", h.Stats().Requests[discordtest.Callback])
	}
}

func TestAnInteractionReplayedTooLateRollsNothing(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	ann := h.Guild("League").Channel("pitch").Member("Ann")
	says(t, ann.Type("/roll dice:d6"), `#1 `)
	h.BreakGateway(discordtest.GatewayFault{Silence: true})
	late := ann.Start("/roll dice:d6")
	if reply := late.Wait(); reply.Err == nil {
		t.Fatalf("a bot that was cut off answered %s", reply)
	}
	h.BreakGateway(discordtest.GatewayFault{Drop: true})
	h.logs(`replayed too late to answer" interaction=` + late.ID)
	says(t, ann.Type("/roll dice:d6"), `(?s) d6: .*#2 `)
}

func TestAPanicCostsOneCommandAndNoMore(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	var faulty atomic.Bool
	h.troubled, h.now = true, func() time.Time {
		if faulty.Load() {
			panic("a bug")
		}
		return time.Now()
	}
	ann := h.serve().Guild("League").Channel("pitch").Member("Ann")
	says(t, ann.Type("/match start"), `#1 `)
	faulty.Store(true)
	refuses(t, ann.Type("/match touchdown"), "Nothing was rolled and nothing has changed")
	faulty.Store(false)
	h.logs(`level=ERROR .*command="match touchdown".*panic: a bug`)
	says(t, ann.Type("/match touchdown"), `(?s)1-0.*#2 `)
}

func TestAStalledDiskDefersTheReply(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	free := h.jam()
	roll := h.Guild("League").Channel("pitch").Member("Ann").Start("/roll dice:2d6")
	h.must(h.Await(func(s discordtest.Stats) bool { return s.Requests[discordtest.Callback] == 1 }))
	free()
	reply := roll.Wait()
	if says(t, reply, `(?s)2d6: .*#1 `); !reply.Deferred {
		t.Error("the reply was not deferred")
	}
}

func TestASecondBotOnOneDatabaseIsRefused(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	second := newHost(t)
	second.env["DUGOUT_DB"] = h.db()
	second.fails("another Dugout is using", "serve")
	if alias := filepath.Join(t.TempDir(), "alias.db"); os.Symlink(h.db(), alias) == nil {
		second.env["DUGOUT_DB"] = alias
		second.fails("another Dugout is using", "serve")
	}
	if second.Stats().Identifies != 0 {
		t.Error("the second bot connected")
	}
	says(t, h.Guild("League").Channel("pitch").Member("Ann").Type("/roll dice:d6"), `#1 `)
}

func TestAFloodingUserIsRefusedAndNobodyElseIs(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.env["DUGOUT_RATE_LIMIT"] = "2"
	league := h.serve().Guild("League")
	ann, pest := league.Channel("pitch").Member("Ann"), league.Channel("chat").Member("Pest")
	var flood []*discordtest.Interaction
	for range 100 {
		flood = append(flood, pest.Start("/roll dice:1000d10000"))
	}
	says(t, ann.Type("/match start"), `#1 `)
	rolled := 0
	for _, in := range flood {
		if reply := in.Wait(); reply.Ephemeral {
			refuses(t, reply, "more than 2 commands a minute, so nothing was rolled. Try again in")
		} else {
			rolled++
		}
	}
	says(t, pest.Channel.Member("Bob").Type("/roll dice:d6"), fmt.Sprintf(`#%d `, rolled+1))
	if rolled == 0 || rolled > 2 { // a slow one counts twice
		t.Errorf("%d of the flood were rolled, want 1 or 2", rolled)
	}

	suggested := 0
	for range 30 {
		if len(pest.Suggest("/table roll name:wea").Choices) > 0 {
			suggested++
		}
	}
	if suggested == 0 || suggested == 30 {
		t.Errorf("%d of 30 keystrokes got suggestions, want only the first few", suggested)
	}
}

func TestWorkInFlightIsBounded(t *testing.T) {
	t.Parallel()
	const perUser = 128
	h := newHostWith(t, discordtest.Options{SkipOpenAPI: true}).serve()
	league := h.Guild("League")
	ann, pest := league.Channel("pitch").Member("Ann"), league.Channel("chat").Member("Pest")
	free := h.jam()
	var held []*discordtest.Interaction
	for range perUser {
		held = append(held, pest.Start("/roll dice:d6"))
	}
	held = append(held, ann.Start("/roll dice:d6"))
	refuses(t, pest.Type("/roll dice:d6"), "busy, so nothing was rolled")
	free()
	for _, in := range held {
		says(t, in.Wait(), `d6: `)
	}
	says(t, pest.Type("/roll dice:d6"), fmt.Sprintf(`#%d `, perUser+1))
}

func TestTheLogNamesCommandsButNothingThatWasTyped(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.env["DUGOUT_LOG_LEVEL"] = "debug"
	league := h.serve().Guild("League")
	ann := league.Channel("pitch").Member("Ann")
	says(t, ann.Type("/roll dice:2d6 label:whisper"), `whisper`)
	seed := regexp.MustCompile("was revealed: `(\\w+)`").FindStringSubmatch(ann.Press(ann.Type("/audit reveal"), "Details").Text())[1]
	h.logs(`level=DEBUG msg=answered command=roll channel=` + ann.Channel.ID + ` interaction=\d+ took=`)
	h.stop()
	h.verified(league, ann.Channel)
	for line := range strings.Lines(h.log.String()) {
		if !strings.HasPrefix(line, "time=") || strings.Contains(line, seed) || strings.Contains(line, "whisper") || strings.Contains(line, ann.ID) {
			t.Errorf("the log has %s", line)
		}
	}
}
