package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11

	// closeToResume is any code but 1000 and 1001, which would end the session.
	closeToResume = 4900
	// maxEvent is far above a READY for 2,500 servers, in bytes.
	maxEvent = 8 << 20
	// steady is how long a connection must last to count as having worked.
	steady = 5 * time.Minute
	// A resume that lasts less than goodResume has failed, and after maxBadResumes in a row a new session is started.
	goodResume, maxBadResumes = time.Minute, 3
	// Up to quickIdentifies sessions start identifyGap apart, and each slowGap without one gives one of those back.
	// That is 308 a day at most, of the 1,000 that reset the token.
	quickIdentifies      = 20
	identifyGap, slowGap = 5 * time.Second, 5 * time.Minute
	// spareIdentifies are left of the day's limit, for an operator to use.
	spareIdentifies = 10
)

// identifies is stored, so that a program in a restart loop keeps the gaps too.
type identifies struct {
	Last time.Time
	// Streak is how many of the quick ones were spent then.
	Streak int
}

// spent returns how many of the quick identifies have yet to come back.
func (i identifies) spent() int {
	return max(min(i.Streak, quickIdentifies)-int(max(time.Since(i.Last), 0)/slowGap), 0)
}

const identifiesRecord = games.Record[identifies]("platform/discord/identifies")

type event struct {
	Op       int             `json:"op"`
	Data     json.RawMessage `json:"d"`
	Sequence int64           `json:"s,omitempty"`
	Type     string          `json:"t,omitempty"`
}

// A gateway keeps one session alive, across connections.
type gateway struct {
	*Adapter
	onReady            func(application string)
	session, resumeURL string
	sequence           int64
}

func (g *gateway) run(ctx context.Context) {
	for failures, badResumes := 0, 0; ; failures++ {
		resuming := g.session != ""
		lasted, err := g.connect(ctx)
		if ctx.Err() != nil {
			return
		}
		g.engine.SetHearing(platform, false)
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
			if final := finalClose(closed.Code); final != nil {
				g.reject(final)
				return
			}
			if closed.Code == 4007 || closed.Code == 4009 { // a bad sequence, a timed-out session
				g.session = ""
			}
		}
		if lasted >= steady {
			failures = 0
			// If this fails, the next start only waits longer.
			_ = g.engine.Store().Update(ctx, func(tx store.Tx) error { identifiesRecord.Delete(tx); return nil })
		}
		badResumes++
		if !resuming || lasted >= goodResume {
			badResumes = 0
		}
		if badResumes == maxBadResumes { // the session is dead, or its address is gone
			g.session = ""
		}
		wait := max(pace.Backoff(failures+1, time.Second, time.Minute), remote.RetryAfter(err))
		if resuming || g.session != "" { // resumes are free, and admit spaces the identifies
			wait = pace.Backoff(badResumes, time.Second, time.Minute)
		}
		g.log.Warn("the gateway is not connected", "cause", g.scrub(err), "retry_in", wait.Round(time.Second))
		if !pace.Sleep(ctx, wait) {
			return
		}
	}
}

func finalClose(code int) error {
	switch {
	case code == 4004:
		return errToken
	case code == 4011:
		return errors.New("the bot is in 2,500 servers or more, where Discord demands sharding, which Gatehouse does not do")
	case code >= 4010 && code <= 4014:
		return fmt.Errorf("the gateway closed for good with Discord's code %d: check the application's Bot page", code)
	}
	return nil
}

// admit waits until a new session may be started, and returns the gateway's address.
func (g *gateway) admit(ctx context.Context) (string, error) {
	var past identifies
	if err := g.engine.Store().View(ctx, func(r store.Reader) error { past = identifiesRecord.Value(r); return nil }); err != nil {
		return "", err
	}
	gap := identifyGap
	if past.spent() == quickIdentifies {
		gap = slowGap
	}
	wait := min(gap, gap-time.Since(past.Last))
	if wait > identifyGap {
		g.log.Warn("waiting to connect, since many sessions were started lately and Discord resets a token that starts too many",
			"connect_in", wait.Round(time.Second))
	}
	if !pace.Sleep(ctx, wait) {
		return "", ctx.Err()
	}
	var answer discordgo.GatewayBotResponse
	if err := rest(ctx, g.Adapter, http.MethodGet, discordgo.EndpointGatewayBot, noBody, nil, &answer); err != nil {
		return "", err
	}
	if limit := answer.SessionStartLimit; limit.Total > 0 && limit.Remaining <= spareIdentifies {
		wait := time.Duration(limit.ResetAfter) * time.Millisecond
		return "", fmt.Errorf("today's sessions are used up: %w", &remote.LimitError{Wait: wait})
	}
	// A full disk must not keep the bot from telling players so.
	_ = g.engine.Store().Update(ctx, func(tx store.Tx) error {
		identifiesRecord.Put(tx, identifies{time.Now(), past.spent() + 1})
		return nil
	})
	return answer.URL, nil
}

// connect runs one connection, and returns how long it lasted and why it ended.
func (g *gateway) connect(ctx context.Context) (lasted time.Duration, err error) {
	address := g.resumeURL
	if g.session == "" {
		address, err = g.admit(ctx)
		if err != nil {
			return 0, err
		}
	}
	dialer := websocket.Dialer{NetDialContext: g.options.Dial, HandshakeTimeout: remote.CallTimeout}
	if g.options.Dial == nil {
		dialer.Proxy = http.ProxyFromEnvironment
	}
	socket, response, err := dialer.DialContext(ctx, strings.TrimSuffix(address, "/")+"/?v=10&encoding=json", nil)
	if response != nil {
		_ = response.Body.Close()
	}
	if err != nil {
		return 0, err
	}
	socket.SetReadLimit(maxEvent)
	began := time.Now()
	c := connection{gateway: g, socket: socket}
	err = c.serve(ctx)
	return max(time.Since(began), 1), err
}
