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

// mapTitle is one line on a phone: once the squad is on its way, the haul takes the place of the region.
func mapTitle(r *rules.Raid) games.Text {
	switch {
	case r.Floor().Beat == 0 && r.Floor().BandsLeft() == int(dungeon.BandCount):
		return placeTitle(r)
	case r.Scores():
		return games.Join(" · ", levelText(r), haulText(r))
	}
	return games.Join(" · ", placeTitle(r), haulText(r))
}

func counted(sign string, n int) games.Text { return games.Join(" ", games.Sym(sign), games.Num(n)) }

func haulText(r *rules.Raid) games.Text {
	if !r.Scores() {
		return counted("⚫", r.Pearls)
	}
	return games.Join(" · ", counted("💎", r.Crystals), counted("⚫", r.Pearls))
}

// showSquad adds one line of bars: the squad's health and elixirs, and the band's health or the alarm.
// The text form also has in words what the picture shows.
func showSquad(screen *games.Screen, r *rules.Raid) {
	const cells = 5
	name := func(sign string, words games.Text) games.Text {
		return games.Join(" ", games.Sym(sign), games.Unpictured(words))
	}
	health := func(part, whole int) games.Text {
		return games.Join(" ", games.Bar(part, whole, cells), games.Join("/", games.Num(part), games.Unpictured(games.Num(whole))))
	}
	m := r.Roster.Muster()
	var other games.Field
	switch {
	case r.Fight != nil:
		other = games.Labelled(name(display.BandSigns[r.Fight.Band], games.T("portal.dungeon.field.foe")), health(r.Fight.Health, r.Fight.FullHealth(r.Setting())))
	case !r.Outgrown:
		other = games.Labelled(name("🚨", games.T("portal.dungeon.field.alarm")), ui.Meter(r.Floor().Alarm, dungeon.FullAlarm, cells))
	}
	screen.FieldRow(games.Labelled(name("❤️", games.T("portal.dungeon.field.squad")), games.Join(" · ", health(m.Health, m.MaxHealth), counted("🧪", m.Elixirs))), other)
	screen.FieldRow(ui.Unpictured(countFields(r)...)...)
}

// countFields tell the clones who stand, their rounds where firearms work, and the bands beaten.
func countFields(r *rules.Raid) []games.Field {
	m := r.Roster.Muster()
	clones := games.Join("/", games.Num(m.Standing), games.Num(len(r.Roster)))
	if r.Surface() {
		clones = games.Join(" · ", clones, games.T("portal.raid.rounds").N("n", m.Rounds))
	}
	beaten := games.Join("/", games.Num(int(dungeon.BandCount)-r.Floor().BandsLeft()), games.Num(int(dungeon.BandCount)))
	return []games.Field{games.Labelled(games.T("portal.menu.field.clones"), clones), games.Labelled(games.T("portal.dungeon.field.beaten"), beaten)}
}

func steeringScreen(e *Ongoing) (screen games.Screen) {
	r, at := e.Raid, e.Slot()
	screen.Title = mapTitle(r)
	showSquad(&screen, r)
	// A fight cannot be left and a question can be stepped back from, so there another button comes first in the last row.
	first := games.Go(games.T("portal.button.leave"), route.ConfirmLeave.At(at))
	_, meeting := r.Encounter()
	switch {
	case r.Fight != nil:
		fightPart(&screen, r, at)
		first = autoButton(r, at)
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
	last := []games.Button{first, games.Go(games.T("portal.dungeon.button.kit"), route.Kit.At(at))}
	if screen.Secret {
		last = append(last, games.Go(games.T("portal.button.pass"), route.ChooseHelm.At(route.SlotPageArgs{Slot: at})))
	}
	screen.Row(append(last, ui.Menu())...)
	return screen
}

// kitScreen explains what the squad carries and knows, and the ground that it is on.
func kitScreen(r games.Reader, at route.Slot) (screen games.Screen, err error) {
	e, out := Find(r, at)
	if !out || e.Helm != r.Player() {
		return raidScreen(r, at)
	}
	return kitOf(e.Raid, at), nil
}

func kitOf(raid *rules.Raid, at route.Slot) (screen games.Screen) {
	screen.Title = games.Join(" · ", levelText(raid), display.Region(raid.Region()))
	screen.FieldRow(countFields(raid)...)
	screen.Say(legend(raid, raid.View(), len(signIDs)), display.RegionRule(raid.Region()), display.OmenLine(raid.Omen))
	for _, relic := range raid.Progress.Relics {
		screen.Say(display.RelicLine(relic))
	}
	for _, o := range raid.Roster.Mix().Skills() {
		screen.Say(display.Drill(o))
	}
	for i, tool := range raid.Progress.Tools {
		if tool != 0 && (i == 0 || tool != raid.Progress.Tools[0]) {
			screen.Say(games.Join(": ", display.Tool(tool), display.ToolUse(tool)))
		}
	}
	screen.Row(games.Go(games.T("portal.help.tab.map"), route.HelpOn("map")), games.Go(games.T("portal.help.tab.fight"), route.HelpOn("fight")), journalButton())
	screen.Row(ui.Back(route.Raid.At(at)).Primary(), ui.Menu())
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
	screen.Row(ui.Back(route.Raid.At(at)), games.Go(games.T("portal.button.peek"), route.Home.At(at.Side)))
	return screen, nil
}
