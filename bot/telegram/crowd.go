package telegram

import (
	"bytes"
	"context"
	"encoding/json"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/pace"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// maxArriving is about a second of what Telegram lets a bot send, so a player's screen waits no longer behind them.
	maxArriving = 24
	crowdPage   = 100
	// swampedFor is how long the crowd waits after a poll that brought mostly more of it.
	swampedFor = 100 * time.Millisecond
	// crowdPause is how often a free place is looked for, and crowdRest how often what other replicas have stored.
	crowdPause, crowdRest = 2 * time.Millisecond, 30 * time.Second
)

// crowded reports whether an update must wait because most others do, and its id. It reads only the few fields
// that it needs. A group's update never waits, since only a prompt answer can be hidden.
func (a *Adapter) crowded(raw json.RawMessage, most int) (update int64, crowded bool) {
	var head struct {
		ID      int64 `json:"update_id"`
		Message struct {
			Text       string
			From, Chat struct{ ID int64 }
		}
	}
	if !bytes.Contains(raw, []byte(`"/`)) && !bytes.Contains(raw, []byte(`"\/`)) ||
		json.Unmarshal(raw, &head) != nil || head.Message.Chat.ID <= 0 {
		return 0, false
	}
	command, _, _ := a.parseCommand(head.Message.Text)
	if command != "start" {
		most = maxArriving
	}
	tap := bot.Tap{Platform: platform, From: bot.User{ID: id(head.Message.From.ID)}, Command: command}
	return head.ID, a.engine.Crowded(tap, most)
}

// mustWait reports whether the next of the crowd is to wait: for a free place, or for the poll to reach the players behind it.
func (a *Adapter) mustWait(raw json.RawMessage) bool {
	if time.Since(time.Unix(0, a.swamped.Load())) < swampedFor {
		return true
	}
	_, crowded := a.crowded(raw, maxArriving)
	return crowded
}

// putOff stores updates for serveCrowd, by their ids.
func (a *Adapter) putOff(ctx context.Context, updates map[int64]json.RawMessage) error {
	now := time.Now()
	err := a.engine.Store().Update(ctx, func(tx store.Tx) error {
		for id, raw := range updates {
			games.Record[parkedUpdate](bot.CrowdShelf.Prefix(platform)+games.Ordered(id)).Put(tx, parkedUpdate{raw, now})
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
		served, left, err := a.serveCrowdPage(ctx)
		if served > 0 && err == nil {
			continue
		}
		var again <-chan time.Time
		if err != nil || left > 0 || a.options.WebhookURL != "" {
			again = time.After(crowdRest)
		}
		select {
		case <-ctx.Done():
		case <-a.crowdGrew:
		case <-again:
		}
	}
}

// serveCrowdPage returns how many updates of the first page are done with, and how many have failed and are left to try again.
func (a *Adapter) serveCrowdPage(ctx context.Context) (served, left int, err error) {
	var page []games.Stored[parkedUpdate]
	err = a.engine.Store().View(ctx, func(r store.Reader) error {
		page = games.Scan[parkedUpdate](r, store.Range{Prefix: bot.CrowdShelf.Prefix(platform), Limit: crowdPage})
		return nil
	})
	if err != nil || len(page) == 0 {
		return 0, 0, err
	}
	var started []*inbound
	for _, waiting := range page {
		for ctx.Err() == nil && a.mustWait(waiting.Value.Update) {
			pace.Sleep(ctx, crowdPause)
		}
		if ctx.Err() == nil {
			started = append(started, a.start(a.decode(waiting.Value.Update), waiting.Value.Update, fromShelf))
		}
	}
	for _, in := range started {
		select {
		case <-in.ended:
		case <-a.sending.Done():
		}
	}
	var done []games.Record[parkedUpdate]
	for i, in := range started {
		if in.isDealt() || in.hasEnded() && ctx.Err() == nil && time.Since(page[i].Value.Since) > parkedLife {
			done = append(done, page[i].Key)
		}
	}
	return len(done), len(started) - len(done), a.engine.Store().Update(a.sending, func(tx store.Tx) error {
		for _, key := range done {
			key.Delete(tx)
		}
		return nil
	})
}

// startAll starts the updates of a batch that are new or have failed, or puts them off if they are a crowd's.
func (p *poller) startAll(ctx context.Context, raws []json.RawMessage) []*inbound {
	batch, crowd := make([]*inbound, len(raws)), map[int64]json.RawMessage{}
	most := maxArriving
	if time.Since(time.Unix(0, p.swamped.Load())) < swampedFor {
		most = 0
	}
	for i, raw := range raws {
		if id, crowded := p.crowded(raw, most); crowded && p.unconfirmed[id] == nil {
			batch[i], crowd[id] = &inbound{id: id, parked: true}, raw
			continue
		}
		update := p.decode(raw)
		batch[i] = p.unconfirmed[update.ID]
		if in := batch[i]; in == nil || !in.parked && in.hasEnded() && !in.dealt {
			batch[i] = p.start(update, raw, fromTelegram)
		}
	}
	if len(crowd) == 0 || p.putOff(ctx, crowd) == nil {
		if len(crowd) > crowdPage/2 {
			p.swamped.Store(time.Now().UnixNano())
		}
		return batch
	}
	for i, in := range batch {
		if raw := crowd[in.id]; raw != nil {
			batch[i] = p.start(p.decode(raw), raw, fromTelegram)
		}
	}
	return batch
}
