package commands_test

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/sheet"
	"dugout/internal/store"
	"dugout/internal/tables"
)

var randomMatches = flag.Int("matches", 1, "how many random matches to play under each ruleset") //nolint:gochecknoglobals // as flags must be

// TestRandomPlayOfWholeMatches plays every turn of a match between random rosters with
// random lines and choices. In every fourth match the away team has no roster.
func TestRandomPlayOfWholeMatches(t *testing.T) {
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for i, r := range slices.Repeat(library.Rulesets(), *randomMatches) {
		t.Run(fmt.Sprintf("%s-%d", r.Name, i), func(t *testing.T) {
			t.Parallel()
			g := newGame(t, r, uint64(i), i%4 != 3)
			for half := range 2 {
				g.playHalf(event.Sides()[half])
				if half == 0 {
					g.must("Ann", "match half", nil)
				}
			}
			g.checkAgainstLog(nil)
			g.checkSPP()
			if log := g.finish(); i%10 == 1 {
				checkAsTheReportWould(t, log)
			}
			if g.played < 30 {
				t.Errorf("only %d lines could be played", g.played)
			}
		})
	}
}

// checkAsTheReportWould runs the report's own verifier, if there is a node to run it.
func checkAsTheReportWould(t *testing.T, log *audit.Export) {
	node, err := exec.LookPath("node")
	if err != nil {
		return
	}
	var script []byte
	for _, name := range []string{"sha256.js", "verify.js"} {
		source, err := os.ReadFile("../report/page/" + name)
		if err != nil {
			t.Fatal(err)
		}
		script = append(script, source...)
	}
	run := exec.CommandContext(t.Context(), node)
	run.Stdin = bytes.NewReader(fmt.Appendf(script, "const { fault, n } = verify(%s); console.log(fault ? `${fault} at ${n}` : 'sound');", log.Encode()))
	if said, err := run.CombinedOutput(); err != nil || strings.TrimSpace(string(said)) != "sound" {
		t.Errorf("the report's verifier says %.300s, %v", said, err)
	}
}

// A game is a monkey that plays by the turn, with lines.
type game struct {
	*monkey
	rules  *tables.Ruleset
	played int // lines
}

func newGame(t *testing.T, r *tables.Ruleset, seed uint64, bothRosters bool) *game {
	g := &game{monkey: newMonkey(t, seed), rules: r}
	g.must("Ann", "match start", chat.Args{"opponent": "Bob", "rules": r.Name})
	for _, side := range event.Sides() {
		if side == event.Home || bothRosters {
			g.apply(coachOf(side), rules.Field{Side: side, Roster: randomRoster(g.random, r.Lists())}.Resolve)
		}
		g.must(coachOf(side), "match set", chat.Args{"rerolls": "3"})
	}
	return g
}

func coachOf(side event.Side) string {
	return map[event.Side]string{event.Home: "Ann", event.Away: "Bob"}[side]
}

// randomRoster keeps to no budget, and gives skills and traits to anyone.
func randomRoster(random *rand.Rand, lists *tables.Lists) roster.Roster {
	race := pick(random, lists.RaceList()...)
	list := roster.Roster{Race: race.ID}
	for number := 1; number <= 14; number++ {
		p := pick(random, race.Positions...).Player()
		p.ID, p.Number = roster.PlayerID(number), number
		for range random.IntN(7) {
			skill := pick(random, lists.SkillList()...)
			p.Skills = p.Skills.With(roster.Skill{ID: skill.ID, Number: skill.Number})
		}
		list.Players = append(list.Players, p)
	}
	return list
}

// apply runs a rule with no command, and notes the match as it leaves it.
func (g *game) apply(who string, rule func(*rules.Play) error) {
	result, err := g.engine.Do(context.Background(), engine.Order{Request: g.order(who, chat.Action{})}, func(a *engine.Action) error { return rule(a.Play) })
	if err != nil {
		g.t.Fatal(err)
	}
	g.engine.Settle(context.Background(), result, engine.Published)
	g.state = result.Match
}

