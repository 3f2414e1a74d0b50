package upkeep

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fxamacker/cbor/v2"

	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/store"
)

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
func RepeatDeletions(ctx context.Context, options hosting.Options, known Deletions) (count int, err error) {
	k, err := offline(ctx, options)
	if err != nil {
		return 0, err
	}
	for _, p := range slices.Sorted(maps.Keys(known)) {
		err := k.edit(ctx, menu.Engine, func(w *world.World) error {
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
