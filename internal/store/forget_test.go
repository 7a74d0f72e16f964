package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
)

// fates says what becomes of every column of text or bytes. A column that is
// added to the schema must be added here, and to Forget or Purge if it needs them.
func fates() map[string]struct{ erased, kept string } {
	return map[string]struct{ erased, kept string }{
		// Erased by Forget. Everything kept is an id of a place, or the bot's own words.
		"events":          {"text players", "server channel command button body hash"},
		"coaches":         {"user name", "server"},
		"results":         {kept: "server channel stage host conceder shootout conceded_score"},
		"teams":           {kept: "server fold"},
		"team_entries":    {kept: "server body"},
		"team_words":      {"text", "server"},
		"team_names":      {"text", "server"},
		"result_changes":  {"reason", "server what"},
		"seasons":         {"name", "server tiebreaks bonuses"},
		"divisions":       {"name", "server"},
		"adjustments":     {"reason", "server"},
		"entries":         {kept: "server withdrawn"},
		"rounds":          {kept: "server format channel"},
		"fixtures":        {kept: "server"},
		"disputes":        {kept: "server channel"},
		"spared_names":    {"name", "server"},
		"proposals":       {"reason", "server channel command terms"},
		"result_requests": {kept: "server channel"},
		"outbox":          {kept: "server origin posted_in message refusal notice"},
		"leagues":         {kept: "server rules role channel language server_language"},
		"owed":            {kept: "server side"},
		"settlements":     {kept: "server channel"},
		"matches":         {kept: "server channel"},
		"marks":           {kept: "server mark channel"},
		"seals":           {kept: "server channel seed"},
		"odds_questions":  {kept: "server channel plays"},
		"removals":        {kept: "server"},
		"house_versions":  {kept: "server"},
		"channel_rules":   {kept: "channel server rules"},
		// A league's documents, which say nothing of who uploaded them. They go with the server.
		"house_rules":   {kept: "server name kind body"},
		"house_uploads": {kept: "server name kind body"},
		// These have no server column, so Purge and DropSpareRulesets name them.
		"unshown":  {kept: "channel"},
		"rulesets": {kept: "digest body"},
		// Nobody's.
		"settled": {}, "goose_db_version": {}, "sqlite_sequence": {},
	}
}

func TestEveryTableAndColumnIsAccountedFor(t *testing.T) {
	t.Parallel()
	newMadeUpLog(t).read(func(tx *Tx) error {
		tables, err := all(tx, column[string], `SELECT name FROM sqlite_schema WHERE type = 'table'`)
		if err != nil {
			return err
		}
		for _, table := range tables {
			fate, known := fates()[table]
			if !known {
				t.Errorf("table %s is new: say what /privacy forget and dugout purge do with it", table)
			}
			if fate.kept == "" {
				continue
			}
			got, err := all(tx, column[string], `SELECT name FROM pragma_table_info(?) WHERE type <> 'INTEGER' OR name LIKE '%user%' ORDER BY name`, table)
			if err != nil {
				return err
			}
			if want := slices.Sorted(strings.FieldsSeq(fate.erased + " " + fate.kept)); !slices.Equal(got, want) {
				t.Errorf("table %s has the columns %v, and only %v are accounted for", table, got, want)
			}
		}
		return nil
	})
}

// fillEveryTable puts one row in each table that belongs to a server, from the
// schema alone. Its text is all one word, and its numbers are all the same.
func fillEveryTable(tx *Tx, server, word string, number int) error {
	for table, fate := range fates() {
		if fate.kept == "" {
			continue
		}
		values, err := all(tx, column[string], `
			SELECT CASE
				WHEN name IN ('server', 'channel') THEN quote(?2)
				WHEN name = 'kind' THEN quote('table')
				WHEN ?1 = 'rulesets' AND name = 'digest' THEN quote(?2)
				WHEN ?1 = 'events' AND name = 'body' THEN quote(json_object('v', 1, 'channel', ?2, 'coach', ?4, 'rules', ?2))
				WHEN ?1 = 'events' AND name = 'text' THEN quote(json_object('items', json_array(?3)))
				WHEN ?1 = 'events' AND name = 'players' THEN quote(json_object('home#1', ?3))
				WHEN name = 'size' THEN octet_length(?3)
				WHEN type = 'INTEGER' THEN ?4
				WHEN type = 'BLOB' THEN 'x''00'''
				WHEN instr(?5, ' ' || name || ' ') THEN quote(?3)
				ELSE quote(?2) END
			FROM pragma_table_info(?1)`, table, server, word, number, " "+fate.erased+" ")
		if err == nil {
			err = tx.exec(`INSERT INTO ` + table + ` VALUES (` + strings.Join(values, ", ") + `)`)
		}
		if err != nil {
			return fmt.Errorf("fill %s: %w", table, err)
		}
	}
	return nil
}

