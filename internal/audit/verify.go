package audit

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/phrase"
)

// Verify checks an export against itself and, if head is not nil, against a hash
// that the reader saved: that of any event in it. Any error is a [*Fault]. Time
// and memory are linear in the size of the export.
func Verify(x *Export, head *Hash) (Report, error) {
	if x.Format != Format && x.Format != format1 {
		return Report{}, &Fault{Reason: phrase.New("the file's format is %s, and this version reads %q and %q", quote(x.Format), format1, Format)}
	}
	if len(x.Events) == 0 {
		return Report{}, &Fault{Reason: phrase.New("the log has no events")}
	}
	v := newVerifier(x)
	for _, entry := range x.Events {
		if err := v.follow(entry); err != nil {
			return Report{}, &Fault{Event: v.next, Reason: phrase.New("%v", err)}
		}
		if head != nil && *head == entry.Hash && !entry.IsWithheld() {
			v.report.Vouched = v.report.Last
		}
	}
	if err := cmp.Or(v.seals.checkEnd(), v.scope.checkEnd()); err != nil {
		return Report{}, &Fault{Event: v.next, Reason: phrase.New("%v", err)}
	}
	if err := cmp.Or(v.seals.checkSpare(), v.rules.checkSpare(), v.checkHead(head)); err != nil {
		return Report{}, &Fault{Reason: phrase.New("%v", err)}
	}
	return v.finish(), nil
}

// A verifier follows a log from event to event.
type verifier struct {
	prev         Hash
	next         int // the number that the next event must have, or 0 until the first says
	seals        seals
	rules        rulesets
	scope        scope
	drawn        map[int][]dice.Die // by event
	interactions map[uint64]int     // the event that each made
	report       Report
}

func newVerifier(x *Export) *verifier {
	v := &verifier{
		prev:  x.Prev,
		seals: newSeals(x), rules: newRulesets(x), scope: newScope(x),
		drawn:        map[int][]dice.Die{},
		interactions: map[uint64]int{},
		report:       Report{Match: x.Match, Head: x.Prev},
	}
	if x.Prev == (Hash{}) {
		v.next = 1
	}
	return v
}

func (v *verifier) follow(entry Entry) error {
	if entry.IsWithheld() {
		return v.skip(entry)
	}
	e, err := event.Decode(entry.Body, "")
	if err != nil {
		return phrase.New("the body cannot be read: %v", err)
	}
	if err := cmp.Or(checkKeys([]byte(entry.Body)), v.checkPlace(&e, entry), checkText(&e, entry)); err != nil {
		return err
	}
	for _, check := range []func(*event.Event) error{v.checkReferences, v.seals.follow, v.scope.follow, v.checkReused, v.rules.checkSteps, checkRoll, v.rules.checkChanges} {
		if err := check(&e); err != nil {
			return err
		}
	}
	v.note(&e, entry)
	return nil
}

// skip follows a withheld event, of which only its place in the chain is known.
func (v *verifier) skip(entry Entry) error {
	if entry != (Entry{Withheld: entry.Withheld}) {
		return phrase.New("it is both given and withheld")
	}
	v.report.Head = chain(v.report.Head, entry.Withheld[:])
	v.report.Withheld++
	v.seals.skip()
	if v.next != 0 {
		v.next++
	}
	v.scope.skip()
	return nil
}

// checkPlace checks that an event comes next in this channel's log.
func (v *verifier) checkPlace(e *event.Event, entry Entry) error {
	if v.next == 0 {
		if e.N-v.report.Withheld < 2 || e.N > math.MaxInt32 {
			return phrase.New("the log starts at event %d, which does not fit the hash given for what came before", e.N)
		}
		v.next = e.N
	}
	if v.report.First == 0 {
		v.report.First, v.report.Channel = e.N-v.report.Withheld, e.Channel
	}
	switch {
	case e.N != v.next:
		return phrase.New("event %d stands in its place, so one has been dropped, added or moved", e.N)
	case (e.V == 2) != strings.HasPrefix(entry.Body, format2Prefix):
		return phrase.New("its body does not begin with its format")
	case Link(v.report.Head, []byte(entry.Body)) != entry.Hash:
		return phrase.New("its hash does not match, so it has been changed")
	case e.Channel != v.report.Channel:
		return phrase.New("it is from another channel, %s", quote(e.Channel))
	}
	return nil
}

