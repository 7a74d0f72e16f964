package discordtest

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"
)

const (
	quiet       = `"allowed_mentions":{"parse":[]}`
	ok          = `{"type":4,"data":{"content":"ok",` + quiet + `}}`
	rollCommand = `[{"name":"roll","description":"d","options":[{"type":4,"name":"count","description":"d","required":true,"max_value":3}]}]`
)

func mentions(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v; want an error with %q", err, want)
	}
}

func TestCheckCallback(t *testing.T) {
	long := func(n int) string { return strings.Repeat("é", n) }
	check := func(data string) error {
		return CheckCallback([]byte(`{"type":4,"data":{` + data + `,` + quiet + `}}`))
	}
	button := `{"type":2,"style":1,"label":"a","custom_id":"a"}`
	if err := check(`"content":"` + long(2000) + `"`); err != nil {
		t.Error(err)
	}
	for want, data := range map[string]string{
		"2001 characters":      `"content":"` + long(2001) + `"`,
		"is empty":             `"content":" "`,
		"unknown field":        `"contents":"a"`,
		"characters in embeds": fmt.Sprintf(`"embeds":[{"description":%q,"footer":{"text":%q}}]`, long(4000), long(2001)),
		"is not attached":      `"embeds":[{"image":{"url":"attachment://a.png"}}]`,
		"is repeated":          `"components":[{"type":1,"components":[` + button + `,` + button + `]}]`,
		"menu options":         `"components":[{"type":1,"components":[{"type":3,"custom_id":"a"}]}]`,
	} {
		mentions(t, check(data), want)
	}
	mentions(t, CheckCallback([]byte(`{"type":4,"data":{"content":"a"}}`)), "allowed_mentions")
	mentions(t, CheckCallback([]byte(`{"type":8,"data":{}}`)), "choices are missing")
}

func TestCheckCommands(t *testing.T) {
	option := func(name, more string) string { return `{"name":"` + name + `","description":"d",` + more + `}` }
	for want, options := range map[string]string{
		"bad name":              option("Dice", `"type":3`),
		"is repeated":           option("a", `"type":3`) + "," + option("a", `"type":3`),
		"follows an optional":   option("a", `"type":3`) + "," + option("b", `"type":3,"required":true`),
		"mixes subcommands":     option("a", `"type":3`) + "," + option("b", `"type":1`),
		"both choices and auto": option("a", `"type":3,"autocomplete":true,"choices":[{"name":"a","value":"a"}]`),
		"cannot hold":           option("a", `"type":2,"options":[`+option("b", `"type":2`)+`]`),
	} {
		mentions(t, CheckCommands([]byte("["+option("roll", `"options":[`+options+`]`)+"]")), want)
	}
}

// call plays the bot's part, and checks the status.
func (s *Server) call(t *testing.T, method, path, body string, status int) {
	t.Helper()
	req, _ := http.NewRequest(method, s.URL+"/api/v10"+path, strings.NewReader(body))
	req.Header = http.Header{"Authorization": {"Bot " + Token}, "Content-Type": {"application/json"}, "User-Agent": {"DiscordBot (https://example.com, 1)"}}
	resp, err := s.http.Client().Do(req)
	if err != nil {
		t.Fatal(err)
	}
	resp.Body.Close()
	if resp.StatusCode != status {
		t.Errorf("%s %.40s gave %d; want %d", method, path, resp.StatusCode, status)
	}
}

func playing(t *testing.T, options Options) (*Server, Member) {
	t.Parallel()
	s := New(t, options)
	s.call(t, "PUT", "/applications/"+ApplicationID+"/commands", rollCommand, 200)
	return s, s.Guild("League").Channel("pitch").Member("Ann")
}

func (in *Interaction) callbackPath() string {
	return "/interactions/" + in.ID + "/" + in.token + "/callback"
}

func TestAnInteractionTakesOneCallback(t *testing.T) {
	s, ann := playing(t, Options{Window: time.Minute})
	in := ann.Start("/roll count:1")
	s.call(t, "POST", "/interactions/"+in.ID+"/wrong/callback", ok, 404)
	mentions(t, s.TakeViolations(), "Unknown interaction")
	s.call(t, "POST", in.callbackPath(), strings.Replace(ok, "4", "7", 1), 400)
	mentions(t, s.TakeViolations(), "cannot answer")
	s.call(t, "POST", in.callbackPath(), `{"type":4,"data":{"content":"ok","tts":false,"embeds":null,"components":null}}`, 204)
	mentions(t, s.TakeViolations(), "allowed_mentions")
	s.call(t, "POST", in.callbackPath(), ok, 400)
	mentions(t, s.TakeViolations(), "already been acknowledged")
}

func TestALateCallbackIsRefused(t *testing.T) {
	s, ann := playing(t, Options{Window: time.Millisecond})
	in := ann.Start("/roll count:1")
	if reply := in.Wait(); !errors.Is(reply.Err, ErrNoAnswer) {
		t.Errorf("saw %q", reply)
	}
	s.call(t, "POST", in.callbackPath(), ok, 404)
	mentions(t, s.TakeViolations(), "too late")
}

func TestAFollowUpStraightAfterADeferralStaysPrivate(t *testing.T) {
	s, ann := playing(t, Options{Window: time.Minute, Settle: time.Millisecond})
	in := ann.Start("/roll count:1")
	s.call(t, "POST", in.callbackPath(), `{"type":5,"data":{"flags":64}}`, 204)
	s.call(t, "POST", "/webhooks/"+ApplicationID+"/"+in.token, `{"content":"ok",`+quiet+`}`, 200)
	if reply := in.Wait(); reply.String() != "ok" || !reply.Ephemeral {
		t.Errorf("saw %#v", reply)
	}
}

func TestOnlyRegisteredCommandsCanBeTyped(t *testing.T) {
	s, ann := playing(t, Options{})
	for line, want := range map[string]string{
		"/rol":                  `"rol" is not among`,
		"/roll":                 "count is required",
		"/roll count:two":       "invalid syntax",
		"/roll count:4":         "out of bounds",
		"/roll count:1 label:a": `"label" is not among`,
	} {
		mentions(t, ann.Type(line).Err, want)
		mentions(t, s.TakeViolations(), want)
	}
}

func TestOldInteractionsAreForgotten(t *testing.T) {
	s, ann := playing(t, Options{Window: time.Nanosecond})
	for range 2 * maxFinished {
		ann.Type("/roll count:1")
	}
	if len(s.interactions) != maxFinished {
		t.Errorf("%d interactions are kept", len(s.interactions))
	}
}

func TestTheOpenAPIFileIsApplied(t *testing.T) {
	spec, err := loadSpec(os.Getenv("DISCORD_OPENAPI"))
	if err != nil {
		t.Fatal(err)
	} else if len(spec) == 0 {
		t.Skip("DISCORD_OPENAPI is not set")
	}
	mentions(t, spec.check(Post, []byte(`{"attachments":[{"filename":"a"}]}`)), "missing property 'id'")
	if err := spec.check(Register, []byte(`[{"name":"a","default_member_permissions":"32"}]`)); err != nil {
		t.Error(err)
	}
}
