package api_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"unicode/utf16"

	"digitduel/internal/wire"
)

func TestBadBodiesGetTheirAnswerAndChangeNothing(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(sample)
		before := p.get("").body
		for body, want := range map[string]string{
			`{"expression":"5+1"`:                             "400 malformed_json: ends too soon",
			"{\n\"expression\": '5+1'}":                       `400 malformed_json: unexpected '\'' at line 2, column 15`,
			`{“expression”:"5+1"}`:                            "400 malformed_json: unexpected '“' at line 1, column 2",
			`{"expression":"5+1"} x`:                          "400 malformed_json: unexpected 'x' at line 1, column 22",
			`expression=5%2B1`:                                "400 malformed_json: unexpected 'e'",
			"{\"expression\":\"\xff\"}":                       "400 malformed_json: not valid UTF-8",
			"{\"expression\":\"\x00\"}":                       `400 malformed_json: unexpected '\x00'`,
			strings.Repeat("[", 60000):                        "400 malformed_json",
			strings.Repeat("[", 99) + strings.Repeat("]", 99): "422 invalid_request: body must not be nested",

			``:                                    "422 invalid_request: expression is required",
			`null`:                                "422 invalid_request: expression is required",
			`{"expression":null}`:                 "422 invalid_request: expression is required",
			`["5+1"]`:                             "422 invalid_request: body must be an object",
			`{"expression":6}`:                    "422 invalid_request: expression must be a string",
			`{"expression":"6","seat":"1"}`:       "422 invalid_request: seat must be a whole number",
			`{"expression":"6","version":3.5}`:    "422 invalid_request: version must be a whole number",
			`{"expression":"6","version":1e99}`:   "422 invalid_request: version",
			`{"expression":"6","seat":-1}`:        "422 invalid_request: seat must be from 0 to 7, not -1",
			`{"Expression":"5+1"}`:                "422 invalid_request: Expression is not a field",
			`{"expression":"1","expression":"6"}`: "422 invalid_request: expression is given twice",
			`{"expression":"6","seat":99999999999999999999}`: "422 invalid_request: seat is out of range",
			`{"expression":"\ud800"}`:                        "400 malformed_json: at line 1, column 16",
			`{"expression":6,`:                               "400 malformed_json: ends too soon",
			`{"expresion":"5+1"}`:                            "422 invalid_request: expresion is not a field here; the fields are expression, game, round, seat, version.",
			`{"\u001b[2J":1}`:                                `422 invalid_request: "\x1b[2J" is not a field`,
			`{"expression":"5\u0000+1"}`:                     "422 invalid_request: control character U+0000",
			`{"expression":"\u009b"}`:                        "422 invalid_request: control character U+009B",

			`{"expression":"` + strings.Repeat("１", 501) + `"}`: "422 invalid_request: at most 500 characters long, not 501",
			`{"expression":"6"}` + strings.Repeat(" ", 64<<10):  "413 body_too_large: 65536 bytes",
		} {
			outcome, cause, _ := strings.Cut(want, ": ")
			if detail := p.post("/expressions", body).is(outcome).problem().Detail; !strings.Contains(detail, cause) {
				in.Errorf("%.40q: the detail %q should say %q", body, detail, cause)
			}
		}
		equal(in, p.get("").body, before)
	})
}

func TestOddExpressionsAreMovesAndAreStoredAsTyped(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(sample)
		for text, verdict := range map[string]wire.Verdict{
			strings.Repeat("(", 500):                                   "syntax_error",
			strings.Repeat("(", 249) + "10" + strings.Repeat(")", 249): "not_in_hand",
			strings.Repeat("9", 500):                                   "not_in_hand",
			`'); drop table events; --\u0000`:                          "syntax_error",
			"<script>\u202e😀\r\n":                                      "syntax_error",
		} {
			move := p.play(text).Move
			equal(in, []any{move.Verdict, *move.Expression}, []any{verdict, text})
			equal[wire.Event](in, p.events()[move.Seq-1], move)
		}
		p.post("/skips", fmt.Sprintf(`{"version":%d.0}`, p.match().Version)).is("200")
	})
}

func TestABodyWithNoEndIsCutOff(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	request := in.request("POST /v1/decks/score", "", "")
	request.Body, request.GetBody, request.ContentLength = io.NopCloser(strings.NewReader(strings.Repeat("ace ", 20000))), nil, -1
	in.do(request).is("413 body_too_large")
}

