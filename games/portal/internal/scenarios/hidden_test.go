package scenarios

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/storm"
)

// seenOfAFort returns all that reaches a stormer, their guild and its chat from a fort, which they leave after one beat.
func seenOfAFort(t *testing.T, plan fort.Plan, pictures bool) (seen []string) {
	t.Helper()
	setup := onFriday()
	setup.Pictures = pictures
	bottest.Run(t, setup, func(w *bottest.World) {
		owls, group := raiseArmy(w, "Owls", []string{"Cleo", "Dima"}, bottest.Direct), w.Group(bottest.Direct)
		ann, cleo, dima := enlistedArmy(w, "Moles", "Ann", "Boris")[0], owls[0], owls[1]
		bind(cleo, group)
		owls.enlist()
		// The builder's own storm would take a different number of taps for each plan, and so change every later dice.
		ann.As(game, func(w games.World) error {
			games.Record[storm.Works](ann.ID().Key("portal/works")).Put(w, storm.Works{{}, {Proved: plan}})
			storm.OpenFortOf(ann.ID()).Put(w, storm.OpenFort{Plan: plan, Version: 1})
			return nil
		})
		note := func(messages ...bottest.Message) {
			for _, m := range messages {
				seen = append(seen, fmt.Sprintf("%s\n%+v\n%s %x", m, m.Rows, m.Alt, sha256.Sum256(m.Picture)))
			}
		}
		look := func(p *bottest.Player, places ...games.Place) {
			for _, place := range places {
				visit(p, place)
				note(p.Screen())
			}
			seen = append(seen, exportOf(p))
		}
		peek := func() {
			cleo.Tap("Wait")
			look(cleo, storm.Place, route.OwnReplay.At())
			cleo.Taps("Leave", "Yes, give up")
			look(cleo, storm.Place, route.OwnReplay.At())
		}
		look(cleo, route.Fort.At(ann.ID()))
		cleo.Tap("Storm it")
		peek()

		passTo(w, time.Monday)
		id := owls.record().War
		target := route.WarFortArgs{Side: route.WarSideArgs{War: id}}
		places := []games.Place{
			route.War.At(), route.Builders.At(route.PageArgs{}), route.Builder.At(route.SeatArgs{War: id}), route.WarForts.At(target.Side),
			route.WarFort.At(target), route.WarReplay.At(route.WarReplayArgs{War: id}), route.WarResult.At(id),
			route.WarCard.At(route.WarCardArgs{War: id}), route.WarCard.At(route.WarCardArgs{War: id, Side: 1}),
		}
		look(dima, places...)
		passTo(w, time.Wednesday)
		beginAssault(cleo, 0)
		require.Equal(w.T, plan, stormOf(cleo).Tape.Plan)
		peek()
		look(dima, places...)
		for _, leader := range []*bottest.Player{ann, cleo} {
			leader.Forge(game, route.SwitchWars.Verb(), 1) // Sunday's timers draw the next war's id in no fixed order
		}
		passTo(w, time.Sunday)
		look(dima, places...)
		note(slices.Concat(group.Messages(), cleo.Messages(), dima.Messages())...)
	})
	return slices.Sorted(slices.Values(seen)) // a card and a notice of one moment come in either order
}

// Two forts that differ only under the fog must give the same words, pictures, button data and exports, to the byte.
func TestWhatIsUnderTheFogChangesNothingThatARivalGets(t *testing.T) {
	t.Parallel()
	changed := func(changes ...fort.Change) fort.Plan {
		plan := fort.Bare()
		for _, change := range changes {
			plan, _ = plan.With(change)
		}
		return plan
	}
	const postM, postR, postT = 12, 17, 19
	far := changed(
		fort.Change{Part: fort.TrapPart, Piece: postM, Value: int(fort.Blades)},
		fort.Change{Part: fort.TrapPart, Piece: postR, Value: int(fort.Darts)},
		fort.Change{Part: fort.PostPart, Piece: 4, Value: postT},
		fort.Change{Part: fort.HabitPart, Piece: 4, Value: int(dungeon.Keeper)},
		fort.Change{Part: fort.GatePart, Piece: 3, Value: int(fort.Bricked)},
	)
	near := changed(fort.Change{Part: fort.LayoutPart, Value: int(fort.Yards)})
	for _, pictures := range []bool{false, true} {
		bare := seenOfAFort(t, fort.Bare(), pictures)
		assert.Equal(t, bare, seenOfAFort(t, far, pictures))
		assert.NotEqual(t, bare, seenOfAFort(t, near, pictures), "other walls at the entry are seen")
	}
}
