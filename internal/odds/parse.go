package odds

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"dugout/internal/dice"
)

var (
	targetPattern = regexp.MustCompile(`^(\d+) ?\+`)
	blockPattern  = regexp.MustCompile(`^(-?\d*) ?d(?:b|\b)`)
	goodPattern   = regexp.MustCompile(`^/ ?(\d+)`)
	lonerPattern  = regexp.MustCompile(`^(?:\((\d+)\+?\)|(\d+)(?:\+|\b))`)
)

// usualLoner is assumed where neither the rules nor the coach give a target.
const usualLoner = 4

// A parser has a method for each rule of the plays' grammar.
type parser struct {
	reader
	Situation
}

// plays = player { ";" player }
func parsePlays(text string, s Situation) (players []player, err error) {
	if utf8.RuneCountInString(text) > dice.MaxLength {
		return nil, &dice.Error{Problem: "Plays can have at most 200 characters", Example: "3+ 2+ 2db/3"}
	}
	p := parser{reader{text: strings.ReplaceAll(dice.Fold(text), "_", " ")}, s}
	for len(players) == 0 || !p.done() {
		who, err := p.player()
		if err != nil {
			return nil, err
		}
		players = append(players, who)
	}
	return players, nil
}

// player = { play | "pro" | loner | "," | "then" }
func (p *parser) player() (who player, err error) {
	who.loner = p.Loner
	for err == nil && !p.done() && !p.word(";") {
		switch {
		case p.word(",", "then"):
		case p.word("pro"):
			who.pro = true
			err = p.require(p.Rules.Variants.Pro != "" && p.Rules.Numbers.Pro > 0, "Pro")
		case p.word("loner"):
			who.loner, err = p.loner()
		default:
			var next play
			next, err = p.play()
			who.plays = append(who.plays, next)
		}
	}
	if err == nil && len(who.plays) == 0 {
		err = p.refuse("A roll must come first", "3+ 2+ 2db/3")
	}
	return who, err
}

// require refuses a skill that the rules lack.
func (p *parser) require(inRules bool, skill string) error {
	if inRules {
		return nil
	}
	return p.refuse("These rules have no "+skill, "3+ 2+ 2db/3")
}

// loner = "loner" [ number [ "+" ] | "(" number [ "+" ] ")" ]
func (p *parser) loner() (int, error) {
	fixed := p.Rules.Numbers.Loner
	if p.sees(blockPattern) || !p.sees(lonerPattern) {
		return cmp.Or(fixed, p.Loner, usualLoner), nil
	}
	groups := p.match(lonerPattern)
	target, ok := within(groups[0]+groups[1], 2, 6)
	switch {
	case !ok:
		return 0, p.refuse("Loner runs from 2+ to 6+", "3+ 2+ loner 4+")
	case fixed != 0 && target != fixed:
		return 0, p.refuse(fmt.Sprintf("Loner is always %d+ in these rules", fixed), "3+ 2+ loner")
	}
	return target, nil
}

// play = block | test | strike
func (p *parser) play() (play, error) {
	switch {
	case p.sees(blockPattern):
		return p.block()
	case p.sees(targetPattern):
		return p.test()
	case p.sees(armourPattern):
		return p.strike()
	}
	return nil, p.refuse("That is not a roll, or a word that fits the roll before it", "3+ dodge 2db/3 av9 ko mb")
}

// test = number "+" [ action ] [ skill ]
func (p *parser) test() (play, error) {
	target, ok := within(p.match(targetPattern)[0], 2, 6)
	if !ok {
		return nil, p.refuse("A D6 test runs from 2+ to 6+", "3+ 2+, or av8+ for armour")
	}
	t := test{target: target}
	switch {
	case p.word("rush", "gfi", "go for it"):
		t.action = "rush"
	case p.word("pickup", "pick-up", "pick up"):
		t.action = "pick-up"
	case p.word("leap", "jump"):
		t.action = "leap"
		return t, nil
	case p.word("handoff", "hand-off", "hand off"): // its roll is a catch
	}
	t.skill = p.skill(t.action)
	return t, nil
}

// skill = "dodge" | "sure feet" | "sure hands" | "catch" | "pass"
func (p *parser) skill(action string) skill {
	switch {
	case action != "pick-up" && p.word("sure feet", "surefeet", "sure-feet", "sf"):
		return skill{"Sure Feet", sureFeet}
	case action != "rush" && p.word("sure hands", "surehands", "sure-hands", "sh"):
		return skill{name: "Sure Hands"}
	case action != "":
	case p.word("dodge"):
		return skill{"Dodge", dodge}
	case p.word("catch"):
		return skill{name: "Catch"}
	case p.word("pass"):
		return skill{name: "Pass"}
	}
	return skill{}
}

// block = [ "-" ] [ number ] ( "db" | "d" ) ( "/" number | faces )
func (p *parser) block() (play, error) {
	count, ok := within(cmp.Or(p.match(blockPattern)[0], "1"), -3, 3)
	if !ok || count == 0 || count == -1 {
		return nil, p.refuse("A block has 1, 2 or 3 dice, or -2 or -3 uphill", "2db/3")
	}
	b := block{dice: count}
	if groups := p.match(goodPattern); groups != nil {
		if b.good, ok = within(groups[0], 1, 6); !ok {
			return nil, p.refuse("From 1 to 6 of a block die's faces can be good", "2db/3")
		}
		return b, nil
	}
	if b.named = p.faces(); b.named == 0 {
		return nil, p.refuse("A block needs its good faces, as a number or by name", "2db/3, or 2db pow")
	}
	b.good = b.named.count()
	return b, nil
}

// faces = { "pow" | "stumble" | "push" | "both down" | "no skull" | "or" }
//
// A coach who would settle for a push would settle for better.
func (p *parser) faces() (set faceSet) {
	for {
		switch {
		case p.word("pow"):
			set |= facesFrom(6)
		case p.word("stumbles", "stumble"):
			set |= facesFrom(5)
		case p.word("push back", "pushback", "push"):
			set |= facesFrom(3)
		case p.word("no skulls", "no skull"):
			set |= facesFrom(2)
		case p.word("both down", "bothdown", "both-down", "bd"):
			set |= 1 << 2
		case set == 0 || !p.word("or", "/"):
			return set
		}
	}
}