func utf16LE(text string) string {
	data := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestJSONIsReadHoweverItWasSavedOrLabelled(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	const body = "{\"players\": [\"Zoë\", \"李\"],\r\n \"rules\": null, \"bots\": null, \"seed\": null}\r\n"
	for _, saved := range []string{body, "\ufeff" + body, utf16LE(body)} {
		for _, label := range []string{"application/x-www-form-urlencoded", "text/plain; charset=latin1", ""} {
			equal(t, names(read[wire.Entry](in.send("POST /v1/matches", "", saved, "Content-Type", label)).Match), []string{"Zoë", "李"})
		}
	}
}

func TestABadSetupNamesAllItsFaults(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	for body, fields := range map[string][]string{
		``:                                 {"players"},
		`{"players":["A"]}`:                {"players"},
		`{"bots":["easy","hard"]}`:         {"players"},
		`{"players":["A"],"open_seats":8}`: {"players"},
		`{"open_seats":-1}`:                {"open_seats"},
		`{"players":["A"],"open_seats":9223372036854775807}`:        {"open_seats"},
		`{"players":["a"," A ",null,"\u0000"]}`:                     {"players[1]", "players[2]", "players[3]"},
		`{"players":["A"],"bots":["easy","Hard"],"seed":""}`:        {"bots[1]", "seed"},
		`{"open_seats":2,"seed":"a\u0000"}`:                         {"seed"},
		`{"open_seats":2,"rules":{"target_min":10}}`:                {"rules.target_min"},
		`{"open_seats":2,"rules":{"finish_round":"yes"}}`:           {"rules.finish_round"},
		`{"open_seats":2,"rules":{"wins":1}}`:                       {"rules.wins"},
		`{"players":["A",2]}`:                                       {"players[1]"},
		`{"players":["A","B"],"bots":[[]]}`:                         {"bots[0]"},
		`{"open_seats":2,"seed":"s","rules":{"hidden_hands":true}}`: {"seed"},

		`{"open_seats":2,"seed":"` + strings.Repeat("é", 33) + `"}`: {"seed"},
		`{"players":[` + strings.Repeat(`"A",`, 9000) + `"A"]}`: {
			"players", "players[1]", "players[2]", "players[3]", "players[4]", "players[5]", "players[6]", "players[7]",
		},
		`{"open_seats":2,"rules":{"starting_hand_size":13,"wins_needed":0,"penalty_digits":6,"target_min":0,"target_max":100,"turn_seconds":4}}`: {
			"rules.starting_hand_size", "rules.wins_needed", "rules.penalty_digits", "rules.target_min", "rules.target_max", "rules.turn_seconds",
		},
	} {
		in.send("POST /v1/matches", "", body).blames(fields...)
	}
	in.send("POST /v1/matches", in.newToken(), "", key, "").blames(key, "players")
}

func TestMalformedTokens(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	token := in.newToken()
	for _, header := range []string{"", "Bearer", token, "Basic " + token, "Bearer " + token + "A", "Bearer " + token[:45] + "=", "Bearer xx" + token[2:]} {
		a := in.send("POST /v1/tokens", "", "", "Authorization", header).is("401 unauthorized")
		equal(t, a.header.Get("WWW-Authenticate"), "Bearer")
		equal(t, strings.Contains(string(a.body), token[3:40]), false)
	}
	in.send("GET /v1/matches", "", "", "Authorization", "bearer  "+token).is("200")
}

func TestUnknownRoutesAndMethods(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		for _, path := range []string{"/nope", "/v1", "/assets/nope.js", "/v1/matches/1", "/v1/matches/%00", "/v1/lobbies/%00%ff", "/v1/lobbies/ZZZZZZ", "/v1/lobbies/A%00AAAA"} {
			in.send("GET "+path, "", "").is("404 not_found")
		}
		for line, allow := range map[string]string{"PUT /v1/matches": "GET, HEAD, POST", "GET /v1/decks/score": "POST", "BREW /healthz": "GET, HEAD"} {
			equal(in, in.send(line, "", "").is("405 method_not_allowed").header.Get("Allow"), allow)
		}
		equal(in, fmt.Sprint(in.send("HEAD "+in.create(sample).path+"/stream", "", "").status), "200")
	})
}

func TestASeedsLimitIsGivenInCharacters(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	for letter, fit := range map[string]int{"s": 64, "é": 32, "李": 21} {
		creating := func(length int) answer {
			return in.send("POST /v1/matches", "", `{"open_seats":2,"seed":"`+strings.Repeat(letter, length)+`"}`)
		}
		creating(fit).is("201")
		if detail := creating(fit + 1).problem().Detail; !strings.Contains(detail, fmt.Sprint(fit, " characters")) {
			t.Errorf("%d times %s got %q", fit+1, letter, detail)
		}
	}
}
