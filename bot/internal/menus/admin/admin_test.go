package admin_test

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/all"
	"gatehouse/games/portal"
	"gatehouse/internal/testing/duel"
)

func setup(platforms ...games.Platform) bottest.Setup {
	return bottest.Setup{Games: []games.Game{duel.Game{}}, Locales: duel.Locales, Platforms: platforms}
}

// meet returns the admin in their menu, and a player in the duel.
func meet(w *bottest.World, platform games.Platform) (boss, ann *bottest.Player) {
	boss, ann = w.Admin(platform, "en"), w.Player(platform, "Ann", "en")
	ann.Say("/duel")
	boss.Say("/admin")
	return boss, ann
}

func run(t *testing.T, test func(w *bottest.World, boss, ann *bottest.Player)) {
	t.Helper()
	bottest.Run(t, setup(), func(w *bottest.World) {
		boss, ann := meet(w, bottest.Direct)
		test(w, boss, ann)
	})
}

func audited(boss *bottest.Player, texts ...string) {
	boss.Say("/admin audit")
	boss.Sees(texts...)
}

func TestOnlyAdminsGetInAndOnlyInPrivate(t *testing.T) {
	bottest.Each(t, setup(), func(w *bottest.World, platform games.Platform) {
		boss, ann := meet(w, platform)
		boss.Sees("Players: 2")
		for _, try := range []func(){
			func() { ann.Say("/admin maintenance on") },
			func() { ann.Forge("admin", "maintenance", 0) },
			func() { ann.Visit("admin", "player", int(boss.ID())) },
			func() { ann.Visit("admin", "state", int(boss.ID())) },
			func() { ann.Say("/start admin-audit") },
			func() { ann.TapOn(boss.Screen(), "Log and undo") },
		} {
			try()
			if !strings.Contains(ann.Toast()+ann.Messages()[0].Text, "for the bot's admins") || ann.Messages()[0].File != nil {
				t.Errorf("a player got %v", ann.Messages()[0])
			}
		}
		group := w.Group(platform)
		boss.In(group).Say("/admin")
		boss.In(group).Say("/admin maintenance on")
		if group.Heard("Players") || !boss.In(group).Heard("private chat only") {
			t.Errorf("the group got %v", group.Messages())
		}
		audited(boss, "0 actions")
	})
}

func TestGoodsAreGrantedAndTakenByButtonsAndByCommands(t *testing.T) {
	bottest.Each(t, setup(), func(w *bottest.World, platform games.Platform) {
		boss, ann := meet(w, platform)
		boss.Answer("Find a player", "an")
		boss.Tap("Give or take")
		boss.Answer("Grant", "1 000 Coin a <lost> prize")
		boss.Sees("coins: 1000")
		boss.Say("/admin take " + string(platform) + ":" + ann.User + " 300 coin too much")
		boss.Tap("Ledger")
		boss.Sees("Admin: a <lost> prize", "coins: +1000", "coins: −300")
		if !ann.Heard("from the admins (coins: 1000). The reason: a <lost> prize") || !ann.Heard("from you (coins: 300)") {
			t.Errorf("Ann got %v", ann.Messages())
		}
		audited(boss, "2 actions", "Granted to Ann", "too much")
	})
}

func TestAWrongCommandSaysWhyAndChangesNothing(t *testing.T) {
	run(t, func(w *bottest.World, boss, _ *bottest.Player) {
		w.Player(bottest.Direct, "Bo", "en").Say("/start")
		w.Player(bottest.Direct, "BO", "en").Say("/start")
		for line, want := range map[string]string{
			"frobnicate": "no such admin command", "find Zed": "no such player", "find": "no such player", "unban": "no such player",
			"grant An 5 coin why": "no such player", "grant bo 5 coin why": "Several players",
			"find " + strings.Repeat("я", 800): "no such player",
			"grant Ann 0 coin why":             "above zero", "grant Ann -5 coin why": "above zero", "grant Ann 1,5 coin why": "too fine",
			"grant Ann 99999999999 coin why": "too much",
			"grant Ann five coin why":        "not a number", "grant Ann 5 gems why": "no such good",
			"take Ann 5 coin why": "has coins: 0", "ban Ann soon why": "how long", "ban Ann 3d": "Add a reason",
			"ban Admin 3d why": "cannot be sanctioned", "unban Ann": "no such sanction",
			"rename Ann x": "2 to 20", "abort Ann chess": "games: duel",
			"maintenance maybe": "on or off", "game duel": "on or off", "send": "needs a text",
			"reply 7 hello": "report's number", "raise lots": "not a number",
		} {
			boss.Say("/admin " + line)
			boss.Told(want)
		}
		audited(boss, "0 actions")
		boss.Say("/admin find bo")
		boss.Sees("1. B", "2. B")
	})
}

