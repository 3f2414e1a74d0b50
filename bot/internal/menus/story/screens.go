package story

import (
	"image"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

// shownLeaders is how many players an episode's page names.
const shownLeaders = 3

var themes = map[games.Theme]string{games.Plunder: "plunder", games.Harvest: "harvest",
	games.Fortune: "fortune", games.Spoils: "spoils"}

// Button leads to the episode under way. It is the zero one while the chronicle is off.
func Button(r games.Reader) games.Button {
	if !Setting.On(r) {
		return games.Button{}
	}
	return games.Go(games.T("story.button.open"), games.Place{Game: Name})
}

// Line words the player's part in the episode under way, and reports whether they have yet to pick a goal.
func Line(r games.Reader) (line games.Text, waits bool) {
	if !Setting.On(r) {
		return line, false
	}
	e := running.Value(r).Episode
	if s := shareIn(r, r.Player(), e).Side; s != neither {
		return games.T("story.line.helping").With("goal", e.goal(s)).N("today", SparksToday(r)).N("cap", DailySparks), false
	}
	return games.T("story.line.choose").With("name", e.name()), true
}

// Recap returns the scene with which a week's episode ended, if one did, and the button to its page.
func Recap(r games.Reader, of games.Week) (games.Text, games.Button) {
	for e := running.Value(r).Episode - 1; e >= 0; e-- {
		switch ended := e.page().Value(r); {
		case ended.Week < of:
			return games.Text{}, games.Button{}
		case ended.Week == of && ended.Ending != neither:
			return ending(ended.Ending).Words(), games.Go(games.T("story.button.ending"), menu.Within(Name, endingPlace.At(e)))
		case ended.Week == of:
			return e.outcome(ended.Won).Words(), games.Go(games.T("story.button.open"), menu.Within(Name, pagePlace.At(e)))
		}
	}
	return games.Text{}, games.Button{}
}

func weekScreen(w menu.World) (s games.Screen) {
	now := running.Value(w)
	if Setting.On(w) {
		now.addTo(w, &s)
	} else {
		s.Say(games.T("story.closed"))
	}
	var past games.Button
	if now.Episode > 0 {
		past = games.Go(games.T("story.button.past"), pagePlace.At(now.Episode-1))
	}
	s.Row(past, ui.Menu())
	return s
}

func (now week) addTo(w menu.World, screen *games.Screen) {
	e := now.Episode
	sparks, own := e.sparks(w), shareIn(w, w.Player(), e)
	screen.Picture = games.Picture{
		Alt: e.opening().who.name(), Paint: func([]string) *image.Paletted { return e.opening().paintRace(sparks, now.Goal) },
	}
	screen.Say(e.title(), e.opening().Words())
	for _, s := range sides {
		mark := s.mark()
		if own.Side == s {
			mark = games.Sym("✅")
		}
		screen.Say(games.T("story.goal").With("mark", mark).With("name", e.goal(s)).N("sparks", sparks[s]).N("goal", now.Goal))
		if len(e.boon(w, s)) > 0 {
			screen.Say(games.T("story.boon."+themes[e.script().boons[s]]).N("percent", boonPercent))
		}
		if own.Side == neither {
			screen.Row(pick.Do(games.Join(" ", s.mark(), e.goal(s)), choice{e, s}).Primary())
		}
	}
	rule := games.T("story.choose")
	if own.Side != neither {
		rule = games.T("story.helping").N("today", SparksToday(w))
	}
	screen.Say(rule.N("cap", DailySparks).With("when", games.Countdown((now.Last + 1).Start(w.Zone()))))
}

func pageScreen(w menu.World, e episode) (s games.Screen, _ error) {
	over := running.Value(w).Episode
	if e < 0 || e >= over {
		return s, games.ErrOutdated
	}
	ended := e.page().Value(w)
	s.Picture = e.outcome(ended.Won).Picture()
	verdict := games.T("story.failed")
	if ended.Won != neither {
		verdict = games.T("story.chose").With("goal", e.goal(ended.Won))
	}
	s.Say(games.Join(" · ", e.title(), games.Date(ended.Week.Sunday())), e.opening().Words(), verdict, e.outcome(ended.Won).Words())
	var leaders []games.Text
	for _, row := range e.table().Top(w, shownLeaders) {
		leaders = append(leaders, games.Who(row.Member))
	}
	if len(leaders) > 0 {
		s.Say(games.T("story.led").With("names", games.Join(", ", leaders...)))
	}
	if ended.Ending != neither {
		s.Row(games.Go(games.T("story.button.ending"), endingPlace.At(e)).Primary())
	}
	s.Row(ui.Paged(int(over), 1, int(e)).Turners(games.At(string(pagePlace)))...)
	s.Row(games.Go(games.T("story.button.now"), games.At("")), ui.Menu())
	return s, nil
}

func endingScreen(w menu.World, e episode) (s games.Screen, _ error) {
	won := max(e, 0).page().Value(w).Ending
	if won == neither {
		return s, games.ErrOutdated
	}
	s.Picture = ending(won).Picture()
	s.Say(games.T("story.ended").With("name", games.T("story.ending."+won.String()+".name")), ending(won).Words())
	s.Row(ui.Back(pagePlace.At(e)), games.Go(games.T("story.button.now"), games.At("")))
	return s, nil
}
