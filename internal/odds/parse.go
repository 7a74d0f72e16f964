package odds

import (
	"cmp"
	"math/bits"
	"regexp"
	"strings"
	"unicode/utf8"

	"dugout/internal/dice"
)

var (
	targetPattern = regexp.MustCompile(`^(\d+) ?\+`)
	blockPattern  = regexp.MustCompile(`^(-?\d*) ?d(?:b|\b)`)
	goodPattern   = regexp.MustCompile(`^/ ?(\d+)`)
	namedPattern  = regexp.MustCompile(`^(dodge|catch|pass) +with\b`)
	traitPattern  = regexp.MustCompile(`^with (pro|loner)\b`)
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
func parsePlays(text string, s Situation) (players []Player, err error) {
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
func (p *parser) player() (who Player, err error) {
	who.Loner = p.Loner
	for err == nil && !p.done() && !p.word(";") {
		switch {
		case p.word(",", "then"):
		case p.word("pro", "with pro"):
			who.Pro = true
		case p.word("loner", "with loner"):
			who.Loner, err = p.loner()
		default:
			var next Play
			next, err = p.play()
			who.plays = append(who.plays, next)
		}
	}
	if err == nil && len(who.plays) == 0 {
		err = p.refuse("A roll must come first", "3+ 2+ 2db/3")
	}
	who.shareSkills()
	return who, err
}

// loner = "loner" [ number [ "+" ] | "(" number [ "+" ] ")" ]
func (p *parser) loner() (int, error) {
	fixed := p.Book.Numbers.Loner
	if p.sees(blockPattern) || !p.sees(lonerPattern) {
		return cmp.Or(fixed, p.Loner, usualLoner), nil
	}
	groups := p.match(lonerPattern)
	target, ok := within(groups[0]+groups[1], 2, 6)
	switch {
	case !ok:
		return 0, p.refuse("Loner runs from 2+ to 6+", "3+ 2+ loner 4+")
	case fixed != 0 && target != fixed:
		return 0, p.refuse("Loner is always %d+ in these rules", "3+ 2+ loner", fixed)
	}
	return target, nil
}

// play = block | test | strike
func (p *parser) play() (Play, error) {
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

// test = number "+" modifiers [ action ] [ [ "with" ] skill ] modifiers
func (p *parser) test() (Play, error) {
	target, ok := within(p.match(targetPattern)[0], 1, 6)
	refusal := p.refuse("A D6 test runs from 2+ to 6+", "3+ 2+ av8+")
	before, err := p.modifiers()
	if err != nil {
		return nil, err
	}
	t := Test{Action: p.action()}
	with := !p.sees(traitPattern) && p.word("with")
	if t.Skill = p.skill(t.Action); with && t.Skill.Name == "" {
		return nil, p.refuse("That is not a skill that re-rolls this test", "3+ with dodge")
	}
	t.Skill.Doubtful = t.Skill.Doubtful && !with
	after, err := p.modifiers()
	if !ok || target == 1 && before+after == 0 {
		return nil, refusal
	}
	t.Target = dice.FaceNeeded(target, before+after)
	return t, err
}

// modifiers = { ( "+" | "-" ) number }
func (p *parser) modifiers() (sum int, err error) {
	for p.seesModifier() {
		n, ok := within(p.match(modifierPattern)[0], -12, 12)
		if !ok {
			return 0, p.refuse("A modifier runs from -12 to +12", "foul av9 +2")
		}
		sum += n
	}
	return sum, nil
}

func (p *parser) seesModifier() bool { return p.sees(modifierPattern) && !p.sees(blockPattern) }

// action = "rush" | "pick-up" | "leap" | "hand-off" | ( "dodge" | "catch" | "pass" ), before "with"
func (p *parser) action() string {
	switch {
	case p.sees(namedPattern):
		name, _, _ := strings.Cut(p.look(), " ")
		p.word(name)
		return name
	case p.word("rush", "gfi", "go for it"):
		return "rush"
	case p.word("pickup", "pick-up", "pick up"):
		return "pick-up"
	case p.word("leap", "jump"):
		return "leap"
	case p.word("handoff", "hand-off", "hand off"):
		return "catch"
	}
	return ""
}

// skill = "dodge" | "sure feet" | "sure hands" | "catch" | "pass"
func (p *parser) skill(action string) Skill {
	fits := func(its string, spellings ...string) bool {
		return (action == "" || action == its) && p.word(spellings...)
	}
	switch {
	case fits("rush", "sure feet", "surefeet", "sure-feet", "sf"):
		return Skill{Name: "Sure Feet", once: sureFeet}
	case fits("pick-up", "sure hands", "surehands", "sure-hands", "sh"):
		return Skill{Name: "Sure Hands"}
	case fits("dodge", "dodge"):
		return Skill{Name: "Dodge", once: dodge, Doubtful: true}
	case fits("catch", "catch"):
		return Skill{Name: "Catch", Doubtful: true}
	case fits("pass", "pass"):
		return Skill{Name: "Pass", Doubtful: true}
	}
	return Skill{}
}

// block = [ "-" ] [ number ] ( "db" | "d" ) ( "/" number | faces )
func (p *parser) block() (Play, error) {
	count, ok := within(cmp.Or(p.match(blockPattern)[0], "1"), -3, 3)
	if !ok || count == 0 || count == -1 {
		return nil, p.refuse("A block has 1, 2 or 3 dice, or -2 or -3 uphill", "2db/3")
	}
	b := Block{Dice: count}
	if groups := p.match(goodPattern); groups != nil {
		if b.Good, ok = within(groups[0], 1, 6); !ok {
			return nil, p.refuse("From 1 to 6 of a block die's faces can be good", "2db/3")
		}
		b.faces = facesFrom(dice.BlockFace(7 - b.Good))
		return b, nil
	}
	if b.faces = p.faces(); b.faces == 0 {
		return nil, p.refuse("A block needs its good faces, as a number or by name", "2db/3 2db pow")
	}
	b.Named, b.Good = true, bits.OnesCount8(uint8(b.faces))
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
