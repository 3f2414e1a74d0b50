package menu

import (
	"encoding/json"
	"fmt"
	"math"
	"time"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
)

// History returns all that the ledger keeps of a player's, the newest first.
func History(d World, p games.PlayerID) []ledger.Entry {
	return ledger.History(d, ledger.Of(p), math.MaxInt)
}

// Export returns all that is stored about a player, as JSON. Texts are worded in the player's language.
func Export(d World, p games.PlayerID) (*games.File, error) {
	type line struct {
		At     time.Time
		Text   string
		Change ledger.Goods `json:",omitempty"`
	}
	data := struct {
		Exported      time.Time
		ID            string
		Profile       people.Player
		Goods         ledger.Goods
		Inbox, Ledger []line
		Games         map[string]any
	}{
		Exported: d.Now(), ID: p.String(), Profile: people.Of(p).Value(d),
		Goods: ledger.Balance(d, ledger.Of(p)), Games: map[string]any{},
	}
	word := d.Wording(p)
	for _, letter := range people.InboxOf(p).Value(d) {
		data.Inbox = append(data.Inbox, line{At: letter.At, Text: word(letter.Notice.Text)})
	}
	for _, entry := range History(d, p) {
		data.Ledger = append(data.Ledger, line{entry.At, word(entry.Reason), entry.Change})
	}
	for _, game := range d.Menus() {
		if game.Export != nil {
			if held := game.Export(d.For(game.Name, p)); held != nil {
				data.Games[game.Name] = held
			}
		}
	}
	file, err := json.MarshalIndent(data, "", " ")
	if err != nil {
		return nil, fmt.Errorf("export a player: %w", err)
	}
	return &games.File{Name: "gatehouse-" + data.ID + ".json", Data: file}, nil
}
