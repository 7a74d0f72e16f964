package discordtest

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

const tokenLife = 15 * time.Minute

func (s *Server) callback(r *request) (any, *refusal) {
	in := s.interactions[r.PathValue("token")]
	if no := s.admit(in, r.PathValue("id")); no != nil {
		no.allowed = in != nil && in.faulted
		return nil, no
	}
	c := r.callback
	if err := errors.Join(r.malformed, in.allows(c.Type)); err != nil {
		return nil, invalid(err)
	}
	if no := in.channel.checkUploads(r); no != nil {
		return nil, no
	}
	if no := s.show(in, c, r.files); no != nil {
		return nil, no
	}
	reach(in.acknowledged)
	if !in.reply.Deferred {
		reach(in.edited, in.complete)
	}
	return nil, nil
}

func (s *Server) admit(in *Interaction, id string) *refusal {
	switch {
	case in == nil || in.ID != id:
		return refuse(http.StatusNotFound, 10062, "Unknown interaction")
	case reached(in.acknowledged) && s.options.Forgetful:
		return refuse(http.StatusNotFound, 10062, "Unknown interaction: it has been acknowledged")
	case reached(in.acknowledged):
		return refuse(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	case time.Since(in.made) > s.options.Window:
		return refuse(http.StatusNotFound, 10062, "Unknown interaction: the callback came too late")
	}
	return nil
}

func (in *Interaction) allows(callback int) error {
	updates := callback == callbackUpdate || callback == callbackDeferredUpdate
	if (in.kind == interactionAutocomplete) != (callback == callbackChoices) ||
		updates && in.source == nil || callback == callbackModal && in.kind == interactionSubmit {
		return fmt.Errorf("callback type %d cannot answer this interaction of type %d", callback, in.kind)
	}
	return nil
}

// show does what a valid callback asks.
func (s *Server) show(in *Interaction, c callback, files map[string]File) (no *refusal) {
	switch c.Type {
	case callbackMessage:
		in.original, no = s.write(Message{}, c.Data.messageBody, files)
	case callbackUpdate:
		in.original, no = s.write(*in.source, c.Data.messageBody, files)
	case callbackDeferral:
		in.original = Message{ID: s.newID(), Ephemeral: c.Data.Flags&flagEphemeral != 0}
	case callbackDeferredUpdate:
		in.original = *in.source
	case callbackChoices:
		in.reply.Choices = c.Data.Choices
	case callbackModal:
		form := &Form{Title: c.Data.Title, Values: map[string]string{}, customID: c.Data.CustomID, source: in.source}
		form.inputs = controls(c.Data.Components, componentInput)
		for _, input := range form.inputs {
			form.Values[input.Label] = input.Value
		}
		in.reply.Form = form
	}
	in.reply.Message = in.original
	in.reply.Updated = c.Type == callbackUpdate || c.Type == callbackDeferredUpdate
	in.reply.Deferred = c.Type == callbackDeferral || c.Type == callbackDeferredUpdate
	return no
}

func (s *Server) editOriginal(r *request) (any, *refusal) {
	in, body, no := s.readWebhook(r)
	if no != nil {
		return nil, no
	}
	m, no := s.write(in.original, body, r.files)
	if no != nil {
		return nil, no
	}
	if in.original = m; in.reply.ID == m.ID {
		in.reply.Message = m
	}
	reach(in.edited)
	return m.wire(in.channel.ID), nil
}

func (s *Server) followUp(r *request) (any, *refusal) {
	in, body, no := s.readWebhook(r)
	if no != nil {
		return nil, no
	}
	if !reached(in.edited) && !in.reply.Updated {
		return s.editOriginal(r) // it fills the placeholder, and is as private as that was
	}
	body.mayPing = reached(in.complete) // it stands in for a post
	m, no := s.write(Message{}, body, r.files)
	if no != nil {
		return nil, no
	}
	if !reached(in.complete) {
		in.reply.Message, in.reply.Updated = m, false
	} else {
		in.channel.followUps = append(in.channel.followUps, m)
	}
	reach(in.edited, in.complete)
	return m.wire(in.channel.ID), nil
}

func (s *Server) readWebhook(r *request) (*Interaction, messageBody, *refusal) {
	var body messageBody
	in := s.interactions[r.PathValue("token")]
	switch {
	case in == nil || time.Since(in.made) > tokenLife:
		return nil, body, refuse(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	case in.original.ID == "":
		no := refuse(http.StatusNotFound, 10015, "Unknown Webhook: no message has answered the interaction")
		no.allowed = in.faulted
		return nil, body, no
	}
	if err := decodeStrictly(r.payload, &body); err != nil {
		return nil, body, invalid(err)
	}
	return in, body, in.channel.checkUploads(r)
}
