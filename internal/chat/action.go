package chat

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// An Action is a command with its arguments. A button is an Action written
// out, so it holds nothing in memory and survives a restart.
type Action struct {
	Command string // a [Command.Path]
	Args    Args
	Press   Press
	Match   int // the match that the button belongs to, if any
	Event   int // the event whose reply carried the button, if any
}

// Press says how often a button may act.
type Press string

// The ways to press. Their values are in buttons already posted.
const (
	NotPressed Press = ""  // a typed command
	Repeatable Press = "r" // any number of times, but a double click is one
	Once       Press = "o" // once
	Newest     Press = "n" // once, and only while its event is the match's newest
)

// MaxID is the most characters that a button can carry.
const MaxID = 100

// ID writes a button's action out, as in "n:7:42:reroll?kind=team". Keep Args
// short enough for [MaxID].
func (a Action) ID() string {
	id := string(a.Press) + ":" + strconv.Itoa(a.Match) + ":" + strconv.Itoa(a.Event) + ":" + a.Command
	if len(a.Args) == 0 {
		return id
	}
	pairs := make([]string, 0, 8) // most have few enough to stay on the stack
	for name := range a.Args {
		pairs = append(pairs, name)
	}
	slices.Sort(pairs)
	for i, name := range pairs {
		pairs[i] = url.QueryEscape(name) + "=" + url.QueryEscape(a.Args[name])
	}
	return id + "?" + strings.Join(pairs, "&")
}

// ParseAction reads what [Action.ID] wrote. The result's Args is never nil. An
// id that it cannot read gives an action with no Command, which the bot refuses.
func ParseAction(id string) Action {
	unknown := Action{Press: Repeatable, Args: Args{}}
	head, rawQuery, _ := strings.Cut(id, "?")
	parts := strings.SplitN(head, ":", 4)
	query, err := url.ParseQuery(rawQuery)
	if err != nil || len(parts) != 4 {
		return unknown
	}
	press := Press(parts[0])
	match, matchErr := strconv.Atoi(parts[1])
	event, eventErr := strconv.Atoi(parts[2])
	if matchErr != nil || eventErr != nil || press != Repeatable && press != Once && press != Newest {
		return unknown
	}
	a := Action{Command: parts[3], Args: Args{}, Press: press, Match: match, Event: event}
	for name := range query {
		a.Args[name] = query.Get(name)
	}
	return a
}
