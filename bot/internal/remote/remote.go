// Package remote holds what the adapters of real platforms share.
package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	// CallTimeout ends a hung call; an upload on a slow line still fits.
	CallTimeout = 20 * time.Second
	// Grace is how long queued screens may still be sent after a stop.
	Grace = 3 * time.Second
	// HTTP/2 carries all calls on one connection, so one that has been silent for pingAfter must answer a ping or be replaced.
	pingAfter, pingTimeout = 5 * time.Second, 5 * time.Second
	// maxPost is far above any update, in bytes.
	maxPost = 1 << 20
	// A post may have so many levels, so many names, values and brackets, and so many bytes when each counts once for every
	// level above it.
	maxDepth, maxParts, maxWork = 100, 50_000, 4 * maxPost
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
		HTTP2: &http.HTTP2Config{SendPingTimeout: pingAfter, PingTimeout: pingTimeout},
	}
	if dial == nil {
		transport.Proxy = http.ProxyFromEnvironment
	}
	return transport
}

// Work counts what is under way, and takes no more once it is closed.
type Work struct {
	mu      sync.Mutex
	closed  bool
	running sync.WaitGroup
}

// Begin reports whether new work may start. If so, Done must follow.
func (w *Work) Begin() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.closed {
		w.running.Add(1)
	}
	return !w.closed
}

// Done ends what Begin started.
func (w *Work) Done() { w.running.Done() }

// Close waits for all that has begun.
func (w *Work) Close() {
	w.mu.Lock()
	w.closed = true
	w.mu.Unlock()
	w.running.Wait()
}

// ReadPost returns a webhook's body, or answers with the reason why not.
func ReadPost(w http.ResponseWriter, r *http.Request) (body []byte, ok bool) {
	if r.Method != http.MethodPost {
		http.Error(w, "this address takes POST only", http.StatusMethodNotAllowed)
		return nil, false
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxPost))
	if _, huge := errors.AsType[*http.MaxBytesError](err); huge {
		http.Error(w, "the body is over 1 MiB", http.StatusRequestEntityTooLarge)
	} else if err != nil {
		http.Error(w, "the body was cut short", http.StatusBadRequest)
	} else if tangled(body) {
		http.Error(w, "the body is nested too deeply, or has too many parts", http.StatusBadRequest)
		return nil, false
	}
	return body, err == nil
}

// tangled reports whether JSON would cost far more to decode than any real update. The
// libraries' types read a nested value once for each level above it, and make a large struct of each object.
func tangled(body []byte) bool {
	// A real update is too short, and has too few brackets, to pass any limit.
	if len(body) <= min(maxParts, maxWork/maxDepth) && bytes.Count(body, []byte("{"))+bytes.Count(body, []byte("[")) <= maxDepth {
		return false
	}
	var depth, parts int
	var work, read int64
	tokens := json.NewDecoder(bytes.NewReader(body))
	tokens.UseNumber()
	for token, err := tokens.Token(); err == nil; token, err = tokens.Token() { // the caller's own decoding says what is malformed
		work += int64(depth) * (tokens.InputOffset() - read)
		read = tokens.InputOffset()
		switch parts++; token {
		case json.Delim('{'), json.Delim('['):
			depth++
		case json.Delim('}'), json.Delim(']'):
			depth--
		}
		if depth > maxDepth || parts > maxParts || work > maxWork {
			return true
		}
	}
	return false
}

// Drain waits for finish, and calls abort if that takes longer than Grace.
func Drain(abort context.CancelFunc, finish func()) {
	timer := time.AfterFunc(Grace, abort)
	defer timer.Stop()
	defer abort()
	finish()
}
