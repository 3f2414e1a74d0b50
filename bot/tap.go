package bot

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/store"
)

// maxToast is Telegram's limit, in UTF-16 units.
const maxToast = 200

// Tap queues a tap and returns at once. answer is called exactly once, after the
// commit; a user's next tap waits for it, so it must not wait for the network.
func (e *Engine) Tap(tap Tap, answer func(Reply)) {
	user, arrived := tap.account().String(), time.Now()
	answer = e.counted(tap, user, answer)
	if e.options.TapsPerSecond == 0 || e.floods.Of(user).Allow() {
		_, fate := e.lanes.Push(user, "", func() {
			defer e.Guard("a reply")
			reply := e.reply(tap)
			e.meters.taps.WithLabelValues(string(tap.Platform), reply.result()).Inc()
			e.meters.latency.Observe(time.Since(arrived).Seconds())
			answer(reply)
		})
		if fate == lane.Queued {
			return
		}
	}
	e.meters.taps.WithLabelValues(string(tap.Platform), "flood").Inc()
	// A button must be answered; answering every typed line would double the flood.
	if tap.Button == "" && !e.floodWarnings.Of(user).Allow() {
		answer(Reply{Refused: true})
		return
	}
	answer(Reply{Toast: e.Say(tap.From.Language, games.T("bot.flood")), Refused: true})
}

func (t Tap) account() people.Account { return people.Account{Platform: t.Platform, User: t.From.ID} }

func (e *Engine) reply(tap Tap) Reply {
	// A tap that was taken is finished even while the server stops.
	ctx := context.Background()
	standing := e.standingOf(tap)
	var result tapResult
	err := e.update(ctx, func(t *transaction) error {
		result = t.step(tap, standing)
		return nil
	})
	if isDamage(err) {
		return Reply{Toast: e.Say(tap.From.Language, games.T("bot.damaged")), Refused: true}
	}
	if err != nil {
		e.log.Error("a tap was not stored", "platform", tap.Platform, "cause", err)
		why := games.T("bot.unsaved")
		if errors.Is(err, store.ErrUncertain) {
			why = games.T("bot.uncertain")
		}
		return Reply{Toast: e.Say(tap.From.Language, why), Refused: true, Failed: true}
	}
	if result.fault != nil {
		e.log.Error("a game failed on a tap", "game", result.show.Game, "player", result.player.String(), "cause", result.fault)
	}
	// Should a screen fail, the game's own start is the way on, and then the menu.
	failure := games.T("bot.fault")
	for _, fallback := range []games.Place{{Game: result.show.Game}, games.Home(), {}} {
		reply, err := e.present(ctx, tap, result)
		switch {
		case err == nil:
			return reply
		case errors.Is(err, games.ErrOutdated) && result.moved: // the move counted, so it keeps its own toast
		case errors.Is(err, games.ErrOutdated):
			result.toast = games.T("bot.outdated")
		case isDamage(err):
			failure = games.T("bot.damaged")
			result.toast = failure
		default:
			e.log.Error("a screen failed", "game", result.show.Game, "place", result.show.Name, "cause", err)
			result.toast = games.T("bot.fault")
		}
		result.show, result.refused, result.question = fallback, !result.moved, games.Text{}
	}
	return Reply{Toast: e.Say(tap.From.Language, failure), Refused: !result.moved}
}

// present words a tap's result, outside the writer.
func (e *Engine) present(ctx context.Context, tap Tap, result tapResult) (reply Reply, err error) {
	err = e.view(ctx, func(t *transaction) error {
		speaker := t.speaker(result.player, result.chat)
		speaker.Lang = cmp.Or(result.lang, speaker.Lang)
		reply = Reply{Toast: words.Cut(speaker.String(result.toast), maxToast), Refused: result.refused, Shunned: result.shunned, Ignored: result.ignored, Posts: result.posts}
		if !result.question.IsZero() {
			reply.Question = newQuestion(speaker.String, result.question, result.questionID)
		}
		reply.Cancelled = result.cancelled
		if result.show.Game != "" {
			shown := panel{Viewer: result.player, Chat: result.chat, Place: result.show, At: tap.At, first: result.newcomer, tapped: true}
			shown.At.User = tap.From.ID
			if !result.edit {
				shown.At.Message, shown.At.Media, shown.At.Hidden = "", false, false
			}
			reply.Message, err = t.draw(shown, speaker)
			if err != nil {
				return err
			}
		}
		return nil
	})
	return reply, err
}
