package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"digitduel/test/testkit"
)

var shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")

// curlExamples returns the shell blocks of a page that call the server.
func curlExamples(t *testing.T, page string) []string {
	text, err := os.ReadFile(filepath.Join(testkit.Root(), page))
	ok(t, err)
	var blocks []string
	for _, block := range shellBlock.FindAllStringSubmatch(string(text), -1) {
		if strings.Contains(block[1], "curl ") {
			blocks = append(blocks, block[1])
		}
	}
	return blocks
}

// runScript runs examples against a server, and returns what they print.
func runScript(t *testing.T, url, script string) string {
	testkit.Need(t, "curl")
	shell := exec.CommandContext(t.Context(), testkit.Need(t, "bash"), "-euo", "pipefail", "-c",
		strings.ReplaceAll(script, "localhost:8080", strings.TrimPrefix(url, "http://")))
	shell.Dir = testkit.Root()
	var stderr bytes.Buffer
	shell.Stderr = &stderr
	output, err := shell.Output()
	if err != nil || strings.Contains(string(output), `"request_id"`) {
		t.Fatalf("%v\n%s\n%s", err, output, &stderr)
	}
	return string(output)
}

func contestOutput(t *testing.T) string {
	want, err := os.ReadFile("../../examples/deck.out")
	ok(t, err)
	return string(want)
}

func TestTheREADMEsExamples(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "jq")
	got := runScript(t, testkit.StartServer(t).URL, strings.Join(curlExamples(t, "README.md"), ""))
	equal(t, got, `{"target":6,"turn_seat":1,"hands":[[5,7,7,6],[5,2,1,1]]}`+"\n"+
		`{"verdict":"correct","message":"5+1 is 6.","hand":[2,1]}`+"\n"+contestOutput(t)+
		`["waiting",null]`+"\n"+`["waiting",null]`+"\n"+`["paired","rated"]`+"\n")
}

func TestTheTwoTerminalExample(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "jq")
	blocks := curlExamples(t, "docs/api.md")
	equal(t, len(blocks), 2)
	// The first terminal ends by following the stream, so that goes to the background.
	// Deleting the match closes it, once it has shown the second terminal's move.
	seen := filepath.Join(t.TempDir(), "stream")
	got := runScript(t, testkit.StartInstance(t, testkit.SQLite(t), nil).URL, strings.TrimSpace(blocks[0])+" >"+seen+" &\n"+
		"HOST=$TOKEN\n"+strings.Replace(blocks[1], "CODE=7GQ2KD", "", 1)+
		"for i in $(seq 600); do grep -q '5+1 is 6' "+seen+" && break; sleep 0.1; done\n"+
		`curl -s localhost:8080/v1/matches/$ID/cancel -H "Authorization: Bearer $HOST" -d '' >/dev/null`+"\n"+
		`curl -s localhost:8080/v1/matches/$ID -H "Authorization: Bearer $HOST" -X DELETE; wait; cat `+seen)
	for _, want := range []string{`"correct"`, "id: 5\n", `"type":"player_joined"`} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}

func TestTheGroupExample(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "jq")
	got := runScript(t, testkit.StartInstance(t, testkit.SQLite(t), nil).URL, strings.Join(curlExamples(t, "docs/accounts.md"), ""))
	equal(t, got, `"Ada"`+"\n"+`"finished"`+"\n"+`[1,"loss"]`+"\n")
}

func TestEveryWayToCurlADeck(t *testing.T) {
	t.Parallel()
	url := testkit.StartInstance(t, testkit.SQLite(t), nil).URL
	for _, option := range []string{"-d @", "--data-binary @", "-F deck=@", "-F 'deck=<'", "-X POST -T "} {
		equal(t, runScript(t, url, "curl -s "+option+"examples/deck.txt 'localhost:8080/v1/decks/score?format=text'"), contestOutput(t))
	}
}
