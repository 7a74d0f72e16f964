package odds

import (
	"fmt"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/tables"
)

// A phrase is built from the clauses that apply.
type phrase []string

func (p *phrase) addIf(applies bool, clause string) {
	if applies {
		*p = append(*p, clause)
	}
}

func (t test) reading() string {
	p := phrase{fmt.Sprintf("%d+", t.target)}
	p.addIf(t.action != "", t.action)
	if t.skill.doubtful {
		p.addIf(t.action == "", strings.ToLower(t.skill.name))
		return strings.Join(p, " ")
	}
	p.addIf(t.skill.name != "", "with the "+t.skill.name+" skill")
	p.addIf(t.skill.once != 0, "(once a turn)")
	return strings.Join(p, " ")
}

func (b block) reading() string {
	var faces phrase
	for _, face := range []dice.BlockFace{6, 5, 4, 2, 1} {
		faces.addIf(b.named.has(face), face.String())
	}
	faces.addIf(b.named == 0, fmt.Sprintf("%d of the 6 faces", b.good))
	good := strings.Join(faces, " or ")
	switch {
	case b.dice < 0:
		return fmt.Sprintf("%d-dice uphill block, every die needing %s", -b.dice, good)
	case b.dice == 1:
		return "1-die block, needing " + good
	}
	return fmt.Sprintf("%d-dice block, any die needing %s", b.dice, good)
}

func (k strike) reading(s Situation) string {
	roll, modifier, skill, automatic := "Armour", "to the roll", "Mighty Blow", "for the weather"
	if k.foul {
		roll, modifier, skill, automatic = "Foul on armour", "for assists", "Dirty Player", "for any foul"
	}
	p := phrase{fmt.Sprintf("%s that breaks on %d+", roll, k.breaksOn)}
	p.addIf(k.modifier != 0, fmt.Sprintf("%+d %s", k.modifier, modifier))
	p.addIf(k.automatic(s) != 0, fmt.Sprintf("%+d %s", k.automatic(s), automatic))
	p.addIf(k.bonus != 0, fmt.Sprintf("%s %+d", skill, k.bonus))
	p.addIf(k.claws, "Claws")
	p.addIf(k.sneakyGit, "Sneaky Git")
	p.addIf(k.stunty, "a Stunty victim")
	p.addIf(k.thickSkull, "Thick Skull")
	p.addIf(k.niggles > 0, fmt.Sprintf("%+d to injury for niggles", k.niggles))
	weather := s.Weather.Injury + s.Weather.Broken
	p.addIf(weather != 0, fmt.Sprintf("%+d to injury for the weather", weather))
	p.addIf(k.goal == breakArmour, "needing a break")
	p.addIf(k.goal == knockOut, "needing a knock-out or worse")
	p.addIf(k.goal == casualty, "needing a casualty")
	p.addIf(k.stays, "with the fouler not sent off")
	p.addIf(k.bribes == 1, "one bribe in hand")
	p.addIf(k.bribes > 1, fmt.Sprintf("%d bribes in hand", k.bribes))
	if k.foul {
		return strings.Join(p, ", ") + " (" + s.Officiating() + ")"
	}
	return strings.Join(p, ", ")
}

// Officiating says, as a clause of plain text, how a foul would be spotted.
func (s Situation) Officiating() string {
	switch {
	case s.Cowed || s.Weather.Blind:
		return "the referee sends nobody off"
	case s.Scrutiny == tables.ScrutinyAll:
		return "the referee spots every foul"
	case s.Scrutiny == tables.ScrutinyBroken:
		return "the referee spots broken armour, or " + s.spots()
	}
	return "the referee spots " + s.spots()
}

func (s Situation) spots() string {
	switch referee := s.referee(); {
	case referee == tables.RefereeEyeRoll && s.Watched:
		return "a watched team on a 4+"
	case referee == tables.RefereeEyeRoll:
		return "a foul on a 6"
	case referee == tables.RefereeEye && s.Watched:
		return "a watched team on anything but a double"
	case referee == tables.RefereeDoubles:
		return "a double on armour or injury"
	case referee == tables.RefereeChart:
		return "a double on armour, then uses the foul chart, now at " + counterPlace(s.Counter)
	}
	return "a double on armour"
}

func counterPlace(counter int) string {
	switch {
	case counter > 0:
		return fmt.Sprintf("%d on your side", counter)
	case counter < 0:
		return fmt.Sprintf("%d on their side", -counter)
	}
	return "0"
}

// notes describes player i of n.
func (p player) notes(s Situation, i, n int) phrase {
	who, rerolled := "The player", "one die"
	if n > 1 {
		who = fmt.Sprintf("Player %d", i+1)
	}
	if s.Rules.Variants.Pro == tables.ProWholeRoll {
		rerolled = "a whole roll"
	}
	var notes phrase
	notes.addIf(p.pro, fmt.Sprintf("%s has Pro: once, a %d+ re-rolls %s.", who, s.Rules.Numbers.Pro, rerolled))
	notes.addIf(p.loner > 0, fmt.Sprintf("%s has Loner: a team re-roll first needs a %d+.", who, p.loner))
	return notes
}

func rerollNotes(s Situation, rerolls int) phrase {
	var notes phrase
	limit := s.Rules.Numbers.RerollsPerTurn
	notes.addIf(0 < limit && limit < rerolls, fmt.Sprintf("These rules limit team re-rolls to %d a turn.", limit))
	notes.addIf(s.Weather.Reroll > 0, fmt.Sprintf("In this weather a team re-roll first needs a %d+.", s.Weather.Reroll))
	return notes
}
