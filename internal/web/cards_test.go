package web_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/multi/qrcode"

	"digitduel/test/skip"
	"digitduel/test/testkit"
)

// printOn returns the page as a PDF. The paper's size is in inches.
func (p *page) printOn(width, height float64) (pdf []byte) {
	p.t.Helper()
	p.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		printed, err := cdp.Call(ctx, target, cdppage.PrintToPDF, cdppage.PrintToPDFParams{PaperWidth: width, PaperHeight: height})
		pdf = printed.Data
		return err
	}))
	return pdf
}

// poppler runs one of its tools on a PDF.
func poppler(t *testing.T, pdf []byte, tool string, args ...string) []byte {
	t.Helper()
	command := exec.CommandContext(t.Context(), testkit.Need(t, tool), args...)
	command.Stdin = bytes.NewReader(pdf)
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v", tool, err)
	}
	return output
}

func TestSlowPrintedCardsAreWholeAndTheirQRCodesSignIn(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	var names []string
	for i := range 35 {
		long := []string{"Bo", "María de los Ángeles Fernández de Córdoba y Villavicencio", strings.Repeat("W", 60), "عبد الرحمن بن محمد", "山田 花子"}
		names = append(names, fmt.Sprint(i+1, " ", long[i%len(long)]))
	}
	c := s.createClass(names...)
	p := c.teacher.goTo(s.visitorWithWindow().navigate(blankPath), "/class/"+c.id+"/cards")
	p.emulate(desktop, "dark")
	p.seeCount(".pupil-card", 35)

	var pdf []byte
	for paper, size := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
		pdf = p.printOn(size[0], size[1])
		if screenshotDir != "" {
			if err := os.WriteFile(filepath.Join(screenshotDir, "cards-"+paper+".pdf"), pdf, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		text := string(poppler(t, pdf, "pdftotext", "-", "-"))
		sheets := strings.Split(strings.TrimSuffix(text, "\f"), "\f")
		if len(sheets) != 4 || strings.Contains(text, "Print") {
			t.Fatalf("%s has %d sheets, and begins:\n%.200s", paper, len(sheets), text)
		}
		for i, pupil := range names {
			code, sheet := c.codeOf(pupil), sheets[i/10]
			if !strings.Contains(sheet, code[:5]+"-"+code[5:]) || strings.Count(sheet, "Keep this card") != strings.Count(sheet, "4B\n") {
				t.Fatalf("the card of %s is not whole on this sheet of %s:\n%s", pupil, paper, sheet)
			}
		}
	}

	picture, err := png.Decode(bytes.NewReader(poppler(t, pdf, "pdftoppm", "-png", "-r", "150", "-f", "4", "-singlefile", "-")))
	if err != nil {
		t.Fatal(err)
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		t.Fatal(err)
	}
	read, err := qrcode.NewQRCodeMultiReader().DecodeMultiple(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	if err != nil || len(read) == 0 {
		t.Fatalf("no QR code could be read: %v", err)
	}
	link := read[0].GetText()
	code := strings.TrimPrefix(link, p.origin+"/card#")
	tablet := s.visitor().scan(code)
	tablet.see("h1", "Hello, ")
	if name := strings.TrimPrefix(tablet.text("h1"), "Hello, "); c.codeOf(name) != code {
		t.Errorf("%s signed %s in", link, name)
	}
	tablet.seeNoTraceOf(code)
	tablet.seeNoHistoryOf(code)
}
