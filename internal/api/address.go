package api

import (
	"net/http"
	"net/netip"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/httprate"
)

const (
	forwardedFor = "X-Forwarded-For"

	// maxHops bounds the work on a header whose beginning the client writes.
	maxHops = 32
)

// clientAddress finds the caller's address. It believes only the part of
// X-Forwarded-For that trusted proxies wrote, and otherwise uses the peer's.
func clientAddress(trusted []netip.Prefix) func(http.Handler) http.Handler {
	if len(trusted) == 0 {
		return middleware.ClientIPFromRemoteAddr
	}
	forwarded := middleware.ClientIPFromXFF(each(trusted, netip.Prefix.String)...)
	return func(next http.Handler) http.Handler {
		return middleware.ClientIPFromRemoteAddr(dropForwardedPorts(forwarded(next)))
	}
}

// dropForwardedPorts leaves bare addresses, since chi gives up at an entry that has a port.
func dropForwardedPorts(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if chain := strings.Join(r.Header[forwardedFor], ","); strings.Contains(chain, ":") {
			hops := strings.Split(chain, ",")
			r.Header[forwardedFor] = each(hops[max(len(hops)-maxHops, 0):], withoutPort)
		}
		next.ServeHTTP(w, r)
	})
}

// withoutPort takes IPv6 with or without brackets. What is not an address stays so.
func withoutPort(hop string) string {
	hop = strings.TrimSpace(hop)
	if _, err := netip.ParseAddr(hop); err == nil {
		return hop
	}
	colon := strings.LastIndexByte(hop, ':')
	if _, err := strconv.ParseUint(hop[colon+1:], 10, 16); err == nil && colon > 0 {
		hop = hop[:colon]
	}
	if len(hop) > 2 && hop[0] == '[' && hop[len(hop)-1] == ']' {
		return hop[1 : len(hop)-1]
	}
	return hop
}

// addressOf is the key of the limits. An IPv6 network of /64 counts as one.
func addressOf(r *http.Request) string {
	return httprate.CanonicalizeIP(middleware.GetClientIP(r.Context()))
}
