// Package settings reads the host's settings from the environment and a .env
// file. No error from it quotes a value, since any value might be the token.
package settings

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"strconv"
	"strings"
)

// Settings are all that a host can set.
type Settings struct {
	Token      Token      // DISCORD_TOKEN
	GuildID    string     // DISCORD_GUILD_ID: the one server to register in; empty for all
	APIURL     string     // DISCORD_API_URL: an origin with no final slash; empty for Discord's own
	DB         string     // DUGOUT_DB: the database's path
	RateLimit  int        // DUGOUT_RATE_LIMIT: commands a minute for each user; 0 for no limit
	HealthAddr string     // DUGOUT_HEALTH_ADDR: host:port; empty for no health check
	LogLevel   slog.Level // DUGOUT_LOG_LEVEL
}

// Load reads each setting from the environment, else from the file at
// dotenvPath, which need not exist. An empty value counts as none. The error
// names every bad setting, and says what to write.
func Load(lookupEnv func(string) (string, bool), dotenvPath string) (Settings, error) {
	s := Settings{DB: "dugout.db", RateLimit: 120, LogLevel: slog.LevelInfo}
	file, err := readDotenv(dotenvPath)
	if err != nil {
		return Settings{}, err
	}
	var problems []error
	for _, field := range s.fields() {
		inEnv, _ := lookupEnv(field.name)
		given := file.take(field.name)
		if value := tidy(inEnv); value != "" {
			given = entry{value: value, where: "in the environment"}
		}
		if given.altered {
			problems = append(problems, fmt.Errorf("%s %s has a backslash or a dollar sign that would be lost: put the value in single quotes", field.name, given.where))
		}
		if given.value == "" || given.altered {
			continue
		}
		if err := field.set(given.value); err != nil {
			problems = append(problems, fmt.Errorf("%s %s %w", field.name, given.where, err))
		}
	}
	if err := errors.Join(append(problems, file.strays(s.fields())...)...); err != nil {
		return Settings{}, err
	}
	return s, nil
}

// tidy drops the spaces and quotes that Docker's --env-file and Windows' set
// leave round a value.
func tidy(value string) string {
	return strings.TrimSpace(strings.Trim(strings.TrimSpace(value), `"'“”‘’`))
}

// A field's error continues a sentence that begins with its name.
type field struct {
	name string
	set  func(string) error
}

func (s *Settings) fields() []field {
	return []field{
		{"DISCORD_TOKEN", s.Token.set},
		{"DISCORD_GUILD_ID", s.setGuildID},
		{"DISCORD_API_URL", s.setAPIURL},
		{"DUGOUT_DB", s.setDB},
		{"DUGOUT_RATE_LIMIT", s.setRateLimit},
		{"DUGOUT_HEALTH_ADDR", s.setHealthAddr},
		{"DUGOUT_LOG_LEVEL", s.setLogLevel},
	}
}

func (s *Settings) setGuildID(value string) error {
	if _, err := strconv.ParseUint(value, 10, 64); err != nil {
		return errors.New("must be a server's id, which is all digits: turn on Developer Mode in Discord, right-click the server and choose Copy Server ID")
	}
	s.GuildID = value
	return nil
}

func (s *Settings) setAPIURL(value string) error {
	u, err := url.Parse(strings.TrimRight(value, "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || *u != (url.URL{Scheme: u.Scheme, Host: u.Host}) {
		return errors.New("must be an origin with no path, such as http://127.0.0.1:8080; leave it empty to use Discord itself")
	}
	s.APIURL = u.String()
	return nil
}

func (s *Settings) setDB(value string) error {
	if strings.HasSuffix(value, "/") || strings.HasSuffix(value, `\`) {
		return errors.New("must name a file, not a folder: add dugout.db to the end")
	}
	s.DB = value
	return nil
}

func (s *Settings) setRateLimit(value string) error {
	n, err := strconv.Atoi(value)
	if err != nil || n < 0 {
		return errors.New("must be a whole number of commands a minute, such as 120, or 0 for no limit")
	}
	s.RateLimit = n
	return nil
}

func (s *Settings) setHealthAddr(value string) error {
	_, port, splitErr := net.SplitHostPort(value)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil || splitErr != nil || strings.Contains(value, "/") {
		return errors.New("must be an address and a port, such as 127.0.0.1:8080 or :8080")
	}
	s.HealthAddr = value
	return nil
}

func (s *Settings) setLogLevel(value string) error {
	if strings.EqualFold(value, "warning") {
		value = "warn"
	}
	if s.LogLevel.UnmarshalText([]byte(value)) != nil {
		return errors.New("must be debug, info, warn or error")
	}
	return nil
}
