package discord

import (
	"flag"
	"testing"

	"dugout/internal/dice/dicetest"
)

// TestMain lets more tests run at once than there are cores, since most of them
// spend their time waiting out discordgo's one-second pause on closing.
func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "16")
	dicetest.SeedProperties()
	m.Run()
}
