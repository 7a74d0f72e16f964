package rules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// MaxNiggles is the most niggling injuries that one player may have.
const MaxNiggles = 20

// niggleCount matches the end of "Grak x2", "7x2", "Grak ×2", "Grak*2" and "Grak (2)".
var niggleCount = regexp.MustCompile(`(?i)^(?:(.*\d)x|(.*)(?:(?:^|\s)x|[×*]))\s*(\d+)$|^(.*)\(x?(\d+)\)$`)

// countFirst matches "2x Grak".
var countFirst = regexp.MustCompile(`(?i)^(\d+) ?[x×] (\D.*)$`)

// spacedNumbers matches a list of shirt numbers with no commas, as in "7 9x2 12".
var spacedNumbers = regexp.MustCompile(`(?i)^#?\d+(x\d+)?( #?\d+(x\d+)?)+$`)

// A sufferer is a player and their niggling injuries.
type sufferer struct {
	name    string
	niggles int
}

// Niggles rolls a D6 for each niggling injury of each player listed, as in
// "Grak x2, 7, Snik". Any 1 misses the match. count is for those with no number
// of their own, or with no list for one player.
func (p *Play) Niggles(side event.Side, list string, count int) error {
	pregame := func(r *tables.Ruleset) bool { return r.Variants.Niggles == tables.NigglesPregame }
	if err := p.requireOrDefault("feature-pre-match-roll-for-niggling-injuries", pregame); err != nil {
		return err
	}
	sufferers, err := readSufferers(list, count)
	if err != nil {
		return err
	}
	players := make([]event.Ref, len(sufferers))
	for i, s := range sufferers {
		players[i] = p.Keep(s.name)
		roll := event.Tried{Roll: string(event.NigglesRite), Side: side, Player: players[i]}
		if err := p.onceSince(0, roll, "roll for the niggles of %s again. For another player, give a name.", side); err != nil {
			return err
		}
	}
	if earlier := p.Match.Rites[event.Observed{Rite: event.NigglesRite, Side: side}]; earlier != 0 {
		p.Hint("%s rolled for niggles in #%d too. For any player in both, the first roll stands.", side, earlier)
	} else {
		p.Change(event.Observed{Rite: event.NigglesRite, Side: side})
	}
	missing := 0
	for i, s := range sufferers {
		label, notation := players[i].Phrase(), "d6"
		if label == "" {
			label = "The player"
		}
		if s.niggles > 1 {
			notation = fmt.Sprintf("%dd6kl1", s.niggles)
		}
		step := p.Roll(label, notation)
		step.Need, step.Outcome, step.Result = 2, event.Plays, "Plays"
		if !step.Passed() {
			step.Outcome, step.Result = event.Misses, "Misses this match"
			missing++
		}
	}
	switch {
	case !p.inMatch:
	case missing == 0:
		p.Say("%s lose nobody.", side)
	default:
		p.Say("%s are without %s.", side, Count(missing, "player"))
	}
	return nil
}

func readSufferers(list string, count int) ([]sufferer, error) {
	if list == "" {
		return []sufferer{{niggles: count}}, nil
	}
	if spacedNumbers.MatchString(list) {
		list = strings.ReplaceAll(list, " ", ",")
	}
	var sufferers []sufferer
	for _, item := range strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(",;，、", r) }) {
		s := sufferer{countFirst.ReplaceAllString(strings.TrimSpace(item), "$2 x$1"), count}
		if s.name == "" {
			continue
		}
		if m := niggleCount.FindStringSubmatch(s.name); m != nil {
			s.name = strings.TrimSpace(m[1] + m[2] + m[4])
			s.niggles, _ = strconv.Atoi(m[3] + m[5]) // too many digits reads as the largest int
		}
		if s.niggles < 1 || s.niggles > MaxNiggles {
			return nil, Refuse("“%s”: a player has from 1 to %d niggling injuries. Try `/niggles players:Grak x2, 7`.", strings.TrimSpace(item), MaxNiggles)
		}
		sufferers = append(sufferers, s)
	}
	if len(sufferers) == 0 || len(sufferers) > rosterSlots {
		return nil, Refuse("List from 1 to %d players, as in `/niggles players:Grak x2, 7, Snik`.", rosterSlots)
	}
	return sufferers, nil
}
