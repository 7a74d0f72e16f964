package app

import (
	"slices"

	"dugout/internal/engine"
	"dugout/internal/league"
	"dugout/internal/store"
	"dugout/internal/text"
)

// Resend queues a match's summary again, or with 0 all that are held up. A bare one
// has no files, and nothing that a person typed.
func (c *Call) Resend(match int, bare bool) (matches league.Matches, err error) {
	err = c.inLeague(func(a *engine.Action) error {
		posts, err := postsToResend(a, match, bare)
		if err != nil {
			return err
		}
		for i := range posts {
			posts[i].Bare = bare
		}
		matches, err = c.requeue(a, posts...)
		return err
	})
	return matches, err
}

func postsToResend(a *engine.Action, match int, bare bool) ([]store.Post, error) {
	if match == 0 {
		posts, err := a.Tx.UnsentPosts(a.Server)
		if err == nil && len(posts) == 0 {
			return nil, text.Errorf("No summary is held up. To replace one that was deleted, add `match`.")
		}
		return posts, err
	}
	switch p, err := a.Tx.Post(a.Server, match); {
	case err != nil:
		return nil, err
	case p.Match == 0:
		return nil, text.Errorf("Match %d has no summary to send. `/league matches` lists those that have finished.", match)
	case bare && p.Refusal == "" && !p.Bare: // which would hide the reason for an amendment
		return nil, text.Errorf("The summary of match %d was not refused, so leave out `bare`.", match)
	default:
		return []store.Post{p}, nil
	}
}

func (c *Call) requeue(a *engine.Action, posts ...store.Post) (matches league.Matches, err error) {
	c.queued = true
	for _, p := range posts {
		if err := a.Tx.RequeuePost(p); err != nil {
			return nil, err
		}
		if p.Match != 0 {
			matches = append(matches, p.Match)
		}
	}
	return matches, nil
}

// unsent groups the posts that have yet to arrive by reason.
func unsent(tx *store.Tx, server store.Server) (groups []league.Unsent, err error) {
	posts, err := tx.UnsentPosts(server)
	for _, p := range posts {
		i := slices.IndexFunc(groups, func(u league.Unsent) bool { return u.Refusal == p.Refusal })
		if i < 0 {
			i, groups = len(groups), append(groups, league.Unsent{Refusal: p.Refusal})
		}
		if p.Match == 0 {
			groups[i].Notices++
		} else {
			groups[i].Matches = append(groups[i].Matches, p.Match)
		}
	}
	return groups, err
}
