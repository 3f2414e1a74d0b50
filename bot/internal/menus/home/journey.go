package home

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/story"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/looks"
)

// chapterEvent stands for a finished chapter, with its number as the amount.
const chapterEvent = menu.ProfileMenu + ".chapter"

// The chapters that open something other than a frame or a title.
const (
	// swapChapter lets the player swap one task a day, restChapter forgives one more missed day, and bonusChapter adds a star to
	// a day.
	swapChapter, restChapter, bonusChapter = 2, 5, 7
)

// A journey is a player's way through the missions of all games. Its chapters are counted in their record.
type journey struct {
	// Done and Passed hold the names of missions.
	Done, Passed []string `cbor:",omitempty"`
	// Read has a bit for each chapter whose scene they have opened.
	Read uint
}

func journeyOf(p games.PlayerID) games.Record[journey] {
	return games.Record[journey](p.Key("journey"))
}

// chapters counts those that the player has finished.
func (r *record) chapters() int { return r.Tallies[chapterEvent].Most }

// A traveller is a player on their journey.
type traveller struct {
	*record
	journey
	w menu.World
}

func travellerOf(w menu.World, r *record) *traveller {
	return &traveller{r, journeyOf(w.Player()).Value(w), w}
}

// travelled returns the player with all credited that they have done. Nothing is stored before save.
func travelled(w menu.World) (t *traveller, news []games.Notice) {
	t = travellerOf(w, new(recordToday(w, w.Player())))
	return t, t.advance()
}

func (t *traveller) save(news []games.Notice) {
	recordOf(t.w.Player()).Put(t.w, *t.record)
	journeyOf(t.w.Player()).Put(t.w, t.journey)
	award(t.w, t.w.Player(), news)
}

// hasJourney reports whether any hosted game brings missions.
func hasJourney(w menu.World) bool {
	return slices.ContainsFunc(w.Awards().Missions, func(m menu.Mission) bool { return w.Game(m.Game) != nil })
}

// missions returns those of a chapter that can be done on this server now.
func (t *traveller) missions(chapter int) (open []menu.Mission) {
	off := menu.ReadSwitches(t.w).Off
	for _, m := range t.w.Awards().Missions {
		if m.Chapter == chapter && !slices.Contains(off, m.Game) && (m.Open == nil || m.Open(t.w.As(m.Game, t.w.Player()))) {
			open = append(open, m)
		}
	}
	return open
}

func (t *traveller) did(m menu.Mission) bool    { return slices.Contains(t.Done, m.Name) }
func (t *traveller) passed(m menu.Mission) bool { return slices.Contains(t.Passed, m.Name) }
func (t *traveller) waits(m menu.Mission) bool  { return !t.did(m) && !t.passed(m) }

// advance credits the missions that are done and ends each chapter that is over. It tells only of the last of either.
func (t *traveller) advance() (news []games.Notice) {
	if !hasJourney(t.w) {
		return nil
	}
	done, finished := len(t.Done), t.chapters()
	for t.chapters() < games.Chapters && t.credit(t.chapters()+1) {
		t.count(chapterEvent, t.chapters()+1)
		if f, opens := frameOfChapter(t.chapters()); opens {
			looks.Give(t.w, t.w.Player(), f.lookName())
		}
	}
	switch next, found := t.next(); {
	case t.chapters() > finished:
		text := games.T("profile.journey.finished").With("name", story.ChapterName(t.chapters())).With("gift", giftOf(t.chapters()))
		news = append(news, games.Notice{Text: text, Label: games.T("profile.button.scene"), Place: scenePlace.At(t.chapters())})
	case len(t.Done) > done && found:
		news = append(news, games.Notice{Text: games.T("profile.journey.done").With("next", next.Label),
			Label: next.Label, Place: next.Place})
	}
	return append(news, t.earn(t.w.Awards())...)
}

// credit marks a chapter's missions that are done, for a star each, and reports whether the chapter is over.
// Passing over all of them does not end it.
func (t *traveller) credit(chapter int) bool {
	all := t.missions(chapter)
	for _, m := range all {
		if !t.did(m) && (t.Tallies[m.Event].meets(m.Measure, m.Goal) || m.Done != nil && m.Done(t.w.As(m.Game, t.w.Player()))) {
			t.Done = append(t.Done, m.Name)
			t.Stars++
		}
	}
	if len(all) == 0 { // a chapter of games that are off is passed, unless there is nothing to play at all
		off := menu.ReadSwitches(t.w).Off
		playable := func(game games.Game) bool { return !slices.Contains(off, game.Info().Name) }
		return len(t.Done) > 0 && slices.ContainsFunc(t.w.Hosted(), playable)
	}
	return slices.ContainsFunc(all, t.did) && !slices.ContainsFunc(all, t.waits)
}

// next returns the mission to do now, among the games that can be played in this chat.
func (t *traveller) next() (menu.Mission, bool) {
	if !hasJourney(t.w) {
		return menu.Mission{}, false
	}
	here := people.Rules(t.w, t.w.Chat())
	left := slices.DeleteFunc(t.missions(t.chapters()+1), func(m menu.Mission) bool { return t.did(m) || here.Bars(m.Game) })
	return menu.Pick(left, max(0, slices.IndexFunc(left, t.waits)))
}

// unread returns the first chapter that is over and whose scene the player has not opened. Chapter 0 is the prologue.
func (t *traveller) unread() (chapter int, found bool) {
	for chapter := range t.chapters() + 1 {
		if t.Read>>chapter&1 == 0 {
			return chapter, hasJourney(t.w)
		}
	}
	return 0, false
}

// completes reports whether an event that was just counted has finished a mission of a chapter that is not over.
func (r *record) completes(awards *menu.Awards, event string, before tally) bool {
	return slices.ContainsFunc(awards.Missions, func(m menu.Mission) bool {
		return m.Event == event && m.Chapter > r.chapters() && !before.meets(m.Measure, m.Goal) &&
			r.Tallies[event].meets(m.Measure, m.Goal)
	})
}

func passMission(w menu.World, _ games.Command, id int) (games.Outcome, error) {
	t, news := travelled(w)
	all := t.missions(t.chapters() + 1)
	m, found := menu.Pick(all, slices.IndexFunc(all, func(m menu.Mission) bool { return nameID(m.Name) == id && t.waits(m) }))
	if !found {
		return games.Outcome{}, games.ErrOutdated
	}
	t.Passed = append(t.Passed, m.Name)
	t.save(append(news, t.advance()...))
	return goalsPlace.Show(), nil
}

func openScene(w menu.World, _ games.Command, chapter int) (games.Outcome, error) {
	t, news := travelled(w)
	if chapter < 0 || chapter > t.chapters() {
		return games.Outcome{}, games.ErrOutdated
	}
	t.Read |= 1 << chapter
	t.save(news)
	return scenePlace.Show(chapter), nil
}

// catchUp stores the credit for what a player did before it was a mission, and opens their goals.
func catchUp(w menu.World, _ games.Command, _ args.None) (games.Outcome, error) {
	t, news := travelled(w.For(menu.ProfileMenu, w.Player()))
	t.save(news)
	return games.Outcome{Place: menu.Within(menu.ProfileMenu, goalsPlace.At())}, nil
}
