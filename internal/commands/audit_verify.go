package commands

import (
	"errors"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/text"
)

func auditVerify(c *call) (chat.Reply, error) {
	var head *audit.Hash
	if c.Args.Has("head") {
		saved, err := audit.ParseHash(c.Args["head"])
		if err != nil {
			return chat.Reply{}, text.Errorf("`head` is not whole: %s. Copy it from the reply that revealed the seed.", err)
		}
		head = &saved
	}
	if c.Args.Has("file") {
		return c.verifyFile(head)
	}
	log, err := c.Log(c.Args.Int("match"), c.Args.Int(beforeArg))
	if err != nil {
		return chat.Reply{}, err
	}
	reply := c.logReply(log)
	if !log.IsTooBig() {
		reply.Card = verdictCard(log.Verify(head))
		reply.Footer = text.Format("That is the bot checking itself. To trust nobody, take `/audit export` to your own `dugout verify`.")
	}
	return reply, nil
}

func (c *call) verifyFile(head *audit.Hash) (chat.Reply, error) {
	attached, ok := c.Files[c.Args["file"]]
	switch {
	case c.Args.Has("match"):
		return chat.Reply{}, text.Errorf("Give `match` or `file`, not both.")
	case !ok:
		return chat.Reply{}, text.Errorf("No file came with that. Attach one as `file`.")
	}
	found, err := c.VerifyFile(attached, head)
	if _, bad := errors.AsType[*audit.Fault](err); err != nil && !bad {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: chat.Message{Card: verdictCard(found, err)}, Private: true}, nil
}

func verdictCard(found audit.Report, err error) *chat.Card {
	if fault, ok := errors.AsType[*audit.Fault](err); ok && fault.Event != 0 {
		return &chat.Card{Title: "The log fails its check", Tone: chat.Bad, Lines: []text.Message{
			text.Format("The first bad event is **#%d**: %s.", fault.Event, fault.Reason),
		}}
	} else if err != nil {
		return &chat.Card{Title: "The log fails its check", Tone: chat.Bad, Lines: []text.Message{text.Format("The reason: %s.", err)}}
	}
	card := &chat.Card{Title: "The log passes its check", Tone: chat.Good}
	if found.Vouched == 0 {
		card = &chat.Card{Title: "The log is unconfirmed"}
	}
	for _, line := range found.Lines() {
		card.Lines = append(card.Lines, text.Format("%s", line))
	}
	return card
}
