package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"digitduel/internal/arena/account"
	"digitduel/internal/game"
)

// Each error below completes a sentence that begins with a setting's name.

func parseText(text string) (string, error) { return text, nil }

func parseAddr(text string) (string, error) {
	_, port, err := net.SplitHostPort(text)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return "", fmt.Errorf("must be host:port or :port, not %q", text)
	}
	return text, nil
}

func parseCount(text string) (int, error) {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, fmt.Errorf("must be a whole number, 0 or more, not %q", text)
	}
	return int(n), nil
}

// parseDuration adds days to Go's units, since matches are kept for months.
func parseDuration(text string) (time.Duration, error) {
	if text == "" {
		return 0, nil
	}
	if days, err := strconv.ParseUint(strings.TrimSuffix(text, "d"), 10, 16); err == nil && strings.HasSuffix(text, "d") {
		return time.Duration(days) * 24 * time.Hour, nil
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return 0, fmt.Errorf("must be a length of time such as 30s, 12h or 90d, not %q", text)
	}
	return d, nil
}

// parseToken never quotes its text, which may be a mistyped secret.
func parseToken(text string) (account.Hash, error) {
	owner, ok := game.OwnerOf(text)
	if !ok && text != "" {
		return account.Hash{}, errors.New("must be a token, which is dd_ and 43 more characters; POST /v1/tokens gives one")
	}
	return account.Hash(owner), nil
}

func parseBool(text string) (bool, error) {
	value, err := strconv.ParseBool(text)
	if err != nil {
		return false, fmt.Errorf("must be true or false, not %q", text)
	}
	return value, nil
}

// parseLink allows only what a page can safely link to.
func parseLink(text string) (string, error) {
	if u, err := url.Parse(text); text != "" && (err != nil || u.Host == "" || u.Scheme != "https" && u.Scheme != "http") {
		return "", fmt.Errorf("must be a URL such as https://example.com/privacy, not %q", text)
	}
	return text, nil
}

func parseLevel(text string) (slog.Level, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(text)) != nil {
		return 0, fmt.Errorf("must be debug, info, warn or error, not %q", text)
	}
	return level, nil
}

func parseOrigins(text string) ([]string, error) {
	origins := splitList(text)
	if len(origins) == 0 {
		return nil, errors.New("must list an origin, or be *") // the CORS library would allow every origin
	}
	for i, origin := range origins {
		origins[i] = strings.TrimSuffix(origin, "/")
		u, err := url.Parse(origins[i])
		if origin != "*" && (err != nil || u.Host == "" || !strings.EqualFold(origins[i], u.Scheme+"://"+u.Host)) {
			return nil, fmt.Errorf("must list origins such as https://example.com, not %q", origin)
		}
	}
	return origins, nil
}

func parseProxies(text string) ([]netip.Prefix, error) {
	var prefixes []netip.Prefix
	for _, item := range splitList(text) {
		prefix, err := netip.ParsePrefix(item)
		if addr, addrErr := netip.ParseAddr(item); addrErr == nil {
			prefix, err = addr.Prefix(addr.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("must list addresses or CIDRs such as 10.0.0.0/8, not %q", item)
		}
		prefixes = append(prefixes, prefix)
	}
	return prefixes, nil
}

func splitList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}
