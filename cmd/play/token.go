package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

var errToken = errors.New("cannot use your saved token")

// tokenPath is the file for a server's token, so that no server is sent another's.
func tokenPath(server string) (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	address, err := url.Parse(server)
	if err != nil {
		return "", err
	}
	name := address.Scheme + "://" + strings.ToLower(address.Host) + strings.TrimRight(address.Path, "/")
	return filepath.Join(config, "digitduel", "tokens", url.QueryEscape(name)), nil
}

// keptToken returns the token that is saved for a server. If there is none, it saves fresh.
func keptToken(server, fresh string) (token string, err error) {
	path, err := tokenPath(server)
	if err == nil {
		err = saveIfAbsent(path, fresh)
	}
	if err == nil {
		token, err = readToken(path)
	}
	if err != nil {
		return "", fmt.Errorf("%w: %w", errToken, err)
	}
	return token, nil
}

// saveIfAbsent never replaces a token, since that would lose its user for good.
func saveIfAbsent(path, token string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return os.Chmod(path, 0o600) // It may have been copied here, or saved by an editor.
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, token)
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}

func readToken(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	var token strings.Builder
	for line := range readLines(file) {
		token.WriteString(line)
	}
	if text := token.String(); text != "" && text == url.PathEscape(text) {
		return text, nil
	}
	return "", badTokenFile(path)
}

func badTokenFile(path string) error {
	return fmt.Errorf("%s does not hold a token that is in force; mend it, or delete it to start as a new user", path)
}
