package commands

import (
	"fmt"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/text"
)

func resendCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "league resend", Summary: "Send the summaries that were refused, or one that was deleted", Access: chat.Commissioners,
			Options: []chat.Option{
				matchNumberOption("Only this match's"),
				boolean("bare", "Leave out all names, reasons and files, to get past a filter"),
			},
			Example: "/league resend",
		},
		run: resend,
	}}
}

func resend(c *call) (chat.Reply, error) {
	var posts []store.Post
	_, err := c.do(inLeague(func(a *engine.Action) (err error) {
		if posts, err = postsToResend(a); err != nil {
			return err
		}
		for i := range posts {
			posts[i].Bare = a.Args.Bool("bare")
		}
		return c.requeue(a, posts)
	}))
	return private(text.Format("Sending the summary of %s again. One that is already there is brought up to date, not repeated.", matchNumbers(posts))), err
}

func postsToResend(a *engine.Action) ([]store.Post, error) {
	if !a.Args.Has("match") {
		unsent, err := a.Tx.UnsentPosts(a.Server)
		if err == nil && len(unsent) == 0 {
			return nil, rules.Refuse("No summary is held up. To replace one that was deleted, add `match`.")
		}
		return unsent, err
	}
	p, err := a.Tx.Post(a.Server, a.Args.Int("match"))
	switch {
	case err != nil:
		return nil, err
	case p.Match == 0:
		return nil, rules.Refuse("Match %d has no summary to send. `/league matches` lists those that have finished.", a.Args.Int("match"))
	case a.Args.Bool("bare") && p.Refusal == "" && !p.Bare: // which would hide the reason for an amendment
		return nil, rules.Refuse("The summary of match %d was not refused, so leave out `bare`.", p.Match)
	}
	return []store.Post{p}, nil
}

func (c *call) requeue(a *engine.Action, posts []store.Post) error {
	c.Queued = true
	for _, p := range posts {
		if err := a.Tx.RequeuePost(p); err != nil {
			return err
		}
	}
	return nil
}

// matchNumbers is "match 3", or "matches 3, 4 and 7".
func matchNumbers(posts []store.Post) string {
	const most = 10
	var numbers []string
	for _, p := range posts[:min(len(posts), most)] {
		numbers = append(numbers, strconv.Itoa(p.Match))
	}
	switch {
	case len(posts) == 1:
		return "match " + numbers[0]
	case len(posts) > most:
		numbers = append(numbers, fmt.Sprint(len(posts)-most, " more"))
	}
	return "matches " + rules.List(numbers, "and")
}

// unsentLines says which summaries have yet to arrive, a line to each reason.
func unsentLines(tx *store.Tx, server store.Server) ([]text.Message, error) {
	unsent, err := tx.UnsentPosts(server)
	var reasons []string
	byReason := map[string][]store.Post{}
	for _, p := range unsent {
		if byReason[p.Refusal] == nil {
			reasons = append(reasons, p.Refusal)
		}
		byReason[p.Refusal] = append(byReason[p.Refusal], p)
	}
	lines := make([]text.Message, len(reasons))
	for i, reason := range reasons {
		lines[i] = render.Unsent(matchNumbers(byReason[reason]), reason)
	}
	return lines, err
}
