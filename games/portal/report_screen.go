package portal

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/rules"
)

// namedHelpers is how many helpers a report names, which keeps it inside a caption.
const namedHelpers = 8

var endingIDs = map[rules.Ending]string{rules.Withdrew: "withdrew", rules.Defeated: "defeated", rules.Finished: "finished", rules.Recalled: "recalled"}

func (rep report) haul() rules.Goods {
	raid := rules.Raid{Pearls: rep.Pearls, Iron: rep.Iron, Finds: rep.Finds}
	return raid.Haul()
}

func (rep report) picture() games.Picture {
	return games.Picture{Paint: func([]string) *image.Paletted {
		return art.Homecoming(rep.Crystals, rep.Pearls, rep.Ending == rules.Defeated)
	}}
}

// lines tells how a raid went, in words that suit its helmsman and a whole group alike.
func (rep report) lines(hall bool) []games.Text {
	crystals := games.T("portal.report.unranked")
	if rep.Kind == rules.Ranked {
		crystals = games.T("portal.report.crystals").N("n", rep.Crystals)
	}
	lines := []games.Text{
		games.T("portal.report."+endingIDs[rep.Ending]).N("level", rep.Level),
		games.T("portal.report.deeds").N("levels", rep.Cleared).N("bands", rep.Bands),
		crystals, games.T("portal.report.haul").With("goods", goodsText(rep.haul(), 6)),
	}
	for _, rival := range rep.Badges {
		lines = append(lines, games.T("portal.report.badge").With("name", rivalText(rival)))
	}
	if !hall {
		return lines
	}
	lines = append(lines, games.T("portal.report.split").N("repaid", rep.Repaid).N("shared", rep.Pearls-rep.Repaid))
	if rep.Helm != games.Nobody {
		lines = append(lines, games.T("portal.helm.held").With("who", games.Who(rep.Helm)))
	}
	return append(lines, helpersText(rep.Helpers))
}

func helpersText(helpers []games.PlayerID) games.Text {
	var names []games.Text
	for _, p := range helpers[:min(len(helpers), namedHelpers)] {
		names = append(names, games.Clip(games.Who(p), nameUnits))
	}
	if more := len(helpers) - len(names); more > 0 {
		names = append(names, games.Join("", games.Sym("+"), games.Num(more)))
	}
	if len(names) == 0 {
		return games.Text{}
	}
	return games.T("portal.report.helpers").With("names", games.Join(", ", names...))
}

func reportScreen(r games.Reader, o owner, at slot, rep report) (screen games.Screen) {
	screen.Say(rep.lines(at.Side == hallSide)...)
	screen.Picture = rep.picture()
	screen.Row(games.Go(homeLabel(at.Side), at.Side.at("home")).Primary())
	if at.Size != borrowed {
		c := running(r, at.Size)
		screen.Say(c.standing(r).placeOf(r, o))
		screen.Row(games.Go(games.T("portal.button.again"), at.at("squad")), games.Go(ui.Top().Label, c.place()))
	}
	screen.Row(ui.Help(), ui.Menu())
	return screen
}

// newcomerScreen is the welcome, or after the guided raid the choice of a road.
func newcomerScreen(h *holder) (screen games.Screen) {
	at := slot{Size: borrowed}
	rep := h.owner.report(borrowed).Value(h.r)
	switch _, out := at.find(h.r); {
	case h.save.Stage == choosing:
		screen.Say(games.T("portal.choice.done").N("pearls", rep.Pearls), games.Gap(),
			games.T("portal.choice.roads").N("authority", rules.Portals[rules.Small].Authority).N("passes", rules.StarterPasses))
		screen.Row(games.Do(games.T("portal.choice.estate"), choose, 0).Primary())
		screen.Row(games.Do(games.T("portal.choice.robber").N("authority", rules.Portals[rules.Small].Authority), choose, 1))
		screen.Picture = rep.picture()
	case out:
		screen.Say(games.T("portal.welcome"))
		screen.Row(games.Go(games.T("portal.button.resume"), at.at("raid")).Primary())
	default:
		screen.Say(games.T("portal.welcome"))
		screen.Row(games.Do(games.T("portal.button.guide"), guide).Primary())
	}
	screen.Row(ui.Help(), ui.Menu())
	return screen
}
