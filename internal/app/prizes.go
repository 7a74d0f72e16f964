package app

import (
	"slices"
	"time"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/roster"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// prizesOf is what a ruleset's knock-out pays.
func prizesOf(r *tables.Ruleset) league.Prizes {
	if college := r.College; college.WinnerPrize > 0 {
		return league.Prizes{First: roster.Gold(college.WinnerPrize * 1000), Second: roster.Gold(college.LoserPrize * 1000), InMatch: true}
	}
	p := r.Prizes
	return league.Prizes{First: p.First.Gold(), Second: p.Second.Gold(), Third: p.Third.Gold(), Trophy: p.Trophy}
}

// A prize is a change in a team's place in a knock-out, from the one that it has been paid for.
type prize struct {
	team  roster.TeamID
	place int // 0 for none
	final league.Round
}

func prizesOwed(p league.Plan) (owed []prize) {
	for _, podium := range p.Podiums() {
		for _, e := range p.Entries {
			in := podium.Final.Division == 0 || podium.Final.Division == e.Division
			if place := slices.Index(podium.Places[:], e.Team) + 1; in && place != e.Paid && podium.Final.Prizes != (league.Prizes{}) {
				owed = append(owed, prize{e.Team, place, podium.Final})
			}
		}
	}
	return owed
}

// payPrizes pays each team the difference, and marks that in the plan. A prize comes after
// expensive mistakes, so it waits while those are due, unless the season is closing.
func payPrizes(tx *store.Tx, server store.Server, p league.Plan, now time.Time, closing bool) error {
	for _, due := range prizesOwed(p) {
		t, err := tx.Team(server, due.team)
		if err != nil {
			return err
		}
		final, err := tx.Result(server, finalMatch(p, due.final))
		if err != nil {
			return err
		}
		e, prizes := p.Entry(due.team), due.final.Prizes
		if t.Phase == team.Spending && due.place != 0 && !closing {
			continue
		}
		place := due.place
		if prizes.InMatch && (final.Match != 0 && !final.Unplayed || place == 2 && final.Conceder != "") {
			place = 0
		}
		entry := team.Entry{Kind: team.League, At: now.UnixMilli(), Cause: event.NewFact("league-prize", "place", place), Gold: prizes.Gold(place) - prizes.Gold(e.Paid)}
		if trophies := prizes.Trophies(place) - prizes.Trophies(e.Paid); trophies != 0 {
			entry.Staff.Rerolls, entry.Counts = trophies, team.Counts{team.Trophies: trophies}
		}
		if e.Paid = place; t.HasRoster() && entry.Gold != 0 {
			if err := tx.AddEntries(server, &t, entry); err != nil {
				return err
			}
		}
	}
	return nil
}

// repayPrizes has the prizes of the season just closed follow a changed result, as
// [App.advance] does for the season in play. Those of older seasons stand.
func repayPrizes(a *engine.Action, number int, p league.Plan) error {
	inPlay, err := a.Tx.Season(a.Server)
	if err != nil || number != inPlay.Number-1 {
		return err
	}
	return payPrizes(a.Tx, a.Server, p, a.Now, true)
}

func finalMatch(p league.Plan, final league.Round) int {
	if f := p.Fixture(league.FixtureID{RoundID: final.RoundID}); f != nil {
		return f.Match
	}
	return 0
}

// returnTrophies takes back the re-rolls of the champions of the season before one that is closing.
func returnTrophies(tx *store.Tx, server store.Server, closing int, now time.Time) error {
	before, err := tx.Plan(server, closing-1)
	if err != nil {
		return err
	}
	for _, podium := range before.Podiums() {
		t, err := tx.Team(server, podium.Places[0])
		if err == nil && t.Counts[team.Trophies] > 0 {
			entry := team.Entry{Kind: team.League, At: now.UnixMilli(), Cause: event.NewFact("league-trophy-returned"), Counts: team.Counts{team.Trophies: -1}}
			entry.Staff.Rerolls = -min(t.Staff.Rerolls, 1)
			err = tx.AddEntries(server, &t, entry)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
