package api

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"regexp"
	"strconv"

	"digitduel/internal/game/deck"
	"digitduel/internal/game/deck/deckfile"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

func scoreDeck(c *call) error {
	c.w.Header().Add("Vary", "Accept")
	data, err := c.body()
	if err != nil {
		return err
	}
	asText, strict, err := c.deckOptions()
	if err != nil {
		return err
	}
	cards, err := readDeck(data, strict)
	if err != nil {
		return err
	}
	result := cards.Score()
	if asText {
		c.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		_, _ = io.WriteString(c.w, result.Text())
		return nil
	}
	return c.reply(http.StatusOK, wire.DeckResult{
		Scores: each(result.Scores, func(s deck.Score) wire.DeckScore {
			return wire.DeckScore{Player: s.Player, Points: s.Points, Card: s.Card.String(), Position: s.Position}
		}),
		Totals: wire.DeckTotals{A: result.A, B: result.B},
		Winner: orNull(result.Winner()),
		Cards:  each(cards[:], deck.Card.String),
	})
}

func (c *call) deckOptions() (asText, strict bool, err error) {
	var faults refusal.Faults
	query := c.query(&faults)
	switch format := query.Get("format"); format {
	case "":
		asText = prefersToJSON(c.r, "text/plain")
	case "text", "json":
		asText = format == "text"
	default:
		faults.Add("format", reason.InvalidValue("must be json or text, not %.32q", format))
	}
	strict = true
	if text := query.Get("strict"); text != "" {
		strict, err = strconv.ParseBool(text)
		if err != nil {
			faults.Add("strict", reason.InvalidValue("must be true or false, not %.32q", text))
		}
	}
	return asText, strict, faults.Err()
}

var (
	fileName    = regexp.MustCompile(`(?i)^\S{1,200}\.(txt|csv|tsv|json|in)$`)
	formOpening = regexp.MustCompile(`^--([^\r\n]*)\r\n(?i:content-)`)
)

func readDeck(body []byte, strict bool) (deck.Deck, error) {
	data, err := unwrapUpload(body)
	if err != nil {
		return deck.Deck{}, err
	}
	cards, err := deckfile.Read(data, strict)
	if refusal.CodeOf(err) == refusal.InvalidDeck && fileName.Match(data) {
		err = deckfile.Refuse(reason.OnlyFileName("this is the name of a file, not its content (with curl, put @ before the name)"))
	}
	return cards, err
}

// maxFormLines bounds the parts of a form and their headers, each of which takes
// far more memory than its few bytes.
const maxFormLines = 200

// unwrapUpload returns the file in a multipart form, and any other body as it is.
// A form opens with its boundary, so it too is told by its content.
func unwrapUpload(body []byte) ([]byte, error) {
	opening := formOpening.FindSubmatch(body)
	if opening == nil {
		return body, nil
	}
	if formLines(body, opening[1]) > maxFormLines {
		return nil, deckfile.Refuse(reason.UnreadableDeck("the upload has too many fields or headers"))
	}
	var files, fields [][]byte
	form := multipart.NewReader(bytes.NewReader(body), string(opening[1]))
	for {
		part, err := form.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a form that broke off
			break
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		switch {
		case err != nil:
			return nil, deckfile.Refuse(reason.UnreadableDeck("the upload is not a complete multipart form"))
		case part.FileName() != "":
			files = append(files, data)
		default:
			fields = append(fields, data)
		}
	}
	if len(files) == 0 {
		files = fields // as curl -F 'deck=<deck.txt' sends it
	}
	if len(files) != 1 {
		return nil, deckfile.Refuse(reason.UnreadableDeck("the upload must have one file, not %d", len(files)))
	}
	return files[0], nil
}

// formLines counts the boundary and header lines of a form.
func formLines(body, boundary []byte) (n int) {
	inHeader := false
	for line := range bytes.Lines(body) {
		if rest, dashed := bytes.CutPrefix(line, []byte("--")); dashed && bytes.HasPrefix(rest, boundary) {
			inHeader = true
		} else if string(line) == "\r\n" || string(line) == "\n" {
			inHeader = false
		}
		if inHeader {
			n++
		}
	}
	return n
}
