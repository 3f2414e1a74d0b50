package bot

import (
	"errors"
	"fmt"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

// maxLabel is Discord's limit, in UTF-16 units.
const maxLabel = 80

// speaker returns the voice for a player, or for a whole group if the player is Nobody.
func (t *transaction) speaker(p games.PlayerID, chat games.Chat) *words.Speaker {
	s := &words.Speaker{
		Catalog: t.e.options.Catalog, Pictures: t.e.options.Pictures, Log: t.e.log,
		Name: func(p games.PlayerID) string { return people.Of(p).Value(t).Name },
	}
	if p == games.Nobody {
		s.Lang = people.GroupOf(chat.ID).Value(t).Lang
	} else {
		player := people.Of(p).Value(t)
		s.Lang, s.Pictures = player.Lang, player.SeesPictures(t.e.options.Pictures)
	}
	s.Lang, _ = s.Catalog.Match(string(s.Lang))
	return s
}

// draw views a place and words it.
func (t *transaction) draw(p panel, speaker *words.Speaker) (*Message, error) {
	game := t.e.games[p.Place.Game]
	if game == nil {
		return nil, games.ErrOutdated
	}
	screen, err := game.View(&world{transaction: t, game: p.Place.Game, player: p.Viewer, chat: p.Chat, account: p.account()}, p.Place)
	if err != nil {
		return nil, err
	}
	if screen.Picture.Paint == nil && screen.Picture.Animate == nil {
		screen.Picture = game.info.Banner
	}
	// The menu of the games makes this offer by itself.
	if p.first && p.Place.Game != games.Home().Game && p.Place.Game != menu.AccountMenu && t.CanLink() && len(screen.Rows) < games.MaxRows {
		screen.Row(games.Go(games.T("home.button.elsewhere"), games.Place{Game: menu.AccountMenu, Name: "link"}))
	}
	// In a group several people's games stand side by side.
	if p.Chat.Group() && p.Viewer != games.Nobody && !screen.Secret {
		screen.Lines = append([]games.Text{games.T("bot.whose").With("name", games.Who(p.Viewer))}, screen.Lines...)
	}
	m, err := t.word(screen, p, speaker)
	if err != nil {
		return nil, err
	}
	if screen.Secret && p.Chat.Group() && !p.At.Hidden {
		if p.Viewer == games.Nobody {
			return nil, errors.New("a shared screen cannot be secret")
		}
		m.To.Message, m.To.Media = "", false
		open := Key{Label: speaker.String(games.T("bot.secret.open")), URL: t.e.link(p.Chat.Platform, p.Place)}
		m.Secret = &Secret{speaker.String(games.T("bot.secret.hint")), open}
	}
	t.track(m, p, screen.Topic)
	return m, nil
}

func (t *transaction) word(screen games.Screen, p panel, speaker *words.Speaker) (*Message, error) {
	m := &Message{To: p.At, File: screen.File}
	limit := games.MaxText
	if speaker.Pictures && (screen.Picture.Paint != nil || screen.Picture.Animate != nil) {
		m.Picture, limit = t.e.picture(screen.Picture, speaker), games.MaxCaption
	}
	whole := speaker.Spans(games.Join("\n", screen.Lines...))
	m.Text = words.Fit(whole, limit)
	if len(whole) > 0 && m.Text[len(m.Text)-1] != whole[len(whole)-1] {
		t.e.log.Warn("a screen was cut short", "game", p.Place.Game, "place", p.Place.Name, "limit", limit)
	}
	stamp := stampsOf(p.Viewer, p.Place.Game).Value(t).Turn
	for _, buttons := range screen.Rows {
		var row []Key
		for _, button := range buttons {
			if button.Label.IsZero() {
				continue
			}
			key := Key{Label: words.Cut(speaker.String(button.Label), maxLabel), URL: button.URL, Primary: button.Stressed}
			if key.URL == "" {
				key.Data = t.encode(button, p, stamp).String()
			}
			row = append(row, key)
			if len(key.Data) > wire.MaxData || len(row) > games.MaxColumns || len(m.Rows) == games.MaxRows {
				return nil, fmt.Errorf("the button %q does not fit %d rows of %d, with %d bytes each", key.Data, games.MaxRows, games.MaxColumns, wire.MaxData)
			}
		}
		if len(row) > 0 {
			m.Rows = append(m.Rows, row)
		}
	}
	return m, nil
}

func (t *transaction) encode(b games.Button, p panel, stamp int) wire.Button {
	data := wire.Button{Game: p.Place.Game, Kind: wire.Once, Owner: p.Viewer, Stamp: stamp, Name: string(b.Verb), Args: b.Args}
	switch {
	case b.Verb == "":
		to := within(p.Place.Game, b.Place)
		data = wire.Button{Game: to.Game, Kind: wire.Go, Owner: p.Viewer, Name: to.Name, Args: to.Args}
	case b.Asks:
		data.Kind = wire.Ask
	case b.Repeats:
		data.Kind = wire.Repeat
	}
	if b.Public {
		data.Owner, data.Stamp = games.Nobody, 0
	}
	if b.Topic != 0 {
		data.Topic, data.Stamp = b.Topic, topicOf(p.Place.Game, b.Topic).Value(t).Version
	}
	return data
}
