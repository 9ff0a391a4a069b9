package api_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/test/testkit"
)

const forwarded = "X-Forwarded-For"

func rateLimit(n int, trusted ...string) tweak {
	return func(_ *app.Config, c *api.Config) {
		c.RateLimit = n
		for _, cidr := range trusted {
			c.TrustedProxies = append(c.TrustedProxies, netip.MustParsePrefix(cidr))
		}
	}
}

func TestTheRateLimitIgnoresAnUntrustedForwardedAddress(t *testing.T) {
	t.Parallel()
	for _, in := range []*instance{onAnyStore(t, rateLimit(3)), onAnyStore(t, rateLimit(3, "192.0.2.0/24"))} {
		for i := range 3 {
			in.send("POST /v1/tokens", "", "", forwarded, fmt.Sprint("203.0.113.", i)).is("201")
		}
		a := in.send("POST /v1/tokens", "", "", forwarded, "203.0.113.9", "Origin", "https://example.com").is("429 rate_limited")
		equal(t, []string{a.header.Get("Retry-After"), a.header.Get("Access-Control-Allow-Origin")}, []string{"60", "*"})
		in.send("GET /healthz", "", "").is("200")
		in.send("GET /readyz", "", "").is("200")
	}
}

func TestBehindATrustedProxyEachClientHasItsOwnLimit(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, rateLimit(1, "127.0.0.0/8"))
	from := func(chain string) answer { return in.send("POST /v1/tokens", "", "", forwarded, chain) }
	from("203.0.113.1").is("201")
	from("203.0.113.2, 127.0.0.2").is("201")
	from("203.0.113.3, 203.0.113.1").is("429 rate_limited") // the client wrote the first itself
	from("2001:db8::1").is("201")
	from("2001:db8::2").is("429 rate_limited")
}

func TestAForwardedAddressMayHaveAPort(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, rateLimit(1, "127.0.0.0/8", "fd00::/8"))
	from := func(chain string) answer { return in.send("POST /v1/tokens", "", "", forwarded, chain) }
	from("").is("201") // which uses up the proxy's own limit
	for chain, client := range map[string]string{
		"192.0.2.7:4711":                                  "192.0.2.7",
		"192.0.2.1, 192.0.2.8:1, 127.0.0.2:80":            "192.0.2.8:2",
		"[::ffff:192.0.2.9]:4711,[fd00::1]:443":           "192.0.2.9",
		"[2001:db8:1::1]:4711":                            "2001:db8:1::1",
		"[2001:db8:2::1]":                                 "2001:db8:2::1",
		"2001:db8:3::1:54321":                             "2001:db8:3::1",
		"2001:db8:4:0:1:2:3:4:4711":                       "2001:db8:4::1",
		strings.Repeat("::1,", 1000) + "192.0.2.10:65535": "192.0.2.10",
	} {
		from(chain).is("201")
		from(client).is("429 rate_limited")
	}
	for _, garbage := range []string{"192.0.2.20:http", "192.0.2.20:65536", "unknown:80", ":80", "[]", "[2001:db8:5::1"} {
		from("192.0.2.21, " + garbage).is("429 rate_limited")
	}
}

func TestOnlyFailedLookUpsOfACodeAreCounted(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, rateLimit(6000, "127.0.0.0/8"))
	p := in.create(`{"open_seats":2}`)
	for range 30 {
		in.send("GET /v1/lobbies/"+p.code, "", "").is("200")
		in.send("GET /v1/lobbies/UUUUUU", "", "").is("404 not_found")
		in.send("POST /v1/lobbies/UUUUUU/players", "", `{"name":"Eve"}`).is("404 not_found")
	}
	in.send("GET /v1/lobbies/UUUUUU", "", "").is("429 rate_limited")
	in.send("GET /v1/lobbies/"+p.code, "", "").is("429 rate_limited")
	in.send("GET /v1/lobbies/"+p.code, "", "", forwarded, "203.0.113.1").is("200")
	p.get("").is("200")

	unlimited := onAnyStore(t)
	for range 70 {
		unlimited.send("GET /v1/lobbies/UUUUUU", "", "").is("404 not_found")
	}
}

// raw sends text as it is, and returns the status and body that come back.
func (in *instance) raw(text string) string {
	conn, err := net.Dial("tcp", strings.TrimPrefix(in.url, "http://"))
	equal(in, err, nil)
	defer func() { _ = conn.Close() }()
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	_, _ = io.WriteString(conn, text)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(response.Body)
	return fmt.Sprint(response.StatusCode, " ", string(body))
}

