package slash

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/solo"
	"gatehouse/games/slash/internal/art"
	"gatehouse/games/slash/internal/rules"
)

type raceEntry = race.Entry[rules.Run]

var races = race.Attempts[rules.Run]{Game: "slash", GiveUp: func(r *rules.Run) int {
	r.Abandon()
	return r.Fight.Style.Score
}}

// racing returns a save whose run is an attempt. From the player's own save it takes the wins, which turn the tips off.
func racing(r games.Reader, e *raceEntry) *save {
	return &save{Run: e.Run, Wins: saveOf(r.Player()).Value(r).Wins, contest: e}
}

// Race implements games.Racer.
func (game) Race() games.Race { return games.Race{About: games.T("slash.race.about")} }

// Attempt implements games.Racer.
func (game) Attempt(w games.World, a games.Attempt) (games.Place, error) {
	return races.Begin(w, a, func() *rules.Run {
		omen := min(max(args.Decode[rules.Omen](a.Terms), 0), rules.Omen(rules.Omens))
		return rules.NewRun(rules.Seeds{Rooms: dice.Dice(a.Seed), Dice: dice.Dice(w.Seed())}).Under(omen)
	})
}

// An ending is the scene of a shared result.
type ending struct {
	Run     rules.Run
	Costume art.Costume `cbor:",omitempty"`
}

// result is the finished run as others are shown it.
func (s *save) result(w games.World) share.Result {
	run, score := s.Run, s.Run.Fight.Style.Score
	text := games.T("slash.shared.lost").With("room", roomName(run.Room))
	if run.Phase == rules.Won {
		text = games.T("slash.shared.won").With("boss", kindName(run.Robots(rules.Rooms)[0]))
	}
	scene := ending{Run: *run, Costume: costumeOf(w)}
	hideDice(&scene.Run)
	result := share.Result{
		Game: "slash", Seed: uint64(run.Seeds.Rooms), Terms: args.Encode(run.Fight.Omen), Score: score,
		Text: text.With("name", games.Who(w.Player())).N("score", score), Scene: share.Pack(w, scene),
	}
	return solo.Seal(w, result, s.Week, s.contest)
}

// SharedPicture implements games.Sharer.
func (game) SharedPicture(scene []byte) games.Picture {
	return share.Picture(scene, func(e ending) games.Picture {
		return games.Picture{
			Alt:   games.T("slash.alt.ending").N("score", e.Run.Fight.Style.Score),
			Paint: func([]string) *image.Paletted { return e.Costume.End(&e.Run) },
		}
	})
}

// Activity implements games.Communal. The first room is short, so it counts for little, or starting over would pay best.
func (game) Activity() games.Activity {
	return games.Activity{
		Blows:  map[string]int{"slash.room": 2, "slash.deeper": 5, "slash.won": 10},
		Firsts: map[string]func(int) games.Text{"slash.won": func(int) games.Text { return games.T("slash.first") }},
		Table:  games.T("slash.counted"), Rivals: rivals,
	}
}
