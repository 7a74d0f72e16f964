package settings_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"dugout/internal/settings"
)

const secret = "MTIz.s3cr3t.a-b_c"

type env map[string]string

func (e env) lookup(name string) (string, bool) {
	value, ok := e[name]
	return value, ok
}

func loadAs(t *testing.T, name, file string, e env) (settings.Settings, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return settings.Load(e.lookup, filepath.Join(dir, ".env"))
}

func mustLoad(t *testing.T, file string, e env) settings.Settings {
	t.Helper()
	s, err := loadAs(t, ".env", file, e)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheExampleFileGivesTheDefaults(t *testing.T) {
	want := settings.Settings{DB: "dugout.db", RateLimit: 120, LogLevel: slog.LevelInfo}
	for _, path := range []string{"../../.env.example", "no-such-file", t.TempDir(), ""} {
		if got, err := settings.Load(env{}.lookup, path); got != want || err != nil {
			t.Errorf("%q gave %+v, %v", path, got, err)
		}
	}
}

func TestTheEnvironmentWinsUnlessEmpty(t *testing.T) {
	got := mustLoad(t, "DISCORD_TOKEN="+secret+"\nDUGOUT_DB=file.db\nDUGOUT_RATE_LIMIT=bad\nDISCORD_GUILD_ID=42", env{
		"DISCORD_TOKEN": "", "DUGOUT_DB": `"env.db" `, "DUGOUT_RATE_LIMIT": "0",
		"DISCORD_API_URL": "http://127.0.0.1:9/", "DUGOUT_HEALTH_ADDR": ":8080", "DUGOUT_LOG_LEVEL": "Warning",
	})
	want := settings.Settings{Token: got.Token, GuildID: "42", APIURL: "http://127.0.0.1:9", DB: "env.db", HealthAddr: ":8080", LogLevel: slog.LevelWarn}
	if got != want || got.Token.Reveal() != secret || !got.Token.IsSet() {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestWaysToWriteTheToken(t *testing.T) {
	for _, form := range []string{
		"DISCORD_TOKEN=%s", "\ufeff# note\r\nDISCORD_TOKEN=%s\r\n", "A=1\rDISCORD_TOKEN=%s\r", "  DISCORD_TOKEN = %s \t",
		"export DISCORD_TOKEN=%s", "DISCORD_TOKEN: %s",
		"DISCORD_TOKEN='%s' # mine", "DISCORD_TOKEN=“%s”", "DISCORD_TOKEN=‘%s’", "DISCORD_TOKEN=%s # mine",
		"DISCORD_TOKEN=Bot %s", "DISCORD_TOKEN=old\nDISCORD_TOKEN=%s", "DISCORD_TOKEN=%s\nDISCORD_TOKEN=", "OTHER_TOOL=$HOME\nDISCORD_TOKEN=%s",
	} {
		if got := mustLoad(t, fmt.Sprintf(form, secret), nil).Token.Reveal(); got != secret {
			t.Errorf("%q gave %q", form, got)
		}
	}
}

func TestPathsAreTakenAsWritten(t *testing.T) {
	for written, want := range map[string]string{
		`'C:\new\rolls.db'`:    `C:\new\rolls.db`,
		`'C:\$DATA\my lot.db'`: `C:\$DATA\my lot.db`,
		`C:\new\rolls.db`:      `C:\new\rolls.db`,
		`"a #1.db" # note`:     "a #1.db",
		`Ann's.db`:             "Ann's.db",
		` # note`:              "dugout.db",
	} {
		if got := mustLoad(t, "DUGOUT_DB="+written, nil).DB; got != want {
			t.Errorf("%s gave %s, want %s", written, got, want)
		}
	}
}

func TestFilesAsNotepadSavesThem(t *testing.T) {
	for _, enc := range []encoding.Encoding{
		unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		file, err := enc.NewEncoder().String("DUGOUT_DB=“Zoë.db”\r\n")
		if err != nil {
			t.Fatal(err)
		}
		if got, err := loadAs(t, ".env.txt", file, nil); got.DB != "Zoë.db" || err != nil {
			t.Errorf("%v gave %q, %v", enc, got.DB, err)
		}
	}
}

func TestRefusalsNameTheCauseAndQuoteNothing(t *testing.T) {
	for line, want := range map[string]string{
		"DISCORD_TOKEN=your-bot-token-here":       "is a placeholder",
		"DISCORD_TOKEN=<TOKEN>":                   "is a placeholder",
		"DISCORD_TOKEN=" + secret + " oops":       "has a space",
		`DISCORD_TOKEN="` + secret:                "line 2 of",
		secret:                                    "write NAME=value",
		"DISCORD_GUILD_ID=" + secret:              "DISCORD_GUILD_ID on line 2",
		"DISCORD_API_URL=127.0.0.1:9":             "must be an origin",
		"DISCORD_API_URL=http://127.0.0.1/api":    "must be an origin",
		"DISCORD_API_URL=http://s3cr3t@127.0.0.1": "must be an origin",
		`DUGOUT_DB="C:\new\rolls.db"`:             "single quotes",
		`DUGOUT_DB=$HOME/dugout.db`:               "single quotes",
		`DUGOUT_DB=$DATA`:                         "single quotes",
		"SET DISCORD_TOKEN=" + secret:             "with nothing before it",
		"dugout_db=a.db":                          "in capitals",
		"$env:DISCORD_TOKEN=" + secret:            "line 2 of",
		"DUGOUT_DB=Zo\xeb.db":                     "saved as UTF-8",
		`DUGOUT_DB=C:\data\`:                      "not a folder",
		"DUGOUT_RATE_LIMIT=-1":                    "0 for no limit",
		"DUGOUT_HEALTH_ADDR=8080":                 "127.0.0.1:8080",
		"DUGOUT_HEALTH_ADDR=:99999":               "127.0.0.1:8080",
		"DUGOUT_LOG_LEVEL=" + secret:              "debug, info, warn or error",
		"DUGOUT_RATELIMIT=5":                      "is not a setting",
	} {
		_, err := loadAs(t, ".env", "# Settings\n"+line+"\nOTHER="+secret+"\n", nil)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cr3t") {
			t.Errorf("%s: got %v, want %q and no secret", line, err, want)
		}
	}
}

func TestTheTokenNeverShows(t *testing.T) {
	s := mustLoad(t, "", env{"DISCORD_TOKEN": secret})
	var out bytes.Buffer
	for _, v := range []any{s, &s, s.Token, struct{ hidden settings.Settings }{s}} {
		for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%d"} {
			fmt.Fprintf(&out, verb, v)
		}
		slog.New(slog.NewTextHandler(&out, nil)).Info("", "v", v)
		slog.New(slog.NewJSONHandler(&out, nil)).Info("", "v", v)
		if err := json.NewEncoder(&out).Encode(v); err != nil {
			t.Fatal(err)
		}
	}
	if strings.Contains(out.String(), "s3cr3t") {
		t.Errorf("the token shows in %s", &out)
	}
}
