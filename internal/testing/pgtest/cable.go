package pgtest

import (
	"net"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
)

// A Cable carries connections to a test's database, and can be cut as a network is: without a word to either end.
type Cable struct {
	// URL leads through it.
	URL string
	// Cut swallows all that is sent. A connection that has lost a byte ends once the cable is whole again.
	Cut atomic.Bool
}

// NewCable lays a cable to a database, until the test ends.
func NewCable(tb testing.TB, location string) *Cable {
	tb.Helper()
	u, err := url.Parse(location)
	require.NoError(tb, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(tb, err)
	tb.Cleanup(func() { _ = listener.Close() })
	server := u.Host
	u.Host = listener.Addr().String()
	c := &Cable{URL: u.String()}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far, err := net.Dial("tcp", server)
			if err != nil {
				_ = near.Close()
				continue
			}
			go c.carry(near, far)
			go c.carry(far, near)
		}
	}()
	return c
}

func (c *Cable) carry(from, to net.Conn) {
	defer to.Close()
	buffer, lost := make([]byte, 32<<10), false
	for {
		n, err := from.Read(buffer)
		if c.Cut.Load() && err == nil {
			lost = true
			continue
		}
		if err != nil || lost {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}
