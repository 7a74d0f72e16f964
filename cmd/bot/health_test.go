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

	if runtime.GOOS != "windows" { // which would not allow it
		h.must(os.Rename(h.db(), h.db()+".moved"))
		h.becomes("database: its file has been moved or deleted")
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
