package health

import (
	"context"

	"gatehouse/bot"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/store"
)

// Alert sends the admins a message, at most one an hour for each message id.
// It needs no commit, so it works on a full disk.
func (m *Monitor) Alert(text games.Text) { m.AlertAbout("", text) }

// AlertAbout is Alert with a limit of its own for each subject.
func (m *Monitor) AlertAbout(about string, text games.Text) {
	if m.Due(about + text.Value) {
		m.tellAdmins(text)
	}
}

func (m *Monitor) alertOfOutage(text games.Text) {
	if m.outageAlerts.Of(text.Value).Allow() {
		m.tellAdmins(text)
	}
}

func (m *Monitor) tellAdmins(text games.Text) {
	// A player may be waiting behind this.
	ctx, cancel := context.WithTimeout(context.Background(), hosting.ProbeTimeout/4)
	defer cancel()
	for _, admin := range m.Host.KnownAdmins() {
		if p := m.platforms[admin.Platform]; p != nil && p.downFor() <= maxDown {
			var profile people.Player
			_ = m.Host.Store.View(ctx, func(r store.Reader) error { // without the store, in the default language
				profile = people.Of(admin.Owner().Value(r)).Value(r)
				return nil
			})
			said := bot.Span{Text: m.Host.Say(string(profile.Lang), text), Typed: true}
			m.Host.Adapter(admin.Platform).Send(&bot.Message{To: bot.Address{User: admin.User}, Text: []bot.Span{said}})
		}
	}
}

// CauseOf quotes an error in an alert.
func CauseOf(err error) games.Text { return Quote(err.Error()) }

// Quote cuts a text for an alert.
func Quote(text string) games.Text { return games.Typed(words.Cut(text, maxCause)) }

// Due reports whether a subject may be told of again, which it may once an hour.
func (m *Monitor) Due(subject string) bool { return m.alerts.Of(subject).Allow() }
