// Package share keeps the results that players show to others.
//
// A game puts Button on the screen of a finished run, and its Handle answers that verb with Post.
package share

import (
	"slices"
	"time"

	"github.com/fxamacker/cbor/v2"

	"gatehouse/games"
)

const (
	// Menu is the name of the menu that shows results.
	Menu = "event"
	// kept is how many of one player's results stay. The links to older ones say that they are gone.
	kept = 20
)

// A Result is a finished run, match or raid.
type Result struct {
	Game string
	// Text tells of it in a line or two, and names the player by games.Who.
	Text games.Text
	// Scene is whatever the game's games.Sharer needs for the picture, at most a few kilobytes.
	Scene []byte `cbor:",omitempty"`
	// Seed, if set, and Terms are the course as in games.Attempt, on which others can try to beat Score.
	// The game must be a games.Racer.
	Seed  uint64     `cbor:",omitempty"`
	Terms games.Args `cbor:",omitempty"`
	Score int
	// The seed is not handed out before Sealed, the end of its week, nor while Contest is open.
	Sealed  time.Time       `cbor:",omitzero"`
	Contest games.ContestID `cbor:",omitempty"`

	// ID is set by Post.
	ID games.ContestID
}

// Of is the record of a player's results, the newest first.
func Of(p games.PlayerID) games.Record[[]Result] { return games.Record[[]Result](p.Key("shared")) }

// Button returns the button that shares a result.
func Button(verb games.Verb, args ...int) games.Button {
	return games.Do(games.T("kit.button.share"), verb, args...).Repeatable()
}

// Post keeps a result of w.Player()'s, and returns the outcome that shows it. The same result again is kept once.
func Post(w games.World, result Result) games.Outcome {
	results := Of(w.Player()).Value(w)
	i := slices.IndexFunc(results, func(old Result) bool {
		return old.Game == result.Game && old.Seed == result.Seed && old.Score == result.Score && slices.Equal(old.Scene, result.Scene)
	})
	result.ID = games.ContestID(w.NewID())
	if i >= 0 {
		result.ID = results[i].ID
		results = slices.Delete(results, i, i+1)
	}
	Of(w.Player()).Put(w, append([]Result{result}, results[:min(len(results), kept-1)]...))
	return games.Outcome{Place: games.Place{Game: Menu, Name: "share", Args: games.Args{int(w.Player()), int(result.ID)}}}
}

// Pack returns a game's scene as Result.Scene holds it. Its exported fields are stored by name.
func Pack[S any](w games.World, scene S) []byte {
	packed, err := cbor.Marshal(scene)
	if err != nil {
		w.Fail(err)
	}
	return packed
}

// Picture unpacks a scene and returns its picture, for games.Sharer. A scene that cannot be read has none.
func Picture[S any](packed []byte, picture func(S) games.Picture) games.Picture {
	var scene S
	if cbor.Unmarshal(packed, &scene) != nil {
		return games.Picture{}
	}
	return picture(scene)
}
