package defence

import (
	"slices"
	"strings"
	"testing"

	"gatehouse/games/defence/internal/rules"
)

func TestAMapIsDrawnTestedAndShared(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.someone("Ann"), s.someone("Boris")
		taps(ann, "Editor", "⬇️", "⬅️")
		ann.Told("No way there")
		taps(ann, "Road", "➡️", "➡️", "Save")
		ann.Told("at least 10 cells")
		taps(ann, "➡️", "➡️", "⬇️", "⬇️", "⬇️", "⬅️", "⬅️", "⬇️", "Pads", "Pad on")
		ann.Told("off the road")
		taps(ann, "⬇️", "Pad on", "Test it")
		ann.Told("at least 6 pads")
		ann.Say("/defence")
		taps(ann, "Add pads", "Test it")
		ann.Sees("Custom map")
		playOut(ann)
		ann.Sees("unrated")
		s.expect(len(events(ann)) == 0, "a custom map emitted %v", events(ann))

		taps(ann, "Modes", "Editor", "Save")
		code := codeOn(ann)
		taps(ann, "Editor", "Save")
		s.expect(slices.Equal(ann.Events("defence.map"), []int{1}), "the events: %v", events(ann))
		boris.Answer("Code", strings.ToLower(code))
		s.expect(boris.Screen().Text == ann.Screen().Text, "Boris got\n%s\nfor\n%s", boris.Screen(), ann.Screen())
		taps(boris, "A bot", "Start")
		boris.Sees("Custom map", "Place your towers")

		taps(boris, "Modes", "Editor", "My maps", "Delete", "Yes")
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
	plain(t, func(s sea) {
		ann := s.someone("Ann")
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
			ann.Answer("Code", bad[0])
			ann.Told(bad[1])
		}
		for _, m := range rules.Maps {
			ann.Answer("Code", m.Board.Code())
		}
		ann.Told("5 maps already")
	})
}