func TestABannedPlayerIsToldWhyOnce(t *testing.T) {
	bottest.Each(t, setup(), func(w *bottest.World, platform games.Platform) {
		boss, ann := meet(w, platform)
		boss.Answer("Find a player", ann.ID().String())
		boss.Tap("Sanctions")
		boss.Answer("Ban", "2h spam")
		ann.Tap("step")
		ann.Told("The reason: spam")
		before := len(ann.Messages())
		for _, try := range []func(){func() { ann.Tap("step") }, func() { ann.Say("/duel") }, func() { ann.Say("/report let me in") }} {
			try()
			if strings.Contains(ann.Toast(), "spam") || len(ann.Messages()) != before {
				t.Errorf("told again: %q, %v", ann.Toast(), ann.Messages())
			}
		}
		w.Pass(2 * time.Hour)
		ann.Tap("step")
		ann.Sees("1 step ")

		boss.Say("/admin ban Ann forever cheating")
		w.Restart()
		ann.Tap("step")
		ann.Told("banned for good. The reason: cheating")
		boss.Taps("Sanctions", "Lift")
		ann.Tap("step")
		ann.Sees("2 steps")
		if !ann.Heard("has been lifted") {
			t.Error("Ann was not told")
		}
		audited(boss, "3 actions")
	})
}

func TestAPlayerIsRenamedAndTheirGameEnded(t *testing.T) {
	run(t, func(_ *bottest.World, boss, ann *bottest.Player) {
		ann.Tap("step")
		boss.Say("/admin find " + ann.User)
		boss.Sees("You are at step 1")
		boss.Answer("Rename", "Polite")
		boss.Tap("All data")
		if file := boss.Screen().File; file == nil || !bytes.Contains(file.Data, []byte(`"Steps": 1`)) {
			t.Errorf("the state is %v", file)
		}
		boss.Tap("Back")
		boss.Tap("End a game")
		boss.Tap("Duel")
		ann.Tap("step")
		ann.Told("out of date")
		ann.Sees("Polite has made 0 steps")
		ann.Say("/profile")
		ann.Answer("Name", "Rude")
		ann.Told("in 30 d")
	})
}

func TestSwitchesShutPlayersOutAndStopTheirClocks(t *testing.T) {
	for label, told := range map[string]string{"Maintenance": "closed for maintenance", "Duel": "Duel is switched off"} {
		run(t, func(w *bottest.World, boss, ann *bottest.Player) {
			group := w.Group(bottest.Direct)
			ann.In(group).Say("/duel")
			ann.In(group).Answer("stake", "5")
			w.Player(bottest.Direct, "Boris", "en").In(group).Tap("accept")
			lobby := ann.Screen()
			boss.Taps("Your world", "Switches")
			boss.Tap(label)
			w.Restart()
			ann.TapOn(lobby, "step")
			ann.Told(told)
			w.Pass(time.Hour + duel.TurnTime/2)
			boss.Tap(label)
			w.Pass(duel.TurnTime - time.Second)
			if group.Heard("has won") {
				t.Error("the clock ran meanwhile")
			}
			w.Pass(time.Second)
			if !group.Heard("has won") {
				t.Error("the clock does not run again")
			}
			ann.TapOn(lobby, "Games")
			ann.Tap("Duel")
			ann.Sees("0 steps")
			audited(boss, "2 actions")
		})
	}
}

func TestAGamesToolsAreButtonsAndCommands(t *testing.T) {
	run(t, func(_ *bottest.World, boss, _ *bottest.Player) {
		boss.Taps("Your world", "Games' tools")
		boss.Answer("raise", "7")
		boss.Say("/admin raise 3")
		boss.Tap("prize")
		boss.Sees("The prize is 10.")
		boss.Tap("wipe")
		boss.Sees("cannot be undone")
		boss.Tap("wipe")
		boss.Sees("The prize is 0.")
		audited(boss, "3 actions", "The prize is 7.")
	})
}

func TestTheAuditLogIsPaged(t *testing.T) {
	run(t, func(_ *bottest.World, boss, _ *bottest.Player) {
		for i := range 20 {
			boss.Say("/admin grant Ann 1 coin " + strings.Repeat("😀", 90) + strconv.Itoa(100+i))
		}
		audited(boss, "20 actions", "119")
		boss.Tap("◀️ 4")
		boss.Sees("100", "direct:1", "5 Jan, 12:00")
	})
}

func TestTheFiguresCountPlayersAndGoods(t *testing.T) {
	run(t, func(w *bottest.World, boss, ann *bottest.Player) {
		ann.Tap("earn")
		ann.Tap("earn")
		w.Pass(24 * time.Hour)
		w.Player(bottest.Direct, "Boris", "en").Say("/start")
		boss.Say("/admin take Ann 30 coin tax")
		boss.Say("/admin stats")
		boss.Sees("Players: 3. Today 2 came, 1 of them new; yesterday 2",
			"Duel: 0 / 1", "coins: made 200, used up 30, in play 170", "▁██")
		boss.Say("/lang")
		boss.Tap("Pictures")
		boss.Say("/admin stats")
		if boss.Screen().Picture == nil {
			t.Error("no chart")
		}
	})
}

