package defence

import (
	"errors"
	"fmt"
	"testing"

	"github.com/fxamacker/cbor/v2"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/quota"
	"gatehouse/store"
)

func migrate(w *bottest.World) {
	require.NoError(w.T, w.As("defence", games.Nobody, func(world games.World) (err error) {
		for _, step := range (game{}).Migrations() {
			step.Keys.Walk(world, func(entry store.Entry) { err = errors.Join(err, step.Run(world, entry)) })
		}
		return err
	}))
}

func TestTheMeetingsOfAnEarlierReleaseStillCount(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		seek(ann)
		seek(boris)
		ann.Tap("Ready")
		m, ids := currentMatch(ann), []games.PlayerID{ann.ID(), boris.ID()}
		ann.As("defence", func(w games.World) error { // as format 1 had it: one meeting listed, and this one not counted
			for i, id := range ids {
				old := struct {
					duel.Profile
					profileWithMeetings
				}{duel.ProfileOf(id).Value(w), profileWithMeetings{Met: ids[1-i:][:1], Week: m.Counted}}
				stored, err := cbor.Marshal(old)
				require.NoError(t, err)
				w.Put(string(duel.ProfileOf(id)), stored)
				duel.MeetingsIn(m.Counted).With(quota.Accounts(w, ids[1-i])[0]).Set(w, id, 0)
			}
			m.Counted = 0
			duel.RecordOf(m.ID).Put(w, m)
			return nil
		})
		migrate(w)
		boris.Taps("Menu", "Give up", "Yes, give up")
		boris.Sees("Rating 984")
		seek(ann)
		seek(boris)
		ann.Sees("Unrated")
	})
}

func TestAMatchUnderWayGoesOnWithoutTheTide(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := secondWave(w)
		m := currentMatch(ann)
		m.State.Battle.Might, m.State.Gold = 150, 0
		m.Draft = []rules.Move{{Act: rules.Slow}} // which there is no gold for
		ann.As("defence", func(w games.World) error { duel.RecordOf(m.ID).Put(w, m); return nil })
		migrate(w)
		ann.Say("/defence")
		ann.Sees("health: 150%")
		ann.Taps("End turn", "I play", "Resend wave", "I play")
		ann.Sees("Wave 3 of 6", fmt.Sprintf("health: %d%%", m.State.Might(3)))
	})
}
