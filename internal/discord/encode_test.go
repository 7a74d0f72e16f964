package discord

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dugout/internal/chat"
	"dugout/internal/discordtest"
	"dugout/internal/text"
)

func TestTextStaysText(t *testing.T) {
	for want, text := range map[string]text.Message{
		`\*\*a\*\* \_b\_ \~\~ \|\| \\`:         text.Format("%s", `**a** _b_ ~~ || \`),
		`\[x\](https\://a.example) \<@1>`:      text.Format("%s", "[x](https://a.example) <@1>"),
		`discord\.gg/x`:                        text.Format("%s", "discord.gg/x"),
		"\\# a\n  \\> b\n\\-# c\n12\\. d 1. -": text.Format("%s", "# a\n  > b\n-# c\n12. d 1. -"),
		"@\u200beveryone @\u200bhere":          {{Text: "@"}, {Style: text.Bold}, {Text: "everyone @here"}},
		"a **b** ~~c~~ d":                      {{Text: "a"}, {Style: text.Bold, Text: " b "}, {Style: text.Struck, Text: "c "}, {Text: "d"}},
		"**ab\\\\**\n**c**":                    {{Style: text.Bold, Text: "a"}, {Style: text.Bold, Text: "b\\\nc"}},
		"`*a* b`":                              text.Styled(text.Code, "*a*\nb"),
		"``a\u200b`\u200b``":                   text.Styled(text.Code, "a`"),
		"```\n\u200b`\u200b\u200b`\u200b\n```": text.Styled(text.Block, "``"),
		"<@1><#2><t:3:f>\\<b>": {
			{Style: text.UserMention, ID: "1"}, {Style: text.ChannelMention, ID: "2"},
			{Style: text.Timestamp, ID: "3"}, {Style: text.RoleMention, ID: "x>", Text: "<b>"},
		},
	} {
		equal(t, markdown(text), want)
	}
}

func TestAFooterIsSmallPrint(t *testing.T) {
	reply := say("7")
	reply.Footer = text.Format("#3 a_b")
	equal(t, *compose(reply.Message).Content, "7\n-# \\#3 a\\_b")
	reply.Card = &chat.Card{Title: "Weather"}
	equal(t, compose(reply.Message).Embeds, []embed{{Title: "Weather", Footer: embedFooter{"#3 a_b"}}})
}

func TestOverflowKeepsTheBeginningAndFooter(t *testing.T) {
	dice := strings.Repeat("é*", 2000)
	payload := Encode(chat.Reply{Message: chat.Message{Lines: []text.Message{text.Format("Total 9 **%s**", dice)}, Footer: text.Format("classic")}})
	var sent callback[message]
	if err := json.Unmarshal(payload.JSON, &sent); err != nil {
		t.Fatal(err)
	}
	if got := *sent.Data.Content; !payload.Overflowed || !strings.HasPrefix(got, `Total 9 **é\*`) || !strings.HasSuffix(got, "**…\n-# classic") || length(got) < 1990 {
		t.Errorf("content is %q", got)
	}
	equal(t, payload.Files, []chat.File{{Name: "message.txt", Data: []byte("Total 9 " + dice + "\nclassic\n")}})
}

func TestRegistrationNestsPaths(t *testing.T) {
	commands := fakeBot{}.Commands()
	if err := discordtest.CheckCommands(Registration(commands)); err != nil {
		t.Error(err)
	}
	league := declare(commands)[1]
	equal(t, league.Description, "setup, abba")
	equal(t, league.Options[1].Type, optionGroup)
}

func TestAnyReplyIsWithinDiscordsLimits(t *testing.T) {
	words := rapid.Custom(func(t *rapid.T) string {
		piece := rapid.SampledFrom([]string{"", " ", "a", "é*", "`", "\n# ", "🏈", "\xff", "\x00", "@here"}).Draw(t, "piece")
		return strings.Repeat(piece, rapid.SampledFrom([]int{1, 1, 2, 3, 50, 300, 1100}).Draw(t, "times"))
	})
	message := rapid.Custom(func(t *rapid.T) (m text.Message) {
		for range rapid.IntRange(0, 3).Draw(t, "spans") {
			style := text.Style(rapid.IntRange(0, int(text.Timestamp)).Draw(t, "style"))
			m = append(m, text.Span{Style: style, Text: words.Draw(t, "text"), ID: rapid.SampledFrom([]string{"", "123"}).Draw(t, "id")})
		}
		return m
	})
	rapid.Check(t, func(t *rapid.T) {
		word := func() string { return words.Draw(t, "word") }
		lines := func() []text.Message { return rapid.SliceOfN(message, 0, 2).Draw(t, "lines") }
		some := func(most int) int { return rapid.SampledFrom([]int{0, 1, 3, most}).Draw(t, "count") }
		action := func() chat.Action { return chat.Action{Command: printable(word()), Match: some(9)} }
		reply := chat.Reply{Replace: some(1) == 1, Message: chat.Message{Lines: lines(), Footer: message.Draw(t, "footer"), Menus: []chat.Menu{{Prompt: word(), Action: action()}}}}
		for range some(12) {
			reply.Files = append(reply.Files, chat.File{Name: word(), AltText: word()})
			reply.Rows = append(reply.Rows, []chat.Button{{Label: word(), Action: action()}, {Label: word(), Action: action()}})
		}
		for range some(30) {
			reply.Menus[0].Choices = append(reply.Menus[0].Choices, chat.Choice{Name: word(), Value: word()})
		}
		if some(1) > 0 {
			reply.Card = &chat.Card{Title: word(), Lines: lines(), Image: word()}
			for range some(27) {
				reply.Card.Fields = append(reply.Card.Fields, chat.Field{Name: word(), Lines: lines()})
			}
		}
		form := chat.Form{Title: word(), Action: action()}
		for range some(7) {
			form.Inputs = append(form.Inputs, chat.Input{Option: word(), Label: word(), Value: word(), Max: some(5000)})
		}
		for _, payload := range []Payload{Encode(reply), encodeForm(form), encodeChoices(reply.Menus[0].Choices)} {
			if err := discordtest.CheckCallback(payload.JSON); err != nil {
				t.Fatal(err)
			}
		}
	})
}
