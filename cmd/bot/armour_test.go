package main

import "testing"

func TestAWrittenPlusReachesTheBotFromDiscord(t *testing.T) {
	g := newGround(t)
	says(t, g.ann.Type("/armour av:9+"), `AV 9\\?\+: `)
	says(t, g.ann.Type("/armour av:9"), `AV 9 \\?\(10\\?\+\\?\): `)
}

func TestModifiedTestsAndAFriendlysCasualtiesVerify(t *testing.T) {
	g := newGround(t)
	g.ann.Type("/match start rules:bb2025 stage:friendly")
	says(t, g.ann.Type("/roll dice:3+ -1; d6+2 3+; d6+2>=3"), "at .?-1 needs 4")
	says(t, g.ann.Type("/armour av:2+ modifier:1 stunty:true"), "Broken")
	says(t, g.ann.Type("/injury modifier:10"), "Badly Hurt")
	g.ann.Type("/audit reveal")
	refuses(t, g.ann.Type("/audit verify"), "The log is sound")
}
