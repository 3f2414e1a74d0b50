package home_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
)

func mission(name string, chapter int) games.Mission {
	return games.Mission{
		Name: name, Chapter: chapter, Event: name, Goal: 1, About: games.Sym("Do " + name), Label: games.Sym("To " + name),
	}
}

// onJourney hosts two strangers' games. Darts has a mission in each chapter, and pool one in the first two.
func onJourney(t *testing.T, test func(w *bottest.World, ann, boss *bottest.Player)) {
	t.Helper()
	darts := guest{name: "darts"}
	for chapter := 1; chapter <= games.Chapters; chapter++ {
		n := strconv.Itoa(chapter)
		darts.awards.Missions = append(darts.awards.Missions, mission("darts"+n, chapter))
		darts.awards.Tasks = append(darts.awards.Tasks,
			games.Task{Name: n, About: games.Sym("Task " + n), Event: "darts.hit", Times: 1})
	}
	old := mission("pool2", 2)
	old.Done = func(r games.Reader) bool { return r.Get(r.Player().Key("looks")) != nil }
	pool := guest{name: "pool", awards: games.Awards{Missions: []games.Mission{mission("pool1", 1), old}}}
	bottest.Run(t, bottest.Setup{Games: []games.Game{darts, pool}, Pictures: true}, func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/start")
		test(w, ann, w.Admin(bottest.Direct, "en"))
	})
}

// waitsInInbox checks that some news is in the inbox, and came as no message.
func waitsInInbox(p *bottest.Player, news string) {
	p.World().T.Helper()
	assert.False(p.World().T, p.Heard(news), "it was sent")
	p.Say("/start")
	p.Tap("Inbox")
	p.Sees(news)
}

func nextIs(p *bottest.Player, step string) {
	p.Say("/start")
	p.Sees("👉 " + step)
}

func TestTheJourneyLeadsStepByStepAndEndsAChapterWithAScene(t *testing.T) {
	onJourney(t, func(w *bottest.World, ann, _ *bottest.Player) {
		ann.Sees("five keys", "👉 Do darts1")
		ann.Taps("Goals 🆕", "New scene: A Vacancy")
		ann.Sees("Pim the Page")
		emit(w, ann, 1, "darts2", 1)
		emit(w, ann, 1, "darts1", 1)
		waitsInInbox(ann, "Step done! Next: To pool1")
		ann.Visit("profile", "scene", 1)
		ann.Lacks("Your survival")
		emit(w, ann, 1, "pool1", 1)
		waitsInInbox(ann, "“Four Gates” is complete")
		// The two games' missions of chapter 2 were done before it began: one by its event, and one by what is stored.
		nextIs(ann, "Open the chronicle")
		ann.Taps("Goals", "New scene: Four Gates")
		ann.Sees("Your survival", "a frame of keys")
		ann.Say("/profile")
		ann.Sees("⭐ 4 ")
		ann.Taps("Looks", "Profile frames", "2 ▶️", "Keys", "Wear it", "Back", "🔒 Dawn")
		ann.Sees("It comes with chapter 8")
		ann.Forge("profile", "wear", 0, 8, 0)
		ann.Told("It comes with chapter 8")
	})
}

func TestMissionsCanBePassedOverButNotAWholeChapter(t *testing.T) {
	onJourney(t, func(w *bottest.World, ann, _ *bottest.Player) {
		ann.Taps("Goals", "This chapter", "Skip this step")
		ann.Sees("Do pool1")
		ann.Taps("This chapter", "Skip this step", "This chapter")
		ann.Sees("Chapter 1 of 8", "Do any one of these")
		emit(w, ann, 1, "pool1", 1)
		nextIs(ann, "Do darts2")
	})
}

func TestAGameThatIsSwitchedOffHoldsNobodyUp(t *testing.T) {
	onJourney(t, func(w *bottest.World, ann, boss *bottest.Player) {
		emit(w, ann, 1, "darts1", 1)
		boss.Say("/admin game pool off")
		nextIs(ann, "Do darts2")
		ann.Tap("Goals")
		ann.Told("“Four Gates” is complete")
		boss.Say("/admin game pool on")
		nextIs(ann, "Do darts2")
	})
}

func TestNoChapterEndsByItselfWhileAllGamesAreOff(t *testing.T) {
	onJourney(t, func(w *bottest.World, ann, boss *bottest.Player) {
		emit(w, ann, 1, "darts1", 1)
		for _, state := range []string{"off", "on"} {
			boss.Say("/admin game darts " + state)
			boss.Say("/admin game pool " + state)
			ann.Say("/start")
			ann.Tap("Goals")
		}
		nextIs(ann, "Do pool1")
	})
}

func TestEachChapterOpensSomethingThatLasts(t *testing.T) {
	onJourney(t, func(w *bottest.World, ann, boss *bottest.Player) {
		ann.Visit("profile", "day")
		assert.False(t, ann.Offers("Swap"))
		boss.Say("/admin set chronicle off")
		boss.Say("/admin confirm")
		for _, event := range []string{"pool1", "darts.hit", "event.entered"} {
			emit(w, ann, 1, event, 1)
		}
		for chapter := 1; chapter <= games.Chapters; chapter++ {
			emit(w, ann, 1, "darts"+strconv.Itoa(chapter), 1)
		}
		w.Pass(3 * 24 * time.Hour)
		nextIs(ann, "The darts: Task")
		ann.Tap("Goals")
		ann.Sees("Your journey is complete", "🔥 1 day")
		ann.Tap("Today's tasks")
		ann.Sees("all together 3 more", "You may miss 2 days")
		dealt := ann.Screen().Text
		ann.Tap("Swap")
		assert.NotEqual(t, dealt, ann.Screen().Text)
		assert.False(t, ann.Offers("Swap"), "once a day")
		ann.Say("/profile")
		ann.Taps("Title", "Keeper of the Fifth Key", "Looks")
		ann.Sees("3 of 9 owned")
	})
}
