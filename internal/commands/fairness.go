package commands

import "dugout/internal/chat"

func (c *call) study(work func() (chat.Reply, error)) (chat.Reply, error) {
	if err := c.BeginLongRead(); err != nil {
		return chat.Reply{}, err
	}
	return work()
}
