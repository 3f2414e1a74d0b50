package defence

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games/defence/internal/rules"
)

func TestAMapIsDrawnTestedAndShared(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		ann.Taps("Map editor", "⬇️", "⬅️")
		ann.Told("No way there")
		ann.Taps("Road", "➡️", "➡️", "Save")
		ann.Told("at least 10 cells")
		ann.Taps("➡️", "➡️", "⬇️", "⬇️", "⬇️", "⬅️", "⬅️", "⬇️", "Pads", "Pad on")
		ann.Told("off the road")
		ann.Taps("⬇️", "Pad on", "Test it")
		ann.Told("at least 6 pads")
		ann.Say("/defence")
		ann.Taps("Add pads", "Test it")
		ann.Sees("Custom map")
		playOut(ann)
		ann.Sees("unrated")
		require.Empty(w.T, events(ann))

		ann.Taps("Modes", "Map editor", "Save")
		code := codeOn(ann)
		ann.Taps("Map editor", "Save")
		require.Equal(w.T, []int{1}, ann.Events("defence.map"))
		enterCodeAs(boris, strings.ToLower(code))
		require.Equal(w.T, ann.Screen().Text, boris.Screen().Text)
		boris.Taps("A bot", "Start")
		boris.Sees("Custom map", "Place your towers")

		boris.Taps("Menu", "Modes", "Map editor", "My maps", "Delete", "Yes")
		boris.Sees("no maps yet")
		boris.Tap("Modes")
		boris.Sees("Reef, 6 waves")
	})
}

func TestABadCodeIsRefusedWithTheReason(t *testing.T) {
	good := rules.Maps[0].Board
	changed := func(change func(*rules.Board)) string {
		board := *good
		change(&board)
		return board.Code()
	}
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		for _, bad := range [][2]string{
			{"hello", "not a code"},
			{"7K2M-Q9XD", "No challenge has this code"},
			{strings.Repeat("fish", 9), "start with MAP1"},
			{good.Code() + strings.Repeat("A", 200), "too long for a map"},
			{good.Code()[:20], "cut short or mistyped"},
			{changed(func(b *rules.Board) { b.Pads = b.Pads[:2] }), "at least 6 pads"},
			{changed(func(b *rules.Board) { b.Pads = b.Roads[0] }), "off the road"},
			{changed(func(b *rules.Board) { b.Roads = []rules.Road{b.Roads[0], b.Roads[0][:12]} }), "second road must lead"},
		} {
			enterCodeAs(ann, bad[0])
			ann.Told(bad[1])
		}
		for _, m := range rules.Maps {
			enterCodeAs(ann, m.Board.Code())
		}
		ann.Told("5 maps already")
	})
}

func TestASketchIsClearedOnlyAfterAQuestion(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		ann.Taps("Map editor", "Road", "➡️", "➡️", "Clear")
		ann.Sees("Erase the drawing?")
		ann.Tap("Back")
		ann.Sees("road of 3", "(💾 Save and share)")
		ann.Taps("Clear", "Yes, erase it")
		ann.Sees("road of 1 cell")
	})
}
