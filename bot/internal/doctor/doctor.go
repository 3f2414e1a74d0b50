// Package doctor collects what `gatehouse doctor` finds, and holds the messages that it can send as a trial.
package doctor

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// maxSkew is how far the clock may be from a platform's.
// Countdowns are off by as much, and Discord's signatures fail at five minutes.
const maxSkew = 30 * time.Second

// A Report prints findings as they come.
type Report struct {
	Out io.Writer
	// Faults counts what keeps the bot from working as it should.
	Faults int
}

// Section starts the findings about one thing.
func (r *Report) Section(name string) { fmt.Fprintf(r.Out, "\n%s\n", name) }

// OK reports what is sound.
func (r *Report) OK(format string, args ...any) { r.line("ok", format, args) }

// Note reports what works, but could be better or could not be checked.
func (r *Report) Note(format string, args ...any) { r.line("note", format, args) }

// Fault reports what is wrong, and says how to mend it.
func (r *Report) Fault(format string, args ...any) {
	r.Faults++
	r.line("FAULT", format, args)
}

func (r *Report) line(level, format string, args []any) {
	fmt.Fprintf(r.Out, "  %-6s%s\n", level, strings.ReplaceAll(fmt.Sprintf(format, args...), "\n", "\n        "))
}

// A Clock is an HTTP transport that compares this machine's time with that of the answers.
type Clock struct {
	Next  http.RoundTripper
	ahead *time.Duration
}

// RoundTrip implements http.RoundTripper.
func (c *Clock) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := c.Next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if theirs, err := http.ParseTime(response.Header.Get("Date")); err == nil {
		c.ahead = new(time.Since(theirs).Round(time.Second))
	}
	return response, nil
}

// Check reports how the clocks compare.
func (c *Clock) Check(r *Report) {
	switch {
	case c.ahead == nil:
		r.Note("Its answers carry no date, so this machine's clock was not checked.")
	case c.ahead.Abs() > maxSkew:
		r.Fault("This machine's clock differs from the platform's by %v. Switch on time synchronisation, "+
			"as with `timedatectl set-ntp true`.", c.ahead.Abs())
	default:
		r.OK("This machine's clock agrees with the platform's.")
	}
}
