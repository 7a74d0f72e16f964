// This test does one thing at a time, so the race detector would only slow it down.

//go:build !race

package commands_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/store"
)

// The league that everyone tries everything in. Match 1 is an official result, and
// match 2 is running in #pitch. Neither has been published.
const accessScene = `
	:as Cora commissioner
	/houserules upload file:testdata/houserules/uploads/kickoff.txt ~
	:press Apply
	/league record home:Ann away:Bob home_score:1 away_score:0
	:as Ann
	/match start opponent:Bob home_name:Unpublished-team rules:bb2025
	/roll d6 label:Secret-plan secret:true
	/casualty victim:home player:Unpublished-player
	/weather
	/match turn
	/block 2
	/roll 2+ label:Unpublished-label`

// A season that follows, only for the buttons that it brings up.
const accessSeason = `
	/match end
	/league enter team:Applicants
	:as Cora commissioner
	/league setup rules:wh40kfc
	/league record home:Ann away:Bob home_score:1 away_score:0
	/league import file:testdata/season/uploads/plain.csv ~
	/league enter team:Cats coach:Ann
	/league enter team:Dogs coach:Eve
	/league schedule format:swiss start:2026-01-01 ~
	:press Confirm
	/league fixtures
	/league pending ~`

// An accessRole is who someone is, and where they stand.
type accessRole struct {
	name, user      string
	side            event.Side
	commissioner    bool
	server, channel string
}

func accessRoles() []accessRole {
	return []accessRole{
		{"a coach", "ann", event.Home, false, "console", "pitch"},
		{"a playing commissioner", "ann", event.Home, true, "console", "pitch"},
		{"the opponent", "bob", event.Away, false, "console", "pitch"},
		{"a spectator", "sam", "", false, "console", "pitch"},
		{"a commissioner", "cora", "", true, "console", "pitch"},
		{"someone in another channel", "sam", "", false, "console", "stands"},
		{"the coach, as manager of another server", "ann", "", true, "elsewhere", "far"},
	}
}

func (r accessRole) asks(req chat.Request) chat.Request {
	req.Server, req.Channel, req.Manager = chat.ServerID(r.server), chat.ChannelID(r.channel), r.commissioner
	req.User = chat.User{ID: chat.UserID(r.user), Name: strings.ToUpper(r.user[:1]) + r.user[1:]}
	req.Args = maps.Clone(req.Args)
	return req
}

// An accessCase is one request, from one position.
type accessCase struct {
	from accessState
	req  chat.Request
	by   string // the user whose reply carried it, if it is a button
}

