package backup

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"time"

	"gatehouse/store"
)

// stallLimit ends a backup whose reader has stopped, since its snapshot keeps the file growing.
const stallLimit = time.Minute

// socketOf returns where a server offers its store file, which its lock keeps everybody else from reading.
func socketOf(path string) string { return path + ".sock" }

// Offer hands a backup of an open store file to each process of the same user
// that asks, until stop is called.
func Offer(path string, s store.Store) (stop func(), err error) {
	// Whoever holds the store's lock owns the socket, so one that is there is stale.
	if info, err := os.Lstat(socketOf(path)); err == nil && info.Mode().Type() == os.ModeSocket {
		_ = os.Remove(socketOf(path)) // else Listen says why
	}
	ctx, cancel := context.WithCancel(context.Background())
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", socketOf(path))
	if err == nil {
		err = os.Chmod(socketOf(path), 0o600)
		if err != nil {
			err = errors.Join(err, listener.Close())
		}
	}
	if err != nil {
		cancel()
		return nil, err
	}
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			detach := context.AfterFunc(ctx, func() { _ = conn.Close() })
			_ = encode(patient{conn}, store.Format, store.Dump(ctx, s)) // the reader is told
			detach()
			_ = conn.Close()
		}
	}()
	return func() { cancel(); _ = listener.Close(); <-stopped }, nil
}

// patient is a connection on which each write may take stallLimit.
type patient struct{ net.Conn }

func (p patient) Write(data []byte) (int, error) {
	if err := p.SetWriteDeadline(time.Now().Add(stallLimit)); err != nil {
		return 0, err
	}
	return p.Conn.Write(data)
}

// Ask connects to the server that has a store file open. The source can be read once.
func Ask(ctx context.Context, path string) (store.Source, io.Closer, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", socketOf(path))
	if err != nil {
		return nil, nil, err
	}
	return func(visit func(store.Item) error) error { return decode(conn, visit) }, conn, nil
}
