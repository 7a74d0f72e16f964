package discord

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
)

func TestTheGatewayUsesTheProxy(t *testing.T) {
	r := newRig(t, options{TLS: true})
	standIn := strings.TrimPrefix(r.URL, "https://")
	var tunnels atomic.Int32
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if req.Method != http.MethodConnect || req.Host != standIn {
			t.Errorf("the proxy was asked to %s %s", req.Method, req.Host)
			return
		}
		far, err := net.Dial("tcp", standIn)
		if err != nil {
			return
		}
		tunnels.Add(1)
		near, _, _ := http.NewResponseController(w).Hijack()
		defer near.Close()
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(far, near); far.Close() }()
		_, _ = io.Copy(near, far)
	}))
	t.Cleanup(proxy.Close)
	r.proxy = &url.URL{Scheme: "http", Host: proxy.Listener.Addr().String()}
	r.run(fakeBot{})
	r.BreakGateway(breach{Drop: true})
	r.must(r.Await(func(s stats) bool { return s.Resumes == 1 }))
	r.hears()
	equal(t, int(tunnels.Load()), r.Stats().Connections)
}
