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
		reply.Card = c.verdictCard(log.Verify(head))
		reply.Footer = c.ownWords().Format("That is the bot checking itself. To trust nobody, take `/audit export` to your own `dugout verify`.")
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
	return chat.Reply{Message: chat.Message{Card: c.verdictCard(found, err)}, Private: true}, nil
}

func (c *call) verdictCard(found audit.Report, err error) *chat.Card {
	if fault, ok := errors.AsType[*audit.Fault](err); ok && fault.Event != 0 {
		return &chat.Card{Title: c.ownWords().Say("The log fails its check"), Tone: chat.Bad, Lines: []text.Message{
			c.ownWords().Format("The first bad event is **#%d**: %.400s.", fault.Event, chat.Clean(c.ownWords().Plain(fault.Reason))),
		}}
	} else if ok {
		return &chat.Card{Title: c.ownWords().Say("The log fails its check"), Tone: chat.Bad, Lines: []text.Message{c.ownWords().Format("The reason: %.400s.", chat.Clean(c.ownWords().Plain(fault.Reason)))}}
	}
	card := &chat.Card{Title: c.ownWords().Say("The log passes its check"), Tone: chat.Good}
	if found.Vouched == 0 {
		card = &chat.Card{Title: c.ownWords().Say("The log is unconfirmed")}
	}
	for _, line := range found.Lines() {
		card.Lines = append(card.Lines, c.ownWords().Format("%s", line))
	}
	return card
}
