package discord

import (
	"context"
	"encoding/json"
	"errors"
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
	// tokenRoute matches the paths that hold an interaction's token.
	tokenRoute = regexp.MustCompile(`(interactions|webhooks)(/|%2F)\d+(/|%2F)[\w.=-]+`)
)

// A transport points the library at our host and API version, and keeps to the rate limits.
type transport struct {
	base    *url.URL
	next    remote.Receipts
	overall *rate.Limiter
	// routes holds when each exhausted route opens again, and global the same for all, in Unix nanoseconds.
	routes *lru.Cache[string, time.Time]
	global atomic.Int64
}

func newTransport(base *url.URL, next *http.Transport) *transport {
	// With its burst, this stays within 50 a second.
	return &transport{
		base: base, next: remote.Receipts{Transport: next}, overall: rate.NewLimiter(45, 5),
		routes: pace.Recent[string, time.Time](remembered),
	}
}

func (t *transport) RoundTrip(asked *http.Request) (*http.Response, error) {
	request := new(*asked)
	request.URL = new(*asked.URL)
	request.URL.Scheme, request.URL.Host, request.Host = t.base.Scheme, t.base.Host, t.base.Host
	path := strings.TrimPrefix(request.URL.Path, "/api/v"+discordgo.APIVersion)
	request.URL.Path = strings.TrimSuffix(t.base.Path, "/") + "/api/v10" + path
	route, _, _ := strings.Cut(request.Method+request.URL.Path, "/messages/") // a channel's edits share one limit
	route, _, _ = strings.Cut(route, "/members/")                             // and so do a server's members
	opens, _ := t.routes.Get(route)
	wait := time.Until(opens)
	counted := !byToken(route)
	if counted {
		wait = max(wait, time.Until(time.Unix(0, t.global.Load())))
	}
	if wait > 0 {
		return nil, &remote.LimitError{Wait: wait}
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
		return nil, errors.Join(&remote.LimitError{Wait: wait}, response.Body.Close())
	}
	return response, nil
}

func seconds(header string) time.Duration {
	value, _ := strconv.ParseFloat(header, 64) // an absent header is 0
	return time.Duration(value * float64(time.Second))
}

// errUnread is the end of a call that Discord has carried out, and which must not be made again.
var errUnread = errors.New("the answer is not what Discord documents")

// identified is whatever Discord has made, by its id.
type identified struct{ ID string }

// noBody and noResult are for a call that sends nothing, and one whose answer does not matter.
var noBody, noResult *struct{}

// rest makes one call. Its session is thrown away, since the library's would
// queue all players on one lock and keep a bucket for every interaction.
func rest[Body, Result any](
	ctx context.Context, a *Adapter, method, route string, body Body, files []*discordgo.File, result *Result,
) (err error) {
	kind, data := "application/json", []byte(nil)
	if len(files) > 0 {
		kind, data, err = discordgo.MultipartBodyWithJSON(body, files)
	} else if _, none := any(body).(*struct{}); !none {
		data, err = json.Marshal(body)
	}
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, remote.CallTimeout)
	defer cancel()
	ctx, receipt := remote.WithReceipt(ctx)
	session := discordgo.Session{
		Token: "Bot " + a.options.Token, Client: a.client,
		Ratelimiter: discordgo.NewRatelimiter(), UserAgent: "DiscordBot (gatehouse, 1)",
	}
	data, err = session.RequestRaw(method, route, kind, data, "-", 0, discordgo.WithContext(ctx))
	if limit, is := errors.AsType[*discordgo.RateLimitError](err); is {
		return &remote.LimitError{Wait: max(limit.RetryAfter, time.Millisecond)}
	}
	// On an interaction's route, 401 speaks of that interaction's token.
	if status(err) == http.StatusUnauthorized && !byToken(route) {
		a.reject(errToken)
	}
	if err == nil && result != nil && len(data) > 0 {
		err = json.Unmarshal(data, result)
	}
	if err != nil && receipt.Taken && method != http.MethodGet {
		return errors.Join(errUnread, err)
	}
	return err
}

// byToken reports whether a route is an interaction's, which is exempt from the overall limit.
func byToken(route string) bool {
	return strings.Contains(route, "/interactions/") || strings.Contains(route, "/webhooks/")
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

// scrub returns an error's text without the bot's token or an interaction's.
func (a *Adapter) scrub(err error) string {
	text := strings.ReplaceAll(err.Error(), a.options.Token, "***")
	return words.Cut(tokenRoute.ReplaceAllString(text, "$1/***"), maxLogged)
}
