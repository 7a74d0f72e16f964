package odds

// A Foul is one boot, about to go in.
type Foul struct {
	AV          int // as the rules in force write it
	Assists     int // net, without the ruleset's automatic bonus
	DirtyPlayer bool
	SneakyGit   bool
	Stunty      bool // the victim
}

// Chances works the foul out under the referee as things stand.
func (f Foul) Chances(s Situation) (FoulChances, error) {
	h := hit{breaksOn: s.breaksOn(f.AV), modifier: f.Assists, stunty: f.Stunty, foul: true, sneakyGit: f.SneakyGit}
	if f.DirtyPlayer {
		h.bonus = s.Rules.Numbers.DirtyPlayer
	}
	return h.foulChances(s)
}
