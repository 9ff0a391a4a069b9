package web_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/solver"
	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

// fromGuide returns the first block of a language in the guide for frontends.
func fromGuide(t *testing.T, language string) string {
	t.Helper()
	_, rest, found := strings.Cut(string(testkit.ReadFile(t, filepath.Join(testkit.Root(), "docs", "frontend.md"))), "```"+language+"\n")
	if !found {
		t.Fatalf("the guide has no %s", language)
	}
	code, _, _ := strings.Cut(rest, "```")
	return code
}

func TestTheGuidesPagePlaysAMatchFromAnotherOrigin(t *testing.T) {
	s := newSite(t)
	html := strings.ReplaceAll(fromGuide(t, "html"), "http://localhost:8080", s.url)
	p := s.visitThrough(func(http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, html) })
	}, "/duel.html")
	p.see("h1", "Make ")
	p.console.expect("status of 404")
	p.console.expect("no such match")
	eval[bool](p, `() => !location.replace("#00000000-0000-7000-8000-000000000000")`)
	p.reload()
	p.see("#news", "There is no such match")
	p.click("New match")
	p.see("h1", "Make ")
	p.click("Skip")
	p.see("#news", "kipped")
	address := p.path()
	p.reload()
	p.see("h1", "Make ")
	if p.path() != address {
		t.Fatalf("a reload led from %s to %s", address, p.path())
	}

	for {
		var match wire.Match
		if err := (testkit.Caller{URL: s.url}).Call(t.Context(), "GET /v1/matches/"+strings.TrimPrefix(address, "/#"), nil, &match); err != nil {
			t.Fatal(err)
		}
		if match.Status == wire.StatusFinished {
			p.see("h1", map[int]string{0: "You win!", 1: "You lose."}[match.Winners[0]])
			return
		}
		hand := match.Players[0].Hand
		eval[bool](p, `() => !(document.querySelector("#news").textContent = "")`)
		p.fill("Expression", solver.Best(hand, *match.Target, len(hand), expr.AllOperators).Expression)
		p.press(kb.Enter)
		p.seeCount("#news:not(:empty)", 1)
	}
}

func TestSlowThePackedLibraryWorksInANewViteProject(t *testing.T) {
	skip.UnlessSlow(t, "installing the library from its package")
	testkit.Node(t) // Packing needs the type checker.
	s, project := newSite(t), t.TempDir()
	npm := func(dir string, args ...string) {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), testkit.Need(t, "npm"), args...)
		cmd.Dir = dir
		testkit.Output(t, cmd)
	}
	if err := os.CopyFS(project, os.DirFS("testdata/vite")); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(project, "score.tsx"), []byte(fromGuide(t, "tsx")), 0o600); err != nil {
		t.Fatal(err)
	}
	npm(filepath.Join(testkit.Root(), "sdk"), "pack", "--pack-destination", project)
	packed, _ := filepath.Glob(filepath.Join(project, "*.tgz"))
	npm(project, append([]string{"install", "--prefer-offline", "--no-audit", "--no-fund"}, packed...)...)
	npm(project, "exec", "tsc")
	npm(project, "exec", "vite", "build")

	built := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(project, "dist"))))
	t.Cleanup(built.Close)
	p := s.visitorWithWindow()
	p.console.expect("status of 409")
	p.do(chromedp.Navigate(built.URL + "/#" + s.url))
	p.see("#root", "Ada: 3")
	await[bool](p, "the refusal's code", `() => document.title === "match_finished"`)
}
