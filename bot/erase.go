package bot

import (
	"fmt"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

const eraseVerb games.Verb = "erase"

func (w *world) Erase(p games.PlayerID) error {
	for _, game := range w.e.options.Games {
		if forgetter, forgets := game.(games.Forgetter); forgets {
			if err := forgetter.Forget(w.As(game.Info().Name, p)); err != nil {
				return fmt.Errorf("%s forgetting a player: %w", game.Info().Name, err)
			}
		}
	}
	player := people.Of(p).Value(w)
	for _, contact := range player.Contacts {
		contact.Owner().Delete(w)
		private := panelAt(contact.Platform, Address{}, contact.User)
		for _, shown := range games.Scan[panel](w, store.Range{Prefix: string(private)}) {
			w.dropPanel(shown.Key)
		}
	}
	player.Rename(w, p, "")
	people.Of(p).Delete(w)
	w.Add(menu.Players, -1)
	return eraseKeys(w.As(housekeepingName, p), p)
}

// eraseKeys removes a batch of a player's keys, and comes again until it finds
// none, since listeners may still write some.
func eraseKeys(w games.World, p games.PlayerID) error {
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
		w.Set(games.Timer{Name: "erase/" + p.String(), Verb: eraseVerb, Args: games.Args{int(p)}, At: w.Now()})
	}
	return nil
}
