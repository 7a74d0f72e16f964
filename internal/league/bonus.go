package league

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/text"
)

const maxBonuses = 8

// Bonuses are a league's extra points, as stored: "td>=3, lost-by=1 2", or empty for none.
type Bonuses string

// A Bonus is points for each match in which a figure compares so with a threshold.
type Bonus struct {
	Figure, Comparison string
	Threshold, Worth   int
}

// ParseBonuses reads a typed list.
func ParseBonuses(typed string) (Bonuses, error) {
	list, err := readBonuses(typed)
	var written []string
	for _, b := range list {
		one := fmt.Sprint(b.Figure, b.Comparison, b.Threshold)
		if b.Worth != 1 {
			one = fmt.Sprint(one, " ", b.Worth)
		}
		written = append(written, one)
	}
	return Bonuses(strings.Join(written, ", ")), err
}

// List reads them.
func (b Bonuses) List() (list []Bonus) {
	if b != "" {
		list, _ = readBonuses(string(b)) // it was checked when it was typed
	}
	return list
}

func readBonuses(typed string) (list []Bonus, err error) {
	form := regexp.MustCompile(`^(td|conceded|cas|lost-by|won-by) *(>=|<=|=|>|<) *(\d\d?)(?:[ :=]+([+-]?\d\d?))?$`)
	for item := range strings.SplitSeq(strings.NewReplacer("≥", ">=", "≤", "<=").Replace(typed), ",") {
		parts := form.FindStringSubmatch(strings.ToLower(strings.TrimSpace(item)))
		if parts == nil {
			return nil, text.Errorf("“%s” is not a bonus. Compare `td`, `conceded`, `cas`, `lost-by` or `won-by` with a number, and add its points unless they are 1: `td>=3, conceded=0 2`.", strings.TrimSpace(item))
		}
		b := Bonus{Figure: parts[1], Comparison: parts[2]}
		b.Threshold, _ = strconv.Atoi(parts[3]) // the form allows only numbers
		b.Worth, _ = strconv.Atoi(cmp.Or(parts[4], "1"))
		if slices.Contains(list, b) || len(list) == maxBonuses {
			return nil, text.Errorf("Give each bonus once, and no more than %d.", maxBonuses)
		}
		list = append(list, b)
	}
	return list, nil
}

// earned is what a bonus gives one side. A match that was not played earns none, and nor does conceding.
func (b Bonus) earned(r Result, side event.Side) int {
	score := r.Score().from(side)
	figure := score.For
	switch b.Figure {
	case "conceded":
		figure = score.Against
	case "cas":
		figure = r.Casualties().from(side).For
	case "won-by":
		figure = score.difference()
	case "lost-by":
		figure = -score.difference()
	}
	sign := [...]string{"<", "=", ">"}[1+cmp.Compare(figure, b.Threshold)]
	if r.Unplayed || r.Conceder == side || strings.HasSuffix(b.Figure, "-by") && figure <= 0 || !strings.Contains(b.Comparison, sign) {
		return 0
	}
	return b.Worth
}
