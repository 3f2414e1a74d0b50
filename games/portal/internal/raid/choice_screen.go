package raid

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

func chestLabel(r *rules.Raid, chest dungeon.Thing) games.Text {
	return map[rules.Toll]games.Text{
		rules.NoToll: games.T("portal.dungeon.button.open"), rules.ElixirToll: games.T("portal.snare.elixir"),
		rules.CloneToll: games.T("portal.snare.clone"),
	}[r.TollOf(chest)].N("pearls", r.PearlsIn(chest))
}

func stepBack(at route.Slot) games.Button {
	return route.Decide.Do(games.T("portal.snare.back"), route.DecideArgs{Slot: at}).Repeatable()
}

// chestPart asks whether a trapped chest is worth its price.
func chestPart(screen *games.Screen, r *rules.Raid, at route.Slot) {
	showMap(screen, r, r.View())
	chest := r.Floor().Thing(*r.Before)
	toll := r.TollOf(chest)
	ask := map[rules.Toll]games.Text{
		rules.NoToll: games.T("portal.dungeon.harmless"), rules.ElixirToll: games.T("portal.snare.darts"),
		rules.CloneToll: games.T("portal.snare.blades"),
	}[toll]
	screen.Say(newsText(r), ask.N("pearls", r.PearlsIn(chest)))
	if toll == rules.CloneToll && r.Roster.Muster().Standing == 1 {
		screen.Say(games.T("portal.snare.last"))
	}
	open := route.Decide.Do(chestLabel(r, chest), route.DecideArgs{Slot: at, Open: true})
	open.Destroys = toll == rules.CloneToll
	screen.Row(open)
}

var changeIDs = [rules.ChangeCount]string{
	"health", "elixirs", "pearls", "alarm", "training", "wounding",
	"lulling", "revealing", "readying", "raising", "equipping", "gifting",
}