func TestForgetAndPurgeReachEveryTable(t *testing.T) {
	t.Parallel()
	l := newMadeUpLog(t)
	l.write(func(tx *Tx) error { return fillEveryTable(tx, "first-server", "first-person", 1) })
	l.write(func(tx *Tx) error { return fillEveryTable(tx, "other-server", "other-person", 2) })
	before := l.rowsHeld()

	l.forget("first-server", "first-person")
	if found := l.holds("first-person", "other-person"); !slices.Equal(found, []string{"other-person"}) {
		t.Errorf("after forgetting one person, the files hold %v", found)
	}
	l.write(func(tx *Tx) error { _, err := tx.Purge("first-server"); return err })
	l.write((*Tx).DropSpareRulesets)
	if err := l.Compact(t.Context()); err != nil {
		t.Fatal(err)
	}
	if found := l.holds("first-server", "other-server"); !slices.Equal(found, []string{"other-server"}) {
		t.Errorf("after purging one server, the files hold %v", found)
	}
	if after := l.rowsHeld(); after != before/2 {
		t.Errorf("%d of %d rows are left, want the other server's half", after, before)
	}
}

// rowsHeld counts the rows that belong to any server.
func (l *madeUpLog) rowsHeld() (rows int) {
	l.read(func(tx *Tx) error {
		for table, fate := range fates() {
			if fate.kept == "" {
				continue
			}
			n, err := first(tx, column[int], `SELECT count(*) FROM `+table)
			if rows += n; err != nil {
				return err
			}
		}
		return nil
	})
	return rows
}

func (l *madeUpLog) forget(server Server, user chat.UserID) {
	if _, err := l.Forget(l.t.Context(), server, user, false); err != nil {
		l.t.Fatal(err)
	}
	if err := l.Scrub(l.t.Context()); err != nil {
		l.t.Fatal(err)
	}
}

// holds returns those of the words that are anywhere in the bytes of the open
// database or its write-ahead log.
func (l *madeUpLog) holds(words ...string) []string {
	data := l.bytes()
	return slices.DeleteFunc(words, func(word string) bool { return !bytes.Contains(data, []byte(word)) })
}

func (l *madeUpLog) bytes() (data []byte) {
	for _, suffix := range []string{"", "-wal"} {
		more, err := os.ReadFile(l.path + suffix)
		if err != nil {
			l.t.Fatal(err)
		}
		data = append(data, more...)
	}
	return data
}

// As a table grows SQLite reshuffles its pages, and now and then leaves a copy of
// a row in their free space, which deleting the row does not wipe.
func TestNoStaleCopyOfAForgottenIdIsLeft(t *testing.T) {
	t.Parallel()
	l := newMadeUpLog(t)
	servers := map[string]Server{}
	l.write(func(tx *Tx) (err error) {
		for i := 0; i < 8000 && err == nil; i++ {
			id, server := fmt.Sprintf("(%d)", l.random.Int64()), Server(fmt.Sprint("server-", l.random.IntN(20)))
			servers[id] = server
			_, err = tx.Enrol(server, chat.User{ID: chat.UserID(id), Name: strings.Repeat("x", l.random.IntN(30))})
		}
		return err
	})
	if err := l.Scrub(t.Context()); err != nil {
		t.Fatal(err)
	}
	seen := map[string]int{}
	for _, id := range regexp.MustCompile(`\(\d{10,}\)`).FindAllString(string(l.bytes()), -1) {
		if seen[id]++; seen[id] > 2 { // once in the table, and once in its index
			l.forget(servers[id], chat.UserID(id))
			if len(l.holds(id)) > 0 {
				t.Errorf("%s is still in the files", id)
			}
			return
		}
	}
	t.Skip("this SQLite left no stale copy to wipe")
}

