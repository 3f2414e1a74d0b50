package bot

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/store"
)

// speaker returns the voice for a player, or for a whole group if the player is Nobody.
func (t *transaction) speaker(p games.PlayerID, chat games.Chat) *words.Speaker {
	s := &words.Speaker{
		Catalog: t.e.options.Catalog, Pictures: t.e.options.Pictures, Log: t.e.log, Now: t.now, Shift: t.e.options.ClockShift,
		Name:    func(p games.PlayerID) string { return people.Of(p).Value(t).Name },
		Deleted: func(p games.PlayerID) bool { return t.Get(string(people.Of(p))) == nil },
		User:    func(p games.PlayerID) string { return people.Of(p).Value(t).UserOn(chat.Platform) },
	}
	if chat.Platform == menu.Page { // it counts by the games' own clock
		s.Shift = 0
	}
	if p == games.Nobody {
		s.Lang = people.Rules(t, chat).Lang
	} else {
		player := people.Of(p).Value(t)
		s.Lang, s.Pictures = player.Lang, player.SeesPictures(t.e.options.Pictures)
	}
	if chat.Group() && people.GroupOf(chat.ID).Value(t).TextUntil > games.DayOf(t.now) {
		s.Pictures = false
	}
	s.Lang, _ = s.Catalog.Match(string(s.Lang))
	return s
}

// screenAt views a place.
func (t *transaction) screenAt(p panel) (games.Screen, error) {
	game := t.e.games[p.Place.Game]
	if game == nil {
		return games.Screen{}, games.ErrOutdated
	}
	return game.View(&world{transaction: t, game: p.Place.Game, player: p.Viewer, chat: p.Chat, account: p.account()}, p.Place)
}

// peek is screenAt within a write: whatever the view writes is dropped, and a panic is its error.
func (t *transaction) peek(p panel) (screen games.Screen, err error) {
	err = store.NewBuffer(t).Run(func(tx store.Tx) (err error) {
		screen, err = (&transaction{tx, &effects{}, t.e, t.now}).screenAt(p)
		return err
	})
	return screen, err
}

// draw views a place and words it.
func (t *transaction) draw(p panel, speaker *words.Speaker) (*Message, error) {
	screen, err := t.screenAt(p)
	if err != nil {
		return nil, err
	}
	info := &t.e.games[p.Place.Game].info
	if screen.Picture.Paint == nil && screen.Picture.Animate == nil {
		screen.Picture = info.Banner
	}
	screen.Picture.Alt = firstSaid(screen.Picture.Alt, screen.Title, info.Title, games.T("bot.picture"))
	screen.Colour = cmp.Or(screen.Colour, info.Colour)
	// The menu of the games makes this offer by itself.
	if p.first && p.Place.Game != games.Home().Game && p.Place.Game != menu.AccountMenu && t.CanLink() && len(screen.Rows) < games.MaxRows {
		screen.Row(games.Go(games.T("home.button.elsewhere"), games.Place{Game: menu.AccountMenu, Name: "link"}))
	}
	if screen.Secret && p.Chat.Group() && p.Viewer == games.Nobody {
		return nil, errors.New("a shared screen cannot be secret")
	}
	hidden := t.hides(screen, p)
	// In a group several people's games stand side by side.
	if p.Chat.Group() && p.Viewer != games.Nobody && !hidden {
		screen.Lines = append([]games.Text{games.T("bot.whose").With("name", games.Who(p.Viewer))}, screen.Lines...)
	}
	m, err := t.word(screen, p, speaker)
	if err != nil {
		return nil, err
	}
	if hidden != p.At.Hidden { // no edit changes who sees a message
		m.To.Message, m.To.Media, m.To.Hidden = "", false, false
	}
	if hidden && (!p.At.Hidden || t.e.traitsOf(p.Chat.Platform).HiddenMessages) {
		open := Key{Label: speaker.String(games.T("bot.secret.open")), URL: t.e.link(p.Chat.Platform, p.Place)}
		here := Key{Label: speaker.String(games.T("bot.secret.here")), Data: wire.Button{Game: p.Place.Game, Kind: wire.Go, Name: p.Place.Name, Args: p.Place.Args}.String()}
		m.Secret = &Secret{Hint: speaker.String(games.T("bot.secret.hint")), Open: open, Here: here}
	}
	t.track(m, p, screen.Topic)
	return m, nil
}

func firstSaid(texts ...games.Text) games.Text {
	return texts[slices.IndexFunc(texts, func(t games.Text) bool { return !t.IsZero() })]
}

// hides reports whether a screen is kept from the rest of a group: a secret one always, and
// solo play unless the group's admins want it shown or it has a move for others to make.
func (t *transaction) hides(screen games.Screen, p panel) bool {
	switch {
	case !p.Chat.Group() || p.Viewer == games.Nobody:
		return false
	case screen.Secret:
		return true
	case !p.tapped || !t.e.traitsOf(p.Chat.Platform).HiddenMessages:
		return p.At.Hidden
	}
	invites := slices.ContainsFunc(slices.Concat(screen.Rows...), func(b games.Button) bool { return b.Public && b.Verb != "" })
	return !invites && !people.Rules(t, p.Chat).ShowsPlay
}

// DropPicture turns a message into its text form after its group has refused the picture, and
// has that group get text for the rest of the day.
func (e *Engine) DropPicture(ctx context.Context, m *Message) error {
	m.Picture = nil
	if m.shows == nil || !m.shows.Chat.Group() {
		return nil
	}
	if err := e.update(ctx, func(t *transaction) error { t.barPictures(m.shows.Chat.ID); return nil }); err != nil {
		return err
	}
	return e.view(ctx, func(t *transaction) error {
		text, err := t.draw(*m.shows, t.speaker(m.shows.Viewer, m.shows.Chat))
		if err == nil {
			m.Text, m.Card, m.Rows, m.Choice = text.Text, text.Card, text.Rows, text.Choice
		}
		return err
	})
}
