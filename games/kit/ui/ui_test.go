package ui_test

import (
	"cmp"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

func TestBar(t *testing.T) {
	for want, cases := range map[string][][2]int{
		"▱▱▱▱": {{0, 100}, {-5, 100}, {5, 0}}, "▰▱▱▱": {{1, 100}}, "▰▰▱▱": {{50, 100}}, "▰▰▰▱": {{99, 100}},
		"▰▰▰▰": {{100, 100}, {900, 100}},
	} {
		for _, c := range cases {
			got := games.Bar(c[0], c[1], 4).Value
			assert.Equal(t, want, got, "%d of %d: got %s, want %s", c[0], c[1], got, want)
		}
	}
}

func TestRank(t *testing.T) {
	for place, want := range map[int]string{1: "🥇", 3: "🥉", 4: "4.", 120: "120."} {
		got := ui.Rank(place).Value
		assert.Equal(t, want, got, "place %d is %s", place, got)
	}
}

func TestPagedFindsTheNearestPage(t *testing.T) {
	for _, c := range []struct {
		items, asked int
		want         ui.Page
	}{
		{0, 3, ui.Page{Count: 1}},
		{10, -1, ui.Page{Count: 2, To: 5}},
		{11, 1, ui.Page{Number: 1, Count: 3, From: 5, To: 10}},
		{11, math.MaxInt, ui.Page{Number: 2, Count: 3, From: 10, To: 11}},
	} {
		got := ui.Paged(c.items, 5, c.asked)
		assert.Equal(t, c.want, got, "page %d of %d items: got %+v, want %+v", c.asked, c.items, got, c.want)
	}
}

func targets(buttons []games.Button) (args []games.Args) {
	for _, b := range buttons {
		args = append(args, b.Place.Args)
	}
	return args
}

func TestTurnersGoRoundAndKeepThePlace(t *testing.T) {
	// Spare capacity would let one button overwrite the other's page.
	at := games.At("list", append(make([]int, 0, 4), 7)...)
	for _, c := range []struct {
		pages, shown int
		want         []games.Args
	}{
		{1, 0, nil}, {2, 0, []games.Args{{7, 0}, {7, 1}}}, {2, 1, []games.Args{{7, 0}, {7, 1}}},
		{4, 0, []games.Args{{7, 3}, {7, 0}, {7, 1}}}, {4, 3, []games.Args{{7, 2}, {7, 3}, {7, 0}}},
	} {
		got := targets(ui.Paged(c.pages, 1, c.shown).Turners(at))
		assert.Equal(t, c.want, got, "page %d of %d leads to %v, want %v", c.shown, c.pages, got, c.want)
	}
}

func TestASwitchShowsItsStateAndAsksForTheOther(t *testing.T) {
	args := append(make([]int, 0, 4), 7)
	on, off := ui.Switch(games.Sym("x"), true, "set", args...), ui.Switch(games.Sym("x"), false, "set", args...)
	assert.Equal(t, games.Args{7, 1}, on.Args)
	assert.Equal(t, games.Args{7, 0}, off.Args)
	assert.Equal(t, "✅", on.Label.Parts[0].Value)
	assert.Equal(t, "⬜", off.Label.Parts[0].Value)
}

func TestAListIsPagesAndOneChoice(t *testing.T) {
	for _, c := range []struct{ items, asked, rows, options, replaced int }{
		{items: 2, rows: 1}, {items: 7, rows: 4, options: 7, replaced: 4}, {items: 7, asked: 1, rows: 2, options: 7, replaced: 2},
		{items: 26, asked: 1, rows: 4, options: 6, replaced: 3},
	} {
		var screen games.Screen
		ui.List{Options: make([]games.Button, c.items), Columns: 2, Rows: 3, Place: games.At("list")}.AddTo(&screen, c.asked)
		choice := cmp.Or(screen.Choice, &games.Choice{})
		assert.Len(t, screen.Rows, c.rows, "%+v", c)
		assert.Len(t, choice.Options, c.options, "%+v", c)
		assert.Equal(t, c.replaced, choice.To-choice.From, "%+v", c)
	}
}

func TestTabsGreyThePageShown(t *testing.T) {
	tabs := ui.Tabs([]string{"a", "b", "c"}, 1, games.Sym)
	assert.Equal(t, []games.Args{{0}, {1}, {2}}, targets(tabs))
	assert.Equal(t, []bool{false, true, false}, []bool{tabs[0].Greyed, tabs[1].Greyed, tabs[2].Greyed})
}
