package raid

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

// raidScreen shows a raid to its player at the helm, its card to the rest of a guild, and its report once it has ended.
func raidScreen(r games.Reader, at route.Slot) (games.Screen, error) {
	e, out := Find(r, at)
	switch {
	case out && at.Side == route.Hall:
		return partyScreen(r, e), nil
	case out:
		return steeringScreen(e), nil
	}
	o, _ := slotOwner(r, at)
	if rep, found := ReportOf(o, at.Size).Get(r); found && rep.Kind == rules.Guided {
		return args.Redirect(route.Home.At(route.Own))
	} else if found {
		return reportScreen(r, o, at, rep), nil
	}
	return games.Screen{}, games.ErrOutdated
}

// placeTitle names the level, with the kind of an unranked raid or else the region.
func placeTitle(r *rules.Raid) games.Text {
	if r.Kind == rules.Ranked {
		return games.Join(" · ", levelText(r), display.Region(r.Region()))
	}
	return games.Join(" · ", levelText(r), games.T("portal.raid.kind."+kindIDs[r.Kind]))
}

var kindIDs = map[rules.Kind]string{rules.Foraging: "forage", rules.Guided: "guided", rules.Lent: "lent", rules.Rush: "rush"}

func levelText(r *rules.Raid) games.Text {
	return games.T("portal.dungeon.level").N("level", r.Level())
}

// mapTitle names the level. Once the squad is on its way, the haul takes the place of the region.
func mapTitle(r *rules.Raid) games.Text {
	switch {
	case r.Floor().Beat == 0 && r.Floor().BandsLeft() == int(dungeon.BandCount):
		return placeTitle(r)
	case r.Scores():
		return games.Join(" · ", levelText(r), haulText(r))
	}
	return games.Join(" · ", placeTitle(r), haulText(r))
}

func haulText(r *rules.Raid) games.Text {
	if !r.Scores() {
		return pearlsText(r.Pearls)
	}
	return games.Join(" · ", crystalsText(r.Crystals), pearlsText(r.Pearls))
}

func pearlsText(n int) games.Text { return games.T("portal.raid.pearls").N("n", n) }

func crystalsText(n int) games.Text { return games.T("portal.raid.crystals").N("n", n) }

func steeringScreen(e *Ongoing) (screen games.Screen) {
	r, at := e.Raid, e.Slot()
	screen.Title = mapTitle(r)
	showSquad(&screen, r)
	// The last row starts with Leave. A fight cannot be left, and a question is stepped back from.
	first := games.Go(games.T("portal.button.leave"), route.ConfirmLeave.At(at))
	_, meeting := r.Encounter()
	switch {
	case r.Fight != nil:
		fightPart(&screen, r, at)
		first = games.Button{}
	case r.Picking():
		offerPart(&screen, r, at)
	case meeting:
		encounterPart(&screen, r, at)
		first = stepBack(at)
	case r.Before != nil:
		chestPart(&screen, r, at)
		first = stepBack(at)
	case r.Outgrown:
		sweepPart(&screen, r, at)
	default:
		walkPart(&screen, r, at)
	}
	screen.Secret = at.Side == route.Hall
	last := []games.Button{first, kitButton(r, at)}
	if screen.Secret {
		last = append(last, games.Go(games.T("portal.button.pass"), route.ChooseHelm.At(route.SlotPageArgs{Slot: at})))
	}
	screen.Row(append(last, ui.Menu())...)
	return screen
}

func leaveScreen(r games.Reader, at route.Slot) (screen games.Screen, err error) {
	e, out := Find(r, at)
	if !out || e.Helm != r.Player() || e.Raid.Fight != nil {
		return raidScreen(r, at)
	}
	screen.Title = games.T("portal.dungeon.leave.title")
	screen.Say(games.T("portal.dungeon.leave.takes").With("haul", haulText(e.Raid)))
	if e.Raid.Kind == rules.Ranked {
		screen.Say(games.T("portal.raid.return").N("level", e.Raid.Level()))
	}
	screen.Row(route.Leave.Do(games.T("portal.button.gohome"), at))
	screen.Row(ui.Back(route.Raid.At(at)), games.Go(games.T("portal.button.peek"), display.HomePlace(at.Side)))
	return screen, nil
}
