package discord

import (
	"cmp"
	"errors"
	"io/fs"
	"log/slog"
	"net/url"
	"strings"
	"time"

	"dugout/internal/chat"
)

const tokenAdvice = "open your application at https://discord.com/developers/applications, " +
	"choose Bot, then Reset Token, and put the new token in DISCORD_TOKEN"

var (
	errNoToken      = errors.New("DISCORD_TOKEN is not set: " + tokenAdvice)
	errMangledToken = errors.New("DISCORD_TOKEN holds spaces, quotes or other characters that no token has: " + tokenAdvice)
	errRefusedToken = errors.New("the token was refused by Discord: " + tokenAdvice)
)

// Config says which bot to be, and where. Only Token is required.
type Config struct {
	Token   string
	GuildID string // register the commands in this server alone
	APIURL  string // an origin that replaces https://discord.com
	Version string // of the program, for the User-Agent
	Logger  *slog.Logger
	// Pictures has a NAME.png for each picture that a message may name. Without it they are text.
	Pictures fs.FS
	// Membership is told of each server that the bot is in, before the client is
	// healthy, and of each that later adds or removes it. It must not block.
	Membership func(server chat.ServerID, present bool)

	// tuning is changed only by this package's tests.
	tuning tuning
}

type tuning struct {
	window      time.Duration // Discord's time for a first response
	deferAfter  time.Duration // how much of the window the bot may use
	request     time.Duration // for any other request, or a download
	finish      time.Duration // for all of an interaction
	drain       time.Duration // for work in flight at shutdown
	handshake   time.Duration // from dialling the gateway to READY or RESUMED
	identifyGap time.Duration // between new sessions
	minBackoff  time.Duration
	maxBackoff  time.Duration
	stable      time.Duration // a connection that lasts this long resets the backoff
	inFlight    int           // interactions in flight at once
	perUser     int           // of which one person's
}

func defaultTuning() tuning {
	return tuning{
		window:      3 * time.Second,
		deferAfter:  2 * time.Second,
		request:     15 * time.Second,
		finish:      time.Minute,
		drain:       8 * time.Second, // Docker kills ten seconds after SIGTERM
		handshake:   30 * time.Second,
		identifyGap: 5 * time.Second,
		minBackoff:  500 * time.Millisecond,
		maxBackoff:  2 * time.Minute,
		stable:      time.Minute,
		inFlight:    1024,
		perUser:     128,
	}
}

// complete checks the settings and fills in those that were left out.
func (c Config) complete() (Config, error) {
	c.Token = strings.TrimPrefix(strings.TrimSpace(c.Token), "Bot ")
	c.APIURL = strings.TrimRight(cmp.Or(c.APIURL, "https://discord.com"), "/")
	c.Version = cmp.Or(c.Version, "dev")
	c.Logger = cmp.Or(c.Logger, slog.New(slog.DiscardHandler))
	c.tuning = cmp.Or(c.tuning, defaultTuning())
	if c.Membership == nil {
		c.Membership = func(chat.ServerID, bool) {}
	}
	api, err := url.Parse(c.APIURL)
	switch {
	case c.Token == "":
		return c, errNoToken
	case strings.ContainsFunc(c.Token, func(r rune) bool { return r <= ' ' || r > '~' || r == '"' || r == '\'' }):
		return c, errMangledToken
	case c.GuildID != "" && !digits(c.GuildID):
		return c, errors.New("DISCORD_GUILD_ID must be a server's id, all digits: turn on Developer Mode in Discord, right-click the server and choose Copy Server ID")
	case err != nil || api.Host == "" || api.Scheme != "http" && api.Scheme != "https" || origin(api) != c.APIURL:
		return c, errors.New("DISCORD_API_URL must be an origin with no path, such as https://discord.com")
	}
	return c, nil
}

func origin(u *url.URL) string { return u.Scheme + "://" + u.Host }
