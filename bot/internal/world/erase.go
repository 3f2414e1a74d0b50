package world

import (
	"fmt"

	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

// EraseVerb is that of the engine's timer which calls EraseKeys.
const EraseVerb args.Verb[games.PlayerID] = "erase"

// Erase implements menu.World.
func (w *World) Erase(p games.PlayerID) error {
	w.ErasedPlayer = true
	for _, game := range w.Host.Menus {
		if game.Forget != nil {
			if err := game.Forget(w.For(game.Name, p)); err != nil {
				return fmt.Errorf("%s forgetting a player: %w", game.Name, err)
			}
		}
	}
	player := people.Of(p).Value(w)
	for _, contact := range player.Contacts {
		contact.Owner().Delete(w)
		private := outbox.PanelAt(contact.Platform, bot.Address{}, contact.User)
		for _, shown := range games.Scan[outbox.Panel](w, store.Range{Prefix: string(private)}) {
			outbox.DropPanel(w.Tx, shown.Key)
		}
	}
	player.Rename(w, p, "")
	people.Of(p).Delete(w)
	people.Erased(p).Put(w, games.Nobody)
	w.Add(menu.Players, -1)
	return EraseKeys(w.As(menu.Engine, p), p)
}

// EraseKeys removes a batch of a player's keys, and comes again until it finds
// none, since listeners may still write some.
func EraseKeys(w games.World, p games.PlayerID) error {
	if held := ledger.Balance(w, ledger.Of(p)); len(held) > 0 {
		if err := ledger.Transfer(w, w.Now(), ledger.Of(p), ledger.Sink("erased"), held, games.Text{}); err != nil {
			return err
		}
	}
	batch := w.Scan(store.Range{Prefix: p.Key(""), Damaged: true})
	for _, entry := range batch {
		w.Delete(entry.Key)
	}
	if len(batch) > 0 {
		w.Set(EraseVerb.Timer("erase/"+p.String(), p, w.Now()))
	}
	return nil
}
