package home

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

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
	rackPlace args.Place[rack]   = "rack"

	// A page of a set shows rackSize looks, in rackColumns.
	rackSize, rackColumns = 6, 2
)

// A lookID is a set's place among the sets, and a look's in that set.
type lookID struct{ Set, Look int }

// A rack is a page of a set.
type rack struct{ Set, Page int }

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
	if !look.Earned.IsZero() {
		return look.Earned
	}
	if season, now := nextSeason(w, look); !now {
		return games.T("profile.looks.later").With("season", season.Name()).
			With("when", games.Countdown(season.FirstWeek().Start(w.Zone())))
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
		has, worn := 0, games.T("profile.looks.plain")
		for _, look := range set.all {
			if owned.Has(look.Name) {
				has++
			}
			if owned.Worn[set.game] == look.Name {
				worn = look.Label
			}
		}
		s.FieldRow(games.Labelled(set.kind, games.T("profile.looks.rack").With("look", worn).N("n", has).N("of", len(set.all))))
		buttons = append(buttons, games.Go(set.kind, rackPlace.At(rack{Set: i})))
	}
	s.Grid(2, buttons...)
	s.Row(ui.Back(games.At("")), goalsButton(games.T("profile.button.goals")))
	return s
}

func rackScreen(w menu.World, at rack) (s games.Screen, _ error) {
	set, found := lookSetAt(w, at.Set, 0)
	if !found {
		return s, games.ErrOutdated
	}
	page, owned := ui.Paged(len(set.all), rackSize, at.Page), looks.Of(w.Player()).Value(w)
	s.Title, s.Picture = set.kind, sheet(set.kind, set.all[page.From:page.To])
	s.Say(games.T("profile.looks.pick").N("stars", recordOf(w.Player()).Value(w).Stars))
	var buttons []games.Button
	for i := page.From; i < page.To; i++ {
		look := set.all[i]
		label := ui.Ticked(look.Label, owned.Worn[set.game] == look.Name)
		if _, now := nextSeason(w, look); !owned.Has(look.Name) && (!now || !look.Earned.IsZero()) {
			label = games.Join(" ", games.Sym("🔒"), label)
		} else if !owned.Has(look.Name) {
			label = games.T("profile.looks.priced").With("look", label).N("price", look.Stars)
		}
		buttons = append(buttons, games.Go(label, lookPlace.At(lookID{at.Set, i})))
	}
	s.Grid(rackColumns, buttons...)
	s.Row(page.Turners(rackPlace.Pages(at))...)
	s.Row(ui.Back(games.At("looks")), ui.Menu())
	return s, nil
}

// sheet lays the pictures of some looks out as their buttons stand.
func sheet(alt games.Text, all []games.Look) games.Picture {
	const gap = 4
	picture := games.Picture{Alt: alt, Key: "looks"}
	for _, look := range all {
		picture.Key += "/" + look.Name
		picture.Labels = append(picture.Labels, look.Picture.Labels...)
	}
	picture.Paint = func(labels []string) *image.Paletted {
		var parts []*image.Paletted
		var cell image.Point
		colours := color.Palette{color.Gray{Y: 0x60}}
		for _, look := range all {
			own := labels[:len(look.Picture.Labels)]
			labels = labels[len(own):]
			part := still(look.Picture, own)
			parts, cell = append(parts, part), image.Pt(max(cell.X, part.Rect.Dx()+gap), max(cell.Y, part.Rect.Dy()+gap))
			for _, colour := range part.Palette {
				if len(colours) < 256 && !slices.Contains(colours, colour) {
					colours = append(colours, colour)
				}
			}
		}
		whole := image.NewPaletted(image.Rect(0, 0, cell.X*rackColumns, cell.Y*((len(parts)+rackColumns-1)/rackColumns)), colours)
		for i, part := range parts {
			corner := image.Pt(i%rackColumns*cell.X+gap/2, i/rackColumns*cell.Y+gap/2)
			draw.Draw(whole, image.Rectangle{corner, corner.Add(part.Rect.Size())}, part, part.Rect.Min, draw.Src)
		}
		return whole
	}
	return picture
}

func lookScreen(w menu.World, id lookID) (s games.Screen, _ error) {
	set, found := lookSetAt(w, id.Set, id.Look)
	if !found {
		return s, games.ErrOutdated
	}
	look, owned, stars := set.all[id.Look], looks.Of(w.Player()).Value(w), recordOf(w.Player()).Value(w).Stars
	s.Title, s.Picture = games.Join(": ", set.kind, look.Label), look.Picture
	if !owned.Has(look.Name) && look.Earned.IsZero() {
		s.Say(games.T("profile.looks.price").N("price", look.Stars).N("stars", stars))
	}
	if season, now := nextSeason(w, look); look.Season != 0 && now {
		s.Say(games.T("profile.looks.now").With("season", season.Name()).
			With("when", games.Countdown((season + 1).FirstWeek().Start(w.Zone()))))
	}
	switch why := whyNotBuy(w, look, stars); {
	case owned.Worn[set.game] == look.Name:
		s.Say(games.T("profile.looks.worn"))
		s.Row(takeOff.Do(games.T("profile.button.off"), offer{ID: id}))
	case owned.Has(look.Name):
		s.Say(games.T("profile.looks.owned"))
		s.Row(wearLook.Do(games.T("profile.button.wear"), offer{ID: id}).Primary())
	case !look.Earned.IsZero():
		s.Say(look.Earned)
	default:
		s.Row(wearLook.Do(games.T("profile.button.buy").N("price", look.Stars), offer{id, look.Stars}).
			Primary().OffIf(!why.IsZero(), why))
	}
	s.Row(ui.Back(rackPlace.At(rack{id.Set, id.Look / rackSize})), goalsButton(games.T("profile.button.goals")))
	return s, nil
}

// still paints a picture, or the first frame of an animation. A look without either leaves its cell empty.
func still(p games.Picture, labels []string) *image.Paletted {
	switch {
	case p.Paint != nil:
		return p.Paint(labels)
	case p.Animate != nil:
		return p.Animate(labels)[0].Image
	}
	return &image.Paletted{}
}
