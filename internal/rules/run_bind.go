package rules

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/roster"
)

// A part is a [line.Part] with its players found.
type part struct {
	line.Part
	other            Participant
	from             []Participant // the opponents left behind, or one who has only the skills given
	second, to, over *part
}

// ReadLine reads what a coach typed, or refuses with the word at fault and a line that would work.
func (p *Play) ReadLine(typed string) (line.Line, error) {
	l, err := line.Parse(typed, p.findSkill)
	if mistake, ok := errors.AsType[*line.Error](err); ok {
		return l, Refuse("line-unread", "why", event.NewFact(mistake.Problem, "word", p.Keep(mistake.Word)), "example", p.example(mistake.Verb))
	}
	return l, err
}

// Begin reads and checks a line, starts the turn if it is due, and returns the run before its first stage.
func (a Activate) Begin(p *Play) (*Run, error) {
	side, err := p.Acting(a.Side)
	if err != nil {
		return nil, err
	}
	r := &Run{Play: p}
	p.Side, p.event.Action = side, &event.Action{Side: side}
	if r.Line, err = p.ReadLine(a.Line); err != nil {
		return nil, err
	}
	if err := p.checkNoChoice(); err != nil {
		return nil, err
	}
	if err := r.findPlayers(); err != nil {
		return nil, err
	}
	turn := p.Match.Team(side).Turn
	if err = r.checkTurn(a.Turn); err == nil && p.Match.Team(side).Turn != turn {
		err = r.findPlayers() // as the new turn has them
	}
	if err == nil {
		err = r.check()
	}
	return r, err
}

// findPlayers finds every player that the line names. An actor who is being activated is no longer Distracted.
func (r *Run) findPlayers() (err error) {
	if r.Actor, err = r.participant(r.Side, &r.Line.Player); err != nil {
		return err
	}
	r.parts = nil
	for i := range r.Line.Parts {
		bound, err := r.bind(&r.Line.Parts[i])
		if err != nil {
			return err
		}
		r.parts = append(r.parts, *bound)
	}
	if r.Actor.Distracted && !r.reacts() {
		r.Actor.Distracted, r.Actor.Skills = false, slices.Concat(r.Line.Player.Skills, r.Match.Player(r.Actor.Ref).Skills)
	}
	return nil
}

func (r *Run) bind(given *line.Part) (*part, error) {
	if given == nil {
		return nil, nil
	}
	var errs []error
	find := func(side event.Side, who *line.Player) Participant {
		found, err := r.participant(side, who)
		if found.key != 0 && found.key == r.Actor.key && given.Verb != line.Hit && given.Verb != line.Blast {
			err = Refuse("line-same-player", "player", found.Ref)
		}
		errs = append(errs, err)
		return found
	}
	sub := func(given *line.Part) *part {
		bound, err := r.bind(given)
		errs = append(errs, err)
		return bound
	}
	side := r.Actor.Side.Other()
	if given.Own || slices.Contains([]line.Verb{line.Catch, line.Throw, line.Kick}, given.Verb) {
		side = r.Actor.Side
	}
	bound := &part{other: find(side, &given.Other)}
	for i := range given.From {
		bound.from = append(bound.from, find(side, &given.From[i]))
	}
	if given.Verb == line.Bomb && given.To != nil { // it is thrown at an opponent
		bound.to = &part{other: find(side, &given.To.Other), Part: *given.To}
	} else {
		bound.to = sub(given.To)
	}
	bound.Part, bound.second, bound.over = *given, sub(given.Second), sub(given.Over)
	if len(bound.from) == 0 {
		bound.from = []Participant{bound.other}
	} else {
		bound.from[0] = bound.from[0].with(given.Other)
	}
	return bound, cmp.Or(errs...)
}

