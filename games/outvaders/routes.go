package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/solo"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

// The verbs. launch carries a sector, jump a beacon, lead a ship's place and decide an option.
const (
	launch  args.Verb[int]        = "launch"
	compete args.Verb[games.Week] = "weekly"
	jump    args.Verb[int]        = "jump"
	lead    args.Verb[int]        = "lead"
	engage  args.PlainVerb        = "engage"
	fight   args.Verb[fightArgs]  = "fight"
	auto    args.PlainVerb        = "auto"
	fit     args.Verb[equipArgs]  = "fit"
	scrap   args.PlainVerb        = "scrap"
	buy     args.Verb[equipArgs]  = "buy"
	// pick opens the choice of a ship, if the item can be bought.
	pick    args.Verb[rules.Item]     = "pick"
	undock  args.PlainVerb            = "undock"
	decide  args.Verb[int]            = "decide"
	abandon args.PlainVerb            = "abandon"
	muster  args.Verb[rules.Squadron] = "muster"
	publish args.PlainVerb            = "share"
)

// The places, beside those of package solo.
const (
	hangarPlace    args.PlainPlace        = "hangar"
	squadronsPlace args.PlainPlace        = "squadrons"
	wingPlace      args.PlainPlace        = "wing"
	equipPlace     args.Place[rules.Item] = "equip"
	swapPlace      args.Place[equipArgs]  = "swap"
)

type fightArgs struct {
	Move rules.Move
	// LineUp is that of the screen, for a move other than an attack.
	LineUp int
}

// equipArgs say where an item goes. For a new ship, At.Ship is its kind.
type equipArgs struct {
	Item rules.Item
	At   rules.ShipSlot
}

func fitItem(r *rules.Run, a equipArgs) error { return r.Fit(a.Item, a.At) }

func buyItem(r *rules.Run, a equipArgs) error { return r.Buy(a.Item, a.At, rules.Kind(a.At.Ship)) }

func newSaves() *solo.Saves[save, rules.Run] {
	saves := &solo.Saves[save, rules.Run]{Of: saveOf, Races: races, Racing: racing}
	own := &saves.Own
	for _, rt := range []*solo.Routes[save]{own, &saves.Raced} {
		args.Handle(rt, jump, solo.Handler(move((*rules.Run).Jump)))
		args.Handle(rt, lead, solo.Handler(move((*rules.Run).Lead)))
		args.Handle(rt, engage, solo.Handler(plainMove((*rules.Run).Engage)))
		args.Handle(rt, fight, solo.Handler((*save).fight))
		args.Handle(rt, auto, solo.Handler(plainMove((*rules.Run).Auto)))
		args.Handle(rt, fit, solo.Handler(move(fitItem)))
		args.Handle(rt, scrap, solo.Handler(plainMove((*rules.Run).ScrapGift)))
		args.Handle(rt, buy, solo.Handler(move(buyItem)))
		args.Handle(rt, pick, solo.Handler((*save).pick))
		args.Handle(rt, undock, solo.Handler(plainMove((*rules.Run).Undock)))
		args.Handle(rt, decide, solo.Handler(move((*rules.Run).Decide)))
		args.Handle(rt, abandon, solo.Handler(plainMove((*rules.Run).Abandon)))
		args.Handle(rt, publish, solo.Handler((*save).publish))
		args.View(rt, solo.Current, solo.Viewer((*save).currentScreen))
		args.View(rt, solo.Help, solo.Viewer((*save).helpScreen))
		args.View(rt, solo.Quit, solo.Viewer(inFlight((*save).quitScreen)))
		args.View(rt, wingPlace, solo.Viewer(inFlight((*save).wingScreen)))
		args.View(rt, equipPlace, solo.Viewer(inFlight((*save).equipScreen)))
		args.View(rt, swapPlace, solo.Viewer(inFlight((*save).swapScreen)))
	}
	args.Handle(own, launch, solo.Handler((*save).launch))
	args.Handle(own, compete, solo.Handler((*save).compete))
	args.Handle(own, muster, solo.Handler((*save).muster))
	args.View(own, solo.Top, solo.Viewer((*save).topScreen))
	args.View(own, hangarPlace, solo.Viewer((*save).hangarScreen))
	args.View(own, squadronsPlace, solo.Viewer((*save).squadronsScreen))
	return saves
}

type (
	handler[A any] = func(*save, games.World, games.Command, A) (games.Outcome, error)
	viewer[A any]  = func(*save, games.Reader, A) (games.Screen, error)
)

// move returns the handler of a move that the rules make on a run.
func move[A any](play func(*rules.Run, A) error) handler[A] {
	return func(s *save, w games.World, _ games.Command, a A) (games.Outcome, error) {
		return games.Outcome{NewScene: true}, s.fly(w, func(r *rules.Run) error { return play(r, a) })
	}
}

func plainMove(play func(*rules.Run) error) handler[args.None] {
	return move(func(r *rules.Run, _ args.None) error { return play(r) })
}

// inFlight returns a viewer that is out of date unless a run is under way.
func inFlight[A any](view viewer[A]) viewer[A] {
	return func(s *save, r games.Reader, a A) (games.Screen, error) {
		if !s.flying() {
			return games.Screen{}, games.ErrOutdated
		}
		return view(s, r, a)
	}
}

func (s *save) currentScreen(r games.Reader, _ args.None) (screen games.Screen, err error) {
	if s.Run == nil {
		return args.Redirect(hangarPlace.At())
	}
	switch run := flightOf(r, s.Run); run.Phase {
	case rules.Won, rules.Lost:
		return s.endScreen(r, run), nil
	case rules.Briefing:
		screen = briefingScreen(run)
	case rules.Fighting:
		screen = battleScreen(run)
	case rules.Fitting:
		screen = giftScreen(run)
	case rules.Docked:
		screen = stationScreen(run)
	case rules.Deciding:
		screen = eventScreen(run)
	default:
		screen = s.chartScreen(run, table.Week(r))
	}
	screen.Row(games.Go(games.T("outvaders.button.wing"), wingPlace.At()), ui.Help(), ui.Menu())
	return screen, nil
}
