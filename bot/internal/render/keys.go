package render

import (
	"fmt"
	"slices"

	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

// A keyMaker words and stamps the buttons of one message.
type keyMaker struct {
	t       *txn.Tx
	panel   outbox.Panel
	speaker *words.Speaker
	stamp   int
}

// fill gives a message the screen's rows and its choice.
func (k keyMaker) fill(m *bot.Message, screen games.Screen) error {
	// before[i] is how many rows that are not empty come before the screen's row i.
	before := make([]int, 1, len(screen.Rows)+1)
	rows := 0
	for _, buttons := range screen.Rows {
		rows += min(1, labelled(buttons))
	}
	if rows > games.MaxRows {
		return fmt.Errorf("the screen has %d rows of buttons, and %d fit", rows, games.MaxRows)
	}
	m.Rows = slices.Grow(m.Rows, rows)
	for _, buttons := range screen.Rows {
		row, err := k.keys(buttons, games.MaxColumns, func(column int) wire.Spot {
			return wire.SpotOf(len(m.Rows), rows, column, labelled(buttons))
		})
		if err != nil {
			return err
		}
		if len(row) > 0 {
			m.Rows = append(m.Rows, row)
		}
		before = append(before, len(m.Rows))
	}
	choice := screen.Choice
	if choice == nil || before[choice.From] == before[choice.To] {
		return nil
	}
	options, err := k.keys(choice.Options, games.MaxOptions, func(int) wire.Spot { return 0 })
	prompt := words.Cut(k.speaker.String(choice.Prompt), maxLabel)
	m.Choice = &bot.Choice{Prompt: prompt, Options: options, From: before[choice.From], To: before[choice.To]}
	return err
}

// labelled counts the buttons that are not left out.
func labelled(buttons []games.Button) (count int) {
	for i := range buttons {
		if !buttons[i].Label.IsZero() {
			count++
		}
	}
	return count
}

func (k keyMaker) keys(buttons []games.Button, most int, spot func(column int) wire.Spot) ([]bot.Key, error) {
	keys := make([]bot.Key, 0, len(buttons))
	for i := range buttons {
		b := &buttons[i]
		if b.Label.IsZero() {
			continue
		}
		label := words.Cut(k.speaker.String(b.Label), maxLabel)
		key := bot.Key{Label: label, URL: b.URL, Copy: b.Copies, Primary: b.Stressed, Danger: b.Destroys, Disabled: b.Greyed}
		if b.Forwards {
			key.Inline = wire.Start(b.Place)
		}
		if key.URL == "" {
			data := k.encode(b)
			if data.Kind.Commits() {
				data.Spot = spot(len(keys))
			}
			key.Data = data.String()
			key.Disabled = key.Disabled || k.t.Host.Menu(data.Game) == nil // it leads to a game that this server does not host
		}
		keys = append(keys, key)
		if len(key.Data) > wire.MaxData || len(keys) > most {
			return nil, fmt.Errorf("the button %q does not fit a row of %d, with %d bytes each", key.Data, most, wire.MaxData)
		}
	}
	return keys, nil
}

func (k keyMaker) encode(b *games.Button) wire.Button {
	here := k.panel.Place
	data := wire.Button{Game: here.Game, Kind: wire.Once, Owner: k.panel.Viewer, Stamp: k.stamp, Name: string(b.Verb), Args: b.Args}
	switch {
	case b.Verb == "":
		to := menu.Within(here.Game, b.Place)
		if b.Copies != "" {
			to = here
		}
		data = wire.Button{Game: to.Game, Kind: wire.Go, Owner: k.panel.Viewer, Name: to.Name, Args: to.Args}
	case b.Asks:
		data.Kind = wire.Ask
	case b.Destroys:
		data.Kind = wire.Danger
	case b.Ends:
		data.Kind = wire.End
	case b.Repeats:
		data.Kind = wire.Repeat
	}
	if b.Public {
		data.Owner, data.Stamp = games.Nobody, 0
	}
	if b.Topic != 0 {
		data.Topic, data.Stamp = b.Topic, outbox.TopicOf(here.Game, b.Topic).Value(k.t).Version
	}
	if cause := flaw(k.t.Host.Menu(data.Game), data); cause != "" {
		k.t.Host.Log.Error("a button cannot work", "game", here.Game, "place", here.Name, "button", data.Name, "cause", cause)
	}
	return data
}

// flaw returns why every tap on a button would be refused, or "".
func flaw(game *menu.Menu, b wire.Button) string {
	if game == nil {
		return ""
	}
	_, asks := game.Questions[games.Verb(b.Name)]
	switch {
	case !wire.IsName(b.Name):
		return "a verb or a place has at most 16 letters, from a to z"
	case b.Kind == wire.Ask && !asks:
		return "it asks, but Info.Questions lacks its verb"
	case b.Kind != wire.Ask && b.Kind != wire.Go && asks:
		return "its verb is in Info.Questions, so make it with games.Ask"
	}
	return ""
}
