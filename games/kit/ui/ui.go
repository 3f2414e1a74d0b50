// Package ui holds the parts of screens that look the same in every game.
package ui

import (
	"slices"
	"strconv"
	"time"

	"gatehouse/games"
)

// Menu returns the button to the menu of the games. It stands last in the last row.
func Menu() games.Button { return games.Go(games.T("kit.button.menu"), games.Home()) }

// Back returns the button to the screen before. It stands first in the last row.
func Back(to games.Place) games.Button { return games.Go(games.T("kit.button.back"), to) }

// Help returns the button to a game's place "help".
func Help() games.Button { return games.Go(games.T("kit.button.help"), games.At("help")) }

// Tabs returns a button to each page of "help", with the one shown greyed. A page's argument is its place in the list.
func Tabs(pages []string, shown int, label func(page string) games.Text) (tabs []games.Button) {
	for i, page := range pages {
		tabs = append(tabs, games.Go(label(page), games.At("help", i)).OffIf(i == shown, games.Text{}))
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
	return games.Do(games.T("kit.button.surrender"), verb, args...).Danger()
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
		return games.Do(Ticked(label, true), verb, append(slices.Clip(args), 1)...).Repeatable()
	}
	return games.Do(games.Join(" ", games.Sym("⬜"), label), verb, append(slices.Clip(args), 0)...).Repeatable()
}

// Rank returns a place in a table, counted from 1: a medal or a number.
func Rank(place int) games.Text {
	if medals := []string{"🥇", "🥈", "🥉"}; place >= 1 && place <= len(medals) {
		return games.Sym(medals[place-1])
	}
	return games.Sym(strconv.Itoa(place) + ".")
}

// Meter returns a bar with its numbers: "▰▰▱▱ 10/20".
func Meter(part, whole, cells int) games.Text {
	return games.Join(" ", games.Bar(part, whole, cells), games.Join("/", games.Num(part), games.Num(whole)))
}

// Unpictured returns fields that show only with pictures off, since the picture has the same.
func Unpictured(fields ...games.Field) []games.Field {
	fields = slices.Clone(fields)
	for i := range fields {
		fields[i].Value = games.Unpictured(fields[i].Value)
	}
	return fields
}

// Closes returns the line that tells when a table or a tournament closes.
func Closes(at time.Time) games.Text {
	return games.T("kit.week.closes").With("in", games.Countdown(at)).With("at", games.Moment(at))
}

// CopyCode returns the button that copies a code, which the screen must show too.
func CopyCode(code string) games.Button { return games.Copy(games.T("kit.copy"), code) }

// RefuseLate refuses a games.Command.Late move that the screen at a place would warn of, and shows that screen.
func RefuseLate(at games.Place) error { return games.RefuseAt(at, games.T("kit.late")) }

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

// A List is a long list of buttons, each of whose labels says all that is needed to choose it.
type List struct {
	Prompt  games.Text
	Options []games.Button
	// Columns and Rows are the size of a page.
	Columns, Rows int
	// Place shows the list. A page's number becomes its last argument.
	Place games.Place
}

// AddTo adds a page of buttons with its turners, and the whole list as the screen's Choose.
// A list that is too long for a Choose is offered a page at a time there too.
func (l List) AddTo(screen *games.Screen, asked int) Page {
	page := Paged(len(l.Options), l.Columns*l.Rows, asked)
	shown, turners := l.Options[page.From:page.To], page.Turners(l.Place)
	rows := slices.Collect(slices.Chunk(shown, l.Columns))
	switch {
	case len(l.Options) <= l.Columns:
		screen.Row(shown...)
	case len(l.Options) <= games.MaxOptions:
		screen.Choose(l.Prompt, l.Options, append(rows, turners)...)
	default:
		screen.Choose(l.Prompt, shown, rows...)
		screen.Row(turners...)
	}
	return page
}

// Pick adds buttons that fit one screen in rows of a width, and as its Choose if they take more than two rows.
func Pick(screen *games.Screen, prompt games.Text, width int, options ...games.Button) {
	if len(options) <= 2*width {
		screen.Grid(width, options...)
		return
	}
	screen.Choose(prompt, options, slices.Collect(slices.Chunk(options, width))...)
}