// outcomesText words exactly what a choice would do now, and leaves out what would come to nothing.
func outcomesText(r *rules.Raid, c rules.Choice) games.Text {
	var parts []games.Text
	for _, o := range c.Outcomes {
		n, sign := r.Amount(o), "+"
		if n < 0 {
			n, sign = -n, "−"
		}
		if n == 0 {
			continue
		}
		words := games.Join("", games.Sym(sign), games.Num(n))
		part := games.T("portal.dungeon.change."+changeIDs[o.Change]).With("n", words).N("count", n)
		if o.Change == rules.Equipping {
			part = part.With("tool", display.Tool(rules.Tool(n)))
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 {
		return games.T("portal.dungeon.change.nothing")
	}
	return games.Join(", ", parts...)
}

func needText(n rules.Need) games.Text {
	switch {
	case n.Role != 0:
		return display.Role(n.Role)
	case len(n.Relics) > 0:
		return display.Relic(n.Relics[0])
	case n.Weapon != 0:
		return games.T("portal.dungeon.weapon").With("weapon", display.Good(n.Weapon))
	}
	return games.Text{}
}

func encounterPart(screen *games.Screen, r *rules.Raid, at route.Slot) {
	i, _ := r.Encounter()
	name := display.Encounter(i, "name")
	screen.Title = games.Join(" · ", name, games.T("portal.dungeon.haul").With("pearls", pearlsText(r.Pearls)))
	screen.Say(display.Encounter(i, "story"))
	for n, choice := range rules.Encounters[i].Choices {
		label := display.Choice(i, n)
		line := games.Join(": ", games.Bold(label), outcomesText(r, choice))
		if !r.Meets(choice.Need) {
			line = games.Join(" · ", line, games.T("portal.dungeon.needs").With("what", needText(choice.Need)))
		} else if !r.CanChoose(choice) {
			line = games.Join(" · ", line, games.T("portal.dungeon.short"))
		}
		screen.Say(line)
		screen.Row(route.Answer.Do(label, route.AnswerArgs{Slot: at, Choice: n}).OffIf(!r.CanChoose(choice), games.Text{}))
	}
	alt := games.T("portal.dungeon.alt.meeting").With("name", name)
	screen.Picture = raidPicture(r, alt, func(g art.Gauges, _ []string) *image.Paletted { return art.Meeting(r, g, i) })
}

func offerPicture(r *rules.Raid) games.Picture {
	alt := games.T("portal.dungeon.alt.offer")
	return raidPicture(r, alt, func(g art.Gauges, _ []string) *image.Paletted { return art.Offer(r, g) })
}

func offerPart(screen *games.Screen, r *rules.Raid, at route.Slot) {
	p := r.Progress
	haul := games.T("portal.dungeon.haul").With("pearls", pearlsText(r.Pearls))
	screen.Title, screen.Picture = games.Join(" · ", games.T("portal.dungeon.offer.title"), haul), offerPicture(r)
	var held []games.Text
	for _, relic := range p.Relics {
		held = append(held, display.Relic(relic))
	}
	screen.Say(newsText(r))
	var picks []games.Button
	for _, relic := range p.Offer {
		screen.Say(display.RelicLine(relic))
		pick := route.PickArgs{Slot: at, Relic: relic}
		if len(held) == rules.MostRelics {
			picks = append(picks, games.Go(display.Relic(relic), route.SwapRelic.At(pick)))
		} else {
			picks = append(picks, route.PickRelic.Do(display.Relic(relic), pick))
		}
	}
	screen.Grid(2, picks...)
	switch {
	case r.Kind == rules.Guided:
		screen.Say(games.T("portal.dungeon.lesson.relic"))
		return
	case r.Kind == rules.Rush && len(held) == 0:
		screen.Say(games.T("portal.rush.relic"))
	case len(held) == 0:
		screen.Say(games.T("portal.dungeon.offer.first"))
	default:
		screen.Say(games.Unpictured(games.T("portal.dungeon.offer.held").With("relics", games.Join(", ", held...)).
			N("n", len(held)).N("most", rules.MostRelics)))
	}
	if len(held) == rules.MostRelics {
		screen.Say(games.T("portal.dungeon.offer.full"))
	}
	if p.Owed > 1 {
		screen.Say(games.T("portal.dungeon.offer.more").N("n", p.Owed-1))
	}
	redraw := route.Redraw.Do(games.T("portal.dungeon.button.redraw").N("pearls", r.RedrawPrice()), at)
	decline := route.Decline.Do(games.T("portal.dungeon.button.decline"), at)
	screen.Row(redraw.OffIf(r.Pearls < r.RedrawPrice(), games.Text{}), decline)
}

// swapScreen asks a squad with full hands which relic makes room for a new one.
func swapScreen(r games.Reader, in route.PickArgs) (screen games.Screen, err error) {
	e, out := Find(r, in.Slot)
	if !out || e.Helm != r.Player() || !e.Raid.Picking() || !e.Raid.Progress.Offer.Has(in.Relic) {
		return raidScreen(r, in.Slot)
	}
	return swapOf(e.Raid, in), nil
}

func swapOf(r *rules.Raid, in route.PickArgs) (screen games.Screen) {
	screen.Title = games.T("portal.dungeon.offer.swap").With("relic", display.Relic(in.Relic))
	screen.Secret = in.Slot.Side == route.Hall
	var drops []games.Button
	for _, held := range r.Progress.Relics {
		screen.Say(display.RelicLine(held))
		pickRelic := route.PickRelic.Do(display.Relic(held), route.PickArgs{Slot: in.Slot, Relic: in.Relic, Drop: held}).Danger()
		drops = append(drops, pickRelic)
	}
	screen.Picture = offerPicture(r)
	screen.Grid(2, drops...)
	screen.Row(ui.Back(route.Raid.At(in.Slot)), ui.Menu())
	return screen
}
