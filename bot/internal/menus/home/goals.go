package home

import (
	"slices"
	"strconv"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/story"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/ui"
)

const (
	// goalsPlace is the one screen of the journey, the day's tasks, the chronicle and the achievements.
	goalsPlace   args.PlainPlace = "tasks"
	chapterPlace args.PlainPlace = "chapter"
	scenePlace   args.Place[int] = "scene"

	// maxWays is how many missions of a chapter get a button.
	maxWays = 6

	openGoals args.PlainVerb = "goals"
	readScene args.Verb[int] = "read"
	// pass carries a mission's nameID, and swap a task's.
	pass args.Verb[int] = "pass"
	swap args.Verb[int] = "swap"
)

func routeGoals(rt *menu.Router) {
	args.Plain(rt, goalsPlace, goalsScreen)
	args.Plain(rt, chapterPlace, chapterScreen)
	args.Plain(rt, "day", dayScreen)
	args.View(rt, scenePlace, sceneScreen)
	args.Handle(rt, readScene, openScene)
	args.Handle(rt, pass, passMission)
	args.Handle(rt, swap, swapTask)
}

func goalsButton(label games.Text) games.Button {
	return games.Go(label, menu.Within(menu.ProfileMenu, goalsPlace.At()))
}

func giftOf(chapter int) games.Text { return games.T("profile.journey.gift." + strconv.Itoa(chapter)) }

func missionButton(m menu.Mission) games.Button { return games.Go(m.Label, m.Place) }

// nextStep returns the one thing to do now: a mission, or else a goal of the chronicle to pick, or else a task of the day.
// Without a journey, a newcomer is left to pick a game.
func (t *traveller) nextStep() (about games.Text, lead games.Button) {
	if m, found := t.next(); found {
		return games.T("profile.next").With("step", m.About.N("n", m.Goal)), missionButton(m).Primary()
	}
	if !hasJourney(t.w) {
		return about, lead
	}
	if line, waits := story.Line(t.w); waits {
		return line, story.Button(t.w).Primary()
	}
	open := openGames(t.w)
	for _, p := range t.Tasks {
		if !p.done() && slices.ContainsFunc(open, func(g games.Game) bool { return g.Info().Name == p.task.Game }) {
			lead = p.button(t.w).Primary()
			lead.Label = games.Join(" ", games.Sym("🎯"), p.text())
			return games.T("profile.next").With("step", p.line(t.w)), lead
		}
	}
	return about, lead
}

// sceneButton offers the first scene that the player has not read.
func (t *traveller) sceneButton() games.Button {
	chapter, found := t.unread()
	if !found {
		return games.Button{}
	}
	return readScene.Do(games.T("profile.button.unread").With("name", story.ChapterName(chapter)), chapter)
}

func (t *traveller) chapterTitle() games.Text {
	if t.chapters() == games.Chapters {
		return games.T("profile.journey.over")
	}
	return games.T("profile.journey.title").N("n", t.chapters()+1).N("of", games.Chapters).
		With("name", story.ChapterName(t.chapters()+1))
}

func goalsScreen(w menu.World) (s games.Screen) {
	t, _ := travelled(w)
	s.Picture = shelves(w, *t.record, looks.Worn(w, w.Player(), menu.ProfileMenu))
	about, lead := t.nextStep()
	var journey games.Button
	if hasJourney(w) {
		s.Say(t.chapterTitle())
		journey = games.Go(games.T("profile.button.journey"), chapterPlace.At())
	}
	chronicle, _ := story.Line(w)
	if _, onMission := t.next(); onMission {
		s.Say(about)
	}
	s.Say(games.Gap())
	t.addTasks(w, &s)
	s.Say(chronicle)
	s.Row(lead)
	s.Row(t.sceneButton())
	s.Row(journey, games.Go(games.T("profile.button.day"), games.At("day")))
	s.Row(story.Button(w), games.Go(games.T("profile.button.feats"), games.At("feats")))
	s.Row(games.Go(games.T("home.button.profile"), games.At("")), ui.Menu())
	return s
}

// chapterScreen lists the missions of the chapter under way, each with the way to it.
func chapterScreen(w menu.World) (s games.Screen) {
	t, _ := travelled(w)
	s.Say(t.chapterTitle())
	s.Picture = story.ChapterScene(t.chapters()).Picture()
	next, found := t.next()
	var ways []games.Button
	for _, m := range t.missions(t.chapters() + 1) {
		switch {
		case t.did(m):
			s.Say(games.T("profile.journey.did").With("mission", m.Label))
		case found && m.Name == next.Name:
			s.Say(games.T("profile.next").With("step", m.About.N("n", m.Goal)))
			ways = append(ways, missionButton(m).Primary())
		case t.passed(m):
			s.Say(games.T("profile.journey.passed").With("mission", m.Label))
			ways = append(ways, missionButton(m))
		default:
			s.Say(games.Join(" ", games.Sym("▫️"), games.Clip(m.About.N("n", m.Goal), maxWaiting)))
			ways = append(ways, missionButton(m))
		}
	}
	if t.chapters() < games.Chapters {
		s.Say(games.T("profile.journey.opens").With("gift", giftOf(t.chapters()+1)))
	}
	s.Grid(2, ways[:min(len(ways), maxWays)]...)
	var skip games.Button
	if found && t.waits(next) {
		skip = pass.Do(games.T("profile.button.pass"), nameID(next.Name))
	} else if found {
		s.Say(games.T("profile.journey.one"))
	}
	s.Row(skip, readScene.Do(games.T("profile.button.scenes"), t.chapters()))
	s.Row(ui.Back(goalsPlace.At()), ui.Menu())
	return s
}

func sceneScreen(w menu.World, chapter int) (s games.Screen, _ error) {
	t, _ := travelled(w)
	if chapter < 0 || chapter > t.chapters() {
		return s, games.ErrOutdated
	}
	scene := story.ChapterScene(chapter)
	s.Picture = scene.Picture()
	s.Say(games.T("profile.journey.scene").With("name", story.ChapterName(chapter)), scene.Words())
	if chapter > 0 {
		s.Say(games.Gap(), games.T("profile.journey.opened").With("gift", giftOf(chapter)))
	}
	var earlier, later games.Button
	if chapter > 0 {
		earlier = readScene.Do(games.Join(" ", games.Sym("◀️"), story.ChapterName(chapter-1)), chapter-1)
	}
	if chapter < t.chapters() {
		later = readScene.Do(games.Join(" ", story.ChapterName(chapter+1), games.Sym("▶️")), chapter+1)
	}
	_, lead := t.nextStep()
	s.Row(earlier, later)
	s.Row(lead)
	s.Row(goalsButton(games.T("profile.button.goals")), ui.Menu())
	return s, nil
}
