package event

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// MaxShirt is the highest shirt number that a [Ref] can hold.
const MaxShirt = 9999

// PlayerRef refers to the player who wears a shirt. No two of a team share one in a
// match, and [Fielded] says which player of the team each is.
func PlayerRef(side Side, shirt int) Ref {
	if side == Away {
		return Ref(-2 - 2*shirt)
	}
	return Ref(-1 - 2*shirt)
}

// IsPlayer reports whether r is a roster's player, and not typed text.
func (r Ref) IsPlayer() bool { return r < 0 }

// Side is the team of a roster's player.
func (r Ref) Side() Side {
	switch {
	case !r.IsPlayer():
		return ""
	case r%2 == 0:
		return Away
	}
	return Home
}

// Shirt is the number of a roster's player.
func (r Ref) Shirt() int { return int(-r-1) / 2 }

// Code is a roster's player as the log stores it and a command takes it: home#7.
func (r Ref) Code() string { return string(r.Side()) + "#" + strconv.Itoa(r.Shirt()) }

// ParseCode reads what [Ref.Code] writes. It returns 0 for anything else.
func ParseCode(code string) Ref {
	side, number, _ := strings.Cut(code, "#")
	shirt, err := strconv.Atoi(number)
	if err != nil || shirt < 0 || shirt > MaxShirt || Side(side).Other() == "" {
		return 0
	}
	return PlayerRef(Side(side), shirt)
}

// MarshalJSON implements [json.Marshaler].
func (r Ref) MarshalJSON() ([]byte, error) {
	if r.IsPlayer() {
		return strconv.AppendQuote(nil, r.Code()), nil
	}
	return strconv.AppendInt(nil, int64(r), 10), nil
}

// UnmarshalJSON implements [json.Unmarshaler].
func (r *Ref) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return json.Unmarshal(data, (*int)(r))
	}
	if *r = ParseCode(strings.Trim(string(data), `"`)); *r == 0 {
		return fmt.Errorf("%s is not a player", data)
	}
	return nil
}
