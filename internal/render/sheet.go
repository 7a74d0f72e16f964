package render

import (
	"strconv"

	"dugout/internal/event"
	"dugout/internal/sheet"
	"dugout/internal/text"
)

// Deeds lists what a line of a sheet did: "Touchdown ×2", "MVP".
func (w Words) Deeds(line sheet.Line) (deeds []string) {
	for _, kind := range []event.DeedKind{
		event.Scored, event.Gifted, event.Inflicted, event.Completion, event.Interception,
		event.Deflection, event.SuperbThrow, event.Landing, event.PrayedCatch, event.MVP,
	} {
		if n := line.Deeds[kind]; n > 0 {
			deeds = append(deeds, Times(w.Deed(kind), n))
		}
	}
	return deeds
}

// Deed is the name of one.
func (w Words) Deed(kind event.DeedKind) string {
	return w.Say(map[event.DeedKind]text.Phrase{
		event.Scored: "Touchdown", event.Gifted: "Awarded touchdown", event.Inflicted: "Casualty", event.Completion: "Completion",
		event.Interception: "Interception", event.Deflection: "Deflection", event.SuperbThrow: "Superb throw",
		event.Landing: "Landing", event.PrayedCatch: "Catch", event.MVP: "MVP",
	}[kind])
}

// Wounds lists what a line of a sheet suffered, and what comes of it.
func (w Words) Wounds(line sheet.Line) (wounds []string) {
	for _, wound := range line.Wounds {
		wounds = append(wounds, w.Name(wound))
	}
	if wounds == nil { // the sheet was typed, and names no table's row
		for _, stat := range line.Worsens {
			wounds = append(wounds, w.Sprintf("Worse %s", w.Stat(stat)))
		}
		if line.Niggles > 0 {
			wounds = append(wounds, w.Say("Niggling injury"))
		}
		if line.Dead {
			wounds = append(wounds, w.Say("Dead"))
		}
	}
	if line.Misses && line.Name != "" {
		wounds = append(wounds, w.Say("Misses the next match"))
	}
	return wounds
}

// Times is something, and how often if more than once.
func Times(what string, n int) string {
	if n == 1 {
		return what
	}
	return what + " ×" + strconv.Itoa(n)
}
