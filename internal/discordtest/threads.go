package discordtest

import (
	"errors"
	"net/http"
	"slices"
)

// Name is the channel's name.
func (c *Channel) Name() string { return c.name }

// Threads lists the threads that the bot has opened here, oldest first.
func (c *Channel) Threads() []*Channel {
	defer c.server.lock()()
	return slices.Clone(c.opened)
}

func (s *Server) openThread(r *request) (any, *refusal) {
	var body struct {
		Name    string `json:"name"`
		Type    int    `json:"type"`
		Archive int    `json:"auto_archive_duration"`
	}
	p := problems{decodeStrictly(r.payload, &body)}
	p.length("thread name", body.Name, 1, 100)
	p.unless(body.Type == channelThread, "a thread is private unless its type is 11")
	p.unless(slices.Contains([]int{60, 1440, 4320, 10080}, body.Archive), "a thread cannot archive after %d minutes", body.Archive)
	if err := errors.Join(p...); err != nil {
		return nil, invalid(err)
	}
	c := s.channels[r.PathValue("channel")]
	switch {
	case c == nil:
		return nil, decline(http.StatusNotFound, 10003, "Unknown Channel")
	case c.botLacks&ViewChannel != 0:
		return nil, decline(http.StatusForbidden, 50001, "Missing Access")
	case c.kind != channelText:
		return nil, decline(http.StatusBadRequest, 50024, "Cannot execute action on this channel type")
	case c.botLacks&CreateThreads != 0:
		return nil, decline(http.StatusForbidden, 50013, "Missing Permissions")
	}
	thread := &Channel{ID: s.newID(), server: s, guild: c.guild, name: body.Name, kind: channelThread, parentID: c.ID, botLacks: c.botLacks}
	c.opened, s.channels[thread.ID] = append(c.opened, thread), thread
	return thread.wire(Member{}), nil
}
