package engine

import (
	"context"
	"errors"
	"fmt"

	"dugout/internal/store"
	"dugout/internal/tables"
)

// How many servers' house rules are remembered, and how many bytes of their
// stored forms.
const (
	maxHouses     = 4096
	maxHouseBytes = 32 << 20
)

// errUnbuilt sends an action out of the writer, which must not wait while a
// server's house rules are parsed.
var errUnbuilt = errors.New("the house rules have yet to be built")

// A House is a server's house rules at one version.
type House struct {
	*tables.House
	Version store.HouseVersion
	size    int
}

// houses remembers house rules by server. Its zero value is empty.
type houses struct {
	byServer map[store.Server]*House
	size     int
}

func (h *houses) remember(server store.Server, house *House) {
	if h.byServer == nil {
		h.byServer = map[store.Server]*House{}
	}
	for old := range h.byServer {
		if len(h.byServer) < maxHouses && h.size+house.size <= maxHouseBytes {
			break
		}
		h.forget(old)
	}
	h.byServer[server] = house
	h.size += house.size
}

func (h *houses) forget(server store.Server) {
	if house, ok := h.byServer[server]; ok {
		h.size -= house.size
		delete(h.byServer, server)
	}
}

// findHouse returns errUnbuilt if the server has house rules that are neither
// remembered nor brought by the order.
func (a *Action) findHouse() (*House, error) {
	remembered := &a.engine.memory.houses
	if house, ok := remembered.byServer[a.Server]; ok {
		return house, nil
	}
	house := a.built
	switch version, err := a.Tx.HouseVersion(a.Server); {
	case err != nil:
		return nil, err
	case version == 0:
		house = a.engine.bare
	case house == nil || house.Version != version:
		return nil, errUnbuilt
	}
	remembered.remember(a.Server, house)
	return house, nil
}

// buildAndDo builds the server's house rules beside the writer, once for all
// who are waiting, and tries the order again.
func (e *Engine) buildAndDo(ctx context.Context, order Order, act func(*Action) error) (*Result, error) {
	server := store.ServerOf(order.Request)
	built, err, _ := e.building.Do(string(server), func() (any, error) {
		return e.build(context.WithoutCancel(ctx), server)
	})
	if err != nil {
		return nil, fmt.Errorf("read house rules: %w", err)
	}
	order.built, _ = built.(*House)
	return e.Do(ctx, order, act)
}

// build leaves out what can no longer be read, so that the server can play on.
func (e *Engine) build(ctx context.Context, server store.Server) (*House, error) {
	house := new(House)
	var stored []store.HouseRule
	err := e.Read(ctx, func(tx *store.Tx) (err error) {
		if house.Version, err = tx.HouseVersion(server); err == nil {
			stored, err = tx.HouseRules(server)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	rulesets, own := map[string]*tables.Ruleset{}, map[string]*tables.Table{}
	for _, rule := range stored {
		house.size += len(rule.Body)
		if rule.Kind == store.HouseRuleset {
			err = restoreInto(rulesets, rule, tables.Restore)
		} else {
			err = restoreInto(own, rule, tables.RestoreTable)
		}
		if err != nil {
			e.config.Logger.Error("left out a house rule", "server", server, "error", err)
		}
	}
	house.House = tables.NewHouse(e.config.Library, rulesets, own)
	return house, nil
}

func restoreInto[T any](m map[string]T, rule store.HouseRule, restore func(string) (T, error)) error {
	restored, err := restore(rule.Body)
	if err == nil {
		m[rule.Name] = restored
	}
	return err
}

// SaveHouseRule adds or replaces one of the server's own tables or rulesets,
// from the next action on.
func (a *Action) SaveHouseRule(rule store.HouseRule) error {
	a.engine.memory.houses.forget(a.Server)
	return a.Tx.SaveHouseRule(a.Server, a.ID, rule)
}

// DropHouseRule removes one, from the next action on.
func (a *Action) DropHouseRule(name string) error {
	a.engine.memory.houses.forget(a.Server)
	return a.Tx.DropHouseRule(a.Server, a.ID, name)
}
