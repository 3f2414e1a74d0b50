package app

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/internal/testing/docpictures"
)

// tapObvious taps the highlighted button so many times.
func tapObvious(p *bottest.Player, times int) {
	for range times {
		buttons := slices.DeleteFunc(p.Screen().Buttons(), func(b bottest.Button) bool { return b.Disabled })
		p.Press(p.Screen(), buttons[max(0, slices.IndexFunc(buttons, func(b bottest.Button) bool { return b.Primary }))])
	}
}

// bracket holds a cup of eight, and returns its card once those who came have won the first round.
func bracket(w *bottest.World) bottest.Message {
	group := w.Group(bottest.Direct)
	var players []*bottest.Player
	for _, name := range []string{"Ann", "Boris", "Cleo", "Dan", "Eve", "Fay", "Gus", "Hal"} {
		players = append(players, w.Player(bottest.Direct, name, "en").In(group))
	}
	group.Admins = []string{players[0].User}
	card := func() bottest.Message {
		w.Pass(6 * time.Second)
		return group.Messages()[0]
	}
	everybody := func(who []*bottest.Player, label string) {
		shown := card()
		for _, p := range who {
			p.TapOn(shown, label)
		}
	}
	players[0].Say("/event")
	players[0].Taps("Start an event", "Cup", "▶️ Start")
	everybody(players, "I'm in")
	players[0].Tap("Start now")
	everybody(players[4:7], "My match")
	w.Pass(3 * time.Minute)
	return card()
}

// firstTaps returns a newcomer's screens in each game, as they follow the highlighted button.
func firstTaps(p *bottest.Player) (screens []bottest.Message) {
	for _, command := range []string{"/portal", "/slash", "/outvaders", "/defence"} {
		p.Say(command)
		for taps := 0; command == "/outvaders" && !p.Offers("Attack") && taps < 100; taps++ {
			tapObvious(p, 1)
		}
		for range 8 {
			tapObvious(p, 1)
			screens = append(screens, p.Screen())
		}
	}
	return slices.CompactFunc(screens, func(a, b bottest.Message) bool { return bytes.Equal(a.Picture, b.Picture) })
}

func TestTheDocsPictures(t *testing.T) {
	withAllGames(t, func(w *bottest.World) {
		p := w.Player(bottest.Direct, "Zed", "en")
		p.Say("/outvaders")
		for taps := 0; taps < 24 || !p.Offers("Attack"); taps++ {
			require.Less(t, taps, 100, "no battle")
			tapObvious(p, 1)
		}
		docpictures.Keep(w.T, "outvaders", p.Screen())

		p.Say("/slash")
		tapObvious(p, 4)
		docpictures.Keep(w.T, "slash", p.Screen())

		p.Say("/defence")
		tapObvious(p, 6)
		docpictures.Keep(w.T, "defence", p.Screen())

		p.Say("/story")
		docpictures.Keep(w.T, "story", p.Screen())

		docpictures.Keep(w.T, "bracket", bracket(w))
		docpictures.Animate(w.T, "play", firstTaps(w.Player(bottest.Direct, "Newt", "en")))
	})
}
