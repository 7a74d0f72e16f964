package match

import (
	"slices"
	"strconv"

	"dugout/internal/event"
	"dugout/internal/roster"
)

// A Player is one of a fielded team, with the figures and skills that they have now.
// It is replaced, never altered.
type Player struct {
	roster.Player
	Ref     event.Ref
	Hired   event.Hireling // empty for the team's own
	Listed  roster.Player  // as they came to the match
	Effects []event.Affected
}

// Label is a player's shirt, and any name: "#7 Grak".
func (p *Player) Label() string {
	if p.Name == "" {
		return shirt(p.Ref)
	}
	return shirt(p.Ref) + " " + p.Name
}

func shirt(ref event.Ref) string { return "#" + strconv.Itoa(ref.Shirt()) }

// under returns the player with these effects and no others.
func (p *Player) under(effects []event.Affected) *Player {
	now := &Player{Player: p.Listed, Ref: p.Ref, Hired: p.Hired, Listed: p.Listed, Effects: effects}
	for _, effect := range effects {
		now.Stats = now.Plus(effect.Stats, 1)
		now.MA = max(now.MA, min(p.Listed.MA, 1))
		for _, lost := range effect.Loses {
			now.Skills = now.Skills.Without(lost.ID)
		}
		now.Skills = slices.Concat(effect.Skills, now.Skills)
	}
	return now
}

// A Deed is something other than a touchdown or a casualty that earns star player points.
type Deed struct {
	Moment
	Side   event.Side
	Kind   event.DeedKind
	Player string
	Who    event.Ref // 0 unless it is a roster's player
}

// HasRoster reports whether the match knows the team's players.
func (t *Team) HasRoster() bool { return len(t.Players) > 0 }

// Hirelings lists those of a kind that the team has.
func (t *Team) Hirelings(kind event.Hireling) []*Player {
	return slices.DeleteFunc(slices.Clone(t.Players), func(p *Player) bool { return p.Hired != kind })
}

// Player returns the roster's player that ref is, or nil.
func (s *State) Player(ref event.Ref) *Player {
	if !ref.IsPlayer() {
		return nil
	}
	for _, p := range s.Team(ref.Side()).Players {
		if p.Ref == ref {
			return p
		}
	}
	return nil
}

// Label is what a roster's player is called. With no match, it is only their shirt.
func (s *State) Label(ref event.Ref) string {
	if s == nil || s.Player(ref) == nil {
		return shirt(ref)
	}
	return s.Player(ref).Label()
}

// called is the name that an event gives someone, and the reference if that outlives the event.
func (s *State) called(e *event.Event, ref event.Ref) (string, event.Ref) {
	if ref.IsPlayer() {
		return s.Label(ref), ref
	}
	return e.Text.Item(ref), 0
}

// A Box is where a player is.
type Box string

// The boxes.
const (
	OnHand     Box = "on-hand" // on the pitch, or in reserve if the coach has not said who is
	InReserve  Box = "in-reserve"
	Resting    Box = "resting" // in reserve, and may not be set up for now
	KnockedOut Box = "knocked-out"
	Hurt       Box = "hurt"
	SentOff    Box = "sent-off"
	Missing    Box = "missing" // from the whole match
)

// Where is the box that a player is in.
func (s *State) Where(p *Player) Box {
	box := OnHand
	if p.MissesNext {
		return Missing
	}
	if slices.Contains(s.Team(p.Ref.Side()).Reserves, p.Ref) {
		box = InReserve
	}
	for _, effect := range p.Effects {
		if effect.Out && effect.Lasts == event.ForMatch {
			return Missing
		} else if effect.Out {
			box = Resting
		}
	}
	for i := range s.Injuries {
		if injury := &s.Injuries[i]; injury.Who == p.Ref && !injury.Saved {
			if injury.Casualty {
				return Hurt
			}
			box = KnockedOut
		}
	}
	if slices.ContainsFunc(s.Dismissals, func(d Dismissal) bool { return d.Who == p.Ref && !d.Saved }) {
		return SentOff
	}
	return box
}

// PlayersIn lists those of a side who are in a box, by shirt.
func (s *State) PlayersIn(side event.Side, box Box) []*Player {
	return slices.DeleteFunc(slices.Clone(s.Team(side).Players), func(p *Player) bool { return s.Where(p) != box })
}

func (s *State) applyRoster(change event.Change, e *event.Event) {
	switch c := change.(type) {
	case event.Fielded:
		t := s.Team(c.Side)
		if t.HasRoster() {
			t.Details, t.Reserves, t.Induced, t.Bribes = nil, nil, nil, 0
		}
		t.ID, t.Roster, t.Players, t.Invited = c.Team, &c.Roster, nil, Invitation{}
		if c.Unasked > 0 {
			t.Invited = Invitation{e.Coach, c.Unasked}
		}
		for _, listed := range c.Roster.Players {
			ref := event.PlayerRef(c.Side, listed.Number)
			listed.Name = e.Text.Players[ref.Code()]
			t.put(&Player{Player: listed, Listed: listed, Ref: ref})
		}
		s.Renamed = e.N
	case event.Accepted:
		t := s.Team(c.Side)
		t.Roster, t.Invited = new(*t.Roster), Invitation{}
		t.Roster.Treasury = c.Treasury
	case event.Hired:
		c.Player.Name = e.Text.Item(c.Name)
		s.Team(c.Side).put(&Player{Player: c.Player, Listed: c.Player, Hired: c.As, Ref: event.PlayerRef(c.Side, c.Player.Number)})
	case event.Affected:
		if p := s.Player(c.Player); p != nil {
			s.Team(c.Player.Side()).put(p.under(append(slices.Clip(p.Effects), c)))
		}
	case event.Deed:
		deed := Deed{Moment: s.moment(e), Side: c.Side, Kind: c.Kind}
		deed.Player, deed.Who = s.called(e, c.Player)
		s.Deeds = append(slices.Clip(s.Deeds), deed)
	}
}

// put adds a player to a new list, in place of any with that shirt.
func (t *Team) put(p *Player) {
	t.Players = slices.Clone(t.Players)
	i, found := slices.BinarySearchFunc(t.Players, p.Number, func(q *Player, number int) int { return q.Number - number })
	if found {
		t.Players[i] = p
	} else {
		t.Players = slices.Insert(t.Players, i, p)
	}
}

// expireEffects ends those that last for a span.
func (t *Team) expireEffects(span event.Span) {
	ends := func(effect event.Affected) bool { return effect.Lasts == span }
	for _, p := range t.Players {
		if slices.ContainsFunc(p.Effects, ends) {
			t.put(p.under(slices.DeleteFunc(slices.Clone(p.Effects), ends)))
		}
	}
}
