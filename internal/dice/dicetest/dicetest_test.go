package dicetest

import (
	"fmt"
	"strings"
	"testing"
)

func TestScriptSaysWhyItCannotRoll(t *testing.T) {
	for want, script := range map[string]*Script{"after the last": Faces(), "cannot show 7": Faces(7)} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("panicked with %s", got)
				}
			}()
			script.Roll(6)
		})
	}
}
