package tables

// Prizes are what the play-offs pay. They are zero where a league has none, or rolls for its own.
type Prizes struct {
	First  Price `toml:"first" json:"first"`
	Second Price `toml:"second" json:"second"`
	Third  Price `toml:"third" json:"third"`   // if there is one, the beaten semi-finalists play for it
	Trophy bool  `toml:"trophy" json:"trophy"` // the champion has a free re-roll until the next season ends
}

func (p Prizes) findings() []finding {
	return []finding{{"first", priced(p.First)}, {"second", priced(p.Second)}, {"third", priced(p.Third)}}
}
