package smoke_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"digitduel/test/testkit"
)

// startWebKit drives WebKitGTK's MiniBrowser, with all but loopback traffic sent to a proxy.
func startWebKit(t *testing.T, proxy string) driver {
	program, home := testkit.Need(t, "WebKitWebDriver"), t.TempDir()
	display := startDisplay(t)
	sessions := "http://" + testkit.StartListener(t, func(port string) *exec.Cmd {
		cmd := exec.Command(program, "--host=127.0.0.1", "--port="+port)
		cmd.Env = []string{"HOME=" + home, "DISPLAY=" + display, "NO_AT_BRIDGE=1", "WEBKIT_DISABLE_COMPOSITING_MODE=1"}
		return cmd
	}) + "/session"

	proxies := object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": []string{"127.0.0.1"}}
	var session struct{ SessionID string }
	value, err := webDriver(http.MethodPost, sessions, object{"capabilities": object{"alwaysMatch": object{"proxy": proxies}}})
	if err == nil {
		err = json.Unmarshal(value, &session)
	}
	if err != nil {
		t.Fatal(err)
	}
	url := sessions + "/" + session.SessionID
	t.Cleanup(func() { _, _ = webDriver(http.MethodDelete, url, object{}) })
	return func(c command, parameters object) (json.RawMessage, error) {
		return webDriver(http.MethodPost, url+strings.Replace(c.path, "{id}", fmt.Sprint(parameters["id"]), 1), parameters)
	}
}

// startDisplay runs an X server, since WebKitGTK has no headless mode.
func startDisplay(t *testing.T) string {
	cmd := exec.Command(testkit.Need(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24")
	output, input, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = output.Close() })
	cmd.Stdout = input
	testkit.StartTool(t, cmd)
	_ = input.Close()
	var number int
	if _, err := fmt.Fscanln(output, &number); err != nil {
		t.Fatalf("Xvfb gave no display: %v", err)
	}
	return fmt.Sprintf(":%d", number)
}

func webDriver(method, url string, parameters object) (json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	var answer struct{ Value json.RawMessage }
	err := testkit.Caller{URL: url}.Call(ctx, method+" ", parameters, &answer)
	return answer.Value, err
}
