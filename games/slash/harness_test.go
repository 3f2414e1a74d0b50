package slash

import (
	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/games/slash/internal/sim"
	"gatehouse/store"
)

func hosting() bottest.Setup { return bottest.Setup{Games: []games.Game{New(), bottest.Ear{}}} }

// A tester is a player whose save the test can read.
type tester struct {
	*bottest.Player
	w *bottest.World
}

func arrive(w *bottest.World, platform games.Platform, name, lang string) tester {
	p := tester{w.Player(platform, name, lang), w}
	p.Say("/slash")
	return p
}

func fighting(w *bottest.World) tester {
	p := arrive(w, bottest.Direct, "Ann", "en")
	p.Tap("Fight!")
	return p
}

func (p tester) saved() (s save) {
	id := p.ID()
	p.w.View(func(r store.Reader) { s = saveOf(id).Value(r) })
	return s
}

// as runs code as the game would for the player.
func (p tester) as(run func(games.World) error) {
	p.w.T.Helper()
	if err := p.w.As("slash", p.ID(), run); err != nil {
		p.w.T.Fatal(err)
	}
}

// play taps the buttons of inputs, which start with their emoji.
func (p tester) play(inputs ...rules.Input) {
	p.w.T.Helper()
	for _, in := range inputs {
		p.Tap(inputEmoji[in])
	}
}

// finish plays the run to its end as the thinking player would, and checks the width of each screen.
func (p tester) finish() *rules.Run {
	p.w.T.Helper()
	player := sim.LookingAhead(3, 1)
	for range 500 {
		run, screen := p.saved().Run, p.Screen()
		p.FitsPhone()
		switch {
		case run.Over():
			return run
		case run.Phase == rules.Choosing:
			p.Press(screen, screen.Rows[sim.Favourite(run.Offer)][0])
		default:
			p.play(player(&run.Fight))
		}
	}
	p.w.T.Fatalf("the run does not end:\n%s", p.Screen())
	return nil
}

func (p tester) giveUp() {
	p.w.T.Helper()
	p.Tap("Pause")
	p.Tap("Give up")
	p.Tap("Yes, give up")
}
