package app

import (
	"errors"
	"time"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/text"
	"dugout/internal/upload"
	"dugout/internal/upload/grid"
)

// uploadWait is how long a preview lasts.
const uploadWait = time.Hour

// An Upload is one of the request's files, by its id, and what was said of its table.
type Upload struct{ File, Table, Dice string }

// An UploadPreview is what a file would do, or why it cannot be used.
type UploadPreview struct {
	IsRuleset bool
	Plan      *upload.Plan // nil if there are Problems
	Problems  tables.Problems
	Rescores  *tables.Points // what the season's results would be scored by, if that changes any
}

// PreviewUpload reads a file, and holds it under the call's interaction. It does so between
// two transactions, so that no roll waits. The first turns away whoever may not upload.
func (c *Call) PreviewUpload(u Upload) (p UploadPreview, err error) {
	house, err := c.HouseRules()
	if err != nil {
		return p, err
	}
	file, err := c.fetch(u)
	if err != nil {
		return p, err
	}
	p.IsRuleset = upload.IsRuleset(file)
	plan, err := upload.Read(file, house.House, house.InForce.Name)
	if errors.As(err, &p.Problems) {
		return p, nil
	} else if err != nil {
		return p, err
	}
	p.Plan = plan
	held := store.Upload{HouseRule: houseRuleOf(plan), Version: house.version}
	_, err = c.Do(func(a *engine.Action) (err error) {
		if plan.Ruleset != nil {
			if p.Rescores, err = rescoring(a, plan.Ruleset); err != nil {
				return err
			}
		}
		return a.Tx.HoldUpload(a.Server, a.ID, held, a.Now, uploadWait)
	})
	return p, err
}

// fetch downloads a file, and makes the rest of the call a long read: a workbook takes megabytes to open.
func (c *Call) fetch(u Upload) (upload.File, error) {
	attached, ok := c.Files[u.File]
	switch {
	case !ok:
		return upload.File{}, text.Errorf("No file came with that. Attach one as `file`.")
	case attached.Size > tables.MaxSource:
		return upload.File{}, text.Errorf("That file is over 1 MiB, the limit for an upload. Save the sheet on its own, as CSV.")
	}
	data, err := attached.Fetch(c.Context, tables.MaxSource)
	if err != nil {
		return upload.File{}, text.Errorf("Nothing has changed, because %s.", err)
	}
	if err := c.BeginLongRead(); err != nil {
		return upload.File{}, err
	}
	return upload.File{File: grid.Open(attached.Name, data), Table: u.Table, Dice: u.Dice}, nil
}

func houseRuleOf(p *upload.Plan) store.HouseRule {
	if p.Ruleset != nil {
		return store.HouseRule{Name: p.Name, Kind: store.HouseRuleset, Body: p.Ruleset.Stored()}
	}
	return store.HouseRule{Name: p.Name, Kind: store.HouseTable, Body: p.Table.Stored()}
}

// ApplyUpload makes a house rule of what an interaction previewed.
func (c *Call) ApplyUpload(preview chat.InteractionID) error {
	return c.changeHouse(func(a *engine.Action) error {
		held, err := takeUpload(a, preview)
		if err != nil {
			return err
		}
		if held.Version != a.House.Version {
			return text.Errorf("The house rules have changed since that preview, so it may no longer be true. Upload the file again.")
		}
		if err := a.SaveHouseRule(held.HouseRule); err != nil {
			return err
		}
		a.Play.Understood("sha256", string(event.DigestOf([]byte(held.Body))))
		if held.Kind == store.HouseTable {
			_, replaced := a.House.Book(a.League.Rules).Tables[held.Name]
			a.Play.Say("house-table-added", "name", loggedName(a, held.Name), "replaced", replaced)
			return nil
		}
		_, replaced := a.House.Base.Ruleset(held.Name)
		a.Play.Say("house-ruleset-added", "name", loggedName(a, held.Name), "replaced", replaced)
		return a.Tx.SetLeagueRules(a.Server, held.Name)
	})
}

// CancelUpload drops what an interaction previewed.
func (c *Call) CancelUpload(preview chat.InteractionID) error {
	_, err := c.Do(func(a *engine.Action) error {
		_, err := takeUpload(a, preview)
		return err
	})
	return err
}

func takeUpload(a *engine.Action, preview chat.InteractionID) (store.Upload, error) {
	held, err := a.Tx.TakeUpload(a.Server, preview, a.Now)
	if err == nil && held.Name == "" {
		return held, text.Errorf("That preview is closed: it was applied or cancelled, or is over an hour or %d uploads old. "+
			"`/houserules list` shows what is in force.", store.MaxUploads)
	}
	return held, err
}
