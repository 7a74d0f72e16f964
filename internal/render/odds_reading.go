package render

import (
	"strconv"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/odds"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// clauses are those parts of a reading that apply.
type clauses []string

func (p *clauses) addIf(applies bool, clause string) {
	if applies {
		*p = append(*p, clause)
	}
}

// playReading says in plain text how a play was understood.
func (w Words) playReading(step odds.Step, s odds.Situation) string {
	switch play := step.Play.(type) {
	case odds.Test:
		return w.testReading(play)
	case odds.Block:
		return w.blockReading(play)
	case odds.Strike:
		return w.strikeReading(play, step.Foul, s)
	}
	return ""
}

// testReading repeats any word for the action as it was typed.
func (w Words) testReading(t odds.Test) string {
	p := clauses{strconv.Itoa(t.Target) + "+"}
	p.addIf(t.Action != "", t.Action)
	p.addIf(t.Action == "" && t.Skill.Doubtful, strings.ToLower(t.Skill.Name))
	switch test := strings.Join(p, " "); {
	case t.Skill.Doubtful || t.Skill.Name == "":
		return test
	case t.Skill.OnceATurn():
		return w.Sprintf("%s with the %s skill (once a turn)", test, w.Term(t.Skill.Name))
	default:
		return w.Sprintf("%s with the %s skill", test, w.Term(t.Skill.Name))
	}
}

func (w Words) blockReading(b odds.Block) string {
	var faces clauses
	for _, face := range []dice.BlockFace{dice.Pow, dice.Stumble, dice.PushBack, dice.BothDown, dice.PlayerDown} {
		faces.addIf(b.Named && b.Wants(face), w.Name(rules.BlockFace(int(face))))
	}
	faces.addIf(!b.Named, w.Sprintf("%d of the 6 faces", b.Good))
	switch good := w.Or(faces); {
	case b.Dice < 0:
		return w.Sprintf("%d-dice uphill block, every die needing %s", -b.Dice, good)
	case b.Dice == 1:
		return w.Sprintf("1-die block, needing %s", good)
	default:
		return w.Sprintf("%d-dice block, any die needing %s", b.Dice, good)
	}
}

func (w Words) strikeReading(k odds.Strike, foul *odds.FoulChances, s odds.Situation) string {
	var p clauses
	conditions, skill := s.Play().Conditions(), "Mighty Blow"
	if k.Foul {
		skill = "Dirty Player"
		p.addIf(true, w.Sprintf("Foul on armour that breaks on %d+", k.BreaksOn))
		p.addIf(k.Modifier != 0, w.Sprintf("%+d for assists", k.Modifier))
		p.addIf(s.Book.Numbers.FoulBonus != 0, w.Sprintf("%+d for any foul", s.Book.Numbers.FoulBonus))
	} else {
		p.addIf(true, w.Sprintf("Armour that breaks on %d+", k.BreaksOn))
		p.addIf(k.Modifier != 0, w.Sprintf("%+d to the roll", k.Modifier))
		p.addIf(conditions.Armour != 0, w.Sprintf("%+d for the weather", conditions.Armour))
	}
	p.addIf(k.Bonus != 0, w.Term(skill)+" +"+strconv.Itoa(k.Bonus))
	p.addIf(k.Against.Has("claws"), w.Term("Claws"))
	p.addIf(k.Against.Has("sneaky-git"), w.Term("Sneaky Git"))
	p.addIf(k.Skills.Has("stunty"), w.Say("a Stunty victim"))
	p.addIf(k.Skills.Has("thick-skull"), w.Term("Thick Skull"))
	p.addIf(k.Niggles > 0 && s.Book.Variants.Niggles == tables.NigglesInjury, w.Sprintf("%+d to injury for niggles", k.Niggles))
	weather := conditions.Injury + conditions.Broken
	p.addIf(weather != 0, w.Sprintf("%+d to injury for the weather", weather))
	p.addIf(true, w.Say([]text.Phrase{odds.Break: "needing a break", odds.KnockOut: "needing a knock-out or worse", odds.Casualty: "needing a casualty"}[k.Goal]))
	p.addIf(k.Stays, w.Say("with the fouler not sent off"))
	p.addIf(k.Bribes == 1, w.Say("one bribe in hand"))
	p.addIf(k.Bribes > 1, w.Sprintf("%d bribes in hand", k.Bribes))
	if k.Foul {
		return strings.Join(p, ", ") + " (" + w.officiating(foul.Under) + ")"
	}
	return strings.Join(p, ", ")
}

// officiating says, as a clause of plain text, how a foul would be spotted.
func (w Words) officiating(o rules.Officiating) string {
	switch {
	case o.Unwatched:
		return w.Say("the referee sends nobody off")
	case o.Scrutiny == tables.ScrutinyAll:
		return w.Say("the referee spots every foul")
	case o.Scrutiny == tables.ScrutinyBroken:
		return w.Sprintf("the referee spots broken armour, or %s", w.spots(o))
	}
	return w.Sprintf("the referee spots %s", w.spots(o))
}

func (w Words) spots(o rules.Officiating) string {
	switch {
	case o.Referee == tables.RefereeEyeRoll && o.Watched:
		return w.Say("a watched team on a 4+")
	case o.Referee == tables.RefereeEyeRoll:
		return w.Say("a foul on a 6")
	case o.Referee == tables.RefereeEye && o.Watched:
		return w.Say("a watched team on anything but a double")
	case o.Referee == tables.RefereeDoubles:
		return w.Say("a double on armour or injury")
	case o.Referee != tables.RefereeChart:
		return w.Say("a double on armour")
	}
	place := "0"
	if o.Counter > 0 {
		place = w.Sprintf("%d on your side", o.Counter)
	} else if o.Counter < 0 {
		place = w.Sprintf("%d on their side", -o.Counter)
	}
	return w.Sprintf("a double on armour, then uses the foul chart, now at %s", place)
}

// assumed lists, in plain sentences, what the rules make of the re-rolls in some plays.
func (w Words) assumed(plays odds.Plays, s odds.Situation) (notes clauses) {
	pro := text.Phrase("%s has Pro: once, a %d+ re-rolls a whole roll.")
	if s.Book.Variants.Pro == tables.ProOneDie {
		pro = "%s has Pro: once, a %d+ re-rolls one die."
	}
	for i, p := range plays.Players {
		who := w.Say("The player")
		if len(plays.Players) > 1 {
			who = w.Sprintf("Player %d", i+1)
		}
		notes.addIf(p.Pro, w.Sprintf(pro, who, s.Book.Numbers.Pro))
		notes.addIf(p.Loner > 0, w.Sprintf("%s has Loner: a team re-roll first needs a %d+.", who, p.Loner))
	}
	rerolls, limit, need := len(plays.Chances)-1, s.Book.Numbers.RerollsPerTurn, s.Play().Conditions().Reroll
	notes.addIf(0 < limit && limit < rerolls, w.Sprintf("These rules limit team re-rolls to %d a turn.", limit))
	notes.addIf(rerolls > 0 && need > 0, w.Sprintf("In this weather a team re-roll first needs a %d+.", need))
	return notes
}
