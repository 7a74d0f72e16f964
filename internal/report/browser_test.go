package report

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"dugout/internal/audit"
	"dugout/internal/render"
)

// A tab is a headless browser's, as one test uses it.
type tab struct {
	*testing.T
	ctx        context.Context
	scriptless bool
}

// launch starts a browser that makes no connections of its own. With none
// installed it skips the test, unless DUGOUT_REQUIRE_BROWSER is set.
func launch(t *testing.T) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findBrowser(t)), chromedp.DisableGPU, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-sync", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	tab{T: t, ctx: ctx}.do(chromedp.EmulateViewport(360, 740))
	return ctx
}

func findBrowser(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("DUGOUT_REQUIRE_BROWSER") != "" {
		t.Fatal("DUGOUT_REQUIRE_BROWSER is set, but chromium is not on PATH")
	}
	t.Skip("chromium is not on PATH")
	return ""
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func result[T any](b tab, action chromedp.Action[T]) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, action)
	if err != nil {
		b.Fatal(err)
	}
	return value
}

// open loads a report from a file, as its readers do.
func (b tab) open(x *audit.Export, accounts ...render.Account) {
	b.Helper()
	page, err := HTML(x, english(b), accounts...)
	if err != nil {
		b.Fatal(err)
	}
	b.load(page)
}

// load waits for the page's check, if it can run.
func (b tab) load(page []byte) {
	b.Helper()
	keep(b.T, "report.html", page)
	b.do(chromedp.Navigate("file://" + filepath.ToSlash(filepath.Join(b.ArtifactDir(), "report.html"))))
	for deadline := time.Now().Add(time.Minute); !b.scriptless && strings.Contains(b.text("#verdict"), "not been checked"); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatal("the check never ended")
		}
	}
}

// text is that of everything which a selector matches, a line each.
func (b tab) text(selector string) string {
	b.Helper()
	return result(b, chromedp.Evaluate[string]("[...document.querySelectorAll(`"+selector+"`)].map((e) => e.textContent).join('\\n')"))
}

func (b tab) holds(condition string) {
	b.Helper()
	if !result(b, chromedp.Evaluate[bool](condition)) {
		b.Errorf("not so: %s", condition)
	}
}

// enter fills a field in one go, as pasting or picking does.
func (b tab) enter(id, value string) {
	b.Helper()
	b.holds("Object.assign(document.getElementById('" + id + "'), {value: `" + value + "`}).dispatchEvent(new Event('input', {bubbles: true}))")
}

// medium is screen or print, and scheme is light or dark.
func (b tab) emulate(medium, scheme string) {
	b.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: medium, Features: features}); err != nil {
		b.Fatal(err)
	}
}

func (b *tab) disableScript(off bool) {
	b.Helper()
	if _, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: off}); err != nil {
		b.Fatal(err)
	}
	b.scriptless = off
}

// shown counts what a selector matches that a reader can see.
func (b tab) shown(selector string) int {
	b.Helper()
	return result(b, chromedp.Evaluate[int]("[...document.querySelectorAll(`"+selector+"`)].filter((e) => e.checkVisibility()).length"))
}
