package raid

import (
	"gatehouse/games"
	"gatehouse/games/internal/args"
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

func raidTitle(r *rules.Raid) games.Text {
	title := games.T("portal.dungeon.title").N("level", r.Level()).With("region", display.Region(r.Region()))
	if r.Kind == rules.Ranked {
		return title
	}
	return games.Join(" · ", title, games.T("portal.raid.kind."+[...]string{rules.Foraging: "forage", rules.Guided: "guided", rules.Lent: "lent", rules.Rush: "rush"}[r.Kind]))
}

func counted(sign string, n int) games.Text { return games.Join(" ", games.Sym(sign), games.Num(n)) }

func gauge(label games.Text, part, whole int) games.Field {
	return games.Labelled(label, display.Gauge(part, whole))
}

func haulText(r *rules.Raid) games.Text {
	if !r.Scores() {
		return counted("⚫", r.Pearls)
	}
	return games.Join(" · ", counted("💎", r.Crystals), counted("⚫", r.Pearls))
}

// showSquad adds the squad's state: its health beside the band's or the alarm, and then what it has.
func showSquad(screen *games.Screen, r *rules.Raid) {
	m := r.Roster.Muster()
	var other games.Field
	switch {
	case r.Fight != nil:
		other = gauge(games.Join(" ", games.Sym(display.BandSigns[r.Fight.Band]), games.T("portal.dungeon.field.foe")), r.Fight.Health, r.Fight.FullHealth(r.Setting()))
	case !r.Outgrown:
		other = gauge(games.T("portal.dungeon.field.alarm"), r.Floor().Alarm, dungeon.FullAlarm)
	}
	screen.FieldRow(gauge(games.T("portal.dungeon.field.squad"), m.Health, m.MaxHealth))
	screen.FieldRow(other)
	supplies := []games.Text{games.Join("/", games.Num(m.Standing), games.Num(len(r.Roster))), counted("🧪", m.Elixirs)}
	if r.Surface() {
		supplies = append(supplies, games.T("portal.raid.rounds").N("n", m.Rounds))
	}
	beaten := games.Join("/", games.Num(int(dungeon.BandCount)-r.Floor().BandsLeft()), games.Num(int(dungeon.BandCount)))
	screen.FieldRow(games.Labelled(games.T("portal.menu.field.clones"), games.Join(" · ", supplies...)),
		games.Labelled(games.T("portal.dungeon.field.beaten"), games.Join(" · ", beaten, haulText(r))))
}

func steeringScreen(e *Ongoing) (screen games.Screen) {
	r, at := e.Raid, e.Slot()
	screen.Title = raidTitle(r)
	showSquad(&screen, r)
	_, meeting := r.Encounter()
	switch {
	case r.Fight != nil:
		fightPart(&screen, r, at)
	case r.Picking():
		offerPart(&screen, r, at)
	case meeting:
		encounterPart(&screen, r, at)
	case r.Before != nil:
		chestPart(&screen, r, at)
	case r.Outgrown:
		sweepPart(&screen, r, at)
	default:
		walkPart(&screen, r, at)
	}
	screen.Secret = at.Side == route.Hall
	last := []games.Button{
		games.Go(games.T("portal.button.leave"), route.ConfirmLeave.At(at)).OffIf(r.Fight != nil, games.Text{}),
		games.Go(games.T("portal.dungeon.button.kit"), route.Kit.At(at)),
	}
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
	screen.Title = raidTitle(raid)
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
