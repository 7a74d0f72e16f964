package console

import (
	"context"
	"strconv"

	"dugout/internal/chat"
)

// Post prints a message that the bot sends unasked, once for each nonce.
func (c *Console) Post(_ context.Context, to chat.ChannelID, nonce string, m chat.Message) (chat.MessageID, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if id, ok := c.nonces[nonce]; ok && nonce != "" {
		return id, nil
	}
	if err := c.post("posted", to, m); err != nil {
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
	return c.post("edited", in, m)
}

func (c *Console) post(verb string, in chat.ChannelID, m chat.Message) error {
	c.remember(in, "", m)
	if err := c.screen.message("("+verb+" in #"+string(in)+")", m); err != nil {
		return &chat.PostError{Reason: "the console could not print it"}
	}
	return nil
}
