// Bare is the benchmark's yardstick: a discordgo bot that answers "ok" to /roll,
// and does nothing else. It talks only to DISCORD_API_URL.
package main

import (
	"log"
	"net/http"
	"net/url"
	"os"

	"github.com/bwmarrin/discordgo"
)

// redirect sends every request to one origin.
type redirect struct {
	to *url.URL
	http.RoundTripper
}

func (r redirect) RoundTrip(req *http.Request) (*http.Response, error) {
	req.URL.Scheme, req.URL.Host, req.Host = r.to.Scheme, r.to.Host, r.to.Host
	return r.RoundTripper.RoundTrip(req)
}

func main() {
	api, err := url.Parse(os.Getenv("DISCORD_API_URL"))
	if err != nil || api.Host == "" {
		log.Fatal("DISCORD_API_URL must be the stand-in's address")
	}
	session, _ := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN")) // never fails
	// The default of two idle connections would flatter any bot that it is compared with.
	session.Client.Transport = redirect{api, &http.Transport{MaxIdleConnsPerHost: 128}}
	session.AddHandler(answer)
	if err := session.Open(); err != nil {
		log.Fatal(err)
	}
	_, err = session.ApplicationCommandBulkOverwrite(session.State.Application.ID, "", []*discordgo.ApplicationCommand{{
		Name: "roll", Description: "Say ok",
		Options: []*discordgo.ApplicationCommandOption{{Name: "dice", Description: "Ignored", Type: discordgo.ApplicationCommandOptionString}},
	}})
	if err != nil {
		log.Fatal(err)
	}
	select {}
}

func answer(s *discordgo.Session, in *discordgo.InteractionCreate) {
	err := s.InteractionRespond(in.Interaction, &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseChannelMessageWithSource,
		Data: &discordgo.InteractionResponseData{
			Content:         "ok",
			AllowedMentions: &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
		},
	})
	if err != nil {
		log.Print(err)
	}
}
