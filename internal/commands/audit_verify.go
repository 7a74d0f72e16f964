package commands

import (
	"bytes"
	"errors"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/text"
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
		reply.Footer = text.Format("That is the bot checking itself. To trust nobody, take `/audit export` to your own `dugout verify`.")
		return reply, nil
	})
}

// verify also knows where the log should start and stop, which a file cannot.
func (l revealedLog) verify(head *audit.Hash) (audit.Report, error) {
	const missing = "it is missing from the database"
	if len(l.parts) == 0 {
		return audit.Report{}, &audit.Fault{Event: l.First, Reason: missing}
	}
	whole := audit.Join(l.parts)
	found, err := audit.Verify(whole, head)
	if head == nil {
		found.Vouched, found.Compared = found.Last, true
	}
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
		data, err := attached.Fetch(c.Context, audit.PackSize)
		if err != nil {
			return chat.Reply{}, rules.Refuse("Nothing was checked, because %s.", err)
		}
		export, err := audit.Read(bytes.NewReader(data))
		if err != nil {
			return chat.Reply{}, rules.Refuse("Nothing was checked, because %s.", err)
		}
		found, err := audit.Verify(export, head)
		if err == nil {
			err = c.compare(&found)
		}
		if _, bad := errors.AsType[*audit.Fault](err); err != nil && !bad {
			return chat.Reply{}, err
		}
		return chat.Reply{Message: chat.Message{Card: verdictCard(found, err)}, Private: true}, nil
	})
}

// compare holds a file that agrees with itself against this server's own log of
// the same channel, if it has one.
func (c *call) compare(found *audit.Report) error {
	return c.bot.Engine.Read(c.Context, func(tx *store.Tx) error {
		channel := chat.ChannelID(found.Channel)
		if own, err := tx.HasLog(store.ServerOf(c.Request), channel); err != nil || !own {
			return err
		}
		head, err := tx.HeadAt(channel, found.Last)
		switch {
		case err != nil:
			return err
		case head.Hash != found.Head && found.Vouched == found.Last:
			return &audit.Fault{Reason: "the file has the head that you gave, but the bot's own log of that channel does not, so either that head or the bot's log has been changed"}
		case head.Hash != found.Head:
			return &audit.Fault{Reason: "it differs from the bot's own log of that channel, so it has been rewritten, or the host has restored an older backup"}
		case found.Vouched != found.Last:
			found.Vouched, found.Compared = found.Last, true
		}
		return nil
	})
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
