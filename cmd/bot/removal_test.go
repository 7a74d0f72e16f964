package main

import (
	"strings"
	"testing"
	"time"

	"dugout/internal/discordtest"
)

func TestAServerThatRemovesTheBotIsErasedAfter90Days(t *testing.T) {
	t.Parallel()
	h := newHost(t).serve()
	admin := func(guild string) discordtest.Member {
		return h.Guild(guild).Channel("pitch").Member("Coach-of-" + guild).With(discordtest.ManageServer)
	}
	for _, guild := range []string{"Gone", "Back", "Back-while-stopped", "Down"} {
		table := discordtest.Upload{Name: "weather.csv", Data: []byte("roll,name\n2-6,Rain-of-" + guild + "\n7-12,Dry\n")}
		coach := admin(guild)
		says(t, coach.Press(coach.WithFile(table).Type("/houserules upload file:weather.csv"), "Apply"), `weather`)
		says(t, coach.Type("/weather"), `Rain|Dry`)
	}
	h.Guild("Down").Outage()
	for _, guild := range []string{"Gone", "Back", "Back-while-stopped"} {
		h.Guild(guild).RemoveBot()
		h.logs(`removed from a server.*` + h.Guild(guild).ID)
	}
	h.Guild("Back").InviteBot()
	h.logs(`invited back.*` + h.Guild("Back").ID)

	after := func(days time.Duration) {
		if h.stop != nil {
			h.stop()
		}
		h.now = func() time.Time { return time.Now().Add(days * 24 * time.Hour) }
		h.serve()
	}
	after(2)
	says(t, admin("Recent").Type("/roll dice:d6"), `#1 `)
	h.Guild("Recent").RemoveBot()
	h.logs(`removed from a server.*` + h.Guild("Recent").ID)

	h.stop()
	h.Guild("Back-while-stopped").InviteBot()
	after(91)
	h.logs(`erased a server.*` + h.Guild("Gone").ID)
	says(t, admin("Back").Type("/weather"), `Rain|Dry`)
	if h.stop(); strings.Count(h.log.String(), "erased a server") != 1 {
		t.Errorf("more than one server was erased:\n%s", h.log)
	}
	h.holdsOnly([]string{"Rain-of-Back", "Rain-of-Back-while-stopped", "Rain-of-Down", "Coach-of-Recent"}, h.Guild("Gone").ID, "-of-Gone")
}
