package guild

import (
	"slices"
	"strings"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
	"gatehouse/store"
)

const (
	// directorySize is how many of the most active guilds a shelf shows.
	directorySize, directoryPage = 60, 4
	suggestions                  = 3
	// buttonRowUnits is shared by the names in a row of buttons.
	buttonRowUnits = 33
)

// languageOf returns the language that the player reads. r must be a games.LanguageReader.
func languageOf(r games.Reader) string { return r.(games.LanguageReader).Language(r.Player()) }

func languageText(tag string) games.Text { return games.Sym(strings.ToUpper(tag)) }

// shelf returns a language's listed guilds, the latest to raid first.
func shelf(r games.Reader, language string, most int) (ids []state.GuildID) {
	for _, listed := range games.Scan[state.GuildID](r, store.Range{Prefix: state.Shelf(language), Limit: most}) {
		ids = append(ids, listed.Value)
	}
	return ids
}

func activeText(r games.Reader, g *state.Guild) games.Text {
	switch days := int(games.DayOf(r.Now()) - g.Active); {
	case g.Active == 0:
		return games.Text{}
	case days == 1:
		return games.T("portal.hall.directory.yesterday")
	case days > 1:
		return games.T("portal.hall.directory.ago").N("n", days)
	}
	return games.T("portal.hall.directory.today")
}

// list adds a line for each guild, and its button in rows of a width.
func list(r games.Reader, screen *games.Screen, width int, ids []state.GuildID) {
	var buttons []games.Button
	for _, id := range ids {
		g := id.Record().Value(r)
		var approval games.Text
		if g.Policy == state.ByApproval {
			approval = games.T("portal.hall.directory.approval")
		}
		members := games.Join("", games.Sym("👥 "), games.Join("/", games.Num(len(g.Members)), games.Num(economy.MaxMembers)))
		screen.Say(games.Join(" · ", games.Bold(id.Title(r)), members, languageText(g.Language), activeText(r, &g), approval))
		toListing := route.Listing.At(route.GuildArgs{Guild: int(id)})
		buttons = append(buttons, games.Go(games.Clip(id.Text(r), buttonRowUnits/min(width, len(ids))), toListing))
	}
	screen.Grid(width, buttons...)
}

// suggest offers a player without a guild the most active that would take them, those of their language first.
// One who has applied is told so instead.
func suggest(r games.Reader, screen *games.Screen) {
	if applied := state.SaveOf(r.Player()).Value(r).Applied; applied != 0 {
		screen.Say(games.Gap(), games.T("portal.hall.waiting").With("guild", applied.Text(r)), games.Gap())
		screen.Row(route.Unapply.Do(games.T("portal.hall.button.unapply")))
		return
	}
	var ids []state.GuildID
	for _, id := range slices.Concat(shelf(r, languageOf(r), 2*suggestions), shelf(r, state.AnyLanguage, 2*suggestions)) {
		if len(ids) == suggestions || slices.Contains(ids, id) {
			continue
		}
		if g := id.Record().Value(r); joinRefusal(&g, r).IsZero() {
			ids = append(ids, id)
		}
	}
	if len(ids) > 0 {
		screen.Say(games.Gap(), games.T("portal.hall.directory.suggested"))
		list(r, screen, suggestions, ids)
	}
}

func directoryScreen(r games.Reader, in route.DirectoryArgs) (screen games.Screen, err error) {
	own := languageOf(r)
	language, other := own, games.T("portal.hall.button.any")
	if in.AnyLanguage {
		language, other = state.AnyLanguage, games.T("portal.hall.button.only").With("language", languageText(own))
	}
	ids := shelf(r, language, directorySize)
	page := ui.Paged(len(ids), directoryPage, in.Page)
	screen.Title = games.T("portal.hall.directory.title")
	if len(ids) == 0 {
		screen.Say(games.T("portal.hall.directory.empty"))
	}
	list(r, &screen, 2, ids[page.From:page.To])
	screen.Row(page.Turners(route.Directory.Pages(in))...)
	screen.Row(games.Go(other, route.Directory.At(route.DirectoryArgs{AnyLanguage: !in.AnyLanguage})))
	screen.Row(ui.Back(route.Guild.At()), ui.Menu())
	return screen, nil
}

// listingScreen presents a guild of the directory or of a table. It never gives away the guild's code.
func listingScreen(r games.Reader, in route.GuildArgs) (screen games.Screen, err error) {
	if g := state.GuildID(in.Guild).Record().Value(r); g.Listed {
		present(r, &screen, &g, games.Text{}, func(label games.Text) games.Button { return route.JoinListed.Do(label, in) })
	} else if g.ID != 0 {
		// A table leads here too. Such a guild is joined by its code alone.
		present(r, &screen, &g, games.Text{}, nil)
	} else {
		screen.Say(games.T("portal.hall.ended"))
	}
	screen.Row(ui.Back(route.Directory.At(route.DirectoryArgs{})), ui.Menu())
	return screen, nil
}
