package slash

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/solo"
	"gatehouse/games/slash/internal/rules"
)

// The verbs. take carries the upgrade's place in the offer.
const (
	begin   args.PlainVerb         = "begin"
	compete args.PlainVerb         = "weekly"
	act     args.Verb[rules.Input] = "act"
	take    args.Verb[int]         = "take"
	abandon args.PlainVerb         = "abandon"
	train   args.PlainVerb         = "train"
	leave   args.PlainVerb         = "leave"
	publish args.PlainVerb         = "share"
)

// The places, beside those of package solo.
const (
	hall     args.PlainPlace = "hall"
	forecast args.PlainPlace = "forecast"
)

func newSaves() *solo.Saves[save, rules.Run] {
	saves := &solo.Saves[save, rules.Run]{Of: saveOf, Races: races, Racing: racing}
	own := &saves.Own
	for _, rt := range []*solo.Routes[save]{own, &saves.Raced} {
		args.Handle(rt, act, solo.Handler((*save).act))
		args.Handle(rt, take, solo.Handler((*save).take))
		args.Handle(rt, abandon, solo.Handler((*save).abandon))
		args.Handle(rt, publish, solo.Handler((*save).publish))
		args.View(rt, solo.Current, solo.Viewer((*save).currentScreen))
		args.View(rt, hall, solo.Viewer((*save).hallScreen))
		args.View(rt, forecast, solo.Viewer((*save).forecastScreen))
		args.View(rt, solo.Help, solo.Viewer((*save).helpScreen))
		args.View(rt, solo.Quit, solo.Viewer((*save).quitScreen))
	}
	args.Handle(own, begin, solo.Handler((*save).begin))
	args.Handle(own, compete, solo.Handler((*save).compete))
	args.Handle(own, train, solo.Handler((*save).train))
	args.Handle(own, leave, solo.Handler((*save).leave))
	args.View(own, solo.Top, solo.Viewer((*save).topScreen))
	return saves
}

func (s *save) currentScreen(r games.Reader, _ args.None) (games.Screen, error) {
	switch {
	case s.Training != nil:
		return s.trainingScreen(costumeOf(r)), nil
	case s.Run == nil:
		return args.Redirect(hall.At())
	case s.Run.Over():
		return s.endScreen(r), nil
	case s.Run.Phase == rules.Choosing:
		return s.upgradeScreen(costumeOf(r)), nil
	}
	return s.fightScreen(costumeOf(r)), nil
}
