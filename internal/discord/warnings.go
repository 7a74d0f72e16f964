package discord

import (
	"strings"
	"sync"

	"github.com/bwmarrin/discordgo"
)

// watchers holds a func(error) for each session's alias. Once a socket is open,
// discordgo says why it failed only to its logger, of which a process has one.
// Nothing else that the library logs is kept, since it may hold whole events.
var watchers = sync.OnceValue(func() *sync.Map { //nolint:gochecknoglobals // as discordgo.Logger is
	byAlias := new(sync.Map)
	discordgo.Logger = func(_, _ int, _ string, args ...any) {
		if len(args) != 2 {
			return
		}
		address, _ := args[0].(string)
		alias, _, _ := strings.Cut(address, "/?")
		watcher, watched := byAlias.Load(alias)
		if err, ok := args[1].(error); ok && watched {
			watcher.(func(error))(err)
		}
	}
	return byAlias
})

// watchWarnings calls warned with each error that discordgo logs about a gateway address.
func watchWarnings(alias string, warned func(error)) (stop func()) {
	watchers().Store(alias, warned)
	return func() { watchers().Delete(alias) }
}
