package audit

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"dugout/internal/phrase"
)

// A Fault is the first thing wrong with an export.
type Fault struct {
	Event  int             // the number that belongs at the bad place, or 0 if the fault is the whole file's
	Reason *phrase.Message // it may quote the file; Error makes it fit to print
}

func (f *Fault) Error() string {
	if f.Event == 0 {
		return printable(f.Reason)
	}
	return fmt.Sprintf("event %d: %s", f.Event, printable(f.Reason))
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
func (r Report) Lines() []*phrase.Message {
	lines := []*phrase.Message{
		phrase.New("%v: events %d to %d of channel %s, with %v under %v.",
			r.verdict(), r.First, r.Last, r.channel(), count(r.Dice, "%d die", "%d dice"), count(r.Seals, "%d seal", "%d seals")),
		phrase.New("Every die comes from its seal's seed, and the totals, tests and named tables' rows follow from the dice. The rules are not replayed, and no wording is checked."),
		phrase.New("Fingerprint (head): %s", r.Head),
		r.completeness(),
	}
	note := func(applies bool, format phrase.Phrase, args ...any) {
		if applies {
			lines = append(lines, phrase.New(format, args...))
		}
	}
	list := func(format phrase.Phrase, events []int) { note(len(events) > 0, format, numbers(events)) }
	note(r.First > 1, "The log before event %d is not in this file.", r.First)
	note(r.Withheld > 0 && r.Match != 0, "Withheld, as no part of match %d: %v.", r.Match, count(r.Withheld, "%d event", "%d events"))
	note(r.Withheld > 0 && r.Match == 0, "Withheld, as secret and never shown: %v.", count(r.Withheld, "%d roll", "%d rolls"))
	list("Undone: %v.", r.Undone)
	list("Re-rolled: %v.", r.Rerolled)
	list("Fixed: %v.", r.Fixed)
	list("Rolled before the dice were sealed: %v.", r.Unsealed)
	list("Rolled in secret: %v.", r.Secret)
	list("Typed text erased: %v.", r.Erased)
	return append(lines, phrase.New("No file can show that coaches' and players' names are true, that its interaction ids are the ones Discord gave, or that the host dropped no command."))
}

func (r Report) channel() string {
	if plainKey.MatchString(r.Channel) && len(r.Channel) <= maxQuoted {
		return r.Channel
	}
	return quote(r.Channel)
}

func (r Report) verdict() *phrase.Message {
	switch r.Vouched {
	case 0:
		return phrase.New("The log is unconfirmed, though it agrees with itself")
	case r.Last:
		return phrase.New("The log is sound")
	}
	return phrase.New("The log is sound up to event %d, and unconfirmed after it", r.Vouched)
}

func (r Report) completeness() *phrase.Message {
	switch {
	case r.Vouched == 0:
		return phrase.New("No fingerprint was given, so this could be a rewritten or shortened log, with other dice, targets or words. Check it against the fingerprint that was posted when the seed was revealed.")
	case r.Compared:
		return phrase.New("That is the fingerprint in the bot's own log. Give the one that you saved, to show that the host has not rewritten it either.")
	case r.Vouched == r.Last:
		return phrase.New("That is the fingerprint you saved: nothing has been changed, added or dropped since.")
	}
	return phrase.New("The fingerprint you saved vouches for the log up to event %d, but not for events after it.", r.Vouched)
}

// numbers lists the first of some events.
func numbers(events []int) *phrase.Message {
	const most = 30
	var listed []string
	for _, n := range events[:min(len(events), most)] {
		listed = append(listed, strconv.Itoa(n))
	}
	switch list := strings.Join(listed, ", "); {
	case len(events) == 1:
		return phrase.New("event %s", list)
	case len(events) > most:
		return phrase.New("events %s and %d more", list, len(events)-most)
	default:
		return phrase.New("events %s", list)
	}
}

func count(n int, one, many phrase.Phrase) *phrase.Message {
	if n == 1 {
		return phrase.New(one, n)
	}
	return phrase.New(many, n)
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