// Results of many servers arrive in no order, so SQLite reshuffles their pages.
func TestNoCopyOfAForgottenTeamsNameIsLeft(t *testing.T) {
	t.Parallel()
	const servers, teams = 2, 300
	l := newMadeUpLog(t)
	server := func(i int) Server { return Server(fmt.Sprint("server-", i%servers)) }
	l.write(func(tx *Tx) (err error) {
		for _, i := range l.random.Perm(teams) {
			r := league.Result{Match: i + 1, Confirmed: true}
			_, err = tx.Enrol(server(i), chat.User{ID: "someone"})
			r.Teams.Away = league.Team{Coach: 2, Name: fmt.Sprintf("Kept <%d>", i)}
			for _, name := range []string{"Misspelt", "Gone"} {
				if r.Teams.Home = (league.Team{Coach: 1, Name: fmt.Sprintf("%s <%d>", name, i)}); err == nil {
					err = tx.SaveResult(server(i), r)
				}
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	for i := range servers {
		l.forget(server(i), "someone")
	}
	if found := l.holds("Gone <", "gone<", "Misspelt <", "misspelt<"); len(found) > 0 {
		t.Errorf("the files still hold %q", found)
	}
	l.read(func(tx *Tx) error {
		r, err := tx.Result(server(5), 6)
		if r.Teams.Home.Name != "" || r.Teams.Away.Name != "Kept <5>" {
			t.Errorf("the teams are now %+v", r.Teams)
		}
		return err
	})
}

func TestAnErasureOutdatesOnlyItsOwnChannels(t *testing.T) {
	t.Parallel()
	l := newMadeUpLog(t)
	var epoch int
	l.write(func(tx *Tx) error { epoch = tx.Epoch(); return fillEveryTable(tx, "first-server", "first-person", 1) })
	if _, err := l.Forget(t.Context(), "first-server", "first-person", false); err != nil {
		t.Fatal(err)
	}
	l.write(func(tx *Tx) error {
		if tx.Epoch() != epoch || tx.Erasures("first-server") == 0 || tx.Erasures("other-server") != 0 {
			t.Errorf("the epoch went from %d to %d, with erasures %v", epoch, tx.Epoch(), tx.erasures)
		}
		return nil
	})
}

func TestScrubWaitsOutAReadWithoutHoldingUpWrites(t *testing.T) {
	t.Parallel()
	l := newMadeUpLog(t)
	enrol := func(id chat.UserID) {
		l.write(func(tx *Tx) error { _, err := tx.Enrol(madeUpServer, chat.User{ID: id}); return err })
	}
	enrol("first")
	l.read(func(tx *Tx) error {
		_, err := tx.Servers()
		ctx, cancel := context.WithTimeout(t.Context(), 3*scrubPause)
		defer cancel()
		if err := l.Scrub(ctx); !errors.Is(err, ErrNotScrubbed) {
			t.Errorf("during a read, got %v", err)
		}
		enrol("second")
		return err
	})
	if err := l.Scrub(t.Context()); err != nil {
		t.Errorf("after the read, got %v", err)
	}
}

// BenchmarkForget runs on a host with 10,000 coaches and as many results.
func BenchmarkForget(b *testing.B) {
	const many = 10_000
	l := newMadeUpLog(b)
	user := func(i int) chat.User { return chat.User{ID: chat.UserID(fmt.Sprint(i)), Name: "A coach"} }
	server := func(i int) Server { return Server(fmt.Sprint("server-", i%500)) }
	l.write(func(tx *Tx) (err error) {
		for i := 0; i < many && err == nil; i++ {
			if _, err = tx.Enrol(server(i), user(i)); err == nil {
				err = tx.SaveResult(server(i), league.Result{Match: i, Teams: event.BySide[league.Team]{Home: league.Team{Coach: 1, Name: fmt.Sprint("Team ", i)}}})
			}
		}
		return err
	})
	for i := 0; b.Loop(); i++ {
		l.forget(server(i), user(i).ID)
	}
}
