package rules

import (
	"slices"
	"strconv"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/match"
)

// A queueSource gives out a queue's dice before any fresh ones: the nth die of a
// size is always the nth of that size that the queue holds.
type queueSource struct {
	name  event.Queue
	kept  []match.KeptDie // not yet given out
	fresh dice.Source
	from  []int // for each die given out since the last step, the event that drew it
}

func (q *queueSource) Roll(sides int) int {
	die, ok := q.take(sides)
	if !ok {
		die.Face = q.fresh.Roll(sides)
	}
	q.from = append(q.from, die.Event)
	return die.Face
}

func (q *queueSource) take(sides int) (match.KeptDie, bool) {
	i := slices.IndexFunc(q.kept, func(d match.KeptDie) bool { return d.Sides == sides })
	if i < 0 {
		return match.KeptDie{}, false
	}
	die := q.kept[i]
	q.kept = slices.Delete(q.kept, i, i+1)
	return die, true
}

// mark tells a step where its dice are kept, and where they came from.
func (q *queueSource) mark(step *event.Step) {
	if len(step.Dice) == 0 {
		return
	}
	step.Queue = q.name
	if slices.Max(q.from) > 0 {
		step.From = q.from
	}
	q.from = nil
}

// FromQueue runs a rule on the dice that the match has drawn for a queue, and adds
// to the queue any more that the rule needs. So however often a rule is run, on
// whatever input, nothing is rolled twice. One play may use a queue only once.
func (p *Play) FromQueue(name event.Queue, rule func()) {
	if !p.inMatch {
		rule()
		return
	}
	outer := p.source
	queue := &queueSource{name: name, kept: slices.Clone(p.Match.Queues[name]), fresh: outer}
	if nested, ok := outer.(*queueSource); ok {
		queue.fresh = nested.fresh
	}
	p.source = queue
	rule()
	p.source = outer
}

// drawFor has a step of a fix take its dice from the action's queue for that kind of
// step, until done is called.
func (p *Play) drawFor(id event.ID) (done func()) {
	outer := p.source
	if p.again != nil && p.event.Action != nil {
		id = nthRoll(id, p.steps)
	}
	if _, queued := outer.(*queueSource); !queued && p.again[id] != nil {
		p.source = p.again[id]
	}
	return func() { p.source = outer }
}

// nthRoll names the queue of a line's next roll of a kind. Each roll has its own, so that
// a block of more dice does not take those of its re-roll.
func nthRoll(kind event.ID, earlier []*event.Step) event.ID {
	n := 0
	for _, step := range earlier {
		if len(step.Dice) > 0 && kindOf(nil, *step) == kind {
			n++
		}
	}
	return kind + "/" + event.ID(strconv.Itoa(n))
}

// passOver leaves the next dice of the current queue to the roll that has them.
func (p *Play) passOver(count, sides int) {
	if queue, ok := p.source.(*queueSource); ok {
		for range count {
			queue.take(sides)
		}
	}
}

// drawn reports whether a queue holds any dice.
func (p *Play) drawn(name event.Queue) bool { return len(p.Match.Queues[name]) > 0 }
