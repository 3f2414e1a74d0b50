package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"gatehouse/store"
)

// stallLimit ends a backup whose reader has stopped, since its snapshot keeps the file growing.
const stallLimit = time.Minute

// SocketSuffix names the socket on which a server offers its store file, since its lock keeps everybody else out.
const SocketSuffix = ".sock"

// Offer hands a backup of an open store file to each process of the same user that asks, until stop is called.
// It adds that route to others, which Client reaches.
func Offer(path string, s store.Store, routes *http.ServeMux) (stop func(), err error) {
	socket := path + SocketSuffix
	// Whoever holds the store's lock owns the socket, so one that is there is stale.
	if info, err := os.Lstat(socket); err == nil && info.Mode().Type() == os.ModeSocket {
		_ = os.Remove(socket) // else Listen says why
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "unix", socket)
	if err != nil {
		return nil, err
	}
	if err := os.Chmod(socket, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	routes.HandleFunc("GET /backup", func(w http.ResponseWriter, r *http.Request) {
		if http.NewResponseController(w).Flush() == nil { // the asker need not wait for the store to be verified
			_ = encode(patient{w}, store.Format, store.Dump(r.Context(), s)) // the reader is told
		}
	})
	var working sync.WaitGroup
	server := &http.Server{Handler: routes, ReadHeaderTimeout: stallLimit, ConnState: func(_ net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			working.Add(1)
		case http.StateClosed:
			working.Done()
		default:
		}
	}}
	working.Go(func() { _ = server.Serve(listener) }) // it ends with stop
	return func() { _ = server.Close(); working.Wait() }, nil
}

// patient is an answer of which each write may take stallLimit.
type patient struct{ answer http.ResponseWriter }

func (p patient) Write(data []byte) (int, error) {
	if err := http.NewResponseController(p.answer).SetWriteDeadline(time.Now().Add(stallLimit)); err != nil {
		return 0, err
	}
	return p.answer.Write(data)
}

// ErrUnserved means that no server answers for a store file.
var ErrUnserved = errors.New("no Gatehouse of this user is serving from the store")

// Client returns a client whose requests all go to the server that has a store file open, whatever host they name.
func Client(path string) *http.Client {
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, "unix", path+SocketSuffix)
		if err != nil {
			return nil, fmt.Errorf("%w (%w)", ErrUnserved, err)
		}
		return conn, nil
	}
	return &http.Client{Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true}}
}

// Ask connects to the server that has a store file open. The source can be read once.
func Ask(ctx context.Context, path string) (store.Source, io.Closer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://gatehouse/backup", nil)
	if err != nil {
		return nil, nil, err
	}
	answer, err := Client(path).Do(request) //nolint:bodyclose // the caller closes it
	if err != nil {
		return nil, nil, err
	}
	return func(visit func(store.Item) error) error { return decode(answer.Body, visit) }, answer.Body, nil
}
