package odds

import (
	"regexp"
	"strings"

	"dugout/internal/tables"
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
func (p *parser) strike() (play, error) {
	groups := p.match(armourPattern)
	av, ok := within(groups[1], 1, 15)
	if !ok {
		return nil, p.refuse("An armour value runs from 1 to 15", "av9")
	}
	k := strike{hit: hit{breaksOn: p.breaksOn(av), foul: groups[0] != ""}}
	if rest := p.text[p.at:]; strings.HasPrefix(rest, "+") && !signedAhead.MatchString(rest) {
		k.breaksOn = av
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
func (p *parser) detail(k *strike) (found bool, err error) {
	switch {
	case p.seesModifier():
		var n int
		n, err = p.modifiers()
		k.modifier += n
	case p.word("break"):
	case p.word("ko", "knock-out", "knockout"):
		k.goal = max(k.goal, knockOut)
	case p.word("casualty", "cas"):
		k.goal = casualty
	case p.word("stunty"):
		k.stunty = true
	case p.word("thick skull", "thickskull", "thick-skull"):
		k.thickSkull, err = true, p.require(p.Rules.Variants.ThickSkull != "", "Thick Skull")
	case p.word("niggle"):
		k.niggles++
		err = p.require(p.Rules.Variants.Niggles == tables.NigglesInjury, "modifier to injury for a niggle")
	case k.foul:
		return p.boot(k)
	default:
		return p.blow(k)
	}
	return true, err
}

// blow = "mb" [ bonus ] | "claws"
func (p *parser) blow(k *strike) (found bool, err error) {
	switch {
	case p.word("mighty blow", "mightyblow", "mighty-blow", "mb"):
		k.bonus, err = p.bonus(p.Rules.Numbers.MightyBlow, "Mighty Blow")
	case p.word("claws", "claw"):
		k.claws, err = true, p.require(p.Rules.Variants.Claws != "", "Claws")
	default:
		return false, nil
	}
	return true, err
}

// boot = "dp" [ bonus ] | "sneaky git" | "stays" | "bribe"
func (p *parser) boot(k *strike) (found bool, err error) {
	switch {
	case p.word("dirty player", "dirtyplayer", "dirty-player", "dp"):
		k.bonus, err = p.bonus(p.Rules.Numbers.DirtyPlayer, "Dirty Player")
	case p.word("sneaky git", "sneakygit", "sneaky-git", "sg"):
		k.sneakyGit, err = true, p.require(p.Rules.Variants.SneakyGit != "", "Sneaky Git")
	case p.word("stays"):
		k.stays = true
	case p.word("bribe"):
		if k.bribes++; k.bribes > maxBribes {
			return true, p.refuse("A foul can have at most 3 bribes", "foul av9 bribe")
		}
		err = p.require(p.Rules.Variants.Bribe != "", "bribes")
	default:
		return false, nil
	}
	return true, err
}

// bonus = [ "+" ] number | "(" [ "+" ] number ")"
//
// Unless in brackets it touches its skill: "dp +2" might mean two assists.
func (p *parser) bonus(usual int, skill string) (int, error) {
	if err := p.require(usual > 0, skill); err != nil {
		return 0, err
	}
	touching := !strings.HasPrefix(p.text[p.at:], " ")
	switch next := p.look(); {
	case !touching && strings.HasPrefix(next, "+"):
		return 0, p.refuse("That could be the skill's bonus or a modifier", "av9 mb+2 for the skill, or av9 +2 mb for a modifier")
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
