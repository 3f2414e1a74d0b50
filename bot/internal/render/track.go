package render

import (
	"context"

	"gatehouse/bot"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/txn"
	"gatehouse/games"
)

// track has a message stored as a panel once it is sent, or dropped if it shows a topic no longer.
func (r *Renderer) track(t *txn.Tx, m *bot.Message, p outbox.Panel, id games.Topic) {
	var old games.Record[outbox.Panel]
	if key := p.Key(); m.To.Message != "" && t.Get(string(key)) != nil {
		old = key
	}
	m.Live = id != 0
	if m.Live || old != "" {
		r.keep(t, m, old, p, id)
	} else if platform := p.Chat.Platform; m.Secret != nil && m.To.Message == "" {
		m.OnDone(func(sent bot.Address, _ error) { r.dropNamesake(platform, sent) })
	}
}

// keep has a panel stored in place of an old one, if there is one, once its message is sent.
func (r *Renderer) keep(t *txn.Tx, m *bot.Message, old games.Record[outbox.Panel], p outbox.Panel, id games.Topic) {
	before := old.Value(t)
	drawn := 0
	p.Topic = ""
	if m.Live {
		p.Topic = outbox.TopicOf(p.Place.Game, id)
		drawn = p.Topic.Value(t).Version
	}
	m.OnDone(func(sent bot.Address, err error) {
		unchanged := old != "" && before.Topic == p.Topic && before.At == sent
		if err != nil || unchanged || m.Secret != nil && !sent.Hidden {
			return
		}
		p.At = sent
		if err := r.Update(context.Background(), func(t *txn.Tx) error { outbox.KeepPanel(t, old, p, drawn); return nil }); err != nil {
			r.Host.Log.Error("a panel was not stored", "cause", err)
		}
	})
}

// dropNamesake stops the redraws of a hidden message that has vanished, and whose id the platform has given to a new one.
func (r *Renderer) dropNamesake(platform games.Platform, sent bot.Address) {
	if !sent.Hidden || sent.Message == "" {
		return
	}
	key, found := outbox.PanelAt(platform, sent, sent.User), false
	// The engine alerts of a store that fails.
	_ = r.View(context.Background(), func(t *txn.Tx) error { _, found = key.Get(t); return nil })
	if found {
		_ = r.Update(context.Background(), func(t *txn.Tx) error { outbox.DropPanel(t, key); return nil })
	}
}