// do sends an action, and reports whether it was taken.
func (g *game) do(who string, action chat.Action) bool {
	g.serve(who, action)
	g.apply(who, func(*rules.Play) error { return nil })
	if said := fmt.Sprint(g.reply.Message, g.reply.Rows); strings.Contains(said, "⟦") || strings.Contains(said, "<no value>") {
		g.t.Errorf("some wording is missing: %s", said)
	}
	if g.checkPossible(g.rules); g.t.Failed() {
		g.fail("the match went wrong")
	}
	return !g.reply.Private
}

func (g *game) must(who, command string, args chat.Args) {
	if !g.do(who, chat.Action{Command: command, Args: args}) {
		g.fail("the match is stuck")
	}
}

func (g *game) fail(format string, args ...any) {
	g.t.Helper()
	g.t.Fatalf("%s, after:\n%s\n%s", fmt.Sprintf(format, args...), strings.Join(g.moves[max(len(g.moves)-6, 0):], "\n"), g.reply.Lines)
}

func (g *game) playHalf(side event.Side) {
	for turns := g.rules.Numbers.Turns; g.state.Team(side).Turn < turns; side = side.Other() {
		if !g.state.Drive.Live {
			g.do("Ann", chat.Action{Command: "kickoff"})
		}
		if g.state.Team(side).Turn < turns {
			g.playTurn(side)
		}
		if g.random.IntN(8) == 0 {
			g.must(coachOf(side), "match touchdown", nil)
			g.do("Ann", chat.Action{Command: "ko"})
			g.do("Bob", chat.Action{Command: "ko"})
		}
	}
}

func (g *game) playTurn(side event.Side) {
	turn := g.state.Team(side).Turn
	for range 5 {
		args := chat.Args{"line": g.anyLine(side)}
		if g.state.Team(side).Turn == turn && g.state.Team(side.Other()).Turn < turn+2 {
			args["turn"] = string(rules.NewTurn)
		}
		before := g.state
		if g.do(coachOf(side), chat.Action{Command: "play", Args: args}) {
			g.played++
			g.settleChoices(func(options []event.Option) event.Option { return pick(g.random, options...) })
			g.checkDugout(before)
		}
		if rules.TurnIsOver(g.state, side) && g.state.Team(side).Turn > turn {
			break
		}
	}
	if g.state.Team(side).Turn == turn {
		g.must(coachOf(side), "match turn", chat.Args{"side": string(side)})
	}
}

// settleChoices answers until nothing waits. Each choice is one coach's, and acts once.
func (g *game) settleChoices(choose func([]event.Option) event.Option) {
	for asked := 0; g.state.Waiting != nil; asked++ {
		e, question := g.state.Waiting.Event, g.state.Waiting.Question()
		press := chat.Action{Command: "pick choice", Args: chat.Args{"take": choose(question.Options).Key}, Press: chat.Once, Match: e.Match, Event: e.N}
		switch owner, probes := coachOf(question.Side), g.random.IntN(6) == 0; {
		case asked > 50:
			g.fail("the questions never end")
		case probes && g.do(coachOf(question.Side.Other()), press):
			g.fail("the other coach made the choice")
		case !g.do(owner, press):
			g.fail("%s cannot be answered", question.ID)
		case !g.reply.Replace:
			g.fail("a choice made a second message")
		case probes && g.do(owner, press):
			g.fail("a choice acted twice")
		}
	}
}

