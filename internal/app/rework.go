package app

import "dugout/internal/engine"

// rework follows every act in a match, and keeps the summary of one that is over up to date.
func (c *Call) rework(a *engine.Action) error {
	if a.Match == nil || !a.Play.InMatch() || a.Play.Match == a.Match {
		return nil
	}
	if err := a.Play.Rework(a.Match); err != nil || a.Match.Ended == nil {
		return err
	}
	post, err := a.Tx.Post(a.Server, a.Match.Number)
	if err != nil || post.Match == 0 {
		return err
	}
	c.Queued = true
	return a.Tx.RequeuePost(post)
}
