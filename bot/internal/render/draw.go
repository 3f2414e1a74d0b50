// Package render turns a game's screen into a message: it decides who sees it, words it,
// stamps its buttons and paints its picture.
package render

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"gatehouse/bot"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/words"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
)

// A Renderer makes messages.
type Renderer struct {
	*txn.Runner
	// banners holds the pictures that never change, by their key and labels.
	banners sync.Map
}

// Draw views a place and words it.
func (r *Renderer) Draw(t *txn.Tx, p outbox.Panel, speaker *words.Speaker) (*bot.Message, error) {
	screen, err := world.ScreenAt(t, p)
	if err != nil {
		return nil, err
	}
	info := t.Host.Menu(p.Place.Game)
	if screen.Picture.Paint == nil && screen.Picture.Animate == nil {
		screen.Picture = info.Banner
	}
	screen.Picture.Alt = firstSaid(screen.Picture.Alt, screen.Title, info.Title, games.T("bot.picture"))
	screen.Colour = cmp.Or(screen.Colour, info.Colour)
	if p.First {
		addFirstButtons(t, &screen, p)
	}
	if screen.Secret && p.Chat.Group() && p.Viewer == games.Nobody {
		return nil, errors.New("a shared screen cannot be secret")
	}
	hidden := hides(t, screen, p)
	// In a group several people's games stand side by side.
	if p.Chat.Group() && p.Viewer != games.Nobody && !hidden {
		screen.Lines = append([]games.Text{games.T("bot.whose").With("name", games.Who(p.Viewer))}, screen.Lines...)
	}
	m, err := r.Word(t, screen, p, speaker)
	if err != nil {
		return nil, err
	}
	if hidden != p.At.Hidden { // no edit changes who sees a message
		m.To.Message, m.To.Media, m.To.Hidden = "", false, false
	}
	if hidden && (!p.At.Hidden || t.Host.Traits(p.Chat.Platform).HiddenMessages) {
		open := bot.Key{Label: speaker.String(games.T("bot.secret.open")), URL: t.Host.Link(p.Chat.Platform, p.Place)}
		again := wire.Button{Game: p.Place.Game, Kind: wire.Go, Name: p.Place.Name, Args: p.Place.Args}
		here := bot.Key{Label: speaker.String(games.T("bot.secret.here")), Data: again.String()}
		m.Secret = &bot.Secret{Hint: speaker.String(games.T("bot.secret.hint")), Open: open, Here: here}
	}
	if m.Picture != nil && p.Chat.Group() {
		shown := p // only this copy goes to the heap
		m.Reword = func(ctx context.Context) error { return r.reword(ctx, m, shown) }
	}
	r.track(t, m, p, screen.Topic)
	return m, nil
}

func firstSaid(texts ...games.Text) games.Text {
	return texts[slices.IndexFunc(texts, func(t games.Text) bool { return !t.IsZero() })]
}

// hides reports whether a screen is kept from the rest of a group: a secret one always, and
// solo play unless the group's admins want it shown or it has a move for others to make.
func hides(t *txn.Tx, screen games.Screen, p outbox.Panel) bool {
	switch {
	case !p.Chat.Group() || p.Viewer == games.Nobody:
		return false
	case screen.Secret:
		return true
	case !p.Tapped || !t.Host.Traits(p.Chat.Platform).HiddenMessages:
		return p.At.Hidden
	}
	invites := slices.ContainsFunc(slices.Concat(screen.Rows...), func(b games.Button) bool { return b.Public && b.Verb != "" })
	return !invites && !people.Rules(t, p.Chat).ShowsPlay
}

func addFirstButtons(t *txn.Tx, screen *games.Screen, p outbox.Panel) {
	for _, m := range t.Host.Menus {
		if m.FirstButton != nil && len(screen.Rows) < games.MaxRows {
			screen.Row(m.FirstButton(world.Of(t, world.Scope{Game: m.Name, Player: p.Viewer, Chat: p.Chat}), p.Place))
		}
	}
}

// reword gives a message its text form, and has its group get text for the rest of the day.
func (r *Renderer) reword(ctx context.Context, m *bot.Message, p outbox.Panel) error {
	if err := r.Update(ctx, func(t *txn.Tx) error { world.BarPictures(t, p.Chat.ID); return nil }); err != nil {
		return err
	}
	return r.View(ctx, func(t *txn.Tx) error {
		text, err := r.Draw(t, p, world.Speaker(t, p.Viewer, p.Chat))
		if err == nil {
			m.Text, m.Card, m.Rows, m.Choice = text.Text, text.Card, text.Rows, text.Choice
		}
		return err
	})
}
