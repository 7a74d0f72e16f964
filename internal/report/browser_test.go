package report

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"dugout/internal/audit"
)

// A tab is a headless browser's, as one test uses it.
type tab struct {
	*testing.T
	ctx context.Context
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
	tab{t, ctx}.do(chromedp.EmulateViewport(360, 740))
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
func (b tab) open(x *audit.Export) {
	b.Helper()
	page, err := HTML(x, english(b))
	if err != nil {
		b.Fatal(err)
	}
	keep(b.T, "report.html", page)
	b.do(chromedp.Navigate("file://" + filepath.ToSlash(filepath.Join(b.ArtifactDir(), "report.html"))))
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

func (b tab) theme(scheme string) {
	b.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
		b.Fatal(err)
	}
}
