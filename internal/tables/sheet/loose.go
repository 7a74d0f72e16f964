package sheet

import (
	"math"
	"slices"

	"dugout/internal/tables"
)

// settleLoosely gives the table the dice that it states, or else those of the
// table that it replaces, where the rolls alone do not settle on them: they may
// run past an end, as 1-7 does on 2D6, or be open and fit many dice.
func (r *reader) settleLoosely(t *tables.Table, drafts []draft, options [][]tables.Ranges, stated []throw, found []solution) bool {
	wanted := stated
	if old := r.replaced(r.name(t)); stated == nil && old != nil {
		wanted = throwsOf(old.Dice)
	}
	if len(wanted) == 0 || len(found) == 1 && found[0].notation == wanted[0].notation {
		return false
	}
	th := wanted[0]
	var fitting [][]tables.Ranges
	for _, written := range combinations(options) {
		if _, fits := th.trim(written); fits && (stated != nil || !th.isOutdone(written, found)) {
			fitting = append(fitting, written)
		}
	}
	if len(fitting) != 1 {
		return false
	}
	if stated == nil {
		r.notef(0, "the file gives no dice, so it keeps the %s of the table that it replaces: for others, use the dice option", th.notation)
	}
	written := fitting[0]
	r.noteGuesses(solution{th, written}, drafts, false)
	rolls, _ := th.trim(written)
	for i, d := range drafts {
		if !slices.Equal(rolls[i], written[i]) {
			r.notef(d.line, "%s goes beyond what %s can roll, so it was read as %s", quote(written[i].String()), th.notation, rolls[i])
		}
	}
	solution{th, rolls}.fill(t)
	return true
}

// trim cuts back ranges whose stated ends the dice cannot reach, and reports
// whether they then cover the dice exactly.
func (th throw) trim(written []tables.Ranges) (rolls []tables.Ranges, fits bool) {
	if th.misfit(written) == 0 {
		return written, true
	}
	least, most := th.totals[0], th.most()
	rolls = make([]tables.Ranges, len(written))
	for i, roll := range written {
		for _, part := range roll {
			if part.Max < least || part.Min > most {
				return nil, false
			}
			if part.Min != math.MinInt {
				part.Min = max(part.Min, least)
			}
			if part.Max != math.MaxInt {
				part.Max = min(part.Max, most)
			}
			rolls[i] = append(rolls[i], part)
		}
	}
	return rolls, th.misfit(rolls) == 0
}

// isOutdone reports whether rolls that could be trimmed to fit are likelier for
// other dice: they run higher, or fit smaller dice just as they are.
func (th throw) isOutdone(written []tables.Ranges, found []solution) bool {
	_, high, _ := extent(written)
	smaller := func(s solution) bool { return s.most() < th.most() }
	return high > th.most() || th.misfit(written) > 0 && slices.ContainsFunc(found, smaller)
}

func (th throw) most() int { return th.totals[len(th.totals)-1] }

// caveat warns of a D12 that may be a 2D6 whose first range was begun at 1.
func (s solution) caveat() string {
	twoDice := throwsOf("2d6")[0]
	if _, fits := twoDice.trim(s.rolls); fits && s.notation == "d12" {
		return ": if 2d6 was meant, say so with the dice option"
	}
	return ""
}
