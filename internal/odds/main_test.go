package odds_test

import (
	"runtime/debug"
	"testing"

	"dugout/internal/dice/dicetest"
)

func TestMain(m *testing.M) {
	dicetest.SeedProperties()
	debug.SetGCPercent(1000) // playing every die makes much garbage, on a tiny heap
	m.Run()
}
