package console

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// Post prints a message that the bot sends unasked, once for each nonce.
func (c *Console) Post(_ context.Context, to chat.ChannelID, nonce string, m chat.Message) (chat.MessageID, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if id, ok := c.nonces[nonce]; ok && nonce != "" {
		return id, nil
	}
	if err := c.post("posted in #%s", to, m); err != nil {
		return "", err
	}
	c.posts++
	c.nonces[nonce] = chat.MessageID(strconv.Itoa(c.posts))
	return c.nonces[nonce], nil
}

// Edit prints a message again as it now stands.
func (c *Console) Edit(_ context.Context, in chat.ChannelID, _ chat.MessageID, m chat.Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	m.Pings = nil
	return c.post("edited in #%s", in, m)
}

// OpenThread makes a channel called thread-1, thread-2 and so on, and says how to go there.
func (c *Console) OpenThread(_ context.Context, in chat.ChannelID, name string) (chat.ChannelID, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.noThreads:
		return "", &chat.PostError{Reason: "the bot needs the Create Public Threads permission", Permanent: true}
	case c.threads[in]:
		return "", &chat.PostError{Reason: "no thread can be opened in this kind of channel", Permanent: true}
	}
	_, server, _ := strings.Cut(string(in), "@")
	thread := place{chat.ServerID(cmp.Or(server, firstServer)), "thread-" + strconv.Itoa(len(c.threads)+1)}
	c.threads[thread.id()] = true
	opened := c.screen.words.Format("(opened the thread “%s”: go there with `:in %s`)", name, thread.channel)
	return thread.id(), c.screen.message("", chat.Message{Lines: []text.Message{opened}})
}

func (c *Console) post(where text.Phrase, in chat.ChannelID, m chat.Message) error {
	c.remember(in, "", m)
	heading := c.screen.words.Sprintf(where, in)
	for _, user := range m.Pings {
		heading = c.screen.words.Sprintf("%s, pinging @%s", heading, user)
	}
	if err := c.screen.message("("+heading+")", m); err != nil {
		return &chat.PostError{Reason: "the console could not print it"}
	}
	return nil
}
