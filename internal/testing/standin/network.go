package standin

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"sync"
	"testing"
)

// These names resolve nowhere: only the network below knows them.
const (
	telegramHost = "telegram.invalid:80"
	discordHost  = "discord.invalid:80"
)

// A Network joins clients and servers in memory, since a fake clock cannot wait on real sockets.
type Network struct {
	mu        sync.Mutex
	listeners map[string]*listener
}

type listener struct {
	arriving chan net.Conn
	closed   chan struct{}
	once     sync.Once
}

// NewNetwork returns a network on which nothing listens.
func NewNetwork() *Network { return &Network{listeners: map[string]*listener{}} }

// Listen takes the connections to a host.
func (n *Network) Listen(host string) net.Listener {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.listeners[host] = &listener{arriving: make(chan net.Conn), closed: make(chan struct{})}
	return n.listeners[host]
}

func (n *Network) serve(tb testing.TB, host string, handler http.Handler) {
	server, l := &http.Server{Handler: handler}, n.Listen(host)
	go func() { _ = server.Serve(l) }() // it ends with Close
	tb.Cleanup(func() { _ = server.Close() })
}

// Dial connects to a host of this network.
func (n *Network) Dial(ctx context.Context, _, host string) (net.Conn, error) {
	n.mu.Lock()
	l := n.listeners[host]
	n.mu.Unlock()
	if l != nil {
		client, server := net.Pipe()
		select {
		case l.arriving <- server:
			return client, nil
		case <-l.closed:
		case <-ctx.Done():
		}
	}
	return nil, fmt.Errorf("dial %s: connection refused", host)
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.arriving:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error {
	l.once.Do(func() { close(l.closed) })
	return nil
}

func (l *listener) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 8080} }

// An Object is a piece of a platform's JSON.
type Object = map[string]any

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the bot has hung up
}
