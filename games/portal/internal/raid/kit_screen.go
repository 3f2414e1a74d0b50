package raid

import (
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

// kitParts are the pages of the kit.
var kitParts = []struct {
	id   string
	show func(*games.Screen, *rules.Raid, route.Slot)
}{{"tools", showTools}, {"relics", showRelics}, {"skills", showSkills}}

// kitButton leads to the kit, and counts the tools in it while they can be used.
func kitButton(r *rules.Raid, at route.Slot) games.Button {
	label, tools := games.T("portal.dungeon.button.kit"), 0
	for _, tool := range r.Progress.Tools {
		tools += min(1, int(tool))
	}
	if tools > 0 && r.Walking() {
		label = games.T("portal.dungeon.button.tools").N("n", tools)
	}
	return games.Go(label, route.Kit.At(route.KitArgs{Slot: at}))
}

// kitScreen explains what the squad carries and knows, and offers its tools.
func kitScreen(r games.Reader, in route.KitArgs) (screen games.Screen, err error) {
	e, out := Find(r, in.Slot)
	if !out || e.Helm != r.Player() {
		return raidScreen(r, in.Slot)
	}
	return kitOf(e.Raid, in)
}

func kitOf(r *rules.Raid, in route.KitArgs) (screen games.Screen, err error) {
	if in.Part < 0 || in.Part >= len(kitParts) {
		return screen, games.ErrOutdated
	}
	var tabs []games.Button
	for i, part := range kitParts {
		tab := games.Go(games.T("portal.dungeon.kit."+part.id), route.Kit.At(route.KitArgs{Slot: in.Slot, Part: i}))
		tabs = append(tabs, tab.OffIf(i == in.Part, games.Text{}))
	}
	screen.Title, screen.Secret = games.Join(" · ", tabs[in.Part].Label, levelText(r)), in.Slot.Side == route.Hall
	screen.Picture = display.Parade(r.Look, len(r.Roster))
	kitParts[in.Part].show(&screen, r, in.Slot)
	screen.Row(tabs...)
	screen.Row(ui.Back(route.Raid.At(in.Slot)).Primary(), games.Go(ui.Help().Label, route.HelpOn("map")), ui.Menu())
	return screen, nil
}

// showTools offers the tools, and recalls the rules of this level and week.
func showTools(screen *games.Screen, r *rules.Raid, at route.Slot) {
	var uses []games.Button
	for pocket, tool := range r.Progress.Tools {
		if tool == 0 || pocket > 0 && tool == r.Progress.Tools[0] {
			continue
		}
		screen.Say(games.Join(": ", games.Bold(display.Tool(tool)), display.ToolUse(tool)))
		label := games.T("portal.dungeon.button.use").With("tool", display.Tool(tool))
		use := route.Use.Do(label, route.UseArgs{Slot: at, Pocket: pocket, Tool: tool})
		uses = append(uses, use.OffIf(!r.Walking() || !r.CanUse(tool), games.T("portal.dungeon.kit.useless")))
	}
	if len(uses) == 0 {
		screen.Say(games.T("portal.dungeon.kit.notools"))
	}
	screen.Grid(1, uses...)
	ground := display.RegionRule(r.Floor().Region)
	if r.Kind == rules.Storm {
		ground = display.FortRule(r.Floor().Region)
	}
	screen.Say(ground, display.OmenLine(r.Omen), legend(r, r.View(), len(signIDs)))
	screen.FieldRow(clonesField(r))
}

func showRelics(screen *games.Screen, r *rules.Raid, _ route.Slot) {
	for _, relic := range r.Progress.Relics {
		screen.Say(display.RelicLine(relic))
	}
	if len(r.Progress.Relics) == 0 {
		screen.Say(games.T("portal.dungeon.kit.norelics"))
	}
	screen.Row(journalButton())
}

func showSkills(screen *games.Screen, r *rules.Raid, _ route.Slot) {
	table := display.NewTable("order", "deals", "takes", "rest")
	screen.Say(games.T("portal.dungeon.kit.percents"))
	for _, o := range r.Orders() {
		drill := combat.Drills[o]
		table.Add(display.Order(o), display.Percent(drill.Deals), display.Percent(drill.Takes), games.Num(drill.Rest))
		drillText := games.T("portal.combat.drill").N("deals", drill.Deals).N("takes", drill.Takes).N("rest", drill.Rest)
		figures := games.Unpictured(drillText)
		if drill.Role == 0 {
			screen.Say(games.Unpictured(games.Join(": ", games.Bold(display.Order(o)), figures)))
			continue
		}
		about := games.Join(", ", display.SkillOf(drill.Role), figures, display.SkillEffects(o))
		screen.Say(games.Join(": ", games.Bold(display.Order(o)), about))
	}
	screen.Picture = table.Under(screen.Picture)
}
