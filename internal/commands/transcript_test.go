package commands_test

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"dugout/internal/store"
)

// TestTranscripts plays each .txt file under testdata. A line is one of:
//
//	/command or :press ...   typed into the console; the reply must be public unless ? or ~ follows
//	  text                   indented: the reply says this, after whatever was expected before it
//	  ! text                 the reply does not say this, which must be in the product's wording, or
//	                         be typed or said elsewhere in the file, so that the check cannot go stale
//	  ? text                 the reply is a private refusal that says this, and nothing was logged
//	  ~ text                 the reply is private, and says this
//	  = id step:id           the event's outcomes are exactly these, each with or without its step's id
//	dice 3 4 1x15            the faces that the next command must use, all of them; 1x15 is fifteen 1s
//	                         a match that ends or starts with none given makes its post-match rolls on any dice
//	dice sealed              from here on, the real stream
//	deliver                  send the summaries that are queued; indented lines are expected of them
//	field home 7 Grak, 3 Snik   give a side of the running match a roster; see [session.field]
//	restart                  stop the bot and start another on the same database
//	wait 3m                  move the clock on; each command takes five seconds
//	quickly                  the next command comes a tenth of a second after the last
//	--- title                a new scene, in a server of its own, typed by Coach
//	# comment
func TestTranscripts(t *testing.T) {
	wording := allWording(t)
	err := fs.WalkDir(os.DirFS("testdata"), ".", func(path string, _ fs.DirEntry, err error) error {
		if name, ok := strings.CutSuffix(path, ".txt"); ok && !strings.Contains(path, "uploads/") {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				text, err := os.ReadFile("testdata/" + path)
				if err != nil {
					t.Fatal(err)
				}
				playTranscript(t, path, string(text), wording)
			})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// loadedDice yields the faces that a transcript has asked for.
type loadedDice struct {
	faces []int
	fault string
}

func (d *loadedDice) Roll(sides int) int {
	if len(d.faces) == 0 || d.faces[0] > sides {
		d.fault += fmt.Sprintf(" d%d", sides)
		return sides - len(d.fault)%sides // varied, so that a tie is not rolled again for ever
	}
	face := d.faces[0]
	d.faces = d.faces[1:]
	return face
}

type transcript struct {
	*session
	loaded *loadedDice
	where  string
	seen   strings.Builder   // all that has been typed or said
	absent map[string]string // where each text was last checked to be absent
}

func playTranscript(t *testing.T, name, text, wording string) {
	loaded := &loadedDice{}
	tr := &transcript{session: newSession(t, loaded), loaded: loaded, absent: map[string]string{}}
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	for i, line := range lines {
		tr.where = fmt.Sprintf("%s:%d: %s", name, i+1, line)
		if !strings.HasPrefix(line, "/") && !strings.HasPrefix(line, ":") && line != "deliver" {
			tr.direct(line, i)
			continue
		}
		var expected []string
		for _, next := range lines[i+1:] {
			if !strings.HasPrefix(next, " ") {
				break
			}
			expected = append(expected, strings.TrimSpace(next))
		}
		if line == "deliver" {
			tr.check(tr.deliver(), expected)
			continue
		}
		tr.seen.WriteString(line + "\n")
		scripted := len(loaded.faces) > 0
		output := tr.say(line)
		if !scripted && slices.Contains([]string{"match end", "match start"}, tr.request.Command) {
			loaded.fault = ""
		}
		tr.check(output, expected)
	}
	for text, where := range tr.absent {
		if !strings.Contains(wording, withoutMarkup(text)) && !strings.Contains(tr.seen.String(), text) {
			t.Errorf("%s\nnothing ever says %q, so its absence shows nothing", where, text)
		}
	}
}

func (tr *transcript) direct(line string, number int) {
	switch word, rest, _ := strings.Cut(line, " "); {
	case word == "" || strings.HasPrefix(word, "#"):
	case line == "dice sealed":
		tr.dice = nil
		tr.restart()
	case word == "dice":
		tr.load(rest)
	case word == "field":
		tr.field(rest)
	case word == "restart":
		tr.restart()
	case word == "quickly":
		tr.now = tr.now.Add(-4900 * time.Millisecond)
	case word == "wait":
		d, err := time.ParseDuration(rest)
		if err != nil {
			tr.t.Fatalf("%s: %v", tr.where, err)
		}
		tr.now = tr.now.Add(d)
	case word == "---":
		tr.say(fmt.Sprintf(":in pitch scene-%d", number))
		tr.say(":as Coach")
	default:
		tr.t.Fatalf("%s: not a line of a transcript", tr.where)
	}
}

func (tr *transcript) load(faces string) {
	for word := range strings.FieldsSeq(faces) {
		face, times, _ := strings.Cut(word+"x1", "x")
		n, faceErr := strconv.Atoi(face)
		count, countErr := strconv.Atoi(strings.TrimSuffix(times, "x1"))
		if faceErr != nil || countErr != nil {
			tr.t.Fatalf("%s: %q is not a face", tr.where, word)
		}
		tr.loaded.faces = append(tr.loaded.faces, slices.Repeat([]int{n}, count)...)
	}
}

func (tr *transcript) check(output string, expected []string) {
	fail := func(format string, args ...any) {
		tr.t.Errorf("%s\n%s, in:\n%s", tr.where, fmt.Sprintf(format, args...), output)
	}
	asked := tr.request.ID != 0
	if d := tr.loaded; asked && (d.fault != "" || len(d.faces) > 0) {
		fail("dice left over: %v; dice wanted:%s", d.faces, d.fault)
		*d = loadedDice{}
	}
	if len(expected) == 0 && !asked && output != "" {
		fail("the console did not take the line")
	}
	all := strings.Join(strings.Fields(strings.ReplaceAll(output, "│", " ")), " ")
	tr.seen.WriteString(all + "\n")
	rest, private := all, false
	for _, want := range expected {
		mark, text, _ := strings.Cut(want, " ")
		switch mark {
		case "!":
			if tr.absent[text] = tr.where; strings.Contains(all, text) {
				fail("found %q", text)
			}
			continue
		case "=":
			if got := tr.outcomes(); !slices.EqualFunc(got, strings.Fields(text), isOutcome) {
				fail("the outcomes are %q, want %q", got, text)
			}
			continue
		case "?", "~":
			private, want = true, text
			if mark == "?" && tr.logged() {
				fail("a refusal made an event")
			}
		}
		_, after, found := strings.Cut(rest, want)
		if !found {
			fail("did not find %q next", want)
			continue
		}
		rest = after
	}
	if tr.reply.Private != private {
		fail("the reply's privacy is %t", tr.reply.Private)
	}
}

// outcomes lists the newest event's, each as step:outcome.
func (tr *transcript) outcomes() (outcomes []string) {
	n := tr.head().N
	tr.read(func(tx *store.Tx) error {
		e, err := tx.Event(tr.request.Channel, n)
		for _, step := range e.Steps {
			if step.Outcome != "" {
				outcomes = append(outcomes, fmt.Sprintf("%s:%s", step.ID, step.Outcome))
			}
		}
		return err
	})
	return outcomes
}

func isOutcome(got, want string) bool { return got == want || strings.HasSuffix(got, ":"+want) }
