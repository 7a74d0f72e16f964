package tables

import "slices"

// A Library is the rulesets that can be chosen or named. It is never changed
// once made, and a nil Library is empty.
type Library struct {
	rulesets []*Ruleset
}

// Ruleset returns the ruleset with exactly this name.
func (l *Library) Ruleset(name string) (*Ruleset, bool) {
	if i := l.index(name); i >= 0 {
		return l.rulesets[i], true
	}
	return nil, false
}

// Rulesets lists them in the order in which to offer them.
func (l *Library) Rulesets() []*Ruleset {
	if l == nil {
		return nil
	}
	return slices.Clone(l.rulesets)
}

// With returns a library that also has these rulesets. Each takes the place of
// any with its name, or else goes last.
func (l *Library) With(rulesets ...*Ruleset) *Library {
	with := &Library{l.Rulesets()}
	for _, r := range rulesets {
		if i := with.index(r.Name); i >= 0 {
			with.rulesets[i] = r
		} else {
			with.rulesets = append(with.rulesets, r)
		}
	}
	return with
}

func (l *Library) index(name string) int {
	if l == nil {
		return -1
	}
	return slices.IndexFunc(l.rulesets, func(r *Ruleset) bool { return r.Name == name })
}

// generation counts a ruleset's ancestors. Replacing a ruleset can make it its
// own ancestor, hence the bound.
func (l *Library) generation(r *Ruleset) int {
	for n := range len(l.rulesets) {
		var ok bool
		if r, ok = l.Ruleset(r.Extends); !ok {
			return n
		}
	}
	return len(l.rulesets)
}
