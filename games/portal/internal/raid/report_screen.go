package raid

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
)

var endingIDs = map[rules.Ending]string{
	rules.Withdrew: "withdrew", rules.Defeated: "defeated", rules.Finished: "finished", rules.Recalled: "recalled",
}

func (rep Report) haul() rules.Goods {
	raid := rules.Raid{Pearls: rep.Pearls, Iron: rep.Iron, Finds: rep.Finds}
	return raid.Haul()
}

func (rep Report) picture() games.Picture {
	if rep.Kind != rules.Ranked {
		rep.Crystals = 0
	}
	if rep.Party != nil {
		return rep.partyPicture()
	}
	return games.Picture{Alt: games.T("portal.dungeon.alt.report"), Paint: func([]string) *image.Paletted {
		return art.Report(rep.Crystals, rep.Pearls, rep.Ending == rules.Defeated, rep.Look)
	}}
}

func (rep Report) headline() games.Text {
	return games.T("portal.report."+endingIDs[rep.Ending]).N("level", rep.Level)
}

func deedsText(levels, bands, ambushes int) games.Text {
	return games.T("portal.report.tally").N("levels", levels).N("bands", bands).N("ambushes", ambushes)
}

// lines tells how a raid went, in words that suit its player at the helm and a whole group alike.
func (rep Report) lines() []games.Text {
	crystals := games.T("portal.report.unranked")
	if rep.Kind == rules.Ranked {
		crystals = games.T("portal.report.crystals").N("n", rep.Crystals)
	}
	tally := deedsText(rep.Cleared, rep.Bands, rep.Ambushes)
	if rep.Party != nil {
		tally = games.Unpictured(tally)
	}
	lines := []games.Text{
		tally,
		crystals, games.T("portal.report.haul").With("goods", display.Goods(rep.haul(), 6)),
	}
	for _, rival := range rep.Badges {
		lines = append(lines, games.T("portal.report.badge").With("name", tournament.RivalText(rival)))
	}
	if rep.Party != nil {
		lines = append(lines, rep.partyLines()...)
	}
	return lines
}

func reportScreen(r games.Reader, o state.Owner, at route.Slot, rep Report) (screen games.Screen) {
	screen.Title = rep.headline()
	screen.Say(rep.shareOf(r.Player()))
	screen.Say(rep.lines()...)
	screen.Picture = rep.picture()
	screen.Row(games.Go(display.HomeLabel(at.Side), display.HomePlace(at.Side)).Primary(), rep.shareButton(at))
	if at.Size != route.Borrowed {
		id := tournament.Current(r, at.Size)
		screen.Say(id.Standing(r).PlaceOf(r, o))
		again := games.Go(games.T("portal.button.again"), route.Squad.At(route.SquadArgs{Slot: at}))
		screen.Row(again, games.Go(ui.Top().Label, id.Place()))
	}
	screen.Row(ui.Help(), ui.Menu())
	return screen
}
