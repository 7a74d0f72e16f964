// Package discordtest is a strict stand-in for Discord on loopback, for tests
// and benchmarks. It refuses what Discord's documentation says Discord refuses,
// and shares no code with the client that it checks.
//
// Point a bot at [Server.URL] with [Token], and play:
//
//	discord := discordtest.New(t, discordtest.Options{})
//	// start the bot, then call discord.AwaitReady
//	ann := discord.Guild("League").Channel("pitch").Member("Ann")
//	roll := ann.Type("/roll dice:2d6 label:armour")
//	again := ann.Press(roll, "Re-roll")
//
// When DISCORD_OPENAPI names Discord's OpenAPI file, every payload is validated
// against that as well.
package discordtest