// TestAccess has everyone try every declared command, and then every kind of
// button that any reply carried. What it demands comes from who may do what,
// not from the declarations, so a command declared too loosely fails it.
func TestAccess(t *testing.T) {
	t.Parallel()
	w := newAccessWorld(t)
	w.must(w.store.Write(t.Context(), func(tx *store.Tx) error {
		return tx.SaveSeal("console", "pitch", store.Seal{First: 1, Seed: dice.Seed{1, 2, 3}})
	}))
	tried, done := map[string]bool{}, map[string]bool{}
	var cases []accessCase
	offer := func(a attempt, req chat.Request) {
		for _, action := range a.controls() {
			kind := fmt.Sprint(action.Command, action.Press, action.Match != 0, slices.Sorted(maps.Keys(action.Args)), action.Args["side"])
			if !tried[kind] {
				next := chat.Request{ID: chat.InteractionAt(req.ID.Time().Add(time.Minute)), Action: action}
				tried[kind], cases = true, append(cases, accessCase{a.after, next, string(req.User.ID)})
			}
		}
	}
	stage := func(scene string) {
		for line := range strings.Lines(strings.TrimSpace(scene)) {
			w.script(line)
			offer(attempt{Reply: w.reply, after: w.save()}, w.request)
		}
	}
	stage(accessScene)
	cases = append(cases, w.typedCases()...)
	begun := w.held
	w.field("away 1 A, 2 B, 3 C, 4 D, 5 E, 6 F, 7 G, 8 H, 9 I, 10 J, 11 K, 12 L")
	w.script("/match set weather:sweltering heat\n:as Bob\n:press Confirm\n:as Ann")
	stage("/match touchdown") // the heat picks players at random
	w.load(begun)
	stage("/play block 3db av9+\n/match half ~")
	w.load(begun)
	stage(accessSeason)

	for len(cases) > 0 { // trying one may bring up more
		c, attempts := cases[0], map[string]attempt{}
		cases = cases[1:]
		tried[c.req.Command] = true
		for _, role := range accessRoles() {
			req := role.asks(c.req)
			a := w.try(c.from, req)
			for _, hole := range role.holes(c, a) {
				t.Errorf("%s %s, by /%s %v:\n%.600s", role.name, hole, req.Command, req.Action.ID(), a.shown())
			}
			for _, table := range a.changes {
				done[role.name+" changes "+table] = true
			}
			done[role.name+" undoes dice"] = done[role.name+" undoes dice"] || a.event.Why == event.Undo && a.before.hasDice(a.event.Supersedes)
			if attempts[role.name] = a; role.channel == "pitch" {
				offer(a, req)
			}
		}
		coach, both := attempts["a coach"], attempts["a playing commissioner"]
		if got, want := both.play(), coach.play(); got != want {
			t.Errorf("in their own match a commissioner is just a coach, but %s did %q, not %q", c.req.Action.ID(), got, want)
		}
	}
	for _, command := range w.bot.Commands() {
		if !tried[command.Path] {
			t.Errorf("nothing led to /%s: add what does to accessScene or typedCases", command.Path)
		}
	}
	for _, allowed := range []string{
		"a coach changes proposals", "a coach changes result_requests", "the opponent undoes dice", "the opponent changes results",
		"a spectator changes events", "a commissioner undoes dice", "a commissioner changes results", "a commissioner changes house_rules",
		"a playing commissioner changes leagues",
	} {
		if !done[allowed] {
			t.Errorf("it never happens that %s, so its refusal to others shows nothing", allowed)
		}
	}
}

// typedCases is each command's example: as it is, for each side and for each match.
func (w *accessWorld) typedCases() (cases []accessCase) {
	from := w.held
	lines := []string{
		"/match set weather:blizzard", "/match set weather:very sunny", // one of them is a change
		"/league amend match:1 reason:Why home_score:3", "/audit history event:4", "/audit history only:secret", "/team import", "/team import file:testdata/teams/uploads/equipo.csv race:Dwarf",
	}
	files := strings.NewReplacer("file:season.csv", "file:testdata/season/uploads/teams.csv", "file:", "file:testdata/houserules/uploads/")
	for _, command := range w.bot.Commands() {
		if !command.Hidden {
			lines = append(lines, files.Replace(command.Example))
		}
	}
	for _, line := range lines {
		if w.say(line); w.request.ID == 0 {
			w.t.Fatalf("the console would not take %s", line)
		}
		req := w.request
		w.save()
		w.load(from)
		w.checkSuggestions(req)
		cases = append(cases, accessCase{from: from, req: req})
		command := w.declaration(req.Command)
		for _, vary := range [][2]string{{"side", "home"}, {"side", "away"}, {"match", "1"}, {"match", "2"}} {
			if _, takes := command.Option(vary[0]); takes && req.Args[vary[0]] != vary[1] {
				varied := req
				varied.Args = maps.Clone(req.Args)
				varied.Args[vary[0]] = vary[1]
				cases = append(cases, accessCase{from: from, req: varied})
			}
		}
	}
	return cases
}

func (w *accessWorld) declaration(path string) chat.Command {
	commands := w.bot.Commands()
	return commands[slices.IndexFunc(commands, func(c chat.Command) bool { return c.Path == path })]
}

