package raid

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/games/internal/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

// maxTargets fills the two rows that the arrows leave.
const maxTargets = 6

var (
	arrows    = [rules.DirectionCount]string{"⬅️", "⬆️", "⬇️", "➡️"}
	runArrows = [rules.DirectionCount]string{"⏪", "⏫", "⏬", "⏩"}
	bandSigns = [rules.BandCount]string{"👊", "🔪", "🏏", "🪓", "🗡️"}
	signs     = map[rules.Thing]string{
		rules.Wall: "🟫", rules.Ground: "⬜", rules.Stairs: "🚪", rules.HiddenDarts: "❗", rules.HiddenBlades: "❗", rules.Sprung: "🕳️",
		rules.Emptied: "📦", rules.Bones: "🦴", rules.Chest: "🎁", rules.DartChest: "🎯", rules.BladeChest: "⚰️", rules.Deposit: "⛏️", rules.Find: "🎒",
	}
	targetIDs = map[rules.Thing]string{
		rules.Ground: "fog", rules.Stairs: "stairs", rules.Chest: "chest", rules.DartChest: "darts", rules.BladeChest: "blades",
		rules.Deposit: "deposit", rules.Find: "find",
	}
	newsIDs = map[rules.Happening]string{
		rules.Arrived: "arrived", rules.Opened: "opened", rules.Dug: "dug", rules.FoundWeapon: "weapon", rules.FoundIron: "iron",
		rules.LostElixir: "darts", rules.LostClone: "blades", rules.Barred: "barred", rules.Beaten: "beaten", rules.BrokeOff: "broke",
		rules.Promoted: "promoted", rules.WornOut: "worn", rules.Answered: "answered", rules.Exchanged: "exchanged", rules.Drank: "drank",
		rules.Fell: "fell", rules.Scored: "scored", rules.Scouted: "scouted", rules.SentElixir: "elixir", rules.Raised: "raised",
	}
)

// raidScreen shows a raid to its player at the helm, its card to the rest of a guild, and its report once it has ended.
func raidScreen(r games.Reader, at route.Slot) (games.Screen, error) {
	e, out := Find(r, at)
	switch {
	case out && e.Helm == r.Player():
		return steeringScreen(e), nil
	case out:
		return liveCard(r, e), nil
	}
	o, _ := slotOwner(r, at)
	if rep, found := ReportOf(o, at.Size).Get(r); found && rep.Kind == rules.Guided {
		return args.Redirect(route.Home.At(route.Own))
	} else if found {
		return reportScreen(r, o, at, rep), nil
	}
	return games.Screen{}, games.ErrOutdated
}

func raidHeader(r *rules.Raid) games.Text {
	title, kind := games.T("portal.raid.cave"), display.Size(r.Size)
	if r.Surface() {
		title = games.T("portal.raid.surface")
	}
	if r.Kind != rules.Ranked {
		kind = games.T("portal.raid.kind." + [...]string{rules.Foraging: "forage", rules.Guided: "guided", rules.Lent: "lent"}[r.Kind])
	}
	m := r.Roster.Muster()
	squad := games.T("portal.raid.squad").N("standing", m.Standing).N("clones", len(r.Roster)).N("health", m.Health).N("max", m.MaxHealth).N("elixirs", m.Elixirs)
	if r.Surface() {
		squad = games.Join(" · ", squad, games.T("portal.raid.rounds").N("n", m.Rounds))
	}
	return games.Join("\n", title.N("level", r.Level()).With("kind", kind), squad)
}

func haulText(r *rules.Raid) games.Text {
	return games.T("portal.raid.haul").N("beaten", int(rules.BandCount)-r.Floor().BandsLeft()).N("bands", int(rules.BandCount)).
		N("crystals", r.Crystals).N("pearls", r.Pearls)
}

func newsText(news []rules.News) games.Text {
	var lines []games.Text
	for _, n := range news {
		line := games.T("portal.news."+newsIDs[n.What]).N("n", n.N).N("lost", n.M)
		switch n.What {
		case rules.FoundWeapon:
			line = line.With("what", display.Good(rules.Good(n.N)))
		case rules.Beaten:
			line = line.With("what", display.Band(rules.Band(n.N)))
		case rules.Answered:
			line = line.With("what", display.Order(rules.Order(n.N)))
		case rules.Scouted, rules.SentElixir, rules.Raised:
			line = line.With("who", games.Who(games.PlayerID(n.N)))
		case rules.Promoted:
			for o, drill := range rules.Drills {
				if drill.Rank == n.N {
					line = games.Join(" ", line, games.T("portal.news.skill").With("what", display.Order(rules.Order(o))))
				}
			}
		}
		// A round's figures share a line.
		if follows := n.What >= rules.Drank && n.What <= rules.Scored; follows && len(lines) > 0 {
			lines[len(lines)-1] = games.Join(" · ", lines[len(lines)-1], line)
		} else {
			lines = append(lines, line)
		}
	}
	return games.Join("\n", lines...)
}

