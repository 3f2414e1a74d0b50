package telegram

import (
	"context"
	"encoding/json"
	"time"

	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
	"gatehouse/bot/internal/pace"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// crowdPrefix holds the commands of a crowd, which wait on disk for their turn.
	crowdPrefix = "platform/telegram/crowd/"
	// maxArriving is about a second of what Telegram lets a bot send, so a player's screen waits no longer behind them.
	maxArriving = 24
	crowdPage   = 100
	// crowdPause is how often a free place is looked for, and crowdRest how often what other replicas have stored.
	crowdPause, crowdRest = 2 * time.Millisecond, 30 * time.Second
)

// crowded reports whether an update must wait behind others. A group's cannot, since only a prompt answer can be hidden.
func (a *Adapter) crowded(update *models.Update) bool {
	m := update.Message
	if m == nil || m.From == nil || addressOf(m.Chat).Chat != "" {
		return false
	}
	command, _, _ := a.parseCommand(m.Text)
	return a.engine.Crowded(bot.Tap{Platform: platform, From: bot.User{ID: id(m.From.ID)}, Command: command}, maxArriving)
}

// putOff stores updates for serveCrowd, by their ids.
func (a *Adapter) putOff(ctx context.Context, updates map[int64]json.RawMessage) error {
	now := time.Now()
	err := a.engine.Store().Update(ctx, func(tx store.Tx) error {
		for id, raw := range updates {
			games.Record[parkedUpdate](crowdPrefix+games.Ordered(id)).Put(tx, parkedUpdate{raw, now})
		}
		return nil
	})
	select {
	case a.crowdGrew <- struct{}{}:
	default:
	}
	return err
}

// serveCrowd deals with the updates that were put off, in order, as fast as their answers leave.
func (a *Adapter) serveCrowd(ctx context.Context) {
	for ctx.Err() == nil {
		served, err := a.serveCrowdPage(ctx)
		if served > 0 && err == nil {
			continue
		}
		var again <-chan time.Time
		if err != nil || a.options.WebhookURL != "" {
			again = time.After(crowdRest)
		}
		select {
		case <-ctx.Done():
		case <-a.crowdGrew:
		case <-again:
		}
	}
}

func (a *Adapter) serveCrowdPage(ctx context.Context) (served int, err error) {
	var page []games.Stored[parkedUpdate]
	err = a.engine.Store().View(ctx, func(r store.Reader) error {
		page = games.Scan[parkedUpdate](r, store.Range{Prefix: crowdPrefix, Limit: crowdPage})
		return nil
	})
	if err != nil || len(page) == 0 {
		return 0, err
	}
	var started []*inbound
	for _, waiting := range page {
		update := a.decode(waiting.Value.Update)
		for a.crowded(update) && pace.Sleep(ctx, crowdPause) {
		}
		if ctx.Err() == nil {
			started = append(started, a.start(update, nil))
		}
	}
	for _, in := range started {
		select {
		case <-in.ended:
		case <-a.sending.Done():
		}
	}
	return len(started), a.engine.Store().Update(a.sending, func(tx store.Tx) error {
		for i, in := range started {
			if in.isDealt() || time.Since(page[i].Value.Since) > parkedLife {
				page[i].Key.Delete(tx)
			}
		}
		return nil
	})
}

// startAll starts the updates of a batch that are new or have failed, or puts them off if they are a crowd's.
func (p *poller) startAll(ctx context.Context, raws []json.RawMessage) []*inbound {
	batch, crowd := make([]*inbound, len(raws)), map[int64]json.RawMessage{}
	for i, raw := range raws {
		update := p.decode(raw)
		batch[i] = p.unconfirmed[update.ID]
		switch in := batch[i]; {
		case in != nil && (in.parked || !in.hasEnded() || in.dealt):
		case p.crowded(update):
			batch[i], crowd[update.ID] = &inbound{id: update.ID, parked: true}, raw
		default:
			batch[i] = p.start(update, raw)
		}
	}
	if len(crowd) == 0 || p.putOff(ctx, crowd) == nil {
		return batch
	}
	for i, in := range batch {
		if raw := crowd[in.id]; raw != nil {
			batch[i] = p.start(p.decode(raw), raw)
		}
	}
	return batch
}
