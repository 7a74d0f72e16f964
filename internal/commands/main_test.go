package commands_test

import (
	"runtime/debug"
	"testing"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // hundreds of bots come and go, on a small heap
	m.Run()
}
