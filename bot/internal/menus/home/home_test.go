package home_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/all"
	"gatehouse/internal/testing/duel"
	"gatehouse/internal/testing/standin"
)

func setup(platforms ...games.Platform) bottest.Setup {
	return bottest.Setup{Games: []games.Game{duel.Game{}}, Locales: duel.Locales, Platforms: platforms}
}

func TestTheMenusWorkEverywhere(t *testing.T) {
	bottest.Each(t, setup(), func(w *bottest.World, platform games.Platform) {
		ann := w.Player(platform, "Ann", "en")
		for command, text := range map[string]string{
			"/start": "Welcome to Gatehouse, Ann", "/help": "/duel\n/start — ", "/top": "They close on Sunday, in 5 d",
			"/id": string(platform) + ":" + ann.User, "/profile": "🔥 0 days", "/lang": "Settings", "/group": "in a group",
		} {
			ann.Say(command)
			ann.Sees(text)
		}
		ann.Say("/lang")
		ann.Tap("Русский")
		ann.Say("/start") // the platform still says English
		ann.Sees("Добро пожаловать")
	})
}

func TestStartShowsWhatIsWaiting(t *testing.T) {
	bottest.Run(t, setup(), func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/duel")
		ann.Tap("step")
		ann.Say("/start")
		ann.Sees("Welcome back", "You are at step 1.", "Profile")
	})
}

func TestANoticeThatIsSwitchedOffWaitsInTheInbox(t *testing.T) {
	bottest.Run(t, setup(), func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/lang")
		ann.Tap("Notices")
		ann.Tap("✅ Turns")
		ann.Sees("⬜ Turns", "✅ Guild")
		ann.Say("/duel")
		ann.Tap("remind")
		w.Pass(2 * time.Hour)
		if ann.Heard("An hour has passed") {
			t.Error("the notice was sent")
		}
		ann.Say("/start")
		ann.Tap("Inbox · 1")
		ann.Sees("An hour has passed")
		ann.Tap("Games")
		ann.Lacks("Inbox · 1")
	})
}

func TestAFullInboxIsPagedAndFitsUnderAPicture(t *testing.T) {
	pictured := setup()
	pictured.Pictures = true
	bottest.Run(t, pictured, func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/start")
		err := w.As("duel", ann.ID(), func(world games.World) error {
			for i := range 40 {
				text := games.Join(" ", games.Num(1000+i), games.Sym(strings.Repeat("long ", 150)))
				world.Notify(world.Player(), games.Notice{Text: text, Label: games.Sym("open")})
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		ann.Tap("Inbox")
		ann.Sees("1039", "3. open")
		ann.Tap("◀️ 10")
		ann.Sees("1010")
	})
}

func TestOnlyAGroupsAdminsSetItUp(t *testing.T) {
	bottest.Each(t, setup(), func(w *bottest.World, platform games.Platform) {
		group := w.Group(platform)
		// on the page, Ann runs the group too
		cleo, boss := w.Player(platform, "Cleo", "en").In(group), w.Admin(platform, "en").In(group)
		group.Admins = []string{boss.User}
		announce := func(text string) {
			cleo.Say("/duel")
			cleo.Answer("stake", "5") // posts a board
			cleo.Say("/start")
			if err := w.Announce(group, "duel", games.Sym(text)); err != nil {
				t.Fatal(err)
			}
		}
		cleo.Say("/group")
		cleo.Tap("Русский")
		cleo.Told("Only this group's admins")
		announce("first news")
		if !group.Heard("first news") || !group.Heard("Who plays") {
			t.Error("no news, or no board in English")
		}

		boss.Say("/lang")
		boss.Tap("This group")
		boss.Tap("Русский")
		boss.Tap("Post news")
		announce("second news")
		if group.Heard("second news") || !group.Heard("🏰 Игры") {
			t.Errorf("news, or no board in Russian: %v", group.Messages())
		}

		cleo.Say("/duel")
		boss.Tap("✅ Duel")
		cleo.Tap("step")
		cleo.Told("switched Duel off here")
		cleo.Say("/start")
		cleo.Lacks("Duel")
		cleo.In(nil).Say("/duel")
		cleo.In(nil).Sees("0 steps")
	})
}

func TestAnAnonymousAdminCannotSetAGroupUp(t *testing.T) {
	bottest.Run(t, setup(bottest.Telegram), func(w *bottest.World) {
		group := w.Group(bottest.Telegram)
		boss := w.Admin(bottest.Telegram, "en").In(group)
		for _, command := range []string{"/group", "/admin maintenance on"} {
			update := w.Telegram.Update(boss.Line(command))
			update["message"].(standin.Object)["sender_chat"] = standin.Object{"id": -5, "type": "supergroup"}
			w.Telegram.Push(update)
			w.Pass(time.Second)
		}
		if group.Heard("settings") || !group.Heard("anonymously") || boss.ID() != games.Nobody {
			t.Errorf("the group got %v", group.Messages())
		}
	})
}

func TestTheMenuStaysShortAndHighlightsOneStep(t *testing.T) {
	const mostButtons = 11 // one more than in release 151910b
	bottest.Run(t, bottest.Setup{Games: all.Games("")}, func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		highlighted := func() (labels []string) {
			ann.Say("/start")
			assert.LessOrEqual(t, len(ann.Screen().Buttons()), mostButtons)
			for _, b := range ann.Screen().Buttons() {
				if b.Primary {
					labels = append(labels, b.Label)
				}
			}
			return labels
		}
		assert.Len(t, highlighted(), 1, "the next step")
		ann.Taps("Outvaders", "Launch")
		assert.Len(t, highlighted(), 1, "also while a game waits")
		ann.Sees("Your wing is waiting")
	})
}
