package holding

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

var perkIDs = map[economy.Perk]string{
	economy.Infirmary: "healing", economy.Granary: "hours", economy.Irrigation: "harvest", economy.Renown: "authority",
	economy.Waystation: "levels",
}

func landmarkName(i int) games.Text {
	return games.T("portal.landmark.name." + economy.Landmarks[i].ID)
}

func perkText(perk economy.Perk, n int) games.Text {
	return games.T("portal.landmark.perk."+perkIDs[perk]).N("n", n)
}

// landmarkUse says what a landmark does.
func landmarkUse(i int) games.Text {
	if l := economy.Landmarks[i]; l.Perk != economy.NoPerk {
		return perkText(l.Perk, l.N)
	}
	return games.T("portal.holding.yield").With("goods", display.Goods(economy.Landmarks[i].Daily, display.LineKinds))
}

// valley shows the landmarks that are built, and the shadow of the next.
func valley(built int) games.Picture {
	return games.Picture{Alt: games.T("portal.landmark.alt"), Paint: func([]string) *image.Paletted { return art.Valley(built) }}
}

// landmarkWaits reports whether a landmark has opened that is not built.
func landmarkWaits(base *state.Base) bool { return base.OpenLandmarks() > base.Landmarks }

// landmarkNews tells of the landmark that waits to be built, if one does.
func landmarkNews(base *state.Base) games.Text {
	if !landmarkWaits(base) {
		return games.Text{}
	}
	return games.T("portal.landmark.news").With("name", landmarkName(base.Landmarks))
}

func landmarksScreen(base *state.Base, _ args.None) (screen games.Screen, err error) {
	if base.Save.Stage != state.Settled {
		return args.Redirect(route.Home.At(route.Own))
	}
	next := base.Landmarks
	screen.Title, screen.Picture = games.T("portal.landmark.title").N("n", next).N("of", len(economy.Landmarks)), valley(next)
	screen.Picture = builtTable(&screen, base).Under(screen.Picture)
	if next < len(economy.Landmarks) {
		screen.Say(games.T("portal.landmark.next").With("name", landmarkName(next)).With("use", landmarkUse(next)))
	}
	if landmarkWaits(base) {
		label := display.Priced(games.T("portal.button.build"), economy.Landmarks[next].Price)
		screen.Row(workButton(base, label, economy.Work{Task: economy.Raise, Subject: next}).Primary())
	} else if next < len(economy.Landmarks) {
		screen.Say(games.T("portal.landmark.locked").N("n", economy.DaysFor(next)-base.RaidDays))
		screen.Row(SquadButtons(base)...)
	}
	screen.Row(ui.Back(route.Holding.At(route.Own)), ui.Menu())
	return screen, nil
}

// builtTable sums up what the landmarks that stand do, and says so in the text form.
func builtTable(screen *games.Screen, base *state.Base) *display.Table {
	table, made := display.TableHeaded(games.T("portal.landmark.sum"), games.Text{}), rules.Goods{}
	add := func(what, amount games.Text) {
		table.Add(what, amount)
		screen.Say(games.Unpictured(games.Join(": ", what, amount)))
	}
	for perk := economy.Infirmary; perk <= economy.Waystation; perk++ {
		if n := base.Perk(perk); n > 0 {
			add(games.T("portal.landmark.row."+perkIDs[perk]), games.T("portal.landmark.amount."+perkIDs[perk]).N("n", n))
		}
	}
	for i := range base.Landmarks {
		made.Add(economy.Landmarks[i].Daily, 1)
	}
	for good, n := range made.All() {
		add(games.T("portal.landmark.daily").With("good", display.Good(good)), display.Measure(good, n))
	}
	return table
}
