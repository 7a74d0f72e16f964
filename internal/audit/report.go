package audit

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A Fault is the first thing wrong with an export.
type Fault struct {
	Event  int    // the number that belongs at the bad place, or 0 if the fault is the whole file's
	Reason string // short, and free of control codes
}

func (f *Fault) Error() string {
	if f.Event == 0 {
		return f.Reason
	}
	return fmt.Sprintf("event %d: %s", f.Event, f.Reason)
}

// A Report is what a sound export holds. Its lists are of event numbers, in order.
type Report struct {
	Channel     string
	Match       int  // the one that it is the export of, if any
	First, Last int  // the range of events
	Head        Hash // the hash of Last
	Vouched     int  // the last event that the saved head covers, or 0 if none was given
	Compared    bool // that head is the bot's own, not one that the reader saved
	Withheld    int  // how many events are only digests
	Seals       int
	Dice        int
	Undone      []int
	Rerolled    []int
	Fixed       []int
	Unsealed    []int // rolls whose seed the host could have picked to suit them
	Secret      []int
	Erased      []int // events whose typed text is no longer held
}

// Lines is the report in plain words, ending with what no file can show.
func (r Report) Lines() []string {
	lines := []string{
		fmt.Sprintf("%s: events %d to %d of channel %s, with %s under %s.",
			r.verdict(), r.First, r.Last, r.channel(), count(r.Dice, "die", "dice"), count(r.Seals, "seal", "seals")),
		"Every die comes from its seal's seed, and the totals, tests and named tables' rows follow from the dice. The rules are not replayed, and no wording is checked.",
		"Head: " + r.Head.String(),
		r.completeness(),
	}
	if r.First > 1 {
		lines = append(lines, fmt.Sprintf("The log before event %d is not in this file.", r.First))
	}
	if r.Withheld > 0 {
		lines = append(lines, r.withheld())
	}
	lines = appendList(lines, "Undone", r.Undone)
	lines = appendList(lines, "Re-rolled", r.Rerolled)
	lines = appendList(lines, "Fixed", r.Fixed)
	lines = appendList(lines, "Unsealed (rolled before their seal was posted)", r.Unsealed)
	lines = appendList(lines, "Rolled in secret", r.Secret)
	lines = appendList(lines, "Typed text erased", r.Erased)
	return append(lines, "No file can show that coaches' names are true, that its interaction ids are the ones Discord gave, or that the host dropped no command.")
}

func (r Report) channel() string {
	if plainKey.MatchString(r.Channel) && len(r.Channel) <= maxQuoted {
		return r.Channel
	}
	return quote(r.Channel)
}

func (r Report) verdict() string {
	switch r.Vouched {
	case 0:
		return "The log is unconfirmed, though it agrees with itself"
	case r.Last:
		return "The log is sound"
	}
	return fmt.Sprintf("The log is sound up to event %d, and unconfirmed after it", r.Vouched)
}

func (r Report) withheld() string {
	if r.Match != 0 {
		return fmt.Sprintf("Withheld, as no part of match %d: %s.", r.Match, count(r.Withheld, "event", "events"))
	}
	return fmt.Sprintf("Withheld, as secret and never shown: %s.", count(r.Withheld, "roll", "rolls"))
}

func (r Report) completeness() string {
	switch {
	case r.Vouched == 0:
		return "No saved head was given, so this could be a rewritten or shortened log, with other dice, targets or words. Check it against the head that was posted when the seed was revealed."
	case r.Compared:
		return "That is the head in the bot's own log. Give the head that you saved, to show that the host has not rewritten it either."
	case r.Vouched == r.Last:
		return "That is the head you saved: nothing has been changed, added or dropped since."
	}
	return fmt.Sprintf("The head you saved vouches for the log up to event %d, but not for events after it.", r.Vouched)
}

func appendList(lines []string, title string, events []int) []string {
	const most = 30
	if len(events) == 0 {
		return lines
	}
	var numbers []string
	for _, n := range events[:min(len(events), most)] {
		numbers = append(numbers, strconv.Itoa(n))
	}
	list := strings.Join(numbers, ", ")
	if len(events) > most {
		list += fmt.Sprintf(" and %d more", len(events)-most)
	}
	if len(events) == 1 {
		return append(lines, title+": event "+list+".")
	}
	return append(lines, title+": events "+list+".")
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

const maxQuoted = 80

// quote makes text from a file fit to print: short, and with no control codes.
func quote[S ~string](s S) string { return fmt.Sprintf("%.*q", maxQuoted, string(s)) }

// printable is an error's message made fit to print, whatever it took from a file.
func printable(err error) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return unicode.ReplacementChar
	}, fmt.Sprintf("%.400s", err))
}
