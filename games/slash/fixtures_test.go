package slash

import (
	"slices"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/games/slash/internal/sim"
)

func hosting() bottest.Setup { return bottest.Setup{Games: []games.Game{New(), bottest.Ear{}}} }

func saved(p *bottest.Player) save { return bottest.Stored(p.World(), saveOf(p.ID())) }

func arrive(w *bottest.World, platform games.Platform, name, lang string) *bottest.Player {
	p := w.Player(platform, name, lang)
	p.Say("/slash")
	return p
}

func fighting(w *bottest.World) *bottest.Player {
	p := arrive(w, bottest.Direct, "Ann", "en")
	p.Tap("Fight!")
	return p
}

// finish plays the run to its end as the thinking player would, and checks the width of each screen.
func finish(p *bottest.Player) *rules.Run {
	p.World().T.Helper()
	return finishRun(p, func(p *bottest.Player) *rules.Run { return saved(p).Run })
}

// finishRun is finish for the run on the player's screen, which stored returns.
func finishRun(p *bottest.Player, stored func(*bottest.Player) *rules.Run) *rules.Run {
	p.World().T.Helper()
	player := sim.LookingAhead(3, 1)
	for range 500 {
		run, screen := stored(p), p.Screen()
		p.FitsPhone()
		switch {
		case run.Over():
			return run
		case run.Phase == rules.Choosing:
			p.Press(screen, screen.Rows[0][sim.Favourite(run.Offer)])
		default:
			play(p, player(&run.Fight))
		}
	}
	p.World().T.Fatalf("the run does not end:\n%s", p.Screen())
	return nil
}

func giveUp(p *bottest.Player) {
	p.World().T.Helper()
	p.Taps("Pause", "Give up", "Yes, give up")
}

// setRun puts a run in place of the player's, and shows it.
func setRun(p *bottest.Player, run *rules.Run) {
	p.World().T.Helper()
	p.As("slash", func(w games.World) error {
		saveOf(w.Player()).Put(w, save{Run: run})
		return nil
	})
	p.Say("/slash")
}

// control returns the button of an input on a fight's screen.
func control(screen bottest.Message, in rules.Input) bottest.Button {
	row := slices.IndexFunc(controlRows[:], func(inputs []rules.Input) bool { return slices.Contains(inputs, in) })
	return screen.Rows[row][slices.Index(controlRows[row], in)]
}

// play taps the buttons of inputs.
func play(p *bottest.Player, inputs ...rules.Input) {
	p.World().T.Helper()
	for _, in := range inputs {
		p.Press(p.Screen(), control(p.Screen(), in))
	}
}
