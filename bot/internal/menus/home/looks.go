package home

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/ui"
)

const (
	wearLook  args.Verb[offer]   = "wear"
	takeOff   args.Verb[offer]   = "plain"
	lookPlace args.Place[lookID] = "look"
)

// A lookID is a set's place among the sets, and a look's in that set.
type lookID struct{ Set, Look int }

// An offer is a look with the price that the screen named.
type offer struct {
	ID    lookID
	Stars int
}

// A lookSet is the looks of one game, or the profile's frames.
type lookSet struct {
	game string
	kind games.Text
	all  []games.Look
}

func lookSets(w menu.World) (sets []lookSet) {
	for _, game := range w.Menus() {
		if game.Looks != nil {
			kind, all := game.Looks()
			sets = append(sets, lookSet{game.Name, kind, all})
		}
	}
	return sets
}

func lookSetAt(w menu.World, i, look int) (lookSet, bool) {
	sets := lookSets(w)
	if i < 0 || i >= len(sets) || look < 0 || look >= len(sets[i].all) {
		return lookSet{}, false
	}
	return sets[i], true
}

// nextSeason returns the first season from now on in which a look is sold.
func nextSeason(w menu.World, look games.Look) (season menu.Season, now bool) {
	season = menu.SeasonOf(games.WeekOf(w.Now()))
	if look.Season == 0 {
		return season, true
	}
	wait := (look.Season - season.InCycle() + games.Seasons) % games.Seasons
	return season + menu.Season(wait), wait == 0
}

// whyNotBuy returns what keeps a player with so many stars from buying a look, if anything.
func whyNotBuy(w menu.World, look games.Look, stars int) games.Text {
	if season, now := nextSeason(w, look); !now {
		return games.T("profile.looks.later").With("season", season.Name()).With("when", games.Countdown(season.FirstWeek().Start(w.Zone())))
	}
	if stars < look.Stars {
		return games.T("profile.looks.short").N("n", look.Stars-stars)
	}
	return games.Text{}
}

func changeLook(w menu.World, c games.Command, a offer) (games.Outcome, error) {
	set, found := lookSetAt(w, a.ID.Set, a.ID.Look)
	if !found {
		return games.Outcome{}, games.ErrOutdated
	}
	look, outcome := set.all[a.ID.Look], lookPlace.Show(a.ID)
	if c.Verb == takeOff.Verb() {
		looks.Wear(w, w.Player(), set.game, "")
		return outcome, nil
	}
	if !looks.Of(w.Player()).Value(w).Has(look.Name) {
		r := recordOf(w.Player()).Value(w)
		if a.Stars != look.Stars {
			return games.Outcome{}, games.ErrOutdated
		}
		if why := whyNotBuy(w, look, r.Stars); !why.IsZero() {
			return games.Outcome{}, games.Refuse(why)
		}
		r.Stars -= look.Stars
		recordOf(w.Player()).Put(w, r)
		outcome.Toast = games.T("profile.looks.bought").With("look", look.Label)
	}
	looks.Wear(w, w.Player(), set.game, look.Name)
	return outcome, nil
}

func lookSetsScreen(w menu.World) (s games.Screen) {
	r, owned := recordToday(w, w.Player()), looks.Of(w.Player()).Value(w)
	s.Title, s.Picture = games.T("profile.looks.title"), shelves(w, r, owned.Worn[menu.ProfileMenu])
	s.Say(games.T("profile.looks.about").N("stars", r.Stars))
	var buttons []games.Button
	for i, set := range lookSets(w) {
		has, shown, worn := 0, 0, games.T("profile.looks.plain")
		for j, look := range set.all {
			if owned.Has(look.Name) {
				has++
			}
			if owned.Worn[set.game] == look.Name {
				shown, worn = j, look.Label
			}
		}
		s.FieldRow(games.Labelled(set.kind, games.T("profile.looks.rack").With("look", worn).N("n", has).N("of", len(set.all))))
		buttons = append(buttons, games.Go(set.kind, lookPlace.At(lookID{i, shown})))
	}
	s.Grid(2, buttons...)
	s.Row(ui.Back(games.At("")), games.Go(games.T("profile.button.tasks"), tasksPlace))
	return s
}

func lookScreen(w menu.World, id lookID) (s games.Screen, _ error) {
	set, found := lookSetAt(w, id.Set, id.Look)
	if !found {
		return s, games.ErrOutdated
	}
	look, owned, stars := set.all[id.Look], looks.Of(w.Player()).Value(w), recordOf(w.Player()).Value(w).Stars
	s.Title, s.Picture = games.Join(": ", set.kind, look.Label), look.Picture
	if !owned.Has(look.Name) {
		s.Say(games.T("profile.looks.price").N("price", look.Stars).N("stars", stars))
	}
	if season, now := nextSeason(w, look); look.Season != 0 && now {
		s.Say(games.T("profile.looks.now").With("season", season.Name()).With("when", games.Countdown((season + 1).FirstWeek().Start(w.Zone()))))
	}
	switch why := whyNotBuy(w, look, stars); {
	case owned.Worn[set.game] == look.Name:
		s.Say(games.T("profile.looks.worn"))
		s.Row(takeOff.Do(games.T("profile.button.off"), offer{ID: id}))
	case owned.Has(look.Name):
		s.Say(games.T("profile.looks.owned"))
		s.Row(wearLook.Do(games.T("profile.button.wear"), offer{ID: id}).Primary())
	default:
		s.Row(wearLook.Do(games.T("profile.button.buy").N("price", look.Stars), offer{id, look.Stars}).Primary().OffIf(!why.IsZero(), why))
	}
	s.Row(ui.Paged(len(set.all), 1, id.Look).Turners(lookPlace.Pages(id))...)
	s.Row(ui.Back(games.At("looks")), games.Go(games.T("profile.button.tasks"), tasksPlace))
	return s, nil
}
