// Package remote holds what the adapters of real platforms share.
package remote

import (
	"context"
	"net"
	"net/http"
	"time"
)

const (
	// CallTimeout ends a hung call; an upload on a slow line still fits.
	CallTimeout = 20 * time.Second
	// Grace is how long queued screens may still be sent after a stop.
	Grace = 3 * time.Second
	// idleConnections is above the calls that run at once at full load, so none needs a new connection.
	idleConnections = 1024
)

// A Dial opens a connection. Tests use one to stay off the network.
type Dial = func(ctx context.Context, network, address string) (net.Conn, error)

// Transport returns an HTTP transport for a platform. A nil dial uses the network.
func Transport(dial Dial) *http.Transport {
	transport := &http.Transport{
		DialContext: dial, ForceAttemptHTTP2: true, MaxIdleConnsPerHost: idleConnections,
		IdleConnTimeout: 90 * time.Second, TLSHandshakeTimeout: 10 * time.Second,
	}
	if dial == nil {
		transport.Proxy = http.ProxyFromEnvironment
	}
	return transport
}

// Drain waits for finish, and calls abort if that takes longer than Grace.
func Drain(abort context.CancelFunc, finish func()) {
	timer := time.AfterFunc(Grace, abort)
	defer timer.Stop()
	defer abort()
	finish()
}
