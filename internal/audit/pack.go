package audit

import (
	"fmt"
	"maps"
	"regexp"

	"dugout/internal/dice"
	"dugout/internal/event"
)

// PackSize is the size in bytes that [Pack] keeps a file under: what Discord
// lets any server attach.
const PackSize = 10 << 20

// A Seal is a revealed seed with the events that were made under it.
type Seal struct {
	Seed    dice.Seed
	Prev    Hash // the hash before its first event
	Entries []Entry
}

// Pack puts seals, oldest first, into as few exports as will each encode to
// less than [PackSize]. Each holds just the rulesets and coaches that its events
// name; a coach whose name is empty is left out.
//
// A seal is never split, as half of one could not be told from a log cut short.
// One that is too big by itself gets an export of its own, over the size, which
// the caller must compress to attach: [Read] takes gzip. A seal that does not
// follow on from the one before also starts a new export.
func Pack(seals []Seal, rules func(event.Digest) (string, error), coachName func(event.Coach) (string, error)) ([]*Export, error) {
	p := packer{limit: PackSize, rules: rules, coachName: coachName}
	return p.pack(seals)
}

// PackMatch puts the seals of one match into one export, whatever its size. The
// first must begin with the match's first event.
func PackMatch(match int, seals []Seal, rules func(event.Digest) (string, error), coachName func(event.Coach) (string, error)) (*Export, error) {
	p := packer{match: match, rules: rules, coachName: coachName}
	x := newExport(seals[0].Prev)
	x.Match = match
	for _, seal := range seals {
		part, err := p.part(seal, x)
		if err != nil {
			return nil, fmt.Errorf("export match %d: %w", match, err)
		}
		x.extend(part)
	}
	return x, nil
}

func (p *packer) pack(seals []Seal) ([]*Export, error) {
	for _, seal := range seals {
		if err := p.add(seal); err != nil {
			return nil, fmt.Errorf("export seal %s: %w", Commit(seal.Seed).Short(), err)
		}
	}
	return p.exports, nil
}

type packer struct {
	limit     int
	match     int // if set, only its coaches are named
	rules     func(event.Digest) (string, error)
	coachName func(event.Coach) (string, error)
	exports   []*Export
	size      int // no less than that of the last export
}

func (p *packer) add(seal Seal) error {
	if len(seal.Entries) == 0 {
		return nil
	}
	if x := p.endingAt(seal.Prev); x != nil {
		part, err := p.part(seal, x)
		if err != nil {
			return err
		}
		if size := p.size + len(part.Encode()); size < p.limit {
			x.extend(part)
			p.size = size
			return nil
		}
	}
	part, err := p.part(seal, &Export{})
	if err != nil {
		return err
	}
	p.exports, p.size = append(p.exports, part), len(part.Encode())
	return nil
}

// endingAt returns the last export if head is its head, and otherwise nil.
func (p *packer) endingAt(head Hash) *Export {
	if len(p.exports) == 0 {
		return nil
	}
	if x := p.exports[len(p.exports)-1]; x.Head() == head {
		return x
	}
	return nil
}

// part returns the export of one seal, less the rulesets and coaches in had.
func (p *packer) part(seal Seal, had *Export) (*Export, error) {
	x := newExport(seal.Prev)
	x.Seals[Commit(seal.Seed)] = Hash(seal.Seed).String()
	x.Events = append(x.Events, seal.Entries...)
	for _, entry := range seal.Entries {
		if entry.IsWithheld() {
			continue
		}
		e, _ := event.Decode(entry.Body, "") // a damaged one goes out as it is, for the verifier to name
		if err := fetch(x.Rules, had.Rules, rulesIn(entry.Body), p.rules); err != nil {
			return nil, err
		}
		if p.match != 0 && e.Match != p.match {
			continue
		}
		if err := fetch(x.Coaches, had.Coaches, coachesOf(&e), p.coachName); err != nil {
			return nil, err
		}
	}
	maps.DeleteFunc(x.Coaches, func(_ event.Coach, name string) bool { return name == "" })
	return x, nil
}

// fetch looks up each key, other than zero, that neither into nor had holds.
func fetch[K comparable](into, had map[K]string, keys []K, lookUp func(K) (string, error)) error {
	var zero K
	for _, key := range keys {
		if _, ok := into[key]; ok || key == zero || had[key] != "" {
			continue
		}
		value, err := lookUp(key)
		if err != nil {
			return err
		}
		into[key] = value
	}
	return nil
}

// Join puts the exports of one log, oldest first, together again. There must be at least one.
func Join(parts []*Export) *Export {
	whole := newExport(parts[0].Prev)
	whole.Match = parts[0].Match
	for _, part := range parts {
		whole.extend(part)
	}
	return whole
}

func (x *Export) extend(part *Export) {
	maps.Copy(x.Seals, part.Seals)
	maps.Copy(x.Rules, part.Rules)
	maps.Copy(x.Coaches, part.Coaches)
	x.Events = append(x.Events, part.Events...)
}

var rulesKey = regexp.MustCompile(`"rules":"([0-9a-f]{64})"`)

// rulesIn lists the rulesets that a body names, in a step or in a fact at any depth.
func rulesIn(body string) (digests []event.Digest) {
	for _, found := range rulesKey.FindAllStringSubmatch(body, -1) {
		digests = append(digests, event.Digest(found[1]))
	}
	return digests
}

// coachesOf lists the coaches that an event names, with repeats and zeros.
func coachesOf(e *event.Event) []event.Coach {
	coaches := []event.Coach{e.Coach, e.Consent}
	for _, change := range e.Changes {
		switch c := change.(type) {
		case event.Started:
			coaches = append(coaches, c.Home, c.Away)
		case event.Joined:
			coaches = append(coaches, c.Coach)
		}
	}
	return coaches
}
