package report

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"maps"
	"slices"
	"strings"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/faces"
	"dugout/internal/league"
	"dugout/internal/render"
	"dugout/internal/text"
)

//go:embed page
var pageFiles embed.FS

// A page is what the template shows.
type page struct {
	Language text.Locale
	Title    string
	Says     map[string]string
	Articles []article
	Kinds    []option
	Cast     cast
	Policy   string
	Style    template.CSS
	Script   template.JS
	Log      template.HTMLAttr // the export, as the target of a link

	export *audit.Export
	log    log
	notes  map[int][]string
}

// HTML returns the report of an export: of its match, or of every match and loose roll
// in it. It is one file that fetches nothing and reads whole without script. It holds the
// export, which its script checks, so it is the page that refuses a forged one.
//
// A match with an account is told as that has it, with any changes to its result.
func HTML(x *audit.Export, wording text.Wording, accounts ...render.Account) ([]byte, error) {
	layout, err := template.New("page.html").Funcs(template.FuncMap{"say": markup}).ParseFS(pageFiles, "page/page.html")
	if err != nil {
		return nil, err
	}
	p := &page{Language: wording.Locale(), Title: wording.Say("Dice log"), Says: pageWords(wording), export: x, log: read(x, wording)}
	p.notes, p.Kinds = p.log.notes(), kindOptions(p.log.words)
	for _, number := range slices.Sorted(maps.Keys(p.log.matches)) {
		a := p.account(number, accounts)
		if p.Articles = append(p.Articles, p.article(a)); len(p.log.byMatch) == 1 {
			p.Title = a.Scoreline()
		}
	}
	if loose := p.log.byMatch[0]; loose != nil {
		s := tellLoose(p.log.words, loose)
		p.enter(s, loose)
		p.Articles = append(p.Articles, article{Chapters: s.chapters})
	}
	style := source("page.css") + ":root{--faces:url(data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(faces.Strip) + ")}"
	script := source("sha256.js", "verify.js", "main.js")
	p.Policy, p.Style, p.Script, p.Log = policy(style, script), template.CSS(style), template.JS(script), linkTo(x)
	var buf bytes.Buffer
	err = layout.Execute(&buf, p)
	return buf.Bytes(), err
}

// account is the one given for a match, or else what its log alone says.
func (p *page) account(number int, given []render.Account) render.Account {
	m := p.log.matches[number]
	a := render.Account{Result: league.Of(m), Coaches: league.Coaches{}}
	for coach, name := range p.export.Coaches {
		a.Coaches[coach] = chat.User{Name: name}
	}
	if i := slices.IndexFunc(given, func(a render.Account) bool { return a.Result.Match == number }); i >= 0 {
		a = given[i]
	}
	if a.Match == nil {
		a.Match = m
	}
	a.Words = p.log.words
	return a
}

// linkTo holds an export in a fifth of its size.
func linkTo(x *audit.Export) template.HTMLAttr {
	var buf bytes.Buffer
	zip := gzip.NewWriter(&buf)
	_, _ = zip.Write(x.Encode()) // a buffer takes everything
	_ = zip.Close()
	return template.HTMLAttr(`href="data:application/gzip;base64,` + base64.StdEncoding.EncodeToString(buf.Bytes()) + `"`)
}

// markup is a message as HTML.
func markup(m text.Message) template.HTML {
	var out strings.Builder
	for _, span := range m {
		tag := map[text.Style]string{text.Bold: "b", text.Struck: "s", text.Code: "code", text.Block: "code"}[span.Style]
		switch escaped := template.HTMLEscapeString(span.Text); {
		case span.Style == text.Pictures:
			out.WriteString("<span>")
			for name := range strings.FieldsSeq(span.ID) {
				_, pips, _ := strings.Cut(name, faces.D6) // a block die has none, as its name follows
				out.WriteString("<i class=" + name + ">" + pips + "</i>")
			}
			out.WriteString("</span>")
		case tag != "":
			out.WriteString("<" + tag + ">" + escaped + "</" + tag + ">")
		default:
			out.WriteString(escaped)
		}
	}
	return template.HTML(out.String())
}

// source joins some of the page's files. Browsers hash them with bare newlines,
// whatever a checkout has made of those.
func source(names ...string) string {
	var all strings.Builder
	for _, name := range names {
		data, _ := pageFiles.ReadFile("page/" + name) // embedded, so it is there
		all.WriteString("\n" + strings.ReplaceAll(string(data), "\r\n", "\n"))
	}
	return all.String()
}

// policy lets the page use its own style and script, and nothing else at all.
func policy(style, script string) string {
	hash := func(s string) string {
		sum := sha256.Sum256([]byte(s))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src " + hash(style) + "; script-src " + hash(script)
}

// pageWords are the template's and the script's own. The script fills in any %d.
func pageWords(w text.Wording) map[string]string {
	says := map[string]string{}
	for key, phrase := range map[string]text.Phrase{
		"story": "Story", "players": "Players", "luck": "Luck", "rolls": "Every roll", "check": "Check",
		"changes": "Changes to the result", "spp": "SPP", "advances": "Can advance", "nothing": "Nothing recorded",
		"rarest":  "The least likely rolls",
		"counted": "Undone and re-rolled dice count. The line across each bar is the average for fair dice.",
		"show":    "Show", "everything": "Everything", "who": "Team or player", "anyone": "Anyone", "find": "Find", "showing": "Showing %d of %d.",
		"paste": "Paste the fingerprint that Dugout posted in Discord when the match ended",
		"save":  "Save the log",
		"limits": "This page checks that its log is unbroken, and that every die follows from its sealed seed. " +
			"It does not check names, wording, totals or the rules. Whoever gave you the page could have altered the check too: " +
			"to be sure, save the log and run your own copy of “dugout verify” on it, which also checks totals and tables.",

		"unchecked": "The dice have not been checked. That takes a browser that runs scripts.",
		"sound":     "All %d dice follow from their seeds. To know that this is the log that was played, paste its fingerprint below.",
		"vouched":   "The fingerprint matches: these are the dice that were rolled. It says nothing of names or wording.",
		"partly":    "That fingerprint vouches only for the rolls up to #%d.",
		"mismatch":  "The fingerprint does not match. The log has been changed, or the fingerprint is another log's.",
		"noHead":    "That holds no fingerprint, which is 64 letters and digits.",
		"changed":   "This report fails its check: something has been changed, added or left out at #%d.",
		"dice":      "This report fails its check: the dice of #%d do not follow from the seed.",
		"unread":    "This report fails its check: its log cannot be read.",
	} {
		says[key] = w.Say(phrase)
	}
	return says
}
