package home

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/locales"
)

const (
	// firstLang sets a newcomer's language, and takes them where they were going.
	firstLang games.Verb = "first"

	languagesPlace = "languages"
	// langsInRow is how many names of languages a phone shows side by side.
	langsInRow = 3
)

func langButtons(d menu.World, current locales.Lang) (buttons []games.Button) {
	current, _ = d.Catalog().Match(string(current))
	for _, lang := range d.Catalog().Langs() {
		buttons = append(buttons, games.Do(ui.Ticked(menu.LangName(lang), lang == current), setLang, menu.LangNumber(lang)).Repeatable())
	}
	return buttons
}

// langRow returns the languages if they fit a row, or else a button that leads to them.
func langRow(d menu.World, current locales.Lang) []games.Button {
	if buttons := langButtons(d, current); len(buttons) <= langsInRow {
		return buttons
	}
	current, _ = d.Catalog().Match(string(current))
	return []games.Button{games.Go(games.Join(" ", games.Sym("🌐"), menu.LangName(current)), games.At(languagesPlace))}
}

func languagesScreen(d menu.World, current locales.Lang, back games.Place) (s games.Screen) {
	const rows = games.MaxRows - 1
	buttons := langButtons(d, current)
	s.Say(games.T("home.languages"))
	s.Choose(games.T("home.choose"), buttons, slices.Collect(slices.Chunk(buttons, max(2, (len(buttons)+rows-1)/rows)))...)
	s.Row(ui.Back(back), ui.Menu())
	return s
}

func firstLanguageScreen() (s games.Screen) {
	var buttons []games.Button
	for _, lang := range locales.Langs() {
		buttons = append(buttons, games.Do(menu.LangName(lang), firstLang, menu.LangNumber(lang)).Repeatable())
	}
	s.Say(games.T("home.first"))
	s.Row(buttons...)
	return s
}

func chooseFirstLanguage(d menu.World, c games.Command) (games.Outcome, error) {
	lang, spoken := menu.LangOf(d, c.Args.At(0))
	if !spoken {
		return games.Outcome{}, games.ErrOutdated
	}
	player, after := people.Of(d.Player()).Value(d), menu.AfterLanguage(d.Player())
	player.Lang, player.LangChosen = lang, true
	people.Of(d.Player()).Put(d, player)
	place := after.Value(d)
	after.Delete(d)
	return games.Outcome{Place: place}, nil
}
