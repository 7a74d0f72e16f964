package rules_test

import (
	"testing"

	"dugout/internal/dice/dicetest"
)

func TestMain(m *testing.M) {
	dicetest.SeedProperties()
	m.Run()
}
