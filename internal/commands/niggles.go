package commands

import (
	"regexp"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// niggleCount matches the end of "Grak x2", "7x2", "Grak ×2", "Grak*2" and "Grak (2)".
var niggleCount = regexp.MustCompile(`(?i)^(?:(.*\d)x|(.*)(?:(?:^|\s)x|[×*]))\s*(\d+)$|^(.*)\(x?(\d+)\)$`)

// countFirst matches "2x Grak".
var countFirst = regexp.MustCompile(`(?i)^(\d+) ?[x×] (\D.*)$`)

// spacedNumbers matches a list of shirt numbers with no commas, as in "7 9x2 12".
var spacedNumbers = regexp.MustCompile(`(?i)^#?\d+(x\d+)?( #?\d+(x\d+)?)+$`)

func nigglesCommand() *command {
	return &command{
		Command: chat.Command{
			Path: "niggles", Summary: "Roll for niggling injuries before the match",
			Options: []chat.Option{
				rosterList("players", "Names or numbers, with x2 for two injuries: Grak x2, 7; a roster's unless given"),
				integer("count", "How many injuries, for a player with no number of their own", 1, rules.MaxNiggles),
				ownSide(),
			},
			Example: "/niggles players:Grak x2, 7, Snik",
		},
		input: func(a chat.Action) (rules.Input, error) {
			players, err := readSufferers(a.Args["players"])
			return rules.Niggles{Side: event.Side(a.Args["side"]), Players: players, Count: a.Args.Int("count")}, err
		},
		title: "Niggling injuries", suggest: map[string]suggester{"players": suggestOwnList},
	}
}

// readSufferers reads a list such as "Grak x2, 7, Snik".
func readSufferers(list string) ([]rules.Sufferer, error) {
	var sufferers []rules.Sufferer
	for _, item := range splitPlayers(list) {
		s := rules.Sufferer{Name: countFirst.ReplaceAllString(strings.TrimSpace(item), "$2 x$1")}
		if m := niggleCount.FindStringSubmatch(s.Name); m != nil {
			s.Name = strings.TrimSpace(m[1] + m[2] + m[4])
			s.Niggles, _ = strconv.Atoi(m[3] + m[5]) // too many digits reads as the largest int
			if s.Niggles < 1 || s.Niggles > rules.MaxNiggles {
				return nil, text.Errorf("“%s”: a player has from 1 to %d niggling injuries. Try `/niggles players:Grak x2, 7`.", strings.TrimSpace(item), rules.MaxNiggles)
			}
		}
		sufferers = append(sufferers, s)
	}
	if list != "" && sufferers == nil {
		return nil, rules.Refuse("list-niggling-players", "most", 16)
	}
	return sufferers, nil
}
