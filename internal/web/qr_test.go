package web_test

import (
	"encoding/base64"
	"image/png"
	"strings"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

// seeQRCodeOf reads the page's QR code with a decoder that shares no code with the encoder.
func (p *page) seeQRCodeOf(text string) {
	p.t.Helper()
	drawn := await[string](p, "a QR code", `() => document.querySelector("canvas.qr")?.toDataURL().split(",")[1]`)
	picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(drawn)))
	if err != nil {
		p.t.Fatal(err)
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		p.t.Fatal(err)
	}
	read, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	if err != nil {
		p.t.Fatal(err)
	}
	if read.GetText() != text {
		p.t.Fatalf("the QR code holds %q, want %q", read.GetText(), text)
	}
}