func TestAReportBringsTheScreenAndAReply(t *testing.T) {
	bottest.Each(t, setup(), func(w *bottest.World, platform games.Platform) {
		boss, ann := meet(w, platform)
		ann.Tap("step")
		ann.Say("/report")
		ann.Answer("Write", "It *broke* @everyone")
		ann.Sees("Sent.")
		boss.Sees("Report 1", "From Ann", "It *broke* @everyone", "Ann has made 1 step ", "step | run | earn")
		boss.Answer("Reply", "Mended")
		if !ann.Heard("The admins reply:\nMended") {
			t.Errorf("Ann got %v", ann.Messages())
		}
		ann.Say("/duel")
		ann.Tap("essay")
		w.Logged("cut short")
		for range 5 {
			ann.Say("/report " + strings.Repeat("😀", 900))
		}
		ann.Told("5 reports a day")
		boss.Sees("Report 5")
	})
}

func TestAGoodIsTakenByAnyNameThatAScreenShows(t *testing.T) {
	bottest.Run(t, bottest.Setup{Games: all.Games("")}, func(w *bottest.World) {
		boss, ann := w.Admin(bottest.Direct, "en"), w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/start")
		for line, want := range map[string]string{
			"50 coins": "Coins: 50", "1k МОНЕТ приз": "Coins: 1000", "2 machine guns, a gift": "Machine gun: 2",
			"3 пулемета": "Machine gun: 3", "7 doubloon": "oubloons: 7",
		} {
			boss.Say("/admin grant Ann " + line)
			boss.Told(want)
		}
		boss.Say("/admin take Ann all coins")
		boss.Told("Coins: 1050")
	})
}

func TestAWrongAnswerKeepsItsQuestionOpen(t *testing.T) {
	bottest.Run(t, setup(bottest.Telegram), func(w *bottest.World) {
		boss, _ := meet(w, bottest.Telegram)
		boss.Answer("Find a player", "ann")
		boss.Tap("Give or take")
		boss.Answer("Grant", "50 gems")
		assert.Contains(t, boss.Asked(), "no such good")
		boss.Type("50 coins")
		boss.Sees("coins: 50")
	})
}

func TestAnOutdatedButtonKeepsItsCardsPlayer(t *testing.T) {
	bottest.Each(t, setup(), func(w *bottest.World, platform games.Platform) {
		boss, _ := meet(w, platform)
		w.Player(platform, "Boris", "en").Say("/start")
		boss.Say("/admin find ann")
		older := boss.Screen()
		boss.Say("/admin find boris")
		boss.TapOn(older, "Rename")
		boss.Told("out of date")
		refreshed := boss.Messages()[slices.IndexFunc(boss.Messages(), func(m bottest.Message) bool { return m.ID == older.ID })]
		assert.Contains(w.T, refreshed.Text, "Ann")
		boss.TapOn(refreshed, "Rename")
		boss.Type("1h spam")
		audited(boss, "Renamed")
	})
}

func TestANameLikeAnIDDisablesNoButton(t *testing.T) {
	run(t, func(w *bottest.World, boss, ann *bottest.Player) {
		ann.As("duel", func(w games.World) error { // as an earlier release may have stored it
			player := people.Of(w.Player()).Value(w)
			player.Rename(w, w.Player(), "#"+w.Player().String()+" x")
			people.Of(w.Player()).Put(w, player)
			return nil
		})
		boss.Say("/admin find " + ann.ID().String())
		boss.Tap("Sanctions")
		boss.Answer("Ban", "1h rude")
		boss.Told("Ban for")
		assert.True(w.T, ann.Heard("The reason: rude"), "the ban was not sent as a message")
	})
}

func TestALongReplyCanBeReadWholeAndIsAudited(t *testing.T) {
	run(t, func(_ *bottest.World, boss, ann *bottest.Player) {
		ann.Say("/report it broke")
		boss.Say("/admin reply 1 First. " + strings.Repeat("word ", 150) + "Last.")
		audited(boss, "First. word")
		ann.Visit("home", "inbox")
		ann.Lacks("Last.")
		ann.Tap("Read all")
		ann.Sees("First.", "Last.")
		ann.Visit("account", "export")
		export := string(ann.Screen().File.Data)
		assert.Contains(t, export, "has made 0 steps", "the report's screen")
		assert.Contains(t, export, `"Seen": "2026-01-05"`)
	})
}

func TestAReportOfAReportStaysReadable(t *testing.T) {
	run(t, func(w *bottest.World, boss, _ *bottest.Player) {
		for i := range 20 {
			boss.Say("/report")
			boss.Answer("Write", "Try "+strconv.Itoa(i))
			boss.Say("/admin reports")
			boss.Sees("Try " + strconv.Itoa(i))
			if i%4 == 3 {
				w.Skip(day)
				boss.Say("/admin reports")
			}
		}
	})
}

func TestTheHelpListsTheGamesToolsAndGoods(t *testing.T) {
	bottest.Run(t, bottest.Setup{Games: []games.Game{portal.New()}}, func(w *bottest.World) {
		boss := w.Admin(bottest.Direct, "en")
		boss.Say("/admin help")
		boss.Sees("find NAME")
		boss.Tap("◀️ 4")
		boss.Sees("tourney — ")
		boss.Tap("Goods' names")
		boss.Sees("coin — Coins")
	})
}
