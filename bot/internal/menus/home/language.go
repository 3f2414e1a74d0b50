package home

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/locales"
)

const (
	// firstLang sets a newcomer's language, and takes them where they were going.
	firstLang args.Verb[int] = "first"

	firstLangPlace args.PlainPlace = "first"
	languagesPlace args.PlainPlace = "languages"

	// langsInRow is how many names of languages a phone shows side by side.
	langsInRow = 3
)

func routeLanguages(rt *menu.Router) {
	args.Handle(rt, firstLang, chooseFirstLanguage)
	args.Plain(rt, firstLangPlace, firstLanguageScreen)
	args.Plain(rt, languagesPlace, func(w menu.World) games.Screen {
		return languagesScreen(w, people.Of(w.Player()).Value(w).Lang, settingsPlace)
	})
}

// afterLanguage is the record of where a newcomer was going when they were asked for their language.
func afterLanguage(p games.PlayerID) games.Record[games.Place] {
	return games.Record[games.Place](p.Key("afterlanguage"))
}

// askLanguage puts the choice of a language before a newcomer's first screen, if the bot lacks
// theirs and its speakers are as likely to want Russian as English.
func askLanguage(w menu.World, a menu.Arrival) games.Place {
	_, spoken := w.Catalog().Match(a.Language)
	unsure := !spoken && slices.Contains([]locales.Lang{"uk", "be", "kk"}, locales.Lang(a.Language).Base())
	if !a.Newcomer || a.Going.Game == "" || a.Asked || !unsure {
		return a.Going
	}
	afterLanguage(w.Player()).Put(w, a.Going)
	return menu.Within(games.Home().Game, firstLangPlace.At())
}

func langButtons(d menu.World, current locales.Lang) (buttons []games.Button) {
	current, _ = d.Catalog().Match(string(current))
	for _, lang := range d.Catalog().Langs() {
		buttons = append(buttons, setLang.Do(ui.Ticked(menu.LangName(lang), lang == current), menu.LangNumber(lang)).Repeatable())
	}
	return buttons
}

// langRow returns the languages if they fit a row, or else a button that leads to them.
func langRow(d menu.World, current locales.Lang) []games.Button {
	if buttons := langButtons(d, current); len(buttons) <= langsInRow {
		return buttons
	}
	current, _ = d.Catalog().Match(string(current))
	return []games.Button{games.Go(games.Join(" ", games.Sym("🌐"), menu.LangName(current)), languagesPlace.At())}
}

func languagesScreen(d menu.World, current locales.Lang, back games.Place) (s games.Screen) {
	const rows = games.MaxRows - 1
	buttons := langButtons(d, current)
	s.Say(games.T("home.languages"))
	s.Choose(games.T("home.choose"), buttons, slices.Collect(slices.Chunk(buttons, max(2, (len(buttons)+rows-1)/rows)))...)
	s.Row(ui.Back(back), ui.Menu())
	return s
}

func firstLanguageScreen(menu.World) (s games.Screen) {
	var buttons []games.Button
	for _, lang := range locales.Langs() {
		buttons = append(buttons, firstLang.Do(menu.LangName(lang), menu.LangNumber(lang)).Repeatable())
	}
	s.Say(games.T("home.first"))
	s.Row(buttons...)
	return s
}

func chooseFirstLanguage(d menu.World, _ games.Command, number int) (games.Outcome, error) {
	lang, spoken := menu.LangOf(d, number)
	if !spoken {
		return games.Outcome{}, games.ErrOutdated
	}
	player, after := people.Of(d.Player()).Value(d), afterLanguage(d.Player())
	player.Lang, player.LangChosen = lang, true
	people.Of(d.Player()).Put(d, player)
	place := after.Value(d)
	after.Delete(d)
	return games.Outcome{Place: place}, nil
}