// participant finds a player, and puts their shirt in the line in place of any name.
func (r *Run) participant(side event.Side, given *line.Player) (Participant, error) {
	who, typed := Participant{Side: side}, given.Name
	if given.AGPlus && r.edition() < bb2020 { // ag3+ is then the AG that dodges on a 3+
		given.AG, given.AGPlus = max(6-given.AG, 1), false
	}
	if given.Number != 0 {
		typed = "#" + strconv.Itoa(given.Number)
	}
	switch player, err := r.FindOnHand(side, typed); {
	case err != nil:
		return who, err
	case player != nil:
		who = r.listed(player)
		given.Number, given.Name = player.Number, ""
	case given.Name != "":
		return who, Refuse("line-no-roster", "typed", r.Keep(typed), "example", r.example(r.Line.Parts[0].Verb))
	case given.Number != 0:
		who.Ref, who.key = r.Keep(typed), event.PlayerRef(side, given.Number)
	}
	return who.with(*given), nil
}

// example is a line with a verb that would work, for a side with a roster or without.
func (p *Play) example(verb line.Verb) string {
	examples := map[line.Verb][2]string{
		line.Dodge: {"7 dodge -1 from 4", "dodge 3+ with dodge"}, line.Rush: {"7 rush, rush", "rush, rush"},
		line.Jump: {"7 jump -1", "jump 3+ -1"}, line.Leap: {"7 leap -1", "leap 3+ -1"}, line.Stand: {"7 stand", "stand 4+"},
		line.Pickup: {"7 pickup -1", "pickup 3+ -1"}, line.Secure: {"7 secure", "secure"}, line.Catch: {"9 catch mod -1", "catch 3+ mod -1"},
		line.Pass: {"7 pass short -1 to 9", "pass 3+ short to 3+"}, line.Handoff: {"7 handoff 9 -1", "handoff 3+"},
		line.HailMary: {"7 hailmary -1", "hailmary 3+"}, line.DumpOff: {"7 dumpoff -1 to 9", "dumpoff 3+ to 3+"},
		line.Intercept: {"4 intercept -1", "intercept 4+"}, line.Bomb: {"5 bomb short at 3", "bomb 3+ short"},
		line.Blast: {"blast 4, blast own 7", "blast av9+"}, line.Hit: {"hit 4", "hit av9+"}, line.Land: {"11 land -1", "land 3+ -1"},
		line.Throw: {"1 throw 11 short", "throw 5+ short land 3+"}, line.Kick: {"1 kick 11 short", "kick 5+ short land 3+"},
		line.Gaze: {"2 gaze 3", "gaze 3+"}, line.Chomp: {"2 chomp 3", "chomp"}, line.Foul: {"7 foul 3 +2", "foul av9+ +2"},
		line.Block: {"7 block 3 +1", "block 2db av9+"}, line.Blitz: {"7 blitz 3 +2 -1", "blitz 2db av9+"},
		line.Stab: {"5 stab 3", "stab av9+"}, line.Chainsaw: {"5 chainsaw 3", "chainsaw av9+"},
		line.Vomit: {"5 vomit 3", "vomit av9+"}, line.Breathe: {"5 breathe 3", "breathe av9+"}, line.Swing: {"5 swing 3", "swing 3db av9+"},
	}
	both, ok := examples[verb]
	if !ok {
		both = [2]string{"7 dodge -1, rush, blitz 3 +1", "dodge 3+, rush"}
	}
	switch {
	case !p.Match.Team(p.Side).HasRoster():
		return both[1]
	case isStrike(verb) && !p.Match.Team(p.Side.Other()).HasRoster():
		return "7 " + both[1]
	}
	return both[0]
}

// lacks refuses a part that leaves out something that it needs.
func (r *Run) lacks(verb line.Verb, what event.ID) error {
	return Refuse("line-unread", "why", event.NewFact(what, "verb", verb), "example", r.example(verb))
}

// needsSkill refuses a roster's player who does not have a skill.
func needsSkill(who Participant, id roster.SkillID) error {
	if who.Listed && !who.Has(id) {
		return Refuse("line-lacks-skill", "player", who.Ref, "skill", skillFact(id))
	}
	return nil
}

func (p *Play) findSkill(name string) (roster.SkillID, bool) {
	skill, ok := p.Book.Lists().FindSkill(name)
	return skill.ID, ok
}
