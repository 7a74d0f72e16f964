package rules

import (
	"slices"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// A pool is a block's dice, counted by face. Both pushes count as the lower.
type pool struct {
	open    [dice.Pow + 1]int8 // may yet be re-rolled
	fixed   [dice.Pow + 1]int8
	brawled bool
}

// closed is the pool once none of it may be re-rolled.
func (p pool) closed() pool {
	for face, count := range p.open {
		p.open[face], p.fixed[face] = 0, p.fixed[face]+count
	}
	return p
}

// faces lists those that show, the highest first, each as often as it does.
func (p pool) faces() (faces []int) {
	for face := dice.Pow; face > 0; face-- {
		for range p.open[face] + p.fixed[face] {
			faces = append(faces, int(face))
		}
	}
	return faces
}

// throwPool rolls a block's dice, or with a source re-rolls some of them.
func (r *Run) throwPool(b bout, kept pool, count int, source event.Fact) {
	r.then(b.key([3]any{kept, count, source.IsZero()}), func(r *Run) {
		step, faces := blockDice(r.Play, count, 0)
		now := kept
		for _, face := range faces {
			if face == int(dice.PushBack)+1 {
				face--
			}
			if source.IsZero() {
				now.open[face]++
			} else {
				now.fixed[face]++
			}
		}
		if step.For(r.Actor.Side, r.Actor.Ref); source.IsZero() {
			step.Set("target", b.other.Ref, "st", b.own, "their_st", b.theirs, "uphill", b.uphill)
		} else if step.Set("again", source); len(kept.faces()) > 0 {
			step.Note("block-dice-now", "faces", faceFacts(now.faces()))
		}
		r.pickFace(b, now)
	})
}

// pickFace offers the attacker any re-rolls, and the stronger side the faces.
func (r *Run) pickFace(b bout, p pool) {
	faces, picker := slices.Compact(p.faces()), r.Actor.Side
	var options []event.Option
	for _, face := range faces {
		options = append(options, event.Option{Key: faceKey(face), Label: BlockFace(face)})
	}
	retries := r.poolRerolls(b, p, faces)
	var again []event.Option
	for _, retry := range retries {
		again = append(again, retry.Option)
	}
	var key string
	if b.uphill && len(faces) > 1 {
		if key = r.choose(ask(picker, "ask-reroll"), append(again, option("no", "option-no-reroll"))...); key == "no" {
			key = r.choose(ask(b.other.Side, "ask-face", "uphill", true), options...)
		}
	} else {
		key = r.choose(ask(picker, "ask-face"), append(options, again...)...)
	}
	if i := slices.IndexFunc(retries, func(retry poolReroll) bool { return retry.Key == key }); i >= 0 {
		r.rerollPool(b, p, retries[i])
		return
	}
	face := faces[slices.IndexFunc(options, func(o event.Option) bool { return o.Key == key })]
	if len(faces) > 1 {
		r.Say("face-taken", "face", BlockFace(face))
	}
	r.takeFace(b, dice.BlockFace(face))
}

func faceKey(face int) string { return strings.TrimPrefix(string(BlockFace(face).ID), "face-") }

// A poolReroll is one way to re-roll a block.
type poolReroll struct {
	event.Option
	source string
	face   int // of the one die that it takes; 0 for them all
}

// poolRerolls lists the re-rolls on offer. There are none once the target is sure to be pushed over.
func (r *Run) poolRerolls(b bout, p pool, faces []int) (retries []poolReroll) {
	decides := faces[0]
	if b.uphill {
		decides = faces[len(faces)-1]
	}
	if p == p.closed() || r.fells(b.other, dice.BlockFace(decides)) && b.joint == nil {
		return nil
	}
	oneDie := func(id roster.SkillID, face int) {
		if p.open[face] > 0 {
			key := string(id) + "-" + faceKey(face)
			retries = append(retries, poolReroll{option(key, "option-reroll-die", "skill", skillFact(id), "face", BlockFace(face)), string(id), face})
		}
	}
	if r.brawls(p) {
		oneDie("brawler", int(dice.BothDown))
	}
	if r.hates(b.other) {
		oneDie("hatred", int(dice.PlayerDown))
	}
	for _, o := range r.rerolls(r.Actor) {
		switch {
		case o.Key == byPro && r.Book.Variants.Pro == tables.ProOneDie:
			for _, face := range faces {
				oneDie(byPro, face)
			}
		case p.fixed == pool{}.fixed:
			retries = append(retries, poolReroll{o, o.Key, 0})
		}
	}
	return retries
}

// brawls reports whether Brawler may be used: in 2025 once an activation, and before that once a block.
func (r *Run) brawls(p pool) bool {
	return r.unused(r.Actor, "brawler") && !p.brawled && r.declared == line.Block
}

// hates takes a coach's word for it where the target's keywords are not known.
func (r *Run) hates(target Participant) bool {
	return slices.ContainsFunc(r.Actor.Skills, func(skill roster.Skill) bool {
		return skill.ID == "hatred" && (skill.Of == "" || r.positionOf(target).ID == "" || r.isA(target, skill.Of))
	})
}

func (r *Run) rerollPool(b bout, p pool, retry poolReroll) {
	earned := true
	switch retry.source {
	case "brawler":
		if p.brawled = true; r.edition() == bb2025 {
			r.use(r.Actor, "brawler")
		}
	case "hatred":
	default:
		earned = r.earnReroll(r.Actor, retry.source)
	}
	if retry.face == 0 && earned {
		r.throwPool(b, pool{}, len(p.faces()), rerollFact(retry.source))
		return
	}
	if retry.face != 0 {
		if p.open[retry.face]--; !earned {
			p.fixed[retry.face]++
		}
	}
	if retry.face == 0 || r.edition() != bb2020 { // only then may another skill take another die
		p = p.closed()
	}
	if earned {
		r.throwPool(b, p, 1, rerollFact(retry.source))
	} else {
		r.then(b.key(p), func(r *Run) { r.pickFace(b, p) })
	}
}
