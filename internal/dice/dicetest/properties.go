package dicetest

import "flag"

// SeedProperties makes a package's rapid tests try the same cases on every run.
// Call it from TestMain. -rapid.seed still picks others, and 0 picks at random.
func SeedProperties() {
	if seed := flag.Lookup("rapid.seed"); seed != nil && seed.Value.String() == "0" {
		_ = seed.Value.Set("1") // which is a valid number
	}
}
