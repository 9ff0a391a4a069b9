package smoke_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"digitduel/test/testkit"
)

// firefoxPreferences send all but loopback traffic to a proxy, and turn off what would go around it.
const firefoxPreferences = `
user_pref("marionette.port", %[1]s);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "%[2]s");
user_pref("network.proxy.http_port", %[3]s);
user_pref("network.proxy.ssl", "%[2]s");
user_pref("network.proxy.ssl_port", %[3]s);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

// startFirefox drives Firefox by its own protocol, Marionette, since Debian has no geckodriver.
func startFirefox(t *testing.T, proxy string) driver {
	program, profile := testkit.Need(t, "firefox-esr"), t.TempDir()
	proxyHost, proxyPort, _ := net.SplitHostPort(proxy)
	addr := testkit.StartListener(t, func(port string) *exec.Cmd {
		preferences := fmt.Appendf(nil, firefoxPreferences, port, proxyHost, proxyPort)
		if err := os.WriteFile(filepath.Join(profile, "user.js"), preferences, 0o600); err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
		cmd.Env = []string{"HOME=" + profile, "PATH=" + os.Getenv("PATH")}
		return cmd
	})
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		t.Fatal(err)
	}
	m := &marionette{conn: conn, reader: bufio.NewReader(conn)}
	t.Cleanup(func() {
		_, _ = m.send(command{name: "Marionette:Quit"}, object{})
		_, _ = io.Copy(io.Discard, conn) // until Firefox has shut down
		_ = conn.Close()
	})
	var greeting object
	if err := m.read(&greeting); err != nil {
		t.Fatal(err)
	}
	if _, err := m.send(command{name: "WebDriver:NewSession"}, object{}); err != nil {
		t.Fatal(err)
	}
	return m.send
}

// marionette exchanges JSON messages, each after its length and a colon.
type marionette struct {
	conn   net.Conn
	reader *bufio.Reader
	sent   int
}

func (m *marionette) send(c command, parameters object) (json.RawMessage, error) {
	m.sent++
	request, err := json.Marshal([]any{0, m.sent, c.name, parameters})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(request), request); err != nil {
		return nil, err
	}
	var failure object
	var result struct{ Value json.RawMessage }
	if err := m.read(&[]any{new(int), new(int), &failure, &result}); err != nil {
		return nil, err
	}
	if failure != nil {
		return nil, fmt.Errorf("%s: %v", c.name, failure["message"])
	}
	return result.Value, nil
}

func (m *marionette) read(message any) error {
	_ = m.conn.SetReadDeadline(time.Now().Add(timeout))
	var length int
	if _, err := fmt.Fscanf(m.reader, "%d:", &length); err != nil {
		return err
	}
	text := make([]byte, length)
	if _, err := io.ReadFull(m.reader, text); err != nil {
		return err
	}
	return json.Unmarshal(text, message)
}
