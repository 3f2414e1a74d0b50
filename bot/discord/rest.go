package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
	"gatehouse/bot/internal/words"
)

// maxLogged keeps an HTML error page from filling the log.
const maxLogged = 300

var (
	apiVersion = regexp.MustCompile(`^/api/v\d+/`)
	// tokenRoute matches the paths that hold an interaction's token.
	tokenRoute = regexp.MustCompile(`(interactions|webhooks)(/|%2F)\d+(/|%2F)[\w.=-]+`)
	messageID  = regexp.MustCompile(`/messages/\d+$`)
)

// A limitError means that a route may not be called for a while.
type limitError struct{ wait time.Duration }

func (e *limitError) Error() string { return fmt.Sprint("rate limited for ", e.wait) }

// A transport points the library at our host and API version, and keeps to the rate limits.
type transport struct {
	base    *url.URL
	next    *http.Transport
	overall *rate.Limiter
	// routes holds when each exhausted route opens again, and global the same for all, in Unix nanoseconds.
	routes *lru.Cache[string, time.Time]
	global atomic.Int64
}

func newTransport(base *url.URL, next *http.Transport) *transport {
	// With its burst, this stays within 50 a second.
	return &transport{base: base, next: next, overall: rate.NewLimiter(45, 5), routes: pace.Recent[string, time.Time](remembered)}
}

func (t *transport) RoundTrip(original *http.Request) (*http.Response, error) {
	request := original.Clone(original.Context())
	request.URL.Scheme, request.URL.Host, request.Host = t.base.Scheme, t.base.Host, t.base.Host
	request.URL.Path = strings.TrimSuffix(t.base.Path, "/") + apiVersion.ReplaceAllString(request.URL.Path, "/api/v10/")
	route := request.Method + messageID.ReplaceAllString(request.URL.Path, "/messages/")
	opens, _ := t.routes.Get(route)
	wait := time.Until(opens)
	counted := !tokenRoute.MatchString(route) // interactions are exempt from the overall limit
	if counted {
		wait = max(wait, time.Until(time.Unix(0, t.global.Load())))
	}
	if wait > 0 {
		return nil, &limitError{wait}
	}
	if counted {
		if err := t.overall.Wait(request.Context()); err != nil {
			return nil, err
		}
	}
	response, err := t.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	header := response.Header
	if header.Get("X-RateLimit-Remaining") == "0" {
		t.routes.Add(route, time.Now().Add(seconds(header.Get("X-RateLimit-Reset-After"))))
	}
	// Without the header, the library reads the delay from the body.
	if wait := seconds(header.Get("Retry-After")); response.StatusCode == http.StatusTooManyRequests && wait > 0 {
		t.routes.Add(route, time.Now().Add(wait))
		if header.Get("X-RateLimit-Global") != "" {
			t.global.Store(time.Now().Add(wait).UnixNano())
		}
		return nil, errors.Join(&limitError{wait}, response.Body.Close())
	}
	return response, nil
}

func seconds(header string) time.Duration {
	value, _ := strconv.ParseFloat(header, 64) // an absent header is 0
	return time.Duration(value * float64(time.Second))
}

// call makes one REST call. Its session is thrown away, since the library's
// would queue all players on one lock and keep a bucket for every interaction.
func (a *Adapter) call(ctx context.Context, do func(*discordgo.Session, discordgo.RequestOption) error) error {
	ctx, cancel := context.WithTimeout(ctx, remote.CallTimeout)
	defer cancel()
	err := do(&discordgo.Session{
		Token: "Bot " + a.options.Token, Client: &http.Client{Transport: a.transport},
		Ratelimiter: discordgo.NewRatelimiter(), UserAgent: "DiscordBot (gatehouse, 1)",
	}, discordgo.WithContext(ctx))
	// On an interaction's route, 401 speaks of that interaction's token.
	var refusal *discordgo.RESTError
	if errors.As(err, &refusal) && status(err) == http.StatusUnauthorized && !tokenRoute.MatchString(refusal.Request.URL.Path) {
		a.reject(errToken)
	}
	return err
}

func status(err error) int {
	if refusal, ok := errors.AsType[*discordgo.RESTError](err); ok {
		return refusal.Response.StatusCode
	}
	return 0
}

func code(err error) int {
	var refusal *discordgo.RESTError
	if errors.As(err, &refusal) && refusal.Message != nil {
		return refusal.Message.Code
	}
	return 0
}

func retryAfter(err error) time.Duration {
	var ours *limitError
	var theirs *discordgo.RateLimitError
	switch {
	case errors.As(err, &ours):
		return ours.wait
	case errors.As(err, &theirs):
		return max(theirs.RetryAfter, time.Millisecond)
	}
	return 0
}

// scrub returns an error's text without the bot's token or an interaction's.
func (a *Adapter) scrub(err error) string {
	text := strings.ReplaceAll(err.Error(), a.options.Token, "***")
	return words.Cut(tokenRoute.ReplaceAllString(text, "$1/***"), maxLogged)
}
