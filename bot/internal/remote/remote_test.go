package remote_test

import (
	"context"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"gatehouse/bot/internal/remote"
	"gatehouse/internal/testing/standin"

	"github.com/stretchr/testify/require"
)

// A deadening connection loses all that it is sent once it is dead, as one behind a router that has forgotten it.
type deadening struct {
	net.Conn
	dead atomic.Bool
}

func (c *deadening) Write(data []byte) (int, error) {
	if c.dead.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}

func TestADeadConnectionIsReplaced(t *testing.T) {
	certified := httptest.NewUnstartedServer(nil)
	certified.StartTLS()
	certified.Close()
	synctest.Test(t, func(t *testing.T) {
		network := standin.NewNetwork()
		server := &http.Server{Handler: http.NotFoundHandler(), TLSConfig: &tls.Config{Certificates: certified.TLS.Certificates}}
		listener := network.Listen("example.com:443")
		go func() { _ = server.ServeTLS(listener, "", "") }() // it ends with Close
		defer server.Close()
		var opened []*deadening
		transport := remote.Transport(func(ctx context.Context, kind, host string) (net.Conn, error) {
			conn, err := network.Dial(ctx, kind, host)
			opened = append(opened, &deadening{Conn: conn})
			return opened[len(opened)-1], err
		})
		transport.TLSClientConfig = &tls.Config{RootCAs: certified.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs}
		defer transport.CloseIdleConnections()
		call := func() {
			response, err := (&http.Client{Transport: transport, Timeout: remote.CallTimeout}).Get("https://example.com/")
			require.NoError(t, err)
			require.Equal(t, 2, response.ProtoMajor)
			_, _ = io.Copy(io.Discard, response.Body)
			require.NoError(t, response.Body.Close())
		}
		call()
		opened[0].dead.Store(true)
		time.Sleep(11 * time.Second)
		call()
		require.Len(t, opened, 2)
	})
}