func (w *accessWorld) checkSuggestions(req chat.Request) {
	req.ID, req.Args = req.ID+1, chat.Args{}
	for _, o := range w.declaration(req.Command).Options {
		for _, role := range accessRoles() {
			if !o.Suggests || role.channel == "pitch" {
				continue
			}
			if offered := fmt.Sprint(w.bot.Suggest(w.t.Context(), role.asks(req), o.Name)); strings.Contains(offered, "Unpublished") {
				w.t.Errorf("/%s suggests to %s: %s", req.Command, role.name, offered)
			}
		}
	}
}

// play is what an attempt did to a match or a result.
func (a attempt) play() string {
	if a.event.Match == 0 {
		return fmt.Sprint("results changed: ", a.changed("results"))
	}
	return fmt.Sprint(a.event.Command, a.event.Dice, a.event.Outcomes, len(a.event.Changes), a.event.Supersedes, a.event.Consent)
}

// holes lists the rules of access that an attempt broke.
func (r accessRole) holes(c accessCase, a attempt) (holes []string) {
	never := func(broken bool, what string) {
		if broken {
			holes = append(holes, what)
		}
	}
	e, shown, side := a.event, a.shown(), event.Side(c.req.Args["side"])
	revealed, ownSecret := e.NextSeal != "" && r.channel == "pitch", r.user == "ann" && (strings.HasPrefix(c.req.Command, "secret ") || c.req.Command == "audit history")
	never(strings.Contains(shown, a.after.liveSeed()), "saw the live seed")
	never(strings.Contains(shown, "Secret-plan") && !revealed && a.before.hasOneSeal() && (!ownSecret || r.channel != "pitch"), "saw a secret roll")
	never(strings.Contains(shown, "Unpublished") && r.channel != "pitch", "saw a match that is not published")
	if r.server == "elsewhere" {
		never(len(a.before.inLeague().differences(a.after.inLeague())) > 0, "changed the league")
		never(strings.Contains(shown, "Cora"), "saw who is in the league")
		return holes
	}
	forgot := c.req.Command == "privacy confirm" && a.changed()
	never(forgot && r.user != c.by, "used another's Confirm to forget")
	never(!r.commissioner && a.changed("leagues", "seasons", "rounds", "adjustments", "house_rules", "house_uploads", "house_versions"), "changed the league's settings")
	if r.side == "" && !r.commissioner {
		never(e.Match == 2 || revealed || a.changed("proposals"), "touched the match")
		never(a.changed("results", "result_changes", "result_requests", "outbox"), "touched a result")
	}
	if r.side != "" {
		alone := e.Consent == 0 || e.Consent == e.Coach
		never(alone && (revealed || event.Has[event.Ended](e.Changes)), "ended the match or revealed its seed alone")
		never(alone && e.Why == event.Undo && a.before.hasDice(e.Supersedes), "undid dice alone")
		never(alone && !forgot && a.changed("results", "result_changes"), "changed a result of their own alone")
		never(alone && !forgot && !r.commissioner && a.changed("outbox"), "sent a summary")
		never(side == r.side.Other() && len(e.Changes) > 0 && e.Match == 2 && !isShared(c.req.Command), "acted for the other team")
	}
	return holes
}

// isShared reports whether a command's side says whose turn or kick it is, which
// either coach may say, and not who is acting.
func isShared(command string) bool {
	return command == "match turn" || command == "special advanced kickoff"
}

func (s accessState) hasOneSeal() bool {
	return !slices.ContainsFunc(s["seals"], func(row accessRow) bool { return row.get("channel") == "pitch" && row.get("last_n") != nil })
}

func (s accessState) hasDice(n int) bool {
	return slices.ContainsFunc(s["events"], func(row accessRow) bool {
		return row.get("channel") == "pitch" && row.get("n") == int64(n) && strings.Contains(fmt.Sprint(row.get("body")), `"dice":[`)
	})
}
