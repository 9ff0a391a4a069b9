package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"digitduel/internal/client"
	"digitduel/internal/wire"
)

// create asks who plays and with how many digits, and makes the match.
func create(ctx context.Context, api *client.Client, screen *console, o options) (wire.Match, error) {
	names, err := askNames(ctx, screen, nil, o)
	if err != nil {
		return wire.Match{}, err
	}
	handSize, err := askHandSize(ctx, screen)
	if err != nil {
		return wire.Match{}, err
	}
	for {
		entry, err := api.Create(ctx, o.request(names, handSize))
		kept := dropRefused(screen, names, err)
		if len(kept) == len(names) {
			invite(screen, entry.Match, o.server)
			return entry.Match, err
		}
		names, err = askNames(ctx, screen, kept, o)
		if err != nil {
			return wire.Match{}, err
		}
	}
}

// join takes a seat in a lobby.
func join(ctx context.Context, api *client.Client, screen *console, o options) (wire.Match, error) {
	if _, err := api.Lobby(ctx, o.join); err != nil {
		return wire.Match{}, err
	}
	entry, err := askOwnName(ctx, screen, func(name string) (wire.Entry, error) { return api.Join(ctx, o.join, name) })
	return entry.Match, err
}

// askOwnName asks for one name, until the server accepts it.
func askOwnName[T any](ctx context.Context, screen *console, send func(name string) (T, error)) (answer T, err error) {
	for {
		name, err := screen.ask(ctx, "Enter player:")
		if err != nil {
			return answer, err
		}
		answer, err = send(name)
		if client.Code(err) != "name_taken" && !badInput(err) {
			return answer, err
		}
		screen.say("That name will not do: %v", err)
	}
}

// badInput reports whether the server refused what was typed, so that it can be typed again.
func badInput(err error) bool {
	return client.Code(err) == "invalid_request" || client.Code(err) == "body_too_large"
}

func invite(screen *console, match wire.Match, server string) {
	if match.JoinCode == nil {
		return
	}
	screen.say("Join code: %s", *match.JoinCode)
	screen.say("Others join with: play -server %s -join %s", server, *match.JoinCode)
	if isLoopback(server) {
		screen.say("That address works only on this machine. For other machines, start the server " +
			"with -addr :8080 and give them this machine's network address.")
	}
}

func isLoopback(server string) bool {
	address, err := url.Parse(server)
	if err != nil {
		return false
	}
	ip := net.ParseIP(address.Hostname())
	return ip.IsLoopback() || ip.IsUnspecified() || strings.EqualFold(address.Hostname(), "localhost")
}

// askNames adds to names until an empty line.
func askNames(ctx context.Context, screen *console, names []string, o options) ([]string, error) {
	for {
		name, err := screen.ask(ctx, "Enter player:")
		seats := len(names) + o.otherSeats()
		switch {
		case err != nil:
			return nil, err
		case name == "" && seats < minSeats && !o.race:
			screen.say("A match needs at least %d players. Enter a name, or run with -bot to play a bot.", minSeats)
		case name == "" && len(names) == 0:
			screen.say("Enter your name first.")
		case name == "":
			return names, nil
		case seats == maxSeats:
			screen.say("All %d seats are taken. Enter an empty name to go on.", maxSeats)
		case slices.ContainsFunc(names, func(taken string) bool { return strings.EqualFold(taken, name) }):
			screen.say("%s is already playing. Enter another name.", name)
		case utf8.RuneCountInString(name) > maxNameLength || strings.ContainsFunc(name, unicode.IsControl):
			screen.say("A name has at most %d characters, and no control characters.", maxNameLength)
		default:
			names = append(names, name)
		}
	}
}

func askHandSize(ctx context.Context, screen *console) (int, error) {
	for {
		answer, err := screen.ask(ctx, "Starting hand (number) of digits:")
		if err != nil {
			return 0, err
		}
		if answer == "" {
			return defaultHandSize, nil
		}
		if size, err := strconv.Atoi(width.Narrow.String(answer)); err == nil && size >= 1 && size <= maxHandSize {
			return size, nil
		}
		screen.say("Enter a whole number from 1 to %d.", maxHandSize)
	}
}

// dropRefused returns the names that err does not refuse, and explains the
// others. The server knows more ways for a name to be wrong than askNames does.
func dropRefused(screen *console, names []string, err error) (kept []string) {
	refusal, ok := errors.AsType[*client.Error](err)
	if !ok {
		return names
	}
	for i, name := range names {
		at := slices.IndexFunc(refusal.Errors, func(e wire.FieldError) bool { return e.Field == nameField(i) })
		if at < 0 {
			kept = append(kept, name)
			continue
		}
		reason := refusal.Errors[at].Message
		for j, other := range names {
			reason = strings.ReplaceAll(reason, nameField(j), other)
		}
		screen.say("%s is left out, because it %s. The other names are kept.", name, reason)
	}
	return kept
}

func nameField(i int) string { return fmt.Sprintf("players[%d]", i) }
