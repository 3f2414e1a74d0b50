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

const clonesPerPage = 4

func armText(arm rules.Arm) games.Text {
	if arm.Left == 0 {
		return games.Text{}
	}
	return games.Join(" ", display.Good(arm.Kind.Untreated()), games.Num(arm.Left))
}

func cloneText(c rules.Clone, size rules.Size) games.Text {
	title := games.T("portal.roster.clone").N("number", c.Number).N("rank", c.Rank()).N("accuracy", c.Accuracy).N("initiative", c.Initiative).N("health", c.Health())
	var post, clothes, sponsor games.Text
	if c.Sponsor != 0 {
		sponsor = games.Clip(games.Who(games.PlayerID(c.Sponsor)), display.NameUnits)
	}
	if c.Post > 0 && !c.Serves(size) {
		post = display.Size(rules.Size(c.Post - 1))
	}
	if c.Clothes > 0 {
		clothes = games.Join(" ", games.Sym("🧥"), games.Num(c.Clothes))
	}
	gear := games.Join(" · ", display.Role(c.Role()), armText(c.Melee), armText(c.Gun), clothes, games.Join(" ", games.Sym("🧪"), games.Num(c.Elixirs)), post, sponsor)
	return games.Join("\n", ui.Ticked(title, c.Serves(size)), gear)
}

// rosterScreen lists a squad's clones, and until it is locked also those who could join.
func rosterScreen(base *state.Base, in route.SlotPageArgs) (screen games.Screen, err error) {
	at, size := in.Slot, in.Slot.Size
	if !base.HasPortal(size) {
		return screen, games.ErrOutdated
	}
	portal, locked := rules.Portals[size], base.Squads[size].Locked
	clones := slices.DeleteFunc(slices.Clone(base.Clones), func(c rules.Clone) bool { return !c.Serves(size) && (locked || base.Bound(c)) })
	page := ui.Paged(len(clones), clonesPerPage, in.Page)
	note := games.T("portal.roster.open")
	if locked {
		note = games.T("portal.refuse.locked")
	} else if !base.MayEditRosters() {
		note = games.T("portal.roster.officers")
	}
	roster := base.Roster(size)
	screen.Title = games.T("portal.roster.title").With("size", display.Size(size)).N("clones", len(roster)).N("fewest", portal.Fewest).N("most", portal.Most)
	screen.Picture = display.Rank(base, len(roster))
	screen.Say(display.Skills(roster), note)
	var toggles, adding []games.Button
	for _, c := range clones[page.From:page.To] {
		screen.Say(cloneText(c, size))
		if !locked && base.MayEditRosters() {
			toggles = append(toggles, route.ToggleClone.Do(ui.Ticked(games.Num(c.Number), c.Serves(size)), route.ToggleArgs{Slot: at, Clone: c.Number, Page: page.Number}))
		}
	}
	if !locked && base.MayEditRosters() {
		sound := slices.EqualFunc(roster, base.Proposal(size), func(c rules.Clone, number int) bool { return c.Number == number })
		adding = append(adding, route.Propose.Do(games.T("portal.dungeon.button.propose"), at).Primary().OffIf(sound, games.Text{}))
	}
	if base.Guild != nil {
		adding = append(adding, games.Go(games.T("portal.button.barracks"), route.Barracks.At()))
	} else {
		adding = append(adding, games.Go(games.T("portal.button.grow"), route.Work.At(route.WorkArgs{Side: base.Side, Work: economy.Work{Task: economy.Grow, Subject: int(size), Count: max(1, base.Vacancies(size))}})))
	}
	if len(clones) > 0 {
		screen.Say(games.T("portal.roster.legend"))
	}
	screen.Row(toggles...)
	screen.Row(adding...)
	screen.Row(page.Turners(route.Roster.Pages(route.SlotPageArgs{Slot: at}))...)
	screen.Row(ui.Back(route.Squad.At(route.SquadArgs{Slot: at})), ui.Menu())
	return screen, nil
}

func toggleClone(a *state.Action, in route.ToggleArgs) (games.Outcome, error) {
	return changeRoster(a, route.SlotPageArgs{Slot: in.Slot, Page: in.Page}, func(base *state.Base) error { return base.Toggle(in.Slot.Size, in.Clone) })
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
