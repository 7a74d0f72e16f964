package commands

import (
	"bytes"
	"errors"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/rules"
)

func auditVerify(c *call) (chat.Reply, error) {
	var head *audit.Hash
	if c.Args.Has("head") {
		saved, err := audit.ParseHash(c.Args["head"])
		if err != nil {
			return chat.Reply{}, rules.Refuse("`head` is not whole: %s. Copy it from the reply that revealed the seed.", err)
		}
		head = &saved
	}
	if c.Args.Has("file") {
		return c.verifyFile(head)
	}
	return c.studyLog(func(log revealedLog) (chat.Reply, error) {
		reply := c.logReply(log)
		reply.Card = verdictCard(log.verify(head))
		reply.Footer = chat.Textf("That is the bot checking itself. To trust nobody, take `/audit export` to your own `dugout verify`.")
		return reply, nil
	})
}

// verify also knows where the log should start and stop, which a file cannot.
func (l revealedLog) verify(head *audit.Hash) (audit.Report, error) {
	const missing = "it is missing from the database"
	if len(l.parts) == 0 {
		return audit.Report{}, &audit.Fault{Event: l.First, Reason: missing}
	}
	found, err := audit.Verify(audit.Join(l.parts), head)
	switch {
	case err != nil:
		return found, err
	case found.First != l.First:
		return found, &audit.Fault{Event: l.First, Reason: missing}
	case found.Last != l.Last:
		return found, &audit.Fault{Event: found.Last + 1, Reason: missing}
	}
	return found, nil
}

func (c *call) verifyFile(head *audit.Hash) (chat.Reply, error) {
	attached, ok := c.Files[c.Args["file"]]
	switch {
	case c.Args.Has("match"):
		return chat.Reply{}, rules.Refuse("Give `match` or `file`, not both.")
	case !ok:
		return chat.Reply{}, rules.Refuse("No file came with that. Attach one as `file`.")
	case attached.Size > audit.PackSize:
		return chat.Reply{}, rules.Refuse("That file is over %d MiB. Compress it with gzip, or use `dugout verify`.", audit.PackSize>>20)
	}
	return c.study(func() (chat.Reply, error) {
		data, err := attached.Fetch(c.ctx, audit.PackSize)
		if err != nil {
			return chat.Reply{}, rules.Refuse("Nothing was checked, because %s.", err)
		}
		export, err := audit.Read(bytes.NewReader(data))
		if err != nil {
			return chat.Reply{}, rules.Refuse("Nothing was checked, because %s.", err)
		}
		return chat.Reply{Message: chat.Message{Card: verdictCard(audit.Verify(export, head))}, Private: true}, nil
	})
}

func verdictCard(found audit.Report, err error) *chat.Card {
	if fault, ok := errors.AsType[*audit.Fault](err); ok && fault.Event != 0 {
		return &chat.Card{Title: "The log fails its check", Tone: chat.Bad, Lines: []chat.Text{
			chat.Textf("The first bad event is **#%d**: %s.", fault.Event, fault.Reason),
		}}
	} else if err != nil {
		return &chat.Card{Title: "The log fails its check", Tone: chat.Bad, Lines: []chat.Text{chat.Textf("The reason: %s.", err)}}
	}
	card := &chat.Card{Title: "The log passes its check", Tone: chat.Good}
	for _, line := range found.Lines() {
		card.Lines = append(card.Lines, chat.Textf("%s", line))
	}
	return card
}
