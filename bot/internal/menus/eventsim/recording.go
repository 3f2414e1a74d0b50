package eventsim

import (
	"errors"
	"maps"
	"slices"
	"time"

	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
)

// A recorded player taps every tapGap, for recordedMinutes. Each game has so many recordings for each round.
const tapGap, recordedMinutes, recordingsARound = 3 * time.Second, 60, 2

// A recording is the events that a player's real play has emitted, minute by minute.
type recording [][]games.Event

// recordPlay has the pilot of each game that earns sparks play it as a newcomer.
func (w *simWorld) recordPlay(rounds int) {
	w.recordings = map[string][]recording{}
	for _, h := range w.hosted {
		pilot, piloted := h.Game.(games.Piloted)
		for i := 0; i < rounds*recordingsARound && piloted && len(h.Blows) > 0; i++ {
			w.recordings[h.Name] = append(w.recordings[h.Name], w.record(h, pilot))
		}
	}
	if len(w.recordings) == 0 {
		w.fail(errors.New("no game has both a pilot and events that earn sparks"))
	}
}

func (w *simWorld) record(h community.Game, pilot games.Piloted) (played recording) {
	user := w.newID()
	for range recordedMinutes {
		w.heard = []games.Event{}
		for range time.Minute / tapGap {
			w.as(user, func(s community.World) error {
				in := s.As(h.Name, s.Player())
				_, err := h.Handle(in, pilot.Pilot(in))
				return err
			})
			w.pass(tapGap)
		}
		played = append(played, slices.DeleteFunc(w.heard, func(e games.Event) bool { return h.Blows[e.Name] == 0 }))
	}
	w.heard = nil
	return played
}

// replay emits some minutes of a game's recording as the player's own. For a game without one it takes any.
func (w *simWorld) replay(s community.World, game string, minutes int) {
	if w.recordings[game] == nil {
		names := slices.Sorted(maps.Keys(w.recordings))
		game = names[w.luck.IntN(len(names))]
	}
	played, from := w.recordings[game][w.luck.IntN(len(w.recordings[game]))], w.luck.IntN(recordedMinutes-minutes)
	for _, heard := range slices.Concat(played[from : from+minutes]...) {
		heard.Player = s.Player()
		s.Emit(heard)
	}
}
