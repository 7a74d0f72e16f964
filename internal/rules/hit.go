package rules

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// A Hit is what a coach says of a player being hurt. [Armour], [Injury], [Casualty]
// and [Foul] each start from one.
type Hit struct {
	Side     event.Side  // the team that the caller acts for, if it is named
	Victim   event.Side  // that team's opponents, unless given
	Player   string      // the victim's name
	By       string      // the name of whoever struck
	Cause    event.Cause // unless given, a block, or a fall for the caller's own player
	AV       int         // as the edition writes it, unless Plus
	Plus     bool        // AV was written with a plus, so it is the total that breaks it
	Modifier int         // on the first roll made; for a foul, the net assists
	Fall     int         // the event whose fall a button was for, or 0
	event.Traits
	// Lacks is what a coach says that a roster's players do not have. Any Niggles there mean none.
	Lacks event.Traits
}

// Target is the victim's side. It refuses a button that is another's, or is for an earlier fall.
func (h Hit) Target(p *Play) (event.Side, error) {
	switch {
	case h.Fall != 0 && p.Match.Fall != h.Fall && p.Match.OpenRoll(h.Fall) == nil:
		return "", Refuse("fall-has-passed", "event", h.Fall)
	case h.Victim != "" && h.Side == "":
		return h.Victim, nil
	case h.Victim == "" && p.Side == "":
		return "", Refuse("say-which-victim")
	}
	own, err := p.Acting(h.Side)
	return cmp.Or(h.Victim, own.Other()), err
}

// settle fills in a hit's defaults, and refuses what the rules in force do not allow.
func (h Hit) settle(p *Play) (event.Hit, error) {
	h.Victim = cmp.Or(h.Victim, event.ParseCode(h.Player).Side())
	if h.Victim == "" && h.Player != "" && p.Side != "" {
		h.Victim = p.sideOfPlayer(p.Side.Other(), h.Player)
	}
	victim, err := h.Target(p)
	if err != nil {
		return event.Hit{}, err
	}
	if h.Cause == "" && h.By == "" && p.inMatch && victim == p.Side && !p.Match.SeatOpen() {
		h.Cause = event.ByFall
	}
	if h.Plus {
		p.Understood("av", strconv.Itoa(h.AV)+"+")
	} else if h.AV != 0 {
		p.Understood("av", strconv.Itoa(h.AV))
	}
	hit := event.Hit{Victim: victim, Cause: cmp.Or(h.Cause, event.ByBlock), AV: h.AV, Plus: h.Plus, Modifier: h.Modifier, Traits: h.Traits}
	if hit.Cause != event.ByBlock && (h.Against.Has("mighty-blow") || h.Against.Has("claws")) {
		return hit, Refuse("skills-need-a-block", "cause", hit.Cause)
	}
	if err := checkTraits(p, h.Traits); err != nil {
		return hit, err
	}
	if hit.Player, err = p.NamePlayer(victim, "player", h.Player); err != nil {
		return hit, err
	}
	striker := "attacker"
	if p.event.Command == "foul" {
		striker = "fouler"
	}
	hit.By, err = p.NamePlayer(victim.Other(), striker, h.By)
	hit = fromRosters(p, hit)
	for _, skill := range slices.Concat(h.Lacks.Skills, h.Lacks.Against) {
		hit.Skills, hit.Against = hit.Skills.Without(skill.ID), hit.Against.Without(skill.ID)
	}
	if h.Lacks.Niggles > 0 {
		hit.Niggles = 0
	}
	return hit, err
}

// settleArmour is like [Hit.settle], for a hit that starts with an armour roll.
func (h Hit) settleArmour(p *Play) (event.Hit, error) {
	hit, err := h.settle(p)
	if err == nil && hit.AV == 0 {
		return hit, Refuse("give-the-armour")
	}
	return hit, err
}

// fromRosters adds what the match knows of a hit's players. Figures that were given stand.
func fromRosters(p *Play, hit event.Hit) event.Hit {
	if victim := p.Match.Player(hit.Player); victim != nil {
		hit.AV, hit.Niggles = cmp.Or(hit.AV, victim.AV), cmp.Or(hit.Niggles, victim.Niggles)
		hit.Skills = slices.Concat(victim.Skills, hit.Skills)
	}
	if striker := p.Match.Player(hit.By); striker != nil {
		hit.Against = slices.Concat(striker.Skills, hit.Against)
	}
	return hit
}

// checkTraits refuses those that the rules in force do not have.
func checkTraits(p *Play, t event.Traits) error {
	need := func(used bool, what event.ID, has func(tables.Variants) bool) error {
		if !used {
			return nil
		}
		return p.Require(what, func(r *tables.Ruleset) bool { return has(r.Variants) })
	}
	return cmp.Or(
		need(t.Against.Has("claws"), "feature-claws", func(v tables.Variants) bool { return v.Claws != "" }),
		need(t.Skills.Has("decay"), "feature-decay", func(v tables.Variants) bool { return v.Decay != "" }),
		need(t.Skills.Has("thick-skull"), "feature-thick-skull", func(v tables.Variants) bool { return v.ThickSkull != "" }),
		need(t.Skills.Has("regeneration"), "feature-regeneration", func(v tables.Variants) bool { return v.Regeneration != "" }),
		need(t.Against.Has("sneaky-git"), "feature-sneaky-git", func(v tables.Variants) bool { return v.SneakyGit != "" }),
		need(t.Niggles > 0, "feature-modifier-for-niggling-injuries", func(v tables.Variants) bool {
			return v.Niggles == tables.NigglesInjury || v.Niggles == tables.NigglesCasualty
		}),
	)
}

// mayRetryHit allows no re-roll after Regeneration, which is the victim's roll.
func mayRetryHit(p *Play, kind event.RetryKind, hit event.Hit) {
	if p.Book.Variants.ArmourReroll && !event.Has[event.Treated](p.event.Changes) {
		p.MayRetry(event.Retry{Kind: kind, Hit: &hit})
	}
}