func TestSlowAndOversizedRequestsAreCutOff(t *testing.T) {
	t.Parallel()
	const head = "POST /v1/matches HTTP/1.1\r\nHost: test\r\n"
	gets := func(in *instance, request, want string) {
		if got := in.raw(request); !strings.HasPrefix(got, want) {
			t.Errorf("%.80q: got %q, want %q", request, got, want)
		}
	}
	// Only the timeout that a request is to meet is short, so that a busy machine meets no other.
	const short, long = 100 * time.Millisecond, 2 * time.Minute
	withTimeouts := func(header, request time.Duration) *instance {
		return onAnyStore(t, func(_ *app.Config, c *api.Config) { c.Timeouts.Header, c.Timeouts.Request = header, request })
	}
	gets(withTimeouts(short, long), head, "unexpected EOF")
	gets(withTimeouts(long, short), head+"Content-Length: 100\r\n\r\n{", `408 {"arguments":{},"code":"request_timeout"`)

	in := onAnyStore(t)
	gets(in, head+"Content-Length: 9999999999\r\n\r\n", `413 {"arguments":{"max":65536},"code":"body_too_large"`)
	gets(in, head+"Transfer-Encoding: chunked\r\n\r\nzz\r\n", `400 {"arguments":{},"code":"malformed_json"`)
	gets(in, head+"Cookie: "+strings.Repeat("x", 21<<10)+"\r\n\r\n", "431")
	gets(in, head+"Cookie: "+strings.Repeat("x", 19<<10)+"\r\n\r\n", "422")
}

func TestCORS(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, func(_ *app.Config, c *api.Config) { c.CORSOrigins = []string{"https://a.example"} })
	const asked = "authorization,content-type,idempotency-key,if-none-match,last-event-id,sentry-trace,traceparent,x-requested-with"
	header := in.send("OPTIONS /v1/matches/1", "", "",
		"Origin", "https://a.example", "Access-Control-Request-Method", "DELETE", "Access-Control-Request-Headers", asked).header
	equal(t, header.Get("Access-Control-Allow-Origin"), "https://a.example")
	equal(t, strings.ReplaceAll(strings.ToLower(header.Get("Access-Control-Allow-Headers")), " ", ""), asked)

	header = in.send("GET /v1/matches", "", "", "Origin", "https://a.example").is("401 unauthorized").header
	for _, name := range []string{"Etag", "Location", "Idempotent-Replayed", "Retry-After", "X-Request-Id"} {
		equal(t, strings.Contains(header.Get("Access-Control-Expose-Headers"), name), true)
	}
	equal(t, in.send("GET /healthz", "", "", "Origin", "https://b.example").header.Get("Access-Control-Allow-Origin"), "")
}

func TestAnAddressHasItsShareOfTheStreams(t *testing.T) {
	t.Parallel()
	oneEach := func(_ *app.Config, c *api.Config) { c.MaxStreams, c.MaxStreamsPerAddress = 2, 1 }
	p := onAnyStore(t, rateLimit(1e6, "127.0.0.0/8"), oneEach).create(sample)
	from := func(address string) answer { return p.send("GET "+p.path+"/stream", "", "", forwarded, address) }
	p.send("GET /v1/matches/"+uuid.NewString()+"/stream", "", "", forwarded, "203.0.113.1").is("404 not_found")
	first := p.follow("", forwarded, "203.0.113.1")
	from("203.0.113.1").is("429 rate_limited")
	p.follow("", forwarded, "203.0.113.2")
	from("203.0.113.3").is("503 unavailable")
	first.close()
	for _, address := range []string{"203.0.113.1", "203.0.113.3"} {
		testkit.Eventually(t, address+" has room", func() bool { return from(address).status == 200 })
	}

	unlimited := onAnyStore(t, oneEach).create(sample)
	unlimited.follow("")
	unlimited.follow("")
}

func TestSlowUploadsDelayOnlyTheirAddressesLargeBodies(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, rateLimit(1e6, "127.0.0.0/8"), func(_ *app.Config, c *api.Config) { c.Timeouts.Request = time.Minute })
	large := sample + strings.Repeat(" ", 8<<10)
	var uploads []net.Conn
	for range 40 { // more than there are slots
		conn, err := net.Dial("tcp", strings.TrimPrefix(in.url, "http://"))
		equal(t, err, nil)
		defer func() { _ = conn.Close() }()
		_, _ = fmt.Fprintf(conn, "POST /v1/matches HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n\r\n%s", len(large)+1, large)
		uploads = append(uploads, conn)
	}
	testkit.Eventually(t, "the address's next large body waits", func() bool {
		_, err := testkit.Caller{URL: in.url, HTTP: &http.Client{Timeout: 200 * time.Millisecond}}.Send(t.Context(), "POST /v1/matches", large)
		return err != nil
	})
	in.send("POST /v1/matches", "", sample).is("201")
	in.send("POST /v1/matches", "", large, forwarded, "203.0.113.1").is("201")
	for _, conn := range uploads {
		_, _ = io.WriteString(conn, " ")
	}
	for _, conn := range uploads {
		status, _ := bufio.NewReader(conn).ReadString('\n')
		equal(t, status, "HTTP/1.1 201 Created\r\n")
	}
}

func TestThePagesFilesDoNotCountAgainstTheRateLimit(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, rateLimit(1))
	for _, outcome := range []string{"201", "429 rate_limited"} {
		for _, path := range []string{"/", "/docs", "/openapi.yaml", "/assets/app.js"} {
			in.send("GET "+path, "", "").is("200")
		}
		in.send("POST /v1/tokens", "", "").is(outcome)
	}
	in.send("GET /assets/none.js", "", "").is("429 rate_limited")
}
