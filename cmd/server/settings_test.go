package main

import (
	"errors"
	"flag"
	"io"
	"net/netip"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"
)

func read(help io.Writer, line string) (settings, error) {
	env, args := map[string]string{}, []string{}
	for word := range strings.SplitSeq(line, " ") {
		if name, value, _ := strings.Cut(word, "="); strings.HasPrefix(word, "-") || !strings.Contains(word, "=") {
			args = append(args, word)
		} else {
			env[name] = value
		}
	}
	return readSettings(args, func(name string) string { return env[name] }, help)
}

func TestSettings(t *testing.T) {
	for line, change := range map[string]func(*settings){
		"ADDR= RETENTION=":              func(*settings) {},
		"MAX_STREAMS_PER_ADDRESS=0":     func(s *settings) { s.maxStreamsPerAddress = 0 },
		"PORT=3000":                     func(s *settings) { s.addr = ":3000" },
		"PORT=3000 ADDR=[::1]:1":        func(s *settings) { s.addr = "[::1]:1" },
		"RATE_LIMIT=5 -rate-limit=0":    func(s *settings) { s.rateLimit = 0 },
		"MAX_STREAMS=7\r RETENTION=90d": func(s *settings) { s.maxStreams, s.retention = 7, 90*24*time.Hour },
		"CORS_ORIGINS=https://a.example/,http://localhost:5173": func(s *settings) {
			s.corsOrigins = []string{"https://a.example", "http://localhost:5173"}
		},
		"PUBLIC_PLAY=false PRIVACY_URL=https://a.example/privacy": func(s *settings) {
			s.publicPlay, s.privacyURL = false, "https://a.example/privacy"
		},
		"TRUSTED_PROXIES=10.0.0.0/8,::1": func(s *settings) {
			s.trustedProxies = []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")}
		},
	} {
		want := settings{
			addr: "127.0.0.1:8080", databaseWait: 15 * time.Second, dataDir: "./data", corsOrigins: []string{"*"}, rateLimit: 6000, maxStreams: 10000,
			maxStreamsPerAddress: 2000, publicPlay: true,
		}
		change(&want)
		if got, err := read(io.Discard, line); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v, %v\nwant %+v", line, got, err, want)
		}
	}
}

func TestAllBadSettingsAreNamed(t *testing.T) {
	bad := []string{
		"ADDR=8080", "RATE_LIMIT=-1", "MAX_STREAMS=many", "RETENTION=30", "DATABASE_WAIT=-1s", "LOG_LEVEL=loud",
		"CORS_ORIGINS=example.com", "TRUSTED_PROXIES=10.0.0.0/33", "LISTEN_URL=postgres://db", "PUBLIC_PLAY=no", "PRIVACY_URL=javascript:alert(1)",
	}
	_, err := read(io.Discard, strings.Join(bad, " "))
	for _, setting := range bad {
		if name, _, _ := strings.Cut(setting, "="); err == nil || !strings.Contains(err.Error(), name+" (") {
			t.Errorf("%s is not refused: %v", setting, err)
		}
	}
	for _, line := range []string{"CORS_ORIGINS=,", "PORT=http", "-nope", "serve"} {
		if _, err := read(io.Discard, line); err == nil {
			t.Errorf("%s is not refused", line)
		}
	}
}

func TestHelpAndTheManualHaveEverySettingButNoPassword(t *testing.T) {
	var help strings.Builder
	if _, err := read(&help, "DATABASE_URL=postgres://u:hunter2@db -help"); !errors.Is(err, flag.ErrHelp) || strings.Contains(help.String(), "hunter2") {
		t.Errorf("got %v and %s", err, &help)
	}
	manual, err := os.ReadFile("../../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range new(settings).table("") {
		if !strings.Contains(help.String(), entry.name) || !strings.Contains(string(manual), "| `"+entry.name+"` |") {
			t.Errorf("%s is not documented", entry.name)
		}
	}
}
