package rules

// An edition is a generation of the rules for tests and skills. Later ones are greater.
type edition int

const (
	thirdEdition   edition = iota
	livingRulebook         // its 4th, of 2004
	bb2016
	bb2020
	bb2025
)

func (p *Play) edition() edition {
	switch p.Book.Edition {
	case "bb2025":
		return bb2025
	case "bb2020":
		return bb2020
	case "bb2016":
		return bb2016
	}
	if p.Book.Variants.LivingRulebook {
		return livingRulebook
	}
	return thirdEdition
}
