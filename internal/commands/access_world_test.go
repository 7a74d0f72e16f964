//go:build !race

package commands_test

import (
	"database/sql"
	"encoding/hex"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/store"
)

// An accessWorld is a league whose database can be put back to any earlier
// state, so that everyone can try the same thing from the same position.
type accessWorld struct {
	*session
	db      *sql.DB
	tables  []string
	held    accessState // what the database has now
	version any         // SQLite's data_version when it was last read, which moves when the bot writes
}

// An accessState is the rows of each table.
type accessState map[string][]accessRow

type accessRow struct {
	columns []string
	values  []any
}

func (r accessRow) get(column string) any {
	if i := slices.Index(r.columns, column); i >= 0 {
		return r.values[i]
	}
	return nil
}

func newAccessWorld(t *testing.T) *accessWorld {
	w := &accessWorld{session: newSession(t, nil)}
	var err error
	w.db, err = sql.Open("sqlite", filepath.Join(w.dir, "test.db")+"?_pragma=busy_timeout(5000)&_pragma=synchronous(0)&_txlock=immediate")
	w.must(err)
	t.Cleanup(func() { _ = w.db.Close() })
	w.db.SetMaxOpenConns(1) // each connection has its own data_version
	for _, row := range w.rows(`SELECT name FROM sqlite_schema WHERE type = 'table'
		AND name NOT IN ('rulesets', 'settled', 'goose_db_version', 'sqlite_sequence')`) {
		w.tables = append(w.tables, fmt.Sprint(row.get("name")))
	}
	return w
}

func (w *accessWorld) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *accessWorld) rows(query string) (all []accessRow) {
	rows, err := w.db.Query(query)
	w.must(err)
	defer rows.Close()
	columns, err := rows.Columns()
	w.must(err)
	for rows.Next() {
		row, into := accessRow{columns, make([]any, len(columns))}, make([]any, len(columns))
		for i := range into {
			into[i] = &row.values[i]
		}
		w.must(rows.Scan(into...))
		all = append(all, row)
	}
	w.must(rows.Err())
	return all
}

func (w *accessWorld) save() accessState {
	version := w.rows(`PRAGMA data_version`)[0].values[0]
	if version == w.version {
		return w.held
	}
	w.held, w.version = accessState{}, version
	for _, table := range w.tables {
		w.held[table] = w.rows(`SELECT * FROM ` + table)
	}
	return w.held
}

// load writes from another connection, which makes the engine drop its memory.
func (w *accessWorld) load(state accessState) {
	changed := w.held.differences(state)
	if w.held = state; len(changed) == 0 {
		return
	}
	tx, err := w.db.Begin()
	w.must(err)
	for _, table := range changed {
		_, err := tx.Exec(`DELETE FROM ` + table)
		w.must(err)
		for _, row := range state[table] {
			_, err := tx.Exec(`INSERT INTO `+table+` VALUES (?`+strings.Repeat(", ?", len(row.values)-1)+`)`, row.values...)
			w.must(err)
		}
	}
	w.must(tx.Commit())
}

// differences names the tables in which two states differ.
func (s accessState) differences(other accessState) (tables []string) {
	for table, rows := range other {
		if !reflect.DeepEqual(rows, s[table]) {
			tables = append(tables, table)
		}
	}
	slices.Sort(tables)
	return tables
}

// inLeague is the state less the rows of any other server.
func (s accessState) inLeague() accessState {
	own := accessState{}
	for table, rows := range s {
		own[table] = nil
		for _, row := range rows {
			if row.get("server") != "elsewhere" && row.get("channel") != "far" {
				own[table] = append(own[table], row)
			}
		}
	}
	return own
}

// liveSeed is the pitch's, in hex.
func (s accessState) liveSeed() string {
	for _, row := range s["seals"] {
		if seed, _ := row.get("seed").([]byte); row.get("channel") == "pitch" && row.get("last_n") == nil {
			return hex.EncodeToString(seed)
		}
	}
	return "none"
}

// An attempt is what came of one person trying one thing.
type attempt struct {
	chat.Reply
	before, after accessState
	changes       []string    // the tables in which those differ
	event         event.Event // its N is 0 if it made none
}

func (w *accessWorld) try(from accessState, req chat.Request) attempt {
	w.load(from)
	a := attempt{before: from}
	req.Transport = w.console
	w.bot.Serve(w.t.Context(), req, func(reply chat.Reply) error {
		w.tap(req, reply)
		a.Reply = reply
		return nil
	})
	a.after = w.save()
	if a.changes = from.differences(a.after); w.logged() {
		n := w.head().N
		w.read(func(tx *store.Tx) (err error) {
			a.event, err = tx.Event(req.Channel, n)
			return err
		})
	}
	return a
}

func (a attempt) changed(tables ...string) bool {
	return slices.ContainsFunc(a.changes, func(t string) bool { return len(tables) == 0 || slices.Contains(tables, t) })
}

// shown is all that the reply holds, its files too.
func (a attempt) shown() string {
	text := fmt.Sprint(a.Lines, a.Card, a.Footer, a.Rows, a.Menus, a.Form)
	for _, f := range a.Files {
		text += f.AltText + string(f.Data)
	}
	return text
}

// controls is every way to go on from the reply.
func (a attempt) controls() (actions []chat.Action) {
	for _, button := range slices.Concat(a.Rows...) {
		actions = append(actions, chat.ParseAction(button.Action.ID()))
	}
	for _, menu := range a.Menus {
		actions = append(actions, chat.ParseAction(menu.Action.ID()))
		actions[len(actions)-1].Args[menu.Option] = menu.Choices[0].Value
	}
	if a.Form != nil {
		actions = append(actions, chat.ParseAction(a.Form.Action.ID()))
		actions[len(actions)-1].Args[a.Form.Inputs[0].Option] = "3"
	}
	return actions
}
