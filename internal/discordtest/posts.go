package discordtest

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// nonceLife stands for Discord's "a few minutes".
const nonceLife = 2 * time.Minute

type post struct {
	Message
	nonce string
	at    time.Time
}

// Posts lists the messages that the bot has posted here unasked, as they now stand.
func (c *Channel) Posts() []Message {
	defer c.server.lock()()
	var messages []Message
	for _, p := range c.posts {
		messages = append(messages, p.Message)
	}
	return messages
}

// FollowUps lists the follow-ups here that came after an interaction had had its reply.
func (c *Channel) FollowUps() []Message {
	defer c.server.lock()()
	return slices.Clone(c.followUps)
}

// AwaitPosts waits until the channel has at least n posts and has seen that many
// edits of them, and lists them.
func (c *Channel) AwaitPosts(n, edits int) ([]Message, error) {
	arrived := c.server.await(func() bool {
		seen := 0
		for _, p := range c.posts {
			seen += p.Edits
		}
		return len(c.posts) >= n && seen >= edits
	})
	if !arrived {
		return c.Posts(), fmt.Errorf("gave up waiting for %d posts and %d edits in #%s", n, edits, c.name)
	}
	return c.Posts(), nil
}

// DeletePost deletes one of the bot's posts, as a moderator might.
func (c *Channel) DeletePost(id string) {
	defer c.server.lock()()
	c.posts = slices.DeleteFunc(c.posts, func(p post) bool { return p.ID == id })
}

func (s *Server) post(r *request) (any, *refusal) {
	c, body, no := s.readPost(r)
	if no != nil {
		return nil, no
	}
	for _, p := range c.posts {
		if body.EnforceNonce && body.Nonce != "" && p.nonce == body.Nonce && time.Since(p.at) < nonceLife {
			return p.wire(c.ID), nil
		}
	}
	body.mayPing = true
	m, no := s.write(Message{}, body, r.files)
	if no != nil {
		return nil, no
	}
	c.posts = append(c.posts, post{m, body.Nonce, time.Now()})
	return m.wire(c.ID), nil
}

func (s *Server) editPost(r *request) (any, *refusal) {
	c, body, no := s.readPost(r)
	if no != nil {
		return nil, no
	}
	i := slices.IndexFunc(c.posts, func(p post) bool { return p.ID == r.PathValue("id") })
	if i < 0 {
		return nil, decline(http.StatusNotFound, 10008, "Unknown Message")
	}
	m, no := s.write(c.posts[i].Message, body, r.files)
	if no != nil {
		return nil, no
	}
	c.posts[i].Message = m
	return m.wire(c.ID), nil
}

func (s *Server) readPost(r *request) (*Channel, messageBody, *refusal) {
	var body messageBody
	if err := decodeStrictly(r.payload, &body); err != nil {
		return nil, body, invalid(err)
	}
	c := s.channels[r.PathValue("channel")]
	switch {
	case body.Flags&flagEphemeral != 0:
		return nil, body, invalid(errors.New("a channel message cannot be ephemeral"))
	case c == nil:
		return nil, body, decline(http.StatusNotFound, 10003, "Unknown Channel")
	case c.botLacks&ViewChannel != 0 || c.kind == channelPrivateThread:
		return nil, body, decline(http.StatusForbidden, 50001, "Missing Access")
	case c.botLacks&c.needs(body) != 0:
		return nil, body, decline(http.StatusForbidden, 50013, "Missing Permissions")
	}
	return c, body, c.checkUploads(r)
}

func (c *Channel) checkUploads(r *request) *refusal {
	if len(r.files) > 0 && c.guild != nil && c.guild.uploadsLimited {
		return decline(http.StatusForbidden, 400001, "Access to file uploads has been limited for this guild")
	}
	return nil
}

// needs is the permissions that posting body here takes.
func (c *Channel) needs(body messageBody) Permissions {
	needed := SendMessages
	if c.kind == channelThread {
		needed = SendInThreads
	}
	if len(body.Embeds) > 0 {
		needed |= EmbedLinks
	}
	if len(body.Attachments) > 0 {
		needed |= AttachFiles
	}
	return needed
}
