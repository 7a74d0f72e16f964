package event

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
)

// A Change is one thing that an event did to its match. Changes state results,
// never rules, so a match folds the same whatever the rules later become.
type Change interface {
	// tag is the change's stored name.
	tag() string
}

// Changes is stored as a list of one-key objects: [{"touchdown":{"side":"home"}}].
type Changes []Change

// knownChanges has a value of every type that a log may hold.
func knownChanges() []Change {
	return []Change{
		Started{}, RulesChosen{}, Staged{}, Joined{}, Named{}, Detailed{}, QuickRolls{}, Concession{}, Ended{}, Unopposed{}, Tried{},
		PhaseMade{}, Weather{}, Fans{}, CoinFell{}, TossWon{}, Kicker{}, Awarded{}, Winnings{},
		Stalled{}, Nominated{}, ContestOpened{}, ContestSettled{},
		KickedOff{}, Turn{}, Clock{}, Touchdown{}, Score{}, DriveEnded{}, Half{},
		RerollGained{}, RerollSpent{}, RerollsLeft{}, BribeGained{}, Prayer{},
		Foul{}, FoulCounter{}, Eye{}, RefereeCowed{}, Dismissal{}, Argued{}, Bribed{},
		Injury{}, SecondOpinion{}, Treated{}, Recovery{},
		Status{}, Fielded{}, Accepted{}, Hired{}, Affected{}, Deed{}, Induced{}, Used{}, Reserves{}, Picked{}, Spared{},
		Credited{}, Carried{}, Grudge{}, Reported{}, Settled{}, Closed{}, Spare{},
		Hosted{}, Rooted{}, Race{}, EggHunt{}, BunnyHurt{}, Madness{}, HareTurn{},
	}
}

// MarshalJSON implements [json.Marshaler].
func (cs Changes) MarshalJSON() ([]byte, error) {
	tagged := make([]map[string]Change, len(cs))
	for i, c := range cs {
		tagged[i] = map[string]Change{c.tag(): c}
	}
	return json.Marshal(tagged)
}

// UnmarshalJSON implements [json.Unmarshaler]. It refuses a change that it
// does not know, since skipping one would misstate the match.
func (cs *Changes) UnmarshalJSON(data []byte) error {
	var tagged []map[string]json.RawMessage
	if err := json.Unmarshal(data, &tagged); err != nil {
		return err
	}
	*cs = nil
	for _, one := range tagged {
		if len(one) != 1 {
			return fmt.Errorf("a change has %d names, not one", len(one))
		}
		for tag, fields := range one {
			c, err := decodeChange(tag, fields)
			if err != nil {
				return err
			}
			*cs = append(*cs, c)
		}
	}
	return nil
}

func decodeChange(tag string, fields []byte) (Change, error) {
	for _, known := range knownChanges() {
		if known.tag() != tag {
			continue
		}
		fresh := reflect.New(reflect.TypeOf(known))
		if err := json.Unmarshal(fields, fresh.Interface()); err != nil {
			return nil, fmt.Errorf("change %q: %w", tag, err)
		}
		return fresh.Elem().Interface().(Change), nil
	}
	return nil, fmt.Errorf("unknown change %q", tag)
}

// Has reports whether any of the changes is of one type.
func Has[T Change](changes Changes) bool {
	return slices.ContainsFunc(changes, func(c Change) bool {
		_, ok := c.(T)
		return ok
	})
}
