package render

import (
	"fmt"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/odds"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// clauses are those parts of a reading that apply.
type clauses []string

func (p *clauses) addIf(applies bool, clause string) {
	if applies {
		*p = append(*p, clause)
	}
}

// playReading says in plain text how a play was understood.
func playReading(step odds.Step, s odds.Situation) string {
	switch play := step.Play.(type) {
	case odds.Test:
		return testReading(play)
	case odds.Block:
		return blockReading(play)
	case odds.Strike:
		return strikeReading(play, step.Foul, s)
	}
	return ""
}

func testReading(t odds.Test) string {
	p := clauses{fmt.Sprintf("%d+", t.Target)}
	p.addIf(t.Action != "", t.Action)
	if t.Skill.Doubtful {
		p.addIf(t.Action == "", strings.ToLower(t.Skill.Name))
		return strings.Join(p, " ")
	}
	p.addIf(t.Skill.Name != "", "with the "+t.Skill.Name+" skill")
	p.addIf(t.Skill.OnceATurn(), "(once a turn)")
	return strings.Join(p, " ")
}

func blockReading(b odds.Block) string {
	var faces clauses
	for _, face := range []dice.BlockFace{6, 5, 4, 2, 1} {
		faces.addIf(b.Named && b.Wants(face), face.String())
	}
	faces.addIf(!b.Named, fmt.Sprintf("%d of the 6 faces", b.Good))
	good := strings.Join(faces, " or ")
	switch {
	case b.Dice < 0:
		return fmt.Sprintf("%d-dice uphill block, every die needing %s", -b.Dice, good)
	case b.Dice == 1:
		return "1-die block, needing " + good
	}
	return fmt.Sprintf("%d-dice block, any die needing %s", b.Dice, good)
}

func strikeReading(k odds.Strike, foul *odds.FoulChances, s odds.Situation) string {
	conditions := s.Play().Conditions()
	added := conditions.Armour
	roll, modifier, skill, automatic := "Armour", "to the roll", "Mighty Blow", "for the weather"
	if k.Foul {
		roll, modifier, skill, automatic = "Foul on armour", "for assists", "Dirty Player", "for any foul"
		added = s.Book.Numbers.FoulBonus
	}
	p := clauses{fmt.Sprintf("%s that breaks on %d+", roll, k.BreaksOn)}
	p.addIf(k.Modifier != 0, fmt.Sprintf("%+d %s", k.Modifier, modifier))
	p.addIf(added != 0, fmt.Sprintf("%+d %s", added, automatic))
	p.addIf(k.Bonus != 0, fmt.Sprintf("%s %+d", skill, k.Bonus))
	p.addIf(k.Against.Has("claws"), "Claws")
	p.addIf(k.Against.Has("sneaky-git"), "Sneaky Git")
	p.addIf(k.Skills.Has("stunty"), "a Stunty victim")
	p.addIf(k.Skills.Has("thick-skull"), "Thick Skull")
	p.addIf(k.Niggles > 0 && s.Book.Variants.Niggles == tables.NigglesInjury, fmt.Sprintf("%+d to injury for niggles", k.Niggles))
	weather := conditions.Injury + conditions.Broken
	p.addIf(weather != 0, fmt.Sprintf("%+d to injury for the weather", weather))
	p.addIf(k.Goal == odds.Break, "needing a break")
	p.addIf(k.Goal == odds.KnockOut, "needing a knock-out or worse")
	p.addIf(k.Goal == odds.Casualty, "needing a casualty")
	p.addIf(k.Stays, "with the fouler not sent off")
	p.addIf(k.Bribes == 1, "one bribe in hand")
	p.addIf(k.Bribes > 1, fmt.Sprintf("%d bribes in hand", k.Bribes))
	if k.Foul {
		return strings.Join(p, ", ") + " (" + officiating(foul.Under) + ")"
	}
	return strings.Join(p, ", ")
}

// officiating says, as a clause of plain text, how a foul would be spotted.
func officiating(o rules.Officiating) string {
	switch {
	case o.Unwatched:
		return "the referee sends nobody off"
	case o.Scrutiny == tables.ScrutinyAll:
		return "the referee spots every foul"
	case o.Scrutiny == tables.ScrutinyBroken:
		return "the referee spots broken armour, or " + spots(o)
	}
	return "the referee spots " + spots(o)
}

func spots(o rules.Officiating) string {
	switch {
	case o.Referee == tables.RefereeEyeRoll && o.Watched:
		return "a watched team on a 4+"
	case o.Referee == tables.RefereeEyeRoll:
		return "a foul on a 6"
	case o.Referee == tables.RefereeEye && o.Watched:
		return "a watched team on anything but a double"
	case o.Referee == tables.RefereeDoubles:
		return "a double on armour or injury"
	case o.Referee == tables.RefereeChart:
		return "a double on armour, then uses the foul chart, now at " + counterPlace(o.Counter)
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

// assumed lists, in plain sentences, what the rules make of the re-rolls in some plays.
func assumed(plays odds.Plays, s odds.Situation) (notes clauses) {
	rerolled := "a whole roll"
	if s.Book.Variants.Pro == tables.ProOneDie {
		rerolled = "one die"
	}
	for i, p := range plays.Players {
		who := "The player"
		if len(plays.Players) > 1 {
			who = fmt.Sprintf("Player %d", i+1)
		}
		notes.addIf(p.Pro, fmt.Sprintf("%s has Pro: once, a %d+ re-rolls %s.", who, s.Book.Numbers.Pro, rerolled))
		notes.addIf(p.Loner > 0, fmt.Sprintf("%s has Loner: a team re-roll first needs a %d+.", who, p.Loner))
	}
	rerolls, limit, need := len(plays.Chances)-1, s.Book.Numbers.RerollsPerTurn, s.Play().Conditions().Reroll
	notes.addIf(0 < limit && limit < rerolls, fmt.Sprintf("These rules limit team re-rolls to %d a turn.", limit))
	notes.addIf(rerolls > 0 && need > 0, fmt.Sprintf("In this weather a team re-roll first needs a %d+.", need))
	return notes
}
