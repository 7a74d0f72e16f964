package report

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/render"
	"dugout/internal/text"
)

// news is something that happened which the story tells.
type news struct {
	Kind   kind
	Side   event.Side // whose colour it takes, if anyone's
	Text   text.Message
	player event.Ref
	event  int // set for a turnover
}

func newsOf(w render.Words, e *event.Event) (all []news) {
	w = w.Of(e)
	var actor event.Ref
	if i := slices.IndexFunc(e.Steps, func(s event.Step) bool { return s.ID == "activation" }); i >= 0 {
		actor = e.Steps[i].Player
	}
	for _, change := range e.Changes {
		if n := changeNews(w, change, actor); n.Text != nil {
			all = append(all, n)
		}
	}
	return all
}

func changeNews(w render.Words, change event.Change, actor event.Ref) news {
	// about reads "What · Player (Team) · detail".
	about := func(kind kind, what string, side event.Side, player event.Ref, details ...text.Message) news {
		who := w.Team(side)
		if player != 0 {
			who = w.Typed(player) + " (" + who + ")"
		}
		return news{Kind: kind, Side: side, player: player, Text: text.Join(" · ", text.Format("**%s** · %s", what, who), text.Join(" · ", details...))}
	}
	switch c := change.(type) {
	case event.Weather:
		return news{Kind: kickoffs, Text: w.Format("Weather: %s", w.Fact(c.Name))}
	case event.KickedOff:
		return news{Kind: kickoffs, Text: w.Format("%s kick off: %s", w.Team(c.Side), w.Fact(c.Result))}
	case event.Touchdown:
		return about(touchdowns, w.Say("Touchdown"), c.Side, c.Scorer)
	case event.Score:
		return about(touchdowns, w.Say("Score corrected"), c.Side, 0, text.Format("%d", c.Score))
	case event.Deed:
		return about(passes, w.Deed(c.Kind), c.Side, c.Player)
	case event.Foul:
		return about(fouls, w.Say("Foul"), c.Side, actor)
	case event.Dismissal:
		return about(fouls, w.Say("Sent off"), c.Side, c.Player)
	case event.Argued:
		return about(fouls, w.Say("Argue the call"), c.Side, 0, reprieve(w, c.Saved))
	case event.Bribed:
		return about(fouls, w.Say("Bribe"), c.Side, 0, reprieve(w, c.Saved))
	case event.Injury:
		var by text.Message
		if c.By != 0 {
			by = w.Format("by %s", w.Typed(c.By))
		}
		kind := casualties
		if !c.Wound.Harm.IsCasualty() {
			kind = knockouts
		}
		return about(kind, w.Name(c.Wound.Name), c.Side, c.Player, by)
	case event.Treated:
		aid, left := text.Phrase("Apothecary"), w.Fact(c.Wound.Name)
		if c.Aid == event.Regeneration {
			aid = "Regeneration"
		}
		if c.Saved {
			left = reprieve(w, true)
		}
		return about(casualties, w.Say(aid), c.Side, 0, left)
	case event.Concession:
		return news{Kind: highlights, Side: c.Side, Text: w.Format("%s have conceded", w.Team(c.Side))}
	}
	return news{}
}

func reprieve(w render.Words, saved bool) text.Message {
	if saved {
		return w.Format("the player plays on")
	}
	return w.Format("in vain")
}
