package main

import (
	"net/http"
	"os"
	"runtime"
	"strings"
	"testing"

	"dugout/internal/discordtest"
)

// watched learns which port the bot took for health checks, and waits until it is well.
func (h *host) watched() {
	h.t.Helper()
	h.env["DUGOUT_HEALTH_ADDR"] = h.logs(`msg="answering health checks" address=(\S+)`)[1]
	h.becomes("gateway: ok\ndatabase: ok")
}

// becomes waits for `dugout health` to say something, and to fail just when that is not all well.
func (h *host) becomes(words string) {
	h.t.Helper()
	eventually(h.t, words, func() bool {
		out, err := h.call(h.t.Context(), nil, "health")
		if err != nil {
			out = err.Error()
		}
		return strings.Contains(out, words) && (err == nil) == (strings.Count(words, ": ok") == 2)
	})
}

func TestHealthFollowsTheGatewayAndTheDatabase(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.fails("DUGOUT_HEALTH_ADDR is not set", "health")
	h.env["DUGOUT_HEALTH_ADDR"] = strings.TrimPrefix(h.URL, "http://")
	h.fails("DUGOUT_HEALTH_ADDR cannot be used", "serve")
	h.env["DUGOUT_HEALTH_ADDR"] = "127.0.0.1:0"
	h.serve().watched()

	h.Fail(discordtest.Connect, discordtest.Fault{Status: http.StatusBadGateway, Times: discordtest.Always})
	h.BreakGateway(discordtest.GatewayFault{Drop: true})
	h.becomes("gateway: not connected to Discord\ndatabase: ok")
	h.Mend()
	h.becomes("gateway: ok\ndatabase: ok")
}

func TestNothingIsRolledIntoADeletedDatabase(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be deleted")
	}
	for _, suffix := range []string{"", "-wal"} {
		h := newHost(t)
		h.env["DUGOUT_HEALTH_ADDR"], h.troubled = "127.0.0.1:0", true
		h.serve().watched()
		ann, file := h.Guild("League").Channel("pitch").Member("Ann"), h.db()+suffix
		says(t, ann.Type("/roll dice:d6"), `#1 `)

		h.must(os.Rename(file, file+".moved"))
		refuses(t, ann.Type("/roll dice:d6"), "nothing was rolled")
		h.logs(`level=ERROR .*dugout.db` + suffix + ` has been moved or deleted`)
		h.becomes("has been moved or deleted")

		h.must(os.Rename(file+".moved", file))
		says(t, ann.Type("/roll dice:d6"), `#2 `)

		h.must(os.Remove(file))
		h.must(os.WriteFile(file, nil, 0o600)) // another file by the same name is no better
		refuses(t, ann.Type("/roll dice:d6"), "nothing was rolled")
	}
}

func TestHealthAsksThisMachineWhenTheBotListensEverywhere(t *testing.T) {
	for addr, want := range map[string]string{
		":8080": "127.0.0.1:8080", "0.0.0.0:8080": "127.0.0.1:8080", "[::]:8080": "127.0.0.1:8080", "[::1]:9": "[::1]:9",
	} {
		if got := dialable(addr); got != want {
			t.Errorf("%s is asked at %s, want %s", addr, got, want)
		}
	}
}
