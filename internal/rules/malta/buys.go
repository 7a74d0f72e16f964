package malta

import (
	"regexp"
	"slices"
	"strconv"

	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// A buy is some staff or inducements of one kind.
type buy struct {
	tables.Entry // with no Kind, and its Name as typed, if the rules do not list it
	count        int
}

// counted matches "2 kegs", "2x keg", "keg x2" and "kegs 2".
var counted = regexp.MustCompile(`(?i)^(\d+)\s*(?:x\s|[×*])?\s*(\D.*)$|^(.*?)\s*(?:\sx|[×*:]|\s)\s*(\d+)$`)

// readBuys adds up any item that is listed twice.
func (d Desk) readBuys(list string) ([]buy, error) {
	const most = 99
	onSale := append(d.Rules.Entries(tables.KindStaff), d.Rules.Entries(tables.KindInducement)...)
	var buys []buy
	for _, item := range lookup.Items(list) {
		b := buy{tables.Entry{Name: item}, 1}
		if m := counted.FindStringSubmatch(item); m != nil {
			b.Name = m[2] + m[3]
			b.count, _ = strconv.Atoi(m[1] + m[4]) // too many digits reads as the largest int
		}
		if b.count > most {
			return nil, rules.Refuse("“%s”: a count is from 0 to %d, as in `buys:3 re-rolls, 2 kegs`.", item, most)
		}
		if e, ok := lookup.Entry(onSale, b.Name); ok {
			b.Entry = e
		}
		if i := slices.IndexFunc(buys, func(other buy) bool { return other.Name == b.Name }); i >= 0 {
			buys[i].count += b.count
		} else if b.count > 0 {
			buys = append(buys, b)
		}
	}
	return buys, nil
}

func (r *review) checkBuy(b buy) {
	if b.Kind == "" {
		r.breach(true, "“%s” is not among the staff and inducements allowed: see `/rule topic:%s/inducements`.", r.Keep(b.Name), r.Rules.Name)
		return
	}
	r.breach(b.Most > 0 && b.count > b.Most, "%s: %d, and the most is %d.", b.Name, b.count, b.Most)
	r.skip(b.Most == 0 && b.count > 1, "%s: the rulebook's limit on how many.", b.Name)
	r.breach(b.Tier != 0 && b.Tier != r.Tier, "%s: for tier %d only.", b.Name, b.Tier)
	if len(b.Teams) > 0 {
		teams := rules.List(b.Teams, "and")
		r.breach(r.Race != "" && !lookup.Among(b.Teams, r.Race), "%s: for %s teams only.", b.Name, teams)
		r.skip(r.Race == "", "%s: for %s teams only. Give `race`.", b.Name, teams)
	}
	if b.Needs != "" {
		r.breach(r.SpecialRules != nil && !r.has(b.Needs), "%s: needs %s, which is not in `special_rules`.", b.Name, b.Needs)
		r.skip(r.SpecialRules == nil, "%s: needs %s. Give `special_rules`.", b.Name, b.Needs)
	}
	if b.BarredBy != "" {
		barred, known := r.Skills[b.BarredBy]
		r.breach(barred, "%s: not for a team with %s.", b.Name, b.BarredBy)
		r.skip(!known, "%s: that no player has %s.", b.Name, b.BarredBy)
	}
	r.price(b)
}

func (r *review) has(specialRule string) bool { return lookup.Among(r.SpecialRules, specialRule) }

func (r *review) price(b buy) {
	cost, why := b.Cost, ""
	if b.CheapFor != "" && r.has(b.CheapFor) {
		cost, why = b.CheapCost, ", with "+b.CheapFor
	}
	if b.Cost == 0 {
		r.skip(true, "%s: its price, which depends on the race.", b.Name)
		return
	}
	r.gold += b.count * cost * 1000
	r.Say("%s: %d × %s%s.", b.Name, b.count, rules.Thousands(cost), why)
}
