package slash

import (
	"strings"
	"testing"

	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/games/slash/internal/sim"
	"gatehouse/internal/chattest"
	"gatehouse/store"
)

// An ear is another game, which notes the amounts of the events that it hears.
type ear struct{}

func heardBy(p games.PlayerID, event string) games.Record[[]int] {
	return games.Record[[]int](p.Key("ear/" + event))
}

func (ear) Info() games.Info { return games.Info{Name: "ear"} }

func (ear) Handle(games.World, games.Command) (games.Outcome, error) {
	return games.Outcome{}, games.ErrOutdated
}

func (ear) View(games.Reader, games.Place) (games.Screen, error) {
	return games.Screen{}, games.ErrOutdated
}

func (ear) Hear(w games.World, e games.Event) error {
	heardBy(e.Player, e.Name).Put(w, append(heardBy(e.Player, e.Name).Value(w), e.Amount))
	return nil
}

func hosting() chattest.Setup { return chattest.Setup{Games: []games.Game{New(), ear{}}} }

// A tester is a player whose save the test can read.
type tester struct {
	*chattest.Player
	w *chattest.World
}

func arrive(w *chattest.World, platform games.Platform, name, lang string) tester {
	p := tester{w.Player(platform, name, lang), w}
	p.Say("/slash")
	return p
}

func fighting(w *chattest.World) tester {
	p := arrive(w, chattest.Direct, "Ann", "en")
	p.Tap("Fight!")
	return p
}

func (p tester) saved() (s save) {
	id := p.ID()
	p.w.View(func(r store.Reader) { s = saveOf(id).Value(r) })
	return s
}

func (p tester) events(name string) (amounts []int) {
	id := p.ID()
	p.w.View(func(r store.Reader) { amounts = heardBy(id, name).Value(r) })
	return amounts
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

// finish plays the run to its end as the thinking player would, and shows each screen to look.
func (p tester) finish(look func(chattest.Message)) *rules.Run {
	p.w.T.Helper()
	player := sim.LookingAhead(3, 1)
	for range 500 {
		run, screen := p.saved().Run, p.Screen()
		switch look(screen); {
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

// narrow fails the test if a row of buttons is too wide for a phone.
func narrow(t testing.TB, m chattest.Message) {
	t.Helper()
	const limit = 36
	for _, row := range m.Rows {
		width := 0
		for _, b := range row {
			width += len([]rune(strings.ReplaceAll(b.Label, "\ufe0f", "")))
		}
		if width > limit {
			t.Errorf("a row has %d characters:\n%s", width, m)
		}
	}
}
