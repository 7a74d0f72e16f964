package discord

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"dugout/internal/chat"
	"dugout/internal/discordtest"
	"dugout/internal/faces"
	"dugout/internal/text"
)

func diceBot(times int) chat.Bot {
	bot, _ := answering(func(chat.Request) chat.Reply {
		line := text.Message{{Style: text.Pictures, ID: "block_pow"}, {Text: "POW "}, {Style: text.Pictures, ID: "d6_3 d6_4", Text: "[3, 4]"}}
		return chat.Reply{Message: chat.Message{Lines: slices.Repeat([]text.Message{line}, times)}}
	})
	return bot
}

func TestDiceFacesAreUploadedOnceAndDrawn(t *testing.T) {
	r := newRig(t, options{})
	r.config.Pictures = faces.Pictures()
	r.Fail(discordtest.AddEmoji, fault{Status: 503, Accept: true}) // a second upload of that one would be a violation
	r.run(diceBot(1))
	r.logged("dice faces are ready")
	if got := r.ann.Type("/roll dice:d6").Text(); !regexp.MustCompile(`^<:block_pow:\d+> POW <:d6_3:\d+><:d6_4:\d+>$`).MatchString(got) {
		t.Errorf("saw %q", got)
	}
	second := r.connect()
	second.emoji.run(t.Context(), discordtest.ApplicationID)
	equal(t, second.emoji.markup.Load(), r.client.emoji.markup.Load())
	equal(t, r.Stats().Requests[discordtest.AddEmoji], 6+5)
}

func TestDiceAreTextIfTheUploadFails(t *testing.T) {
	r := newRig(t, options{})
	r.config.Pictures = faces.Pictures()
	r.Fail(discordtest.AddEmoji, fault{Status: 400, Code: 30008, Times: discordtest.Always})
	r.run(diceBot(1))
	r.logged("dice are shown as text")
	r.shows(r.ann.Type("/roll dice:d6"), `POW \[3, 4\]`, false)
}

func TestDiceAreTextWhereEmojiWouldNotFit(t *testing.T) {
	r := newRig(t, options{})
	r.config.Pictures = faces.Pictures()
	r.run(diceBot(40))
	r.logged("dice faces are ready")
	r.shows(r.ann.Type("/roll dice:d6"), strings.TrimSpace(strings.Repeat("POW \\[3, 4\\]\n", 40)), false)
}
