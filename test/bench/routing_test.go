package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"digitduel/test/testkit"
)

// BenchmarkRouting plays through nginx with each upstream of the manual, three times: to one
// instance, to two in turn, and to two by match.
func BenchmarkRouting(b *testing.B) {
	manual, err := os.ReadFile(filepath.Join(testkit.Root(), "docs/operations.md"))
	ok(b, err)
	upstreams := regexp.MustCompile("(?s)```nginx\n(.*?upstream digitduel {.*?\n})").FindAllStringSubmatch(string(manual), -1)
	inTurn, byMatch := upstreams[0][1], upstreams[1][1]

	cluster := testkit.StartCluster(b)
	loads := []realPlay{{instances: 1, upstream: inTurn}, {instances: 2, upstream: inTurn}, {instances: 2, upstream: byMatch}}
	results := make([][]result, len(loads))
	for range 3 {
		for i, load := range loads {
			load.tables, load.length = 32, 10*time.Second
			results[i] = append(results[i], load.run(b, cluster))
		}
	}
	one := median(results[0]).rate
	report(b, map[string]float64{"one-moves/s": one, "in-turn-to-one": median(results[1]).rate / one, "by-match-to-one": median(results[2]).rate / one})
}

// startNginx returns the address of a proxy whose upstream has the servers in place of the manual's two.
func startNginx(b *testing.B, upstream string, servers []*testkit.Server) string {
	nginx, dir := testkit.Need(b, "nginx"), b.TempDir()
	upstream = strings.NewReplacer("127.0.0.1:8080", address(servers[0]), "127.0.0.1:8081", address(servers[len(servers)-1])).Replace(upstream)
	return testkit.StartListener(b, func(port string) *exec.Cmd {
		ok(b, os.WriteFile(filepath.Join(dir, "nginx.conf"), fmt.Appendf(nil, `
			daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
			http {
				access_log off; client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
				keepalive_requests 1000000; # the load does not connect again
				%s
				server {
					listen 127.0.0.1:%s;
					location / { proxy_pass http://digitduel; proxy_http_version 1.1; proxy_set_header Connection ""; }
				}
			}`, upstream, port), 0o600))
		return exec.Command(nginx, "-p", dir, "-c", "nginx.conf")
	})
}
