package app

import (
	"dugout/internal/engine"
	"dugout/internal/rules"
)

// Aim is like [Call.Look], but refuses if the caller could not roll against a hit's victim.
func (c *Call) Aim(hit rules.Hit) (*Result, error) {
	return c.Do(func(a *engine.Action) error {
		_, err := hit.Target(a.Play)
		return err
	})
}

// FoulChart is like [Call.Look], but refuses in a match whose rules have no chart.
func (c *Call) FoulChart() (*Result, error) {
	return c.Do(func(a *engine.Action) error {
		if a.Match == nil {
			return nil
		}
		return a.Play.Require("feature-foul-chart", rules.HasChart)
	})
}
