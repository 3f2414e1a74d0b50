package squad

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

const clonesPerPage = 3

// cloneFigures are what the roster tells of each clone, by the ids of their columns.
var cloneFigures = []struct {
	id string
	of func(*rules.Clone) int
}{
	{"rank", (*rules.Clone).Rank},
	{"health", (*rules.Clone).Health},
	{"accuracy", func(c *rules.Clone) int { return c.Accuracy }},
	{"initiative", func(c *rules.Clone) int { return c.Initiative }},
	{"elixirs", func(c *rules.Clone) int { return c.Elixirs }},
	{"melee", func(c *rules.Clone) int { return c.Melee.Left }},
	{"gun", func(c *rules.Clone) int { return c.Gun.Left }},
	{"clothes", func(c *rules.Clone) int { return c.Clothes }},
}

func armText(arm rules.Arm) games.Text {
	if arm.Left == 0 {
		return games.Text{}
	}
	return display.Good(arm.Kind.Untreated())
}

// cloneText names a clone with its role and weapons. The text form adds its figures.
func cloneText(c rules.Clone, size rules.Size) games.Text {
	var post, sponsor games.Text
	if c.Sponsor != 0 {
		sponsor = games.Clip(games.Who(games.PlayerID(c.Sponsor)), display.NameUnits)
	}
	if c.Post == 0 {
		post = games.T("portal.roster.reserve")
	} else if !c.Serves(size) {
		post = games.T("portal.roster.elsewhere").With("size", display.Size(rules.Size(c.Post-1)))
	}
	var figures []games.Text
	for _, figure := range cloneFigures {
		if n := figure.of(&c); n > 0 {
			figures = append(figures, games.Join(" ", games.T("portal.column."+figure.id), games.Num(n)))
		}
	}
	name := games.T("portal.roster.clone").With("name", display.CloneName(c.Number)).With("role", display.Role(c.Role()))
	line := games.Join(" · ", ui.Ticked(name, c.Serves(size)), armText(c.Melee), armText(c.Gun), post, sponsor)
	return games.Join("\n", line, games.Unpictured(games.Join(", ", figures...)))
}

// cloneTable has a column of figures for each clone.
func cloneTable(clones []rules.Clone) *display.Table {
	heading := []games.Text{games.T("portal.column.clone")}
	for _, c := range clones {
		heading = append(heading, display.CloneName(c.Number))
	}
	table := display.TableHeaded(heading...)
	for _, figure := range cloneFigures {
		row, most := []games.Text{games.T("portal.column." + figure.id)}, 0
		for _, c := range clones {
			row, most = append(row, games.Num(figure.of(&c))), max(most, figure.of(&c))
		}
		if most > 0 {
			table.Add(row...)
		}
	}
	return table
}

// rosterScreen shows a squad's roles and its best clones. Until it is locked it lists also those who could join.
func rosterScreen(base *state.Base, in route.SlotPageArgs) (screen games.Screen, err error) {
	at, size := in.Slot, in.Slot.Size
	if !base.HasPortal(size) {
		return screen, games.ErrOutdated
	}
	roster, locked := base.Roster(size), base.Squads[size].Fixed()
	clones := slices.DeleteFunc(slices.Clone(base.Clones), func(c rules.Clone) bool {
		return !c.Serves(size) && (locked || base.Bound(c))
	})
	slices.SortStableFunc(clones, func(a, b rules.Clone) int { return b.Accuracy - a.Accuracy })
	page := ui.Paged(len(clones), clonesPerPage, in.Page)
	shown, editable := clones[page.From:page.To], !locked && base.MayEditRosters()
	note := games.T("portal.roster.open")
	switch {
	case base.Squads[size].Exploring():
		note = games.T("portal.refuse.exploring")
	case locked:
		note = games.T("portal.refuse.locked")
	case !editable:
		note = games.T("portal.roster.officers")
	}
	screen.Title = games.T("portal.roster.title").With("size", display.Size(size))
	screen.Title = screen.Title.N("clones", len(roster)).N("most", rules.Portals[size].Most)
	screen.Picture = cloneTable(shown).Under(display.Rank(base, len(roster)))
	screen.Say(display.Skills(roster), note)
	var toggles []games.Button
	for _, c := range shown {
		screen.Say(cloneText(c, size))
		label := ui.Ticked(display.CloneName(c.Number), c.Serves(size))
		toggles = append(toggles, route.ToggleClone.Do(label, route.ToggleArgs{Slot: at, Clone: c.Number, Page: page.Number}))
	}
	if editable {
		sound := slices.EqualFunc(roster, base.Proposal(size), func(c rules.Clone, number int) bool { return c.Number == number })
		screen.Row(toggles...)
		screen.Row(route.Propose.Do(games.T("portal.dungeon.button.propose"), at).Primary().OffIf(sound, games.Text{}))
	}
	screen.Row(recruitButton(base, size), looksButton(base))
	if others := len(clones) - len(shown); page.Number == 0 && others > clonesPerPage {
		screen.Row(games.Go(games.T("portal.roster.others").N("n", others), route.Roster.At(route.SlotPageArgs{Slot: at, Page: 1})))
	} else {
		screen.Row(page.Turners(route.Roster.Pages(route.SlotPageArgs{Slot: at}))...)
	}
	screen.Row(ui.Back(route.Squad.At(route.SquadArgs{Slot: at})), ui.Menu())
	return screen, nil
}

// recruitButton leads to where a base gets more clones.
func recruitButton(base *state.Base, size rules.Size) games.Button {
	if base.Guild != nil {
		return games.Go(games.T("portal.button.barracks"), route.Barracks.At())
	}
	grow := economy.Work{Task: economy.Grow, Subject: int(size), Count: max(1, base.Vacancies(size))}
	return games.Go(games.T("portal.button.grow"), route.Work.At(route.WorkArgs{Side: base.Side, Work: grow}))
}

func toggleClone(a *state.Action, in route.ToggleArgs) (games.Outcome, error) {
	return changeRoster(a, route.SlotPageArgs{Slot: in.Slot, Page: in.Page}, func(base *state.Base) error {
		return base.Toggle(in.Slot.Size, in.Clone)
	})
}

func proposeRoster(a *state.Action, at route.Slot) (games.Outcome, error) {
	return changeRoster(a, route.SlotPageArgs{Slot: at}, func(base *state.Base) error { return base.Propose(at.Size) })
}

// changeRoster makes a change to a squad, and leads back to a page of its roster.
func changeRoster(a *state.Action, page route.SlotPageArgs, change func(*state.Base) error) (outcome games.Outcome, err error) {
	base, err := a.BaseOn(page.Slot.Side, economy.Officer)
	if err != nil {
		return outcome, err
	}
	if !base.HasPortal(page.Slot.Size) {
		return outcome, games.ErrOutdated
	}
	if err := change(base); err != nil {
		return outcome, err
	}
	return route.Roster.Show(page), base.Store(a, games.Text{})
}
