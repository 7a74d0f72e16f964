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

// readBuys adds a typed list to some buys, and adds up any item that comes twice.
func readBuys(r *tables.Ruleset, buys []buy, list string) ([]buy, error) {
	const most = 99
	onSale := append(r.Entries(tables.KindStaff), r.Entries(tables.KindInducement)...)
	for _, item := range lookup.Items(list) {
		b := buy{tables.Entry{Name: item}, 1}
		if m := counted.FindStringSubmatch(item); m != nil {
			b.Name = m[2] + m[3]
			b.count, _ = strconv.Atoi(m[1] + m[4]) // too many digits reads as the largest int
		}
		if b.count > most {
			return nil, rules.Refuse("malta-bad-count", "item", item, "most", most)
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
		r.breaches.AddIf(true, "malta-not-on-sale", "name", r.Keep(b.Name), "rules", r.Rules.Name)
		return
	}
	item := r.Rule(b.ID())
	barred, known := r.Skills[tables.Slug(b.BarredBy)]
	r.breaches.AddIf(b.Most > 0 && b.count > b.Most, "malta-over-most", "item", item, "bought", b.count, "most", b.Most)
	r.breaches.AddIf(b.Tier != 0 && b.Tier != r.Tier, "malta-wrong-tier", "item", item, "tier", b.Tier)
	r.breaches.AddIf(len(b.Teams) > 0 && r.Race != "" && !lookup.Among(b.Teams, r.Race), "malta-wrong-race", "item", item)
	r.breaches.AddIf(b.Needs != "" && r.SpecialRules != nil && !lookup.Among(r.SpecialRules, b.Needs), "malta-lacks-rule", "item", item)
	r.breaches.AddIf(barred, "malta-barred", "item", item)
	r.unchecked.AddIf(b.Most == 0 && b.count > 1, "malta-limit-unknown", "item", item)
	r.unchecked.AddIf(len(b.Teams) > 0 && r.Race == "", "malta-give-race", "item", item)
	r.unchecked.AddIf(b.Needs != "" && r.SpecialRules == nil, "malta-give-rules", "item", item)
	r.unchecked.AddIf(b.BarredBy != "" && !known, "malta-skill-unknown", "item", item)
	r.unchecked.AddIf(b.Cost == 0, "malta-price-unknown", "item", item)
	if b.Cost == 0 {
		return
	}
	cheap := b.CheapFor != "" && lookup.Among(r.SpecialRules, b.CheapFor)
	if cheap {
		b.Cost = b.CheapCost
	}
	r.gold += b.count * b.Cost * 1000
	r.Say("malta-buy", "item", item, "bought", b.count, "each", b.Cost*1000, "cheap", cheap)
}
