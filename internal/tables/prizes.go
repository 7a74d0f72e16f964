package tables

// Prizes are what the play-offs pay. They are zero where a league has none, or rolls for its own.
type Prizes struct {
	First  Price `toml:"first" json:"first"`   // for winning the play-offs
	Second Price `toml:"second" json:"second"` // for the runners-up
	Third  Price `toml:"third" json:"third"`   // for third place, which the beaten semi-finalists then play for
	Trophy bool  `toml:"trophy" json:"trophy"` // the champions have a free re-roll until the next season ends
}

func (p Prizes) findings() []finding {
	return []finding{{"first", priced(p.First)}, {"second", priced(p.Second)}, {"third", priced(p.Third)}}
}
