package discord

import (
	"encoding/json"
	"unicode/utf8"

	"dugout/internal/chat"
)

// A Payload is the body of one request to Discord, within all of its limits.
type Payload struct {
	JSON  []byte
	Files []chat.File // in the order of the JSON's attachments
	// Overflowed says that there was no room for everything. Text that was cut is
	// attached whole as a file; a control that does not fit is left out.
	Overflowed bool
}

type callbackType int

const (
	callbackMessage  callbackType = 4
	callbackDeferral callbackType = 5
	callbackUpdate   callbackType = 7
	callbackChoices  callbackType = 8
	callbackModal    callbackType = 9
)

const flagEphemeral = 64

type callback[Data any] struct {
	Type callbackType `json:"type"`
	Data Data         `json:"data"`
}

// Encode makes the interaction callback that shows a reply.
func Encode(reply chat.Reply) Payload {
	if reply.Form != nil {
		return encodeForm(*reply.Form)
	}
	return encodeMessage(reply, compose(reply.Message))
}

func encodeMessage(reply chat.Reply, d *draft) Payload {
	if reply.Replace {
		return d.payload(callback[message]{callbackUpdate, d.message})
	}
	if reply.Private {
		d.Flags = flagEphemeral
	}
	return d.payload(callback[message]{callbackMessage, d.message})
}

func encodeDeferral() Payload {
	return Payload{JSON: marshal(callback[message]{callbackDeferral, message{Flags: flagEphemeral}})}
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func encodeChoices(choices []chat.Choice) Payload {
	type data struct {
		Choices []choice `json:"choices"`
	}
	offered := offer(choices)
	return Payload{
		JSON:       marshal(callback[data]{callbackChoices, data{offered}}),
		Overflowed: len(offered) < len(choices),
	}
}

// offer keeps the choices that Discord can carry. A clipped value would mean
// something else, so its choice is left out.
func offer(choices []chat.Choice) []choice {
	offered := []choice{}
	seen := map[string]bool{}
	for _, c := range choices {
		if len(offered) < chat.MaxChoices && !seen[c.Value] && intact(c.Value, maxChoice) {
			seen[c.Value] = true
			offered = append(offered, choice{label(c.Name, maxChoice), c.Value})
		}
	}
	return offered
}

// intact reports whether Discord would take a value and hand it back unchanged.
func intact(value string, room int) bool {
	return !blank(value) && utf8.ValidString(value) && length(value) <= room
}

// marshal encodes one of this package's own structs, which cannot fail.
func marshal(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}
