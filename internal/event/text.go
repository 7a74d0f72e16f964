package event

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strconv"
)

// Text is all that a person typed in their own words for one event. It is kept
// beside the log, so it can be erased without breaking the chain; the salt
// stops anyone guessing it from its digest afterwards.
type Text struct {
	Salt  string   `json:"salt"`
	Items []string `json:"items"`
	// Players is stored apart from the rest, under no digest, so that each name can be erased alone.
	Players Names `json:"-"`
}

// Names are those of the players whom an event fields, by [Ref.Code], and of
// those on a sheet who are on no roster, by [Ref.Key].
type Names map[string]string

// Encode returns the string to store: "" if there are none.
func (n Names) Encode() string {
	if len(n) == 0 {
		return ""
	}
	data, _ := json.Marshal(n) // strings always marshal
	return string(data)
}

// DecodeNames reads what [Names.Encode] wrote. Damaged names are as good as erased.
func DecodeNames(stored string) (n Names) {
	if stored != "" && json.Unmarshal([]byte(stored), &n) != nil {
		return nil
	}
	return n
}

// Name gives a fielded player a name.
func (t *Text) Name(player Ref, name string) {
	if t.Players == nil {
		t.Players = Names{}
	}
	if t.Players[player.Code()] = name; name == "" {
		delete(t.Players, player.Code())
	}
}

// A Ref is the position of an item in its event's Text, from 1, or else a
// roster's player: see [PlayerRef]. Zero is none.
type Ref int

// Keep adds s, once, and returns its position. The empty string is not kept.
func (t *Text) Keep(s string) Ref {
	if s == "" {
		return 0
	}
	for i, item := range t.Items {
		if item == s {
			return Ref(i + 1)
		}
	}
	t.Items = append(t.Items, s)
	return Ref(len(t.Items))
}

// KeepPlayer is like [Text.Keep], for a player's name, which may outlast the other items.
func (t *Text) KeepPlayer(name string) Ref {
	if t.Players == nil {
		t.Players = Names{}
	}
	r := t.Keep(name)
	t.Players[r.Key()] = name
	return r
}

// Key is where [Names] has an item that [Text.KeepPlayer] kept.
func (r Ref) Key() string { return strconv.Itoa(int(r)) }

// Item returns what r refers to, or "" if that is nothing or has been erased.
func (t Text) Item(r Ref) string {
	if r < 1 || int(r) > len(t.Items) {
		return t.Players[r.Key()]
	}
	return t.Items[r-1]
}

// Encode returns the string to store and to digest: "" if nothing was typed.
func (t Text) Encode() string {
	if len(t.Items) == 0 {
		return ""
	}
	data, _ := json.Marshal(t) // strings always marshal
	return string(data)
}

// DigestOf returns the SHA-256 of data.
func DigestOf(data []byte) Digest {
	sum := sha256.Sum256(data)
	return Digest(hex.EncodeToString(sum[:]))
}