func sign(r *rules.Raid, s rules.Spot) string {
	f := r.Floor()
	thing := f.Shown(s)
	band, hostile := thing.Band()
	switch {
	case s == r.At:
		return "🤺"
	case !f.Seen(s):
		return "⬛"
	case hostile:
		return bandSigns[band]
	case thing == rules.Wall && r.Surface():
		return "🌲"
	case thing != rules.Stairs && f.Warning(s) > 0:
		return strconv.Itoa(f.Warning(s)) + "\ufe0f\u20e3"
	case thing == rules.Ground && f.Suspect(s):
		return "❓"
	case thing == rules.Ground && f.Trodden(s):
		return "👣"
	}
	return signs[thing]
}

// showMap gives a screen the map, as a picture and as text.
func showMap(screen *games.Screen, r *rules.Raid) {
	var text strings.Builder
	for s := range rules.Spot(rules.Spots) {
		if s > 0 && s.X() == 0 {
			text.WriteByte('\n')
		}
		text.WriteString(sign(r, s))
	}
	screen.Say(games.Unpictured(games.Sym(text.String())))
	screen.Picture.Paint = func([]string) *image.Paletted { return art.Map(r) }
}

func steeringScreen(e *Ongoing) (screen games.Screen) {
	r, at := e.Raid, e.Slot()
	screen.Say(raidHeader(r))
	var last []games.Button
	switch {
	case r.Fight != nil:
		fightPart(&screen, r, at)
	case r.Snare != nil:
		snarePart(&screen, r, at)
	default:
		walkPart(&screen, r, at)
		last = append(last, games.Go(games.T("portal.button.leave"), route.ConfirmLeave.At(at)))
	}
	screen.Secret = at.Side == route.Hall
	if screen.Secret {
		screen.Row(append(last, games.Go(games.T("portal.button.pass"), route.ChooseHelm.At(route.SlotPageArgs{Slot: at})), ui.Menu())...)
	} else {
		screen.Row(append(last, ui.Help(), ui.Menu())...)
	}
	return screen
}

func walkPart(screen *games.Screen, r *rules.Raid, at route.Slot) {
	screen.Say(haulText(r))
	showMap(screen, r)
	screen.Say(newsText(r.News))
	targets := r.Targets()
	switch traps := r.Floor().Warning(r.At); {
	case traps > 0:
		screen.Say(games.T("portal.raid.warning").N("n", traps))
	case r.Floor().BandsLeft() == 0:
		screen.Say(games.T("portal.raid.cleared"))
	case r.Kind == rules.Guided:
		screen.Say(games.T("portal.raid.hint.found"), games.T("portal.raid.hint.walk"))
	case len(targets) == 0 || len(r.News) == 0 || r.At == r.Floor().Entry:
		screen.Say(games.T("portal.raid.hint.walk"))
	}
	var steps, runs, goals []games.Button
	for d := range rules.DirectionCount {
		steps = append(steps, route.Step.Do(games.Sym(arrows[d]), route.WalkArgs{Slot: at, Direction: d}).Repeatable())
		runs = append(runs, route.Run.Do(games.Sym(runArrows[d]), route.WalkArgs{Slot: at, Direction: d}).Repeatable())
	}
	obvious := slices.IndexFunc(targets, func(t rules.Target) bool { return !t.Thing.Snared() })
	for i, target := range targets[:min(len(targets), maxTargets)] {
		label := games.T("portal.target." + targetIDs[target.Thing])
		if band, hostile := target.Thing.Band(); hostile {
			label = display.Band(band)
		}
		goal := route.GoTo.Do(label, route.GoToArgs{Slot: at, Spot: target.Spot})
		goal.Stressed = i == obvious
		goals = append(goals, goal)
	}
	screen.Row(steps...)
	screen.Row(runs...)
	screen.Grid(max(2, (len(goals)+1)/2), goals...)
}

func snarePart(screen *games.Screen, r *rules.Raid, at route.Slot) {
	showMap(screen, r)
	pearls := r.PearlsIn(r.Floor().Shown(*r.Snare))
	ask, pay := games.T("portal.snare.darts"), games.T("portal.snare.elixir")
	if r.SnareTakesClone() {
		ask, pay = games.T("portal.snare.blades"), games.T("portal.snare.clone")
	}
	screen.Say(newsText(r.News), ask.N("pearls", pearls))
	if r.SnareTakesClone() && r.Roster.Muster().Standing == 1 {
		screen.Say(games.T("portal.snare.last"))
	}
	screen.Row(route.Decide.Do(pay.N("pearls", pearls), route.DecideArgs{Slot: at, Open: true}))
	screen.Row(route.Decide.Do(games.T("portal.snare.back"), route.DecideArgs{Slot: at, Open: false}))
}

func leaveScreen(r games.Reader, at route.Slot) (screen games.Screen, err error) {
	e, out := Find(r, at)
	if !out || e.Helm != r.Player() || e.Raid.Fight != nil {
		return raidScreen(r, at)
	}
	screen.Say(games.T("portal.raid.leave").N("crystals", e.Raid.Crystals).N("pearls", e.Raid.Pearls))
	if e.Raid.Kind == rules.Ranked {
		screen.Say(games.T("portal.raid.return").N("level", e.Raid.Level()))
	}
	screen.Row(route.Leave.Do(games.T("portal.button.gohome"), at))
	screen.Row(ui.Back(route.Raid.At(at)), games.Go(games.T("portal.button.peek"), route.Home.At(at.Side)))
	return screen, nil
}
