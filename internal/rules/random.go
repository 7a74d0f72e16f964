package rules

import (
	"fmt"
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
)

// pitchSize is the most players that a team sets up.
const pitchSize = 11

// A lineUp is those of a roster who may be on the pitch, of whom up to doubtful are in reserve.
type lineUp struct {
	side     event.Side
	players  []event.Ref
	doubtful int
}

// lineUpOf is a team at a kick-off, or with played at the end of a drive, when those who
// have left the pitch no longer show how many are in reserve.
func lineUpOf(p *Play, side event.Side, played bool) lineUp {
	l := lineUp{side: side, players: refsOf(p.Match.PlayersIn(side, match.OnHand))}
	if l.doubtful = len(l.players) - pitchSize; played {
		l.doubtful = len(squadOf(p, side)) - len(p.Match.Team(side).Reserves) - pitchSize
	}
	l.doubtful = max(l.doubtful, 0)
	return l
}

// squadOf lists all of a roster who came to the match.
func squadOf(p *Play, side event.Side) []event.Ref {
	return refsOf(slices.DeleteFunc(slices.Clone(p.Match.Team(side).Players), func(player *match.Player) bool {
		return p.Match.Where(player) == match.Missing
	}))
}

// draw picks count players at random, and some more to follow them. Each die takes
// one from those still left, and the last one left needs none.
func (p *Play) draw(l lineUp, count int, what event.Fact) (picked, next []event.Ref) {
	wanted, left := min(count+l.doubtful, len(l.players)), slices.Clone(l.players)
	var sides []int
	for n := len(left); n > max(len(left)-wanted, 1); n-- {
		sides = append(sides, n)
	}
	step := p.Each("random-players", sides...)
	for _, die := range step.Dice {
		picked = append(picked, left[die.Face-1])
		left = slices.Delete(left, die.Face-1, die.Face)
	}
	if len(sides) == 0 {
		step.Kind = event.Sum
	}
	picked, count = append(picked, left...)[:wanted], min(count, wanted)
	step.For(l.side, 0).Set("what", what, "among", l.players, "players", picked[:count], "next", picked[count:])
	return picked[:count], picked[count:]
}

// strikeAtRandom has a fate befall some of a line-up.
func (p *Play) strikeAtRandom(l lineUp, count int, fate event.Fate) {
	picked, next := p.draw(l, count, fate.Fact())
	for _, player := range picked {
		p.settlePick(event.Picked{Player: player, Fate: fate, Next: next}, l.doubtful > 0)
	}
}

// strikeEach rolls a D6 for each of the squad, by shirt, and has a fate befall those of the line-up who are hit.
func (p *Play) strikeEach(l lineUp, fate event.Fate, hit func(face int) bool) *event.Step {
	squad := squadOf(p, l.side)
	step := p.Each("each-player", slices.Repeat([]int{6}, len(squad))...)
	var struck []event.Ref
	for i, die := range step.Dice {
		if hit(die.Face) && slices.Contains(l.players, squad[i]) {
			struck = append(struck, squad[i])
			p.settlePick(event.Picked{Player: squad[i], Fate: fate}, l.doubtful > 0 && fate != event.FateStunned)
		}
	}
	return step.For(l.side, 0).Set("what", fate.Fact(), "players", struck, "doubtful", l.doubtful > 0)
}

// settlePick keeps the dice of a pick that is in doubt, for whoever may take the player's place.
func (p *Play) settlePick(pick event.Picked, doubtful bool) {
	if !doubtful || pick.Fate == event.FateStunned { // which the match does not follow
		p.befall(pick.Fate, pick.Player.Side(), pick.Player)
		return
	}
	if pick.Queue == "" {
		pick.Queue = event.Queue(fmt.Sprintf("pick/%d.%d", p.event.N, len(p.Match.Picks)))
	}
	p.Change(pick)
	p.FromQueue(pick.Queue, func() { p.befall(pick.Fate, pick.Player.Side(), pick.Player) })
}

// befall plays out a fate for a roster's player, or with 0 for one whom the coaches know.
func (p *Play) befall(fate event.Fate, side event.Side, ref event.Ref) {
	effect := event.Affected{Player: ref, Lasts: event.ForDrive, By: fate.Fact(), Out: true}
	switch fate {
	case event.FateHit:
		injure(p, fromRosters(p, event.Hit{Victim: side, Player: ref, Cause: event.ByRock}))
	case event.FateSnack:
		if p.Test("dodgy-snack", 2).For(side, ref).Passed() {
			effect.Out, effect.Stats = false, roster.Stats{MA: -1, AV: -1}
		}
	case event.FateStopped:
		if test := p.Test("officious-ref", 2).For(side, ref); !test.Passed() {
			test.Note("officious-ref-final").Outcome = event.SentOff
			p.Change(event.Dismissal{Side: side, Player: ref, Cause: event.ByOther, Final: true})
		}
	}
	if ref != 0 && (fate == event.FateSnack || fate == event.FateHeat) {
		p.Change(effect)
	}
}

// Spare says that a random player was in reserve. The next who was drawn takes their
// place, on the same dice.
type Spare struct{ Player event.Ref }

// Resolve implements [Input].
func (s Spare) Resolve(p *Play) error {
	i := p.Match.PickOf(s.Player)
	if i < 0 {
		return Refuse("not-picked")
	}
	if err := p.Agree("spare-player", "player", s.Player); err != nil {
		return err
	}
	pick, picks := p.Match.Picks[i].Picked, p.Match.Picks
	p.Understood("player", s.Player)
	p.Change(event.Spared(s))
	for _, next := range pick.Next {
		if !slices.ContainsFunc(picks, func(taken match.Pick) bool { return taken.Player == next }) {
			p.Say("spared", "next", next, "what", pick.Fate.Fact()).For(s.Player.Side(), s.Player)
			pick.Player = next
			p.settlePick(pick, true)
			return nil
		}
	}
	p.Say("spared").For(s.Player.Side(), s.Player)
	return nil
}

// SetReserves says whom a team leaves off the pitch, until the drive ends.
type SetReserves struct {
	Side    event.Side
	Players []string
}

// Resolve implements [Input].
func (r SetReserves) Resolve(p *Play) error {
	side, err := p.actingWithRoster(r.Side)
	if err != nil {
		return err
	}
	if p.Match.Drive.Live && p.Match.Team(side).Reserves != nil {
		if err := p.Agree("change-reserves", "team", side); err != nil {
			return err
		}
	}
	reserves := event.Reserves{Side: side}
	for _, typed := range r.Players {
		player, err := p.FindPlayer(side, typed)
		if err != nil {
			return err
		}
		if box := p.Match.Where(player); box != match.OnHand && box != match.InReserve {
			return Refuse("player-is-"+event.ID(box), "player", player.Ref)
		}
		if !slices.Contains(reserves.Players, player.Ref) {
			reserves.Players = append(reserves.Players, player.Ref)
		}
	}
	p.Change(reserves)
	if !p.Match.Drive.Live && reserves.Players != nil && len(p.Match.PlayersIn(side, match.OnHand)) < pitchSize {
		return Refuse("too-many-reserves", "least", pitchSize)
	}
	p.Say("reserves", "players", reserves.Players).For(side, 0)
	return nil
}
