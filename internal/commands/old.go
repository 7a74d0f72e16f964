package commands

import (
	"dugout/internal/app"
	"dugout/internal/engine"
)

func (c *call) do(fn func(*engine.Action) error) (*app.Result, error) { return c.Do(fn) }
