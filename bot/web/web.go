// Package web is the local chat page: the same screens in a browser, for
// several made-up players, with no token and no sign-in.
package web

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"sync"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/remote"
	"gatehouse/games"
	"gatehouse/internal/address"
)

const platform games.Platform = "web"

// Admin is the account of the page's admin, for hosting.Options.Admins.
const Admin = "web:admin"

//go:embed page
var embedded embed.FS

// An Adapter serves the page on one listener. It runs once.
type Adapter struct {
	listener net.Listener
	engine   bot.Engine
	log      *chatLog
}

// New returns an adapter that serves on a listener, which must be on loopback.
func New(listener net.Listener) (*Adapter, error) {
	if err := address.CheckPage(listener.Addr().String()); err != nil {
		return nil, err
	}
	return &Adapter{listener: listener, log: newChatLog()}, nil
}

// Platform implements bot.Adapter.
func (a *Adapter) Platform() games.Platform { return platform }

var _ bot.Described = (*Adapter)(nil)

// Traits implements bot.Described.
func (*Adapter) Traits() bot.Traits { return bot.Traits{HiddenMessages: true} }

// Send implements bot.Adapter.
func (a *Adapter) Send(m *bot.Message) {
	sent := a.log.show(m)
	go m.Done(sent, nil)
}

// Run implements bot.Adapter.
func (a *Adapter) Run(ctx context.Context, e bot.Engine) error {
	a.engine = e
	page, err := fs.Sub(embedded, "page")
	if err != nil {
		return err
	}
	saved, err := a.log.load(ctx, e.Store())
	if err != nil {
		e.Log(platform).Warn("cannot read the page's history", "cause", err)
	}
	saving, stopSaving := context.WithCancel(context.WithoutCancel(ctx))
	var saver sync.WaitGroup
	defer saver.Wait()
	defer stopSaving()
	saver.Go(func() {
		a.log.keep(saving, e.Store(), saved, func(err error) { e.Log(platform).Warn("cannot save the page's history", "cause", err) })
	})
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(page))
	routes.HandleFunc("GET /api/setup", a.setup)
	routes.HandleFunc("GET /api/question", a.question)
	routes.HandleFunc("GET /api/events", a.events)
	routes.HandleFunc("GET /api/messages/{id}/{part}", a.attachment)
	routes.HandleFunc("POST /api/tap", a.tap)
	server := &http.Server{
		Handler: guard(routes), ReadHeaderTimeout: 10 * time.Second,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(a.listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("the page stopped: %w", err)
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), remote.Grace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// guard keeps other sites out: by Host against DNS rebinding, by Origin against forged requests.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := r.Host
		if name, _, err := net.SplitHostPort(host); err == nil {
			host = name
		}
		origin := r.Header.Get("Origin")
		switch {
		case !address.IsLoopback(host):
			http.Error(w, "this page answers only to localhost or a loopback address", http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host:
			http.Error(w, "this page takes no requests from other sites", http.StatusForbidden)
		default:
			w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'")
			w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
			w.Header().Set("X-Content-Type-Options", "nosniff")
			next.ServeHTTP(w, r)
		}
	})
}
