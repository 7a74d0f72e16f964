package report

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"slices"
	"strings"

	"dugout/internal/audit"
	"dugout/internal/text"
)

//go:embed page
var pageFiles embed.FS

// HTML returns the report of an export: of its match, or of every match and loose
// roll in it. It is one file that fetches nothing. It holds the whole export,
// checks that in the reader's browser and draws from it all but the wording, so it
// is the page that refuses a forged export, not this function.
func HTML(x *audit.Export, wording text.Wording) ([]byte, error) {
	page, err := template.ParseFS(pageFiles, "page/page.html")
	if err != nil {
		return nil, err
	}
	style := source("page.css")
	script := source("sha256.js", "dice.js", "steps.js", "changes.js", "verify.js", "match.js", "draw.js", "timeline.js", "main.js")
	words := map[int]eventWords{}
	for _, e := range slices.Backward(shownIn(x, wording)) { // of two with one number, only the first can pass
		words[e.N] = e.forPage()
	}
	var buf bytes.Buffer
	err = page.Execute(&buf, struct {
		Policy string
		Style  template.CSS
		Script template.JS
		Export *audit.Export
		Words  map[int]eventWords
	}{policy(style, script), template.CSS(style), template.JS(script), x, words})
	return buf.Bytes(), err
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
