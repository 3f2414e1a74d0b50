package bot

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fxamacker/cbor/v2"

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
	people.Erased(p).Put(w, games.Nobody)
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

// Deletions holds the marks of people.Erased.
type Deletions map[games.PlayerID]games.PlayerID

// Note adds a store's item, if it is such a mark. One that is damaged counts as a deletion.
func (d Deletions) Note(item store.Item) error {
	if id, marks := strings.CutPrefix(item.Key, people.ErasedPrefix); marks && item.Value != nil {
		var into games.PlayerID
		_ = cbor.Unmarshal(item.Value, &into)
		d[games.ParsePlayerID(id)] = into
	}
	return nil
}

// deleted reports whether a player, or the one whom they became, has deleted their account.
func (d Deletions) deleted(p games.PlayerID) bool {
	for range len(d) {
		into, gone := d[p]
		if !gone || into == games.Nobody {
			return gone
		}
		p = into
	}
	return false
}

// RepeatDeletions deletes from options.Store each player who has deleted their account since, and returns how many they were.
func RepeatDeletions(ctx context.Context, options Options, known Deletions) (count int, err error) {
	e, err := offline(ctx, options)
	if err != nil {
		return 0, err
	}
	for _, p := range slices.Sorted(maps.Keys(known)) {
		err := e.edit(ctx, housekeepingName, func(w *world) error {
			if store.Peek(w, string(people.Of(p))) == nil {
				people.Erased(p).Put(w, known[p])
			} else if known.deleted(p) {
				count++
				return w.Erase(p)
			}
			return nil
		})
		if err != nil {
			return 0, fmt.Errorf("cannot delete player %s again: %w", p, err)
		}
	}
	return count, nil
}
