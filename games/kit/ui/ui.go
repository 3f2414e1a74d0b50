// Package ui holds the parts of screens that look the same in every game.
package ui

import (
	"slices"
	"strconv"
	"strings"

	"gatehouse/games"
)

// Menu returns the button to the menu of the games. It stands last in the last row.
func Menu() games.Button { return games.Go(games.T("kit.button.menu"), games.Home()) }

// Back returns the button to the screen before. It stands first in the last row.
func Back(to games.Place) games.Button { return games.Go(games.T("kit.button.back"), to) }

// Help returns the button to a game's place "help".
func Help() games.Button { return games.Go(games.T("kit.button.help"), games.At("help")) }

// HelpTabs returns the buttons to each page of "help" but the one shown. A page's argument is its place in the list.
func HelpTabs(pages []string, shown int, label func(page string) games.Text) (tabs []games.Button) {
	for i, page := range pages {
		if i != shown {
			tabs = append(tabs, games.Go(label(page), games.At("help", i)))
		}
	}
	return tabs
}

// HelpExits returns the last row of a page of "help".
func HelpExits() []games.Button {
	return []games.Button{games.Go(games.T("kit.button.play"), games.Place{}).Primary(), Menu()}
}

// GiveUp returns the button to a game's place "quit", which asks before anything is lost.
func GiveUp() games.Button { return games.Go(games.T("kit.button.quit"), games.At("quit")) }

// Surrender returns the button of "quit" that does give up.
func Surrender(verb games.Verb, args ...int) games.Button {
	return games.Do(games.T("kit.button.surrender"), verb, args...)
}

// Auto returns the label of a button that fights on for the player.
func Auto() games.Text { return games.T("kit.button.auto") }

// Top returns the button to a game's place "top".
func Top() games.Button { return games.Go(games.T("kit.button.top"), games.At("top")) }

// Ticked marks the chosen one of several labels.
func Ticked(label games.Text, chosen bool) games.Text {
	if chosen {
		return games.Join(" ", games.Sym("✅"), label)
	}
	return label
}

// Switch returns a button that shows a state and changes it. Its last argument is 1 to switch off, else 0.
func Switch(label games.Text, on bool, verb games.Verb, args ...int) games.Button {
	if on {
		return games.Do(Ticked(label, true), verb, append(slices.Clip(args), 1)...)
	}
	return games.Do(games.Join(" ", games.Sym("⬜"), label), verb, append(slices.Clip(args), 0)...)
}

// Rank returns a place in a table, counted from 1: a medal or a number.
func Rank(place int) games.Text {
	if medals := []string{"🥇", "🥈", "🥉"}; place >= 1 && place <= len(medals) {
		return games.Sym(medals[place-1])
	}
	return games.Sym(strconv.Itoa(place) + ".")
}

// Gauge returns a bar of so many cells. Anything above nothing shows, and only the whole fills it.
func Gauge(part, whole, cells int) games.Text {
	full := 0
	if part > 0 && whole > 0 {
		full = max(1, cells*min(part, whole)/whole)
	}
	return games.Sym(strings.Repeat("▰", full) + strings.Repeat("▱", cells-full))
}

// A Page is a part of a list: the items from From up to To.
type Page struct{ Number, Count, From, To int }

// Paged returns the page, counted from 0, that is nearest to the one asked for.
func Paged(items, size, asked int) Page {
	count := max(1, (items+size-1)/size)
	number := min(max(asked, 0), count-1)
	return Page{number, count, number * size, min(items, (number+1)*size)}
}

// Turners returns the row that names the current page between the pages before and after,
// or nothing for a list of one page. The page becomes the last argument of the place.
func (p Page) Turners(at games.Place) []games.Button {
	if p.Count == 1 {
		return nil
	}
	button := func(label games.Text, by int) games.Button {
		to, page := at, (p.Number+p.Count+by)%p.Count
		to.Args = append(slices.Clip(at.Args), page)
		return games.Go(label.N("page", page+1), to)
	}
	previous, next := button(games.T("kit.button.previous"), -1), button(games.T("kit.button.next"), 1)
	current := button(games.T("kit.button.page").N("pages", p.Count), 0)
	switch {
	case p.Count > 2:
		return []games.Button{previous, current, next}
	case p.Number == 0:
		return []games.Button{current, next}
	}
	return []games.Button{previous, current}
}
