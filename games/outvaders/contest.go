package outvaders

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/solo"
	"gatehouse/games/outvaders/internal/art"
	"gatehouse/games/outvaders/internal/rules"
)

type raceEntry = race.Entry[rules.Run]

var races = race.Attempts[rules.Run]{Game: "outvaders", GiveUp: func(r *rules.Run) int {
	_ = r.Abandon() // a run that is over stays as it is
	return r.Score()
}}

// racing returns a save whose run is an attempt. Nothing of the player's own is in it.
func racing(_ games.Reader, e *raceEntry) *save { return &save{Run: e.Run, contest: e} }

// Race implements games.Racer.
func (game) Race() games.Race { return games.Race{About: games.T("outvaders.race")} }

// Attempt implements games.Racer.
func (game) Attempt(w games.World, a games.Attempt) (games.Place, error) {
	return races.Begin(w, a, func() *rules.Run {
		return rules.NewRun(dice.Dice(a.Seed), dice.Dice(w.Seed()), unpackTerms(a.Terms))
	})
}

// sharedTerms are rules.Terms as a shared result stores them.
type sharedTerms struct {
	Sector int
	// Edition counts the ways in which releases have made a chart of a seed.
	Edition  int
	Squadron rules.Squadron
	Omen     rules.Omen
}

const chartEdition = 1

// unpackTerms returns a shared run's terms, or for a race the standard ones.
func unpackTerms(packed games.Args) rules.Terms {
	shared := args.Decode[sharedTerms](packed)
	if t := (rules.Terms{Sector: shared.Sector, Squadron: shared.Squadron, Omen: shared.Omen}); t.Valid() {
		return t
	}
	return rules.Standard(1)
}

// result is the finished run as others are shown it.
func (s *save) result(w games.World) share.Result {
	run, id := s.Run, "outvaders.shared.lost"
	if run.Phase == rules.Won {
		id = "outvaders.shared.won"
	}
	result := share.Result{
		Game: "outvaders", Score: run.Score(), Terms: args.Encode(sharedTerms{run.Sector, chartEdition, run.Squadron, run.Battle.Omen}),
		Text: games.T(id).With("name", games.Who(w.Player())).N("sector", run.Sector).N("score", run.Score()).
			N("at", len(run.Route)).N("of", rules.Columns).N("ships", len(run.Wing())),
		Scene: share.Pack(w, art.EndingOf(flightOf(w, run))),
	}
	if run.Drawn == nil { // others can fly only a chart that follows from its seed
		result.Seed = uint64(run.Seed)
	}
	return solo.Seal(w, result, s.Week, s.contest)
}

// SharedPicture implements games.Sharer.
func (game) SharedPicture(scene []byte) games.Picture {
	return share.Picture(scene, func(e art.Ending) games.Picture {
		return games.Picture{
			Alt:   games.T("outvaders.alt.ending").N("at", e.Jumps).N("of", rules.Columns).N("score", e.Score),
			Paint: func([]string) *image.Paletted { return e.Paint() },
		}
	})
}

// Activity implements games.Communal. A battle counts for little, since Auto wins the first of a run in one tap.
func (game) Activity() games.Activity {
	return games.Activity{
		Blows: map[string]int{"outvaders.kill": 1, "outvaders.battle": 1, "outvaders.won": 25},
		Firsts: map[string]func(int) games.Text{
			"outvaders.won": func(sector int) games.Text { return games.T("outvaders.first").N("sector", sector) },
		},
		Table: games.T("outvaders.counted"), Rivals: rivals,
	}
}
