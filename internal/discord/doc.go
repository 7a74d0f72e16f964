// Package discord serves a [chat.Bot] on Discord.
//
// Interactions arrive over the gateway, which discordgo holds open under a
// supervisor that reconnects in the library's place. Replies and posts leave
// through a small REST client of our own, because the library's keeps a
// rate-limit bucket for every interaction, queues all edits behind one lock, and
// puts tokens in its errors.
package discord
