// Package discordtest is a strict stand-in for Discord on loopback, for tests
// and benchmarks. It refuses what Discord's documentation says Discord refuses,
// and shares no code with the client that it checks.
package discordtest
