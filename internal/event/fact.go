package event

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
)

// An ID names a kind of step or fact, in lower case with hyphens. Its wording is in
// package text. Once released, an id keeps its meaning for ever.
type ID string

// A Fact is something that can be put into words in any language. It is one of: an
// id with its particulars, a table or its row, or a ruleset or one of its rules.
type Fact struct {
	ID   ID   `json:"id,omitempty"`
	With With `json:"with,omitempty"`

	Table string  `json:"table,omitempty"` // without a Row, the table itself
	Row   Outcome `json:"row,omitempty"`   // with a Rule, the slug of one of its races
	Rule  string  `json:"rule,omitempty"`
	Rules Digest  `json:"rules,omitempty"` // whose table or rule it is, if not the event's

	// English is what format 1 stored in the place of a fact. Only a match that began
	// in format 1 can carry it into a new event.
	English string `json:"english,omitempty"`
}

// NewFact returns a fact. Its particulars are names and values in turn, as for [NewWith].
func NewFact(id ID, particulars ...any) Fact { return Fact{ID: id, With: NewWith(particulars...)} }

// IsZero reports whether there is no fact.
func (f Fact) IsZero() bool {
	return f.ID == "" && f.Table == "" && f.Rule == "" && f.Rules == "" && f.English == ""
}

// Equal reports whether two facts are the same.
func (f Fact) Equal(g Fact) bool { return reflect.DeepEqual(f, g) }

type plainFact Fact

// MarshalJSON implements [json.Marshaler]. What was read from format 1 stays a string.
func (f Fact) MarshalJSON() ([]byte, error) {
	if f.English != "" {
		return json.Marshal(f.English)
	}
	return json.Marshal(plainFact(f))
}

// UnmarshalJSON implements [json.Unmarshaler].
func (f *Fact) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, &f.English)
	}
	return json.Unmarshal(data, (*plainFact)(f))
}

// With holds particulars by name. Each is an int, a bool, a [Side], a [Ref], a
// [Coach], a [Fact], a []any of those, or a string. In the log a string is an id or
// dice notation, and never wording or a person's own words.
type With map[string]any

// NewWith takes names and values in turn. It stores named numbers and strings, such
// as a [Cause], as plain ones, and leaves out an empty Side, Ref or Fact.
func NewWith(particulars ...any) With {
	var w With
	for i := 0; i < len(particulars); i += 2 {
		w.Set(particulars[i].(string), particulars[i+1])
	}
	return w
}

// Set adds or replaces one particular.
func (w *With) Set(name string, value any) {
	if value = plain(value); value == nil {
		return
	}
	if *w == nil {
		*w = With{}
	}
	(*w)[name] = value
}

// Int returns a particular that is a number, or else 0.
func (w With) Int(name string) int {
	n, _ := w[name].(int)
	return n
}

func plain(value any) any {
	v := reflect.ValueOf(value)
	switch value := value.(type) {
	case Side, Ref, Coach:
		if v.IsZero() {
			return nil
		}
		return value
	case Fact:
		if value.IsZero() {
			return nil
		}
		return value
	case int, bool, string:
		return value
	}
	switch {
	case v.CanInt():
		return int(v.Int())
	case v.Kind() == reflect.String:
		return v.String()
	case v.Kind() != reflect.Slice:
		panic(fmt.Sprintf("event: %T cannot be a particular", value))
	}
	list := []any{}
	for i := range v.Len() {
		if item := plain(v.Index(i).Interface()); item != nil {
			list = append(list, item)
		}
	}
	return list
}

// A reference is the stored form of a particular that stands for a name.
type reference struct {
	Team   Side  `json:"team,omitempty"`
	Text   Ref   `json:"text,omitempty"`
	Player Ref   `json:"player,omitempty"`
	Coach  Coach `json:"coach,omitempty"`
}

// MarshalJSON implements [json.Marshaler].
func (w With) MarshalJSON() ([]byte, error) {
	stored := make(map[string]any, len(w))
	for name, value := range w {
		stored[name] = tagged(value)
	}
	return marshal(stored)
}

func tagged(value any) any {
	switch value := value.(type) {
	case Side:
		return reference{Team: value}
	case Ref:
		if value.IsPlayer() {
			return reference{Player: value}
		}
		return reference{Text: value}
	case Coach:
		return reference{Coach: value}
	case Fact:
		return plainFact(value)
	case []any:
		list := make([]any, len(value))
		for i, item := range value {
			list[i] = tagged(item)
		}
		return list
	}
	return value
}

// UnmarshalJSON implements [json.Unmarshaler].
func (w *With) UnmarshalJSON(data []byte) error {
	var stored map[string]particular
	err := json.Unmarshal(data, &stored)
	for name, p := range stored {
		if p.value != nil {
			w.Set(name, p.value)
		}
	}
	return err
}

// A particular is one value of a With, as it is being read.
type particular struct{ value any }

func (p *particular) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '{':
		return p.readObject(data)
	case '[':
		var items []particular
		err := json.Unmarshal(data, &items)
		list := []any{}
		for _, item := range items {
			if item.value != nil {
				list = append(list, item.value)
			}
		}
		p.value = list
		return err
	case '"', 't', 'f', 'n':
		return json.Unmarshal(data, &p.value)
	}
	var n int
	err := json.Unmarshal(data, &n)
	p.value = n
	return err
}

func (p *particular) readObject(data []byte) error {
	var object struct {
		reference
		plainFact
	}
	err := json.Unmarshal(data, &object)
	switch {
	case object.Team != "":
		p.value = object.Team
	case object.Text != 0:
		p.value = object.Text
	case object.Player != 0:
		p.value = object.Player
	case object.Coach != 0:
		p.value = object.Coach
	default:
		p.value = Fact(object.plainFact)
	}
	return err
}
