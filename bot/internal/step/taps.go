package step

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"gatehouse/bot"
	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/render"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/words"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/store"
)

// maxToast is Telegram's limit, in UTF-16 units.
const maxToast = 200

// Taps takes what players do.
type Taps struct {
	*render.Renderer
	// lanes keeps each user's taps and redraws in order.
	lanes                 *lane.Lanes[func()]
	floods, floodWarnings *pace.Limits
	// playing holds those who have pressed a button lately, and arriving counts the commands that Crowded is about.
	playing  *lru.Cache[string, struct{}]
	arriving map[games.Platform]*atomic.Int64
}

var _ bot.Taps = (*Taps)(nil)

// New returns the taker of an engine's taps.
func New(renderer *render.Renderer, lanes *lane.Lanes[func()]) *Taps {
	rate := renderer.Host.TapsPerSecond
	ts := &Taps{
		Renderer: renderer, lanes: lanes, floods: pace.NewLimits(float64(rate), 2*rate), floodWarnings: pace.NewLimits(0.1, 1),
		playing: pace.Recent[string, struct{}](knownPlayers), arriving: map[games.Platform]*atomic.Int64{},
	}
	for _, name := range renderer.Host.Platforms {
		ts.arriving[name] = new(atomic.Int64)
	}
	return ts
}

// Tap queues a tap and returns at once. answer is called exactly once, after the
// commit; a user's next tap waits for it, so it must not wait for the network.
func (ts *Taps) Tap(tap bot.Tap, answer func(bot.Reply)) {
	user, arrived := tap.Account().String(), time.Now()
	answer = ts.counted(tap, user, answer)
	if ts.Host.TapsPerSecond == 0 || ts.floods.Of(user).Allow() {
		_, fate := ts.lanes.Push(user, "", func() {
			defer func() { ts.Health.Recovered("a reply", recover()) }()
			reply := ts.Reply(tap)
			ts.Health.Meters.Taps.WithLabelValues(string(tap.Platform), resultOf(reply)).Inc()
			ts.Health.Meters.Latency.Observe(time.Since(arrived).Seconds())
			answer(reply)
		})
		if fate == lane.Queued {
			return
		}
	}
	ts.Health.Meters.Taps.WithLabelValues(string(tap.Platform), "flood").Inc()
	// A button must be answered; answering every typed line would double the flood.
	if tap.Button == "" && !ts.floodWarnings.Of(user).Allow() {
		answer(bot.Reply{Refused: true})
		return
	}
	answer(bot.Reply{Toast: ts.Host.Say(tap.From.Language, games.T("bot.flood")), Refused: true})
}

// Reply is Tap on the caller's goroutine, without a queue or a limit.
func (ts *Taps) Reply(tap bot.Tap) bot.Reply {
	// A tap that was taken is finished even while the server stops.
	ctx := context.Background()
	standing := ts.standingOf(tap)
	var result tapResult
	err := ts.Update(ctx, func(t *txn.Tx) error {
		result = step(t, tap, standing)
		return nil
	})
	if store.IsDamage(err) {
		return bot.Reply{Toast: ts.Host.Say(tap.From.Language, games.T("bot.damaged")), Refused: true}
	}
	if err != nil {
		ts.Host.Log.Error("a tap was not stored", "platform", tap.Platform, "cause", err)
		why := games.T("bot.unsaved")
		if errors.Is(err, store.ErrUncertain) {
			why = games.T("bot.uncertain")
		}
		return bot.Reply{Toast: ts.Host.Say(tap.From.Language, why), Refused: true, Failed: true}
	}
	if result.fault != nil {
		ts.Host.Log.Error("a game failed on a tap", "game", result.show.Game, "player", result.player.String(), "cause", result.fault)
	}
	// Should a screen fail, the game's own start is the way on, and then the menu.
	failure := games.T("bot.fault")
	for _, fallback := range []games.Place{{Game: result.show.Game}, games.Home(), {}} {
		reply, err := ts.present(ctx, tap, result)
		switch {
		case err == nil:
			return reply
		case errors.Is(err, games.ErrOutdated) && result.moved: // the move counted, so it keeps its own toast
		case errors.Is(err, games.ErrOutdated):
			result.toast = games.T("bot.outdated")
		case store.IsDamage(err):
			failure = games.T("bot.damaged")
			result.toast = failure
		default:
			ts.Host.Log.Error("a screen failed", "game", result.show.Game, "place", result.show.Name, "cause", err)
			result.toast = games.T("bot.fault")
		}
		result.show, result.refused, result.question = fallback, !result.moved, games.Text{}
	}
	return bot.Reply{Toast: ts.Host.Say(tap.From.Language, failure), Refused: !result.moved}
}

// present words a tap's result, outside the writer.
func (ts *Taps) present(ctx context.Context, tap bot.Tap, result tapResult) (reply bot.Reply, err error) {
	err = ts.View(ctx, func(t *txn.Tx) error {
		t.Decoded = result.decoded
		speaker := world.Speaker(t, result.player, result.chat)
		speaker.Lang = cmp.Or(result.lang, speaker.Lang)
		reply = bot.Reply{
			Toast: words.Cut(speaker.String(result.toast), maxToast), Refused: result.refused,
			Shunned: result.shunned, Ignored: result.ignored, Posts: result.posts, Cancelled: result.cancelled,
		}
		if !result.question.IsZero() {
			reply.Question = newQuestion(speaker.String, result.question, result.questionID)
		}
		if result.show.Game != "" {
			shown := outbox.Panel{
				Viewer: result.player, Chat: result.chat, Place: result.show, At: tap.At, First: result.newcomer, Tapped: true,
			}
			shown.At.User = tap.From.ID
			if !result.edit {
				shown.At.Message, shown.At.Media, shown.At.Hidden = "", false, false
			}
			reply.Message, err = ts.Draw(t, shown, speaker)
			if err != nil {
				return err
			}
		}
		return nil
	})
	return reply, err
}

func resultOf(r bot.Reply) string {
	switch {
	case r.Failed:
		return "failed"
	case r.Ignored:
		return "double"
	case r.Refused:
		return "refused"
	}
	return "done"
}
