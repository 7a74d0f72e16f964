package rules

import (
	"regexp"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/sheet"
)

// A typed sheet is lines between commas. A line is a player and then words, as in
// "7 2 td mvp" or "Grak cas -ma".

// sheetWord matches one word of a line, with any count before or after it.
var sheetWord = regexp.MustCompile(`(?i)\s+(?:(\d\d?)\s*x?\s*)?(td|touchdown|cas|casualty|casualties|comp|completion|int|interception|` +
	`deflection|throw|landing|mvp|fit|mng|niggle|dead|-(?:ma|st|ag|pa|av))s?(?:\s*x\s*(\d\d?))?$`)

func sheetDeeds() map[string]event.DeedKind {
	return map[string]event.DeedKind{
		"td": event.Scored, "touchdown": event.Scored, "cas": event.Inflicted, "casualty": event.Inflicted, "casualties": event.Inflicted,
		"comp": event.Completion, "completion": event.Completion, "int": event.Interception, "interception": event.Interception,
		"deflection": event.Deflection, "throw": event.SuperbThrow, "landing": event.Landing, "mvp": event.MVP,
	}
}

// A SheetLine is one line of a typed sheet.
type SheetLine struct {
	Player string
	Deeds  map[event.DeedKind]int
	Hurt   []string
}

// A TypedSheet is one team's.
type TypedSheet []SheetLine

// ReadSheet reads a typed sheet. It is nil if nothing was typed.
func ReadSheet(typed string) (lines TypedSheet, err error) {
	for item := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' || r == ';' }) {
		line := SheetLine{Player: strings.TrimSpace(item), Deeds: map[event.DeedKind]int{}}
		for found := sheetWord.FindStringSubmatch(line.Player); found != nil; found = sheetWord.FindStringSubmatch(line.Player) {
			count, err := strconv.Atoi(found[1] + found[3])
			if err != nil {
				count = 1
			}
			word := strings.ToLower(strings.TrimPrefix(found[2], "-"))
			if kind, ok := sheetDeeds()[word]; ok {
				line.Deeds[kind] += count
			} else {
				line.Hurt = append(line.Hurt, word)
			}
			line.Player = strings.TrimSuffix(line.Player, found[0])
		}
		if line.Player = strings.TrimSuffix(line.Player, ":"); line.Player == "" {
			continue
		}
		if len(line.Deeds)+len(line.Hurt) == 0 {
			return nil, Refuse("bad-sheet", "line", line.Player)
		}
		lines = append(lines, line)
	}
	return lines, nil
}

// Count adds up one kind of deed.
func (s TypedSheet) Count(kind event.DeedKind) (total int) {
	for _, line := range s {
		total += line.Deeds[kind]
	}
	return total
}

// Report finds the players of a sheet in a match, which need not be the play's, and
// refuses one that has more than the result allows.
func (p *Play) Report(o Owed, typed TypedSheet) (event.Reported, error) {
	reported, t := event.Reported{Side: o.Side}, o.Match.Team(o.Side)
	casualties, mvps := o.Match.Casualties(o.Side), sheet.MVPsDue(o.Match, o.Rules, o.Side)
	if typed.Count(event.Scored) > t.Score || typed.Count(event.Inflicted) > casualties || typed.Count(event.MVP) > mvps {
		return reported, Refuse("sheet-exceeds", "seat", string(o.Side), "touchdowns", t.Score, "casualties", casualties, "mvps", mvps)
	}
	then := o.then()
	then.event = p.event
	for _, line := range typed {
		player, err := then.FindPlayer(o.Side, line.Player)
		var ref event.Ref
		switch {
		case err != nil:
			return reported, Refuse("sheet-player-unknown", "seat", string(o.Side), "typed", line.Player)
		case player == nil:
			ref = p.event.Text.KeepPlayer(line.Player)
		case player.MissesNext:
			return reported, Refuse("sheet-player-missing", "seat", string(o.Side), "number", player.Number)
		default:
			ref = player.Ref
		}
		reported.Lines = append(reported.Lines, event.ReportedLine{Player: ref, Deeds: line.Deeds, Hurt: line.Hurt})
	}
	return reported, nil
}
