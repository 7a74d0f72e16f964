package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/privacy"
	"dugout/internal/store"
)

type purgeCall struct {
	User   string `xor:"whom" required:"" placeholder:"ID" help:"Forget this Discord user in every server, and delete their direct messages."`
	Server string `xor:"whom" required:"" placeholder:"ID" help:"Delete everything of this Discord server."`
}

// Run takes no lock, since the engine notices when another process has written.
func (c purgeCall) Run(p *process) (err error) {
	s, err := p.settings()
	if err != nil {
		return err
	}
	if _, err := os.Stat(s.DB); err != nil {
		return fmt.Errorf("there is no database to purge (DUGOUT_DB says where it is): %w", err)
	}
	db, err := store.Open(p.ctx, s.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	done, err := c.erase(p.ctx, db)
	if err == nil {
		err = db.Compact(p.ctx)
	}
	if err != nil {
		return fmt.Errorf("the purge is not complete, so run it again: %w", err)
	}
	_, err = fmt.Fprintf(p.stdout, "%s\nBackups are not changed, nor messages in Discord other than summaries that name a forgotten user.\n", done)
	return err
}

func (c purgeCall) erase(ctx context.Context, db *store.Store) (string, error) {
	if user := strings.TrimSpace(c.User); user != "" {
		return purgeUser(ctx, db, chat.UserID(user))
	}
	server := store.Server(strings.TrimSpace(c.Server))
	rows, err := db.PurgeServer(ctx, server)
	if rows == 0 {
		return fmt.Sprintf("Nothing is held for server %q. Give its id, not its name.", server), err
	}
	return fmt.Sprintf("Deleted the logs, matches, league and house rules of server %s.", server), err
}

func purgeUser(ctx context.Context, db *store.Store, user chat.UserID) (string, error) {
	var direct, servers []store.Server
	err := db.Write(ctx, func(tx *store.Tx) (err error) {
		direct, err = tx.DirectMessagesOf(user)
		for _, dm := range direct {
			if err == nil {
				_, err = tx.Purge(dm)
			}
		}
		if err == nil && len(direct) > 0 {
			err = tx.DropSpareRulesets()
		}
		if err == nil {
			servers, err = tx.Servers()
		}
		return err
	})
	if err != nil {
		return "", err
	}
	found, texts := 0, 0
	for _, server := range servers {
		erased, err := db.Forget(ctx, server, user, true)
		if err != nil {
			return "", err
		}
		if texts += erased.Texts; erased != (privacy.Erasure{}) {
			found++
		}
	}
	if found+len(direct) == 0 {
		return fmt.Sprintf("Nothing is held for user %q. Give their id, not their name.", user), nil
	}
	return fmt.Sprintf("Forgot the user in %s, with the typed text of %s, and deleted %s.",
		counted(found, "server"), counted(texts, "event"), counted(len(direct), "direct message log")), nil
}
