// Package darts is a game for the tests of communities, in which a test names the score.
// It has races, tables, omens and shared results, but no cups.
package darts

import (
	"embed"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
)

// Locales holds the game's words.
//
//go:embed en
var Locales embed.FS

// New returns the game.
func New() games.Game { return darts{} }

type darts struct{}

func attemptOf(p games.PlayerID) games.Record[games.Attempt] {
	return games.Record[games.Attempt](p.Key("darts"))
}

func (darts) Info() games.Info {
	entries := []games.Entry{{Command: "darts", About: games.T("darts.title")}}
	return games.Info{Name: "darts", Title: games.T("darts.title"), Top: "top", Entries: entries}
}

func (darts) Records() []games.Claim {
	return []games.Claim{games.Holds[games.Attempt]("player/*/darts")}
}

func (darts) Handle(w games.World, c games.Command) (games.Outcome, error) {
	score, a := c.Args.At(0), attemptOf(w.Player()).Value(w)
	switch c.Verb {
	case "finish":
		a.Report(w, score, true)
		return games.Outcome{Place: a.Back}, nil
	case "week":
		games.WeekScore(w, "darts", w.Player(), score)
	case "hit":
		w.Emit(games.Event{Name: "darts.hit", Player: w.Player(), Amount: score})
	case "share":
		text := games.Join(" ", games.Who(w.Player()), games.Num(score))
		result := share.Result{Game: "darts", Text: text, Seed: 7, Score: score, Contest: a.Contest}
		if c.Args.At(1) != 0 {
			result.Sealed = (games.WeekOf(w.Now()) + 1).Start(time.UTC)
		}
		return share.Post(w, result), nil
	}
	return games.Outcome{}, nil
}

func (darts) View(r games.Reader, at games.Place) (screen games.Screen, _ error) {
	screen.Title = games.T("darts.title")
	if a := attemptOf(r.Player()).Value(r); at.Name == "throw" {
		screen.Say(a.Title, games.Join(" ", games.Sym("#"), games.Num(int(a.Seed%1000))))
	}
	screen.Row(games.Do(games.T("darts.throw"), "hit"), ui.Menu())
	return screen, nil
}

func (darts) Race() games.Race { return games.Race{About: games.T("darts.throw")} }

func (darts) Attempt(w games.World, a games.Attempt) (games.Place, error) {
	attemptOf(w.Player()).Put(w, a)
	return games.At("throw"), nil
}

func (darts) Activity() games.Activity {
	return games.Activity{
		Table: games.T("darts.throw"), Blows: map[string]int{"darts.hit": 30},
		Firsts: map[string]func(int) games.Text{"darts.hit": func(n int) games.Text { return games.T("darts.first").N("n", n) }},
	}
}

func (darts) Omens() (all []games.Omen) {
	for _, name := range []string{"Wind", "Fog", "Rain", "Heat", "Snow", "Dark"} {
		all = append(all, games.Omen{Label: games.Typed(name), About: games.T("darts.throw")})
	}
	return all
}
