package odds

import (
	"regexp"
	"strings"

	"dugout/internal/roster"
	"dugout/internal/rules"
)

var (
	armourPattern   = regexp.MustCompile(`^(?:(foul) +(?:av)?|av):? ?(\d+)`)
	modifierPattern = regexp.MustCompile(`^([+-]\d+)`)
	bonusPattern    = regexp.MustCompile(`^(?:\+?(\d+)|\(\+?(\d+)\))`)

	// In av8+2 the sign begins a modifier; in av8+ and av8+2+ it ends the value.
	signedAhead = regexp.MustCompile(`^\+\d+($|[^+\dd])`)
)

// maxBribes is the most that a foul can be given.
const maxBribes = 3

// strike = ( "av" | "foul" [ "av" ] ) number [ "+" ] { modifiers | goal | "stunty" | "thick skull" | "niggle" | blow | boot }
func (p *parser) strike() (Play, error) {
	groups := p.match(armourPattern)
	av, ok := within(groups[1], 1, 15)
	if !ok {
		return nil, p.refuse("An armour value runs from 1 to 15", "av9")
	}
	k := Strike{Hit: rules.Hit{AV: av}, Foul: groups[0] != ""}
	if rest := p.text[p.at:]; strings.HasPrefix(rest, "+") && !signedAhead.MatchString(rest) {
		k.Plus = true
		p.at++
	}
	for more := true; more; {
		var err error
		if more, err = p.detail(&k); err != nil {
			return nil, err
		}
	}
	return k, nil
}

// goal = "break" | "ko" | "cas"
func (p *parser) detail(k *Strike) (found bool, err error) {
	switch {
	case p.seesModifier():
		var n int
		n, err = p.modifiers()
		k.Modifier += n
	case p.word("break"):
	case p.word("ko", "knock-out", "knockout"):
		k.Goal = max(k.Goal, KnockOut)
	case p.word("casualty", "cas"):
		k.Goal = Casualty
	case p.word("stunty"):
		k.Skills = k.Skills.With(roster.Skill{ID: "stunty"})
	case p.word("thick skull", "thickskull", "thick-skull"):
		k.Skills = k.Skills.With(roster.Skill{ID: "thick-skull"})
	case p.word("niggle"):
		k.Niggles++
	case k.Foul:
		return p.boot(k)
	default:
		return p.blow(k)
	}
	return true, err
}

// blow = "mb" [ bonus ] | "claws"
func (p *parser) blow(k *Strike) (found bool, err error) {
	switch {
	case p.word("mighty blow", "mightyblow", "mighty-blow", "mb"):
		k.Against = k.Against.With(roster.Skill{ID: "mighty-blow"})
		k.Bonus, err = p.bonus(p.Book.Numbers.MightyBlow)
	case p.word("claws", "claw"):
		k.Against = k.Against.With(roster.Skill{ID: "claws"})
	default:
		return false, nil
	}
	return true, err
}

// boot = "dp" [ bonus ] | "sneaky git" | "stays" | "bribe"
func (p *parser) boot(k *Strike) (found bool, err error) {
	switch {
	case p.word("dirty player", "dirtyplayer", "dirty-player", "dp"):
		k.Against = k.Against.With(roster.Skill{ID: "dirty-player"})
		k.Bonus, err = p.bonus(p.Book.Numbers.DirtyPlayer)
	case p.word("sneaky git", "sneakygit", "sneaky-git", "sg"):
		k.Against = k.Against.With(roster.Skill{ID: "sneaky-git"})
	case p.word("stays"):
		k.Stays = true
	case p.word("bribe"):
		if k.Bribes++; k.Bribes > maxBribes {
			return true, p.refuse("A foul can have at most 3 bribes", "foul av9 bribe")
		}
	default:
		return false, nil
	}
	return true, err
}

// bonus = [ "+" ] number | "(" [ "+" ] number ")"
//
// Unless in brackets it touches its skill: "dp +2" might mean two assists.
func (p *parser) bonus(usual int) (int, error) {
	touching := !strings.HasPrefix(p.text[p.at:], " ")
	switch next := p.look(); {
	case !touching && strings.HasPrefix(next, "+"):
		return 0, p.refuse("That could be the skill's bonus or a modifier. A bonus touches its skill, and a modifier comes before it", "av9 +1 mb+2")
	case !p.sees(bonusPattern), !touching && next[0] != '(':
		return usual, nil
	}
	groups := p.match(bonusPattern)
	n, ok := within(groups[0]+groups[1], 1, 6)
	if !ok {
		return 0, p.refuse("A skill's bonus runs from +1 to +6", "av9 mb+2")
	}
	return n, nil
}
