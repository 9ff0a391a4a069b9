package api

import (
	"bytes"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"regexp"
	"strconv"

	"digitduel/internal/game/deck"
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
		faults.Add("format", "must be json or text, not %.32q", format)
	}
	strict = true
	if text := query.Get("strict"); text != "" {
		if strict, err = strconv.ParseBool(text); err != nil {
			faults.Add("strict", "must be true or false, not %.32q", text)
		}
	}
	return asText, strict, faults.Err()
}

var fileName = regexp.MustCompile(`(?i)^\S{1,200}\.(txt|csv|tsv|json|in)$`)

func readDeck(body []byte, strict bool) (deck.Deck, error) {
	var cards deck.Deck
	data, err := unwrapUpload(body)
	if err == nil {
		cards, err = deck.Read(data, strict)
	}
	if bad, ok := errors.AsType[*deck.Error](err); ok {
		if fileName.Match(data) {
			bad.Problems = []string{"this is the name of a file, not its content (with curl, put @ before the name)"}
		}
		faults := each(bad.Problems, func(problem string) refusal.Fault { return refusal.Fault{Field: "cards", Message: problem} })
		err = &refusal.Error{Code: refusal.InvalidDeck, Message: bad.Error(), Faults: faults}
	} else if errors.Is(err, deck.ErrMalformedJSON) {
		err = refusal.New(refusal.MalformedJSON, "The deck is %v.", err)
	}
	return cards, err
}

// unwrapUpload returns the file in a multipart form, and any other body as it is.
// A form opens with its boundary, so it too is told by its content.
func unwrapUpload(body []byte) ([]byte, error) {
	first, rest, _ := bytes.Cut(body, []byte("\r\n"))
	boundary, dashed := bytes.CutPrefix(first, []byte("--"))
	if !dashed || !bytes.HasPrefix(bytes.ToLower(rest), []byte("content-")) {
		return body, nil
	}
	var files, fields [][]byte
	form := multipart.NewReader(bytes.NewReader(body), string(boundary))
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
			return nil, &deck.Error{Problems: []string{"the upload is not a complete multipart form"}}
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
		return nil, &deck.Error{Problems: []string{"the upload must have one file, not " + strconv.Itoa(len(files))}}
	}
	return files[0], nil
}
