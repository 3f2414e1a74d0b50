package standin

import (
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Secret is part of every token of the stand-ins. No log may hold it.
const Secret = "s3cr3t"

// A Call is a request that reached a stand-in.
type Call struct {
	// Method is Telegram's method, or Discord's verb and path.
	Method string
	// Chat is the chat or channel that it names, if any.
	Chat string
	At   time.Time
}

// A Fault is what a stand-in does in place of answering a call.
type Fault struct {
	// Stall holds the call first. With nothing else set, it is then answered as usual.
	Stall time.Duration
	// Garble carries the call out, and changes its answer.
	Garble func(answer string) string
	// Cut closes the connection.
	Cut    bool
	Status int
	Header map[string]string
	// Body is the answer; %s in it stands for the request's path.
	Body string
}

// faults is the part of a stand-in that records calls and spoils some.
type faults struct {
	callsMu sync.Mutex
	calls   []Call
	spoil   func(Call) *Fault
	delay   atomic.Int64
}

// Delay makes the way between the bot and the platform take so long in each direction.
func (f *faults) Delay(d time.Duration) { f.delay.Store(int64(d)) }

func (f *faults) lag() { time.Sleep(time.Duration(f.delay.Load())) }

// Spoil has each later call shown to a function, which may return a fault for it. nil ends that.
func (f *faults) Spoil(spoil func(Call) *Fault) {
	f.callsMu.Lock()
	defer f.callsMu.Unlock()
	f.spoil = spoil
}

// Calls returns the calls so far whose method holds a text.
func (f *faults) Calls(method string) (calls []Call) {
	f.callsMu.Lock()
	defer f.callsMu.Unlock()
	for _, call := range f.calls {
		if strings.Contains(call.Method, method) {
			calls = append(calls, call)
		}
	}
	return calls
}

// spoiled records a call, and reports whether a fault has dealt with it.
func (f *faults) spoiled(writer *http.ResponseWriter, r *http.Request, call Call) bool {
	w := *writer
	var fault *Fault
	f.lag()
	f.callsMu.Lock()
	f.calls = append(f.calls, call)
	if f.spoil != nil {
		fault = f.spoil(call)
	}
	f.callsMu.Unlock()
	if fault == nil {
		return false
	}
	select {
	case <-time.After(fault.Stall):
	case <-r.Context().Done():
		return true
	}
	if fault.Cut {
		panic(http.ErrAbortHandler)
	}
	if fault.Garble != nil {
		*writer = garbler{w, fault.Garble}
	}
	if fault.Status == 0 {
		return false
	}
	for name, value := range fault.Header {
		w.Header().Set(name, value)
	}
	w.WriteHeader(fault.Status)
	_, _ = io.WriteString(w, strings.ReplaceAll(fault.Body, "%s", r.URL.Path))
	return true
}

type garbler struct {
	http.ResponseWriter
	garble func(string) string
}

func (g garbler) Write(answer []byte) (int, error) {
	_, err := io.WriteString(g.ResponseWriter, g.garble(string(answer)))
	return len(answer), err
}