func checkText(e *event.Event, entry Entry) error {
	if entry.Text == "" {
		return nil
	}
	if event.DigestOf([]byte(entry.Text)) != e.TextSHA256 {
		return phrase.New("its typed text does not match its digest, so a label or a name has been changed")
	}
	if err := json.Unmarshal([]byte(entry.Text), &e.Text); err != nil {
		return phrase.New("its typed text cannot be read: %v", err)
	}
	return checkKeys([]byte(entry.Text))
}

func (v *verifier) checkReferences(e *event.Event) error {
	_, showsSecret := slices.BinarySearch(v.report.Secret, e.Shows)
	switch earlier := v.interactions[e.Interaction]; {
	case earlier != 0:
		return phrase.New("it repeats the interaction of event %d", earlier)
	case e.Supersedes < 0 || e.Supersedes >= e.N:
		return phrase.New("it supersedes event %d, which does not come before it", e.Supersedes)
	case e.Why != "" && e.Supersedes == 0:
		return phrase.New("it takes the place of another, but names no event")
	case e.Supersedes != 0 && !slices.Contains(event.Whys(), e.Why):
		return phrase.New("it does not say why it supersedes event %d", e.Supersedes)
	case e.Shows < 0 || e.Shows >= v.report.First && !showsSecret && (v.scope.match == 0 || v.drawn[e.Shows] != nil):
		return phrase.New("it shows event %d, which is not an earlier secret roll", e.Shows)
	}
	return nil
}

// checkReused checks that each die used again was drawn by the event that it names.
func (v *verifier) checkReused(e *event.Event) error {
	for _, s := range e.Steps {
		if s.From != nil && len(s.From) != len(s.Dice) {
			return phrase.New("a step does not say where each of its dice is from")
		}
		runs := map[int][]dice.Die{}
		for i, from := range s.From {
			runs[from] = append(runs[from], s.Dice[i])
		}
		for _, from := range s.From {
			if from < 0 || from >= v.report.First && !follows(runs[from], v.drawn[from]) {
				return phrase.New("it uses dice of event %d again, which that event did not draw", from)
			}
			delete(runs, from)
		}
	}
	return nil
}

// follows reports whether some dice are among those drawn, in the same order.
func follows(run, drawn []dice.Die) bool {
	for _, die := range drawn {
		if len(run) > 0 && run[0] == die {
			run = run[1:]
		}
	}
	return len(run) == 0
}

// note records an event that has passed.
func (v *verifier) note(e *event.Event, entry Entry) {
	list := func(events *[]int, n int, applies bool) {
		if applies {
			*events = append(*events, n)
		}
	}
	r := &v.report
	list(&r.Undone, e.Supersedes, e.Why == event.Undo)
	list(&r.Rerolled, e.Supersedes, e.Why == event.Reroll)
	list(&r.Fixed, e.Supersedes, e.Why == event.Fix)
	list(&r.Unsealed, e.N, e.Unsealed && len(e.Dice) > 0)
	list(&r.Secret, e.N, e.Secret)
	list(&r.Erased, e.N, e.TextSHA256 != "" && entry.Text == "" && (r.Match == 0 || e.Match == r.Match))
	v.drawn[e.N] = append([]dice.Die{}, e.Dice...)
	r.Head, r.Last, r.Dice = entry.Hash, e.N, r.Dice+len(e.Dice)
	if e.Interaction != 0 {
		v.interactions[e.Interaction] = e.N
	}
	v.next++
}

func (v *verifier) checkHead(head *Hash) error {
	switch {
	case head == nil || v.report.Vouched != 0:
		return nil
	case *head == v.prev && v.report.First > 1:
		return phrase.New("the saved fingerprint is that of event %d, just before this file begins, so it vouches for none of it", v.report.First-1)
	}
	return phrase.New("no event here has the saved fingerprint: the log has been rewritten or cut short, or the fingerprint belongs to another file")
}

func (v *verifier) finish() Report {
	r := v.report
	r.Seals = len(v.seals.used)
	slices.Sort(r.Undone)
	slices.Sort(r.Rerolled)
	slices.Sort(r.Fixed)
	r.Undone, r.Rerolled, r.Fixed = slices.Compact(r.Undone), slices.Compact(r.Rerolled), slices.Compact(r.Fixed)
	return r
}
