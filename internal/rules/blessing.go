package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// intensiveTraining is the prayer whose skill a coach chooses.
const intensiveTraining event.Outcome = "intensive-training"

// blessing is what a prayer does to a player, and false if it does nothing to one.
func blessing(prayer event.Prayer, player event.Ref) (event.Affected, bool) {
	effect := event.Affected{Player: player, Lasts: prayer.Lasts, By: prayer.Name}
	switch prayer.Row {
	case "stiletto":
		effect.Skills = roster.Skills{{ID: "stab"}}
	case "iron-man":
		effect.Stats.AV = 1
	case "knuckle-dusters":
		effect.Skills = roster.Skills{{ID: "mighty-blow"}}
	case "bad-habits":
		effect.Skills = roster.Skills{{ID: "loner", Number: 2}}
	case "greasy-cleats":
		effect.Stats.MA = -1
	case "blessing-of-nuffle", "blessed-statue-of-nuffle":
		effect.Skills = roster.Skills{{ID: "pro"}}
	default:
		return effect, false
	}
	return effect, true
}

// blessable lists those of a side on whom a prayer can fall.
func blessable(p *Play, side event.Side, prayer event.Prayer) []*match.Player {
	const hardest = 11
	return slices.DeleteFunc(slices.Clone(p.Match.Team(side).Players), func(player *match.Player) bool {
		switch box := p.Match.Where(player); {
		case box != match.OnHand && box != match.InReserve, prayer.Row == "iron-man" && player.AV >= hardest:
			return true
		case p.edition() == bb2020:
			return player.Skills.Has("loner") && prayer.Row != "greasy-cleats"
		}
		return player.Hired == event.Star
	})
}

// blessAtRandom has a prayer fall on some of a side.
func blessAtRandom(p *Play, side event.Side, prayer event.Prayer, count int) {
	if !p.Match.Team(side).HasRoster() {
		p.pick("prayer-falls-on", count).For(side, 0)
		return
	}
	picked, _ := p.draw(lineUp{side: side, players: refsOf(blessable(p, side, prayer))}, count, prayer.Name)
	for _, player := range picked {
		effect, _ := blessing(prayer, player)
		p.Change(effect)
	}
}

// A Boon is a prayer that waits for its coach to choose a player, or else a skill for one.
type Boon struct {
	Prayer  event.Prayer
	Players []*match.Player
	Skills  []tables.Skill // for the only player
}

// Boons lists a side's prayers that wait for a choice.
func (n Next) Boons(side event.Side) (boons []Boon) {
	p := n.p
	for _, prayer := range p.Match.Team(side).Prayers {
		holder, effects := holderOf(p, side, prayer)
		_, personal := blessing(prayer, 0)
		chosen := slices.ContainsFunc(p.effects([]event.Prayer{prayer}), func(e tables.Effect) bool { return e.Pick == "" })
		if prayer.Row == intensiveTraining && effects == 1 {
			if skills := primarySkills(p, side, holder.Player); len(skills) > 0 {
				boons = append(boons, Boon{prayer, []*match.Player{holder}, skills})
			}
		} else if players := blessable(p, side, prayer); personal && chosen && holder == nil && len(players) > 0 {
			boons = append(boons, Boon{Prayer: prayer, Players: players})
		}
	}
	return boons
}

// holderOf finds the player whom a side's prayer has reached, and counts its effects on them.
func holderOf(p *Play, side event.Side, prayer event.Prayer) (holder *match.Player, effects int) {
	for _, player := range p.Match.Team(side).Players {
		for _, effect := range player.Effects {
			if effect.By.Equal(prayer.Name) {
				holder, effects = player, effects+1
			}
		}
	}
	return holder, effects
}

// primarySkills lists those that a player could learn. One with no position may learn any.
func primarySkills(p *Play, side event.Side, player roster.Player) []tables.Skill {
	lists := p.Book.Lists()
	position, listed := p.raceOf(side).Position(player.Position)
	return slices.DeleteFunc(lists.SkillList(), func(s tables.Skill) bool {
		return listed && !position.Primary.Has(s.Category) || !lists.MayLearn(player.Skills, s.ID)
	})
}

// Bless makes the choice that a side's first [Boon] of that kind waits for.
type Bless struct {
	Side          event.Side
	Player, Skill string
}

// Resolve implements [Input].
func (b Bless) Resolve(p *Play) error {
	side, err := p.actingWithRoster(b.Side)
	if err != nil {
		return err
	}
	boons := Next{p}.Boons(side)
	i := slices.IndexFunc(boons, func(boon Boon) bool { return (boon.Skills != nil) == (b.Skill != "") })
	if i < 0 || b.Player == "" && b.Skill == "" {
		return Refuse("no-prayer-waits", "team", side)
	}
	boon, chosen := boons[i], event.Fact{}
	effect, _ := blessing(boon.Prayer, boon.Players[0].Ref)
	if b.Skill != "" {
		skill, err := choosePrimary(p, boon.Skills, b.Skill)
		if err != nil {
			return err
		}
		effect.Skills, chosen = roster.Skills{skill}, skillFact(skill.ID)
	} else if effect.Player, err = p.NamePlayer(side, "player", b.Player); err != nil {
		return err
	} else if !slices.Contains(refsOf(boon.Players), effect.Player) {
		return Refuse("prayer-cannot-reach", "prayer", boon.Prayer.Name, "player", effect.Player)
	}
	p.Change(effect)
	p.Say("prayer-given", "prayer", boon.Prayer.Name, "skill", chosen).For(side, effect.Player)
	return nil
}

func choosePrimary(p *Play, offered []tables.Skill, typed string) (roster.Skill, error) {
	skill, _ := p.Book.Lists().FindSkill(typed)
	i := slices.IndexFunc(offered, func(s tables.Skill) bool { return s.ID == skill.ID })
	if i < 0 {
		return skill, Refuse("not-a-primary-skill", "typed", p.Keep(typed))
	}
	p.Understood("skill", skill.ID)
	return offered[i].Learnt(), nil
}