// anyLine is mostly one that the rules allow.
func (g *game) anyLine(side event.Side) string {
	own, theirs := g.state.PlayersIn(side, match.OnHand), g.state.PlayersIn(side.Other(), match.OnHand)
	actor, figures := &match.Player{}, ""
	if len(own) > 0 {
		actor = pick(g.random, own...)
	} else {
		actor.Number, figures = 1+g.random.IntN(11), " with ma6 st3 ag3 pa4 av8 "+pick(g.random, "", "dodge", "loner", "pro", "bone-head")+","
	}
	endings := []string{"move", "block FOE +N", "block FOE -N", "blitz FOE +N", "blitz FOE, dodge", "foul FOE +N", "pass RANGE -N to MATE -N", "pass RANGE", "handoff MATE", "secure", "stall"}
	for _, skill := range actor.Skills {
		if ending := skillsAction(skill.ID); ending != "" {
			endings = append(endings, ending, ending, ending, ending)
		}
	}
	ending, parts := pick(g.random, endings...), []string{}
	if !strings.HasPrefix(ending, "block") && !strings.HasPrefix(ending, "!") {
		for range g.random.IntN(3) {
			parts = append(parts, pick(g.random, "dodge", "dodge from FOE", "dodge -N from FOE FOE", "rush", "rush", "pickup -N", "stand", "jump from FOE", "catch"))
		}
	}
	line := strconv.Itoa(actor.Number) + figures + " " + strings.Join(append(parts, strings.TrimPrefix(ending, "!")), ", ")
	anyOf := func(players []*match.Player, standIn string) string {
		if len(players) == 0 {
			return standIn
		}
		return strconv.Itoa(pick(g.random, players...).Number)
	}
	throwable := slices.DeleteFunc(slices.Clone(own), func(p *match.Player) bool { return !p.Skills.Has("right-stuff") })
	for strings.ContainsAny(line, "FMRNG") {
		for _, blank := range [][2]string{
			{"RANGE", pick(g.random, "quick", "short", "short", "long")}, {"N", strconv.Itoa(g.random.IntN(3))}, {"MATE", anyOf(own, "3+")},
			{"GOB", anyOf(throwable, "2")}, {"FOE", anyOf(theirs, "3 against st3 av8")},
		} {
			line = strings.Replace(line, blank[0], blank[1], 1)
		}
	}
	return line
}

// skillsAction is a part that a skill allows. It starts with ! if no move may come first.
func skillsAction(id roster.SkillID) string {
	return map[roster.SkillID]string{
		"throw-team-mate": "throw GOB quick", "kick-team-mate": "kick GOB short", "bombardier": "!bomb short at FOE, blast FOE",
		"hail-mary-pass": "hailmary", "punt": "punt", "leap": "leap -N from FOE", "pogo": "leap", "hypnotic-gaze": "gaze FOE", "dump-off": "!dumpoff to MATE",
		"stab": "!stab FOE", "chainsaw": "!chainsaw FOE", "projectile-vomit": "!vomit FOE", "breathe-fire": "!breathe FOE", "ball-chain": "!swing FOE",
		"monstrous-mouth": "!chomp FOE", "multiple-block": "!block FOE and FOE", "jump-up": "!stand, block FOE",
	}[id]
}

// checkDugout checks that nobody who was off the pitch took part in the newest line, and that nobody has left it twice.
func (g *game) checkDugout(before *match.State) {
	for _, step := range g.state.Last.Steps {
		if p := before.Player(step.Player); p != nil && before.Where(p) != match.OnHand {
			g.fail("%s, who was %s, has a step %s", p.Label(), before.Where(p), step.ID)
		}
	}
	for _, side := range event.Sides() {
		hurt := 0
		for _, injury := range g.state.Injuries {
			if injury.Side == side && injury.Casualty && !injury.Saved && injury.Who != 0 {
				hurt++
			}
		}
		if boxed := len(g.state.PlayersIn(side, match.Hurt)); boxed != hurt {
			g.fail("%s has had %d casualties, and has %d players hurt", side, hurt, boxed)
		}
	}
}

// checkSPP checks that each player's sheet has what the lines said that they earned. No scorer is named.
func (g *game) checkSPP() {
	var events []event.Event
	g.read(func(tx *store.Tx) (err error) {
		events, err = tx.MatchEvents(monkeyServer, 1)
		return err
	})
	told := map[event.Ref]int{}
	for _, e := range match.Standing(events) {
		for _, step := range e.Steps {
			spp, _ := strconv.Atoi(fmt.Sprint(step.With["spp"]))
			told[step.Player] += spp
		}
	}
	for _, side := range event.Sides() {
		lines := sheet.Of(g.state, g.rules, side)
		for _, p := range g.state.Team(side).Players {
			if line := lines.Find(p.Ref); line.SPP != told[p.Ref] {
				g.t.Errorf("%s of %s was told of %d SPP, and has %d for %v", p.Label(), side, told[p.Ref], line.SPP, line.Deeds)
			}
		}
	}
}
