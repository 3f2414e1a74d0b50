package home_test

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/store"
)

var codeForm = regexp.MustCompile(`\w{4}-\w{4}`)

func onBoth(t *testing.T, test func(w *bottest.World, telegram, discord *bottest.Player)) {
	t.Helper()
	bottest.Run(t, setup(bottest.Telegram, bottest.Discord), func(w *bottest.World) {
		test(w, w.Player(bottest.Telegram, "Ann", "en"), w.Player(bottest.Discord, "Annie", "en"))
	})
}

func walk(p *bottest.Player, steps int) {
	p.Say("/duel")
	for range steps {
		p.Tap("step")
	}
}

func openLink(p *bottest.Player) {
	p.Say("/lang")
	p.Tap("Account")
	p.Tap("Link Telegram and Discord")
}

func getCode(p *bottest.Player) string {
	openLink(p)
	p.Tap("Get a code")
	return codeForm.FindString(p.Screen().Text)
}

func link(host, guest *bottest.Player) {
	code := getCode(host)
	openLink(guest)
	guest.Answer("Enter a code", code)
	guest.Tap("Link them")
	host.Tap("Link them")
}

func TestAGameBegunOnOnePlatformGoesOnInTheOther(t *testing.T) {
	onBoth(t, func(w *bottest.World, telegram, discord *bottest.Player) {
		walk(telegram, 2)
		code := getCode(telegram)
		discord.Say("/duel") // the very first screen, whichever it is, makes the offer
		old := discord.Screen()
		discord.Tap("I already play elsewhere")
		discord.Answer("Enter a code", strings.ToLower(code))
		discord.Sees("Telegram: Ann, playing since 5 Jan", "Discord: Annie, no progress")
		discord.Tap("Link them")
		discord.Sees("Now confirm")
		if telegram.ID() == discord.ID() {
			t.Fatal("linked on one side's word")
		}
		telegram.Sees("Discord: Annie", "Confirm only if")
		telegram.Tap("Link them")
		discord.Sees("Linked!")

		discord.TapOn(old, "step")
		discord.Sees("Ann has made 2 steps")
		discord.Tap("step")
		telegram.Say("/duel")
		telegram.Sees("3 steps")

		telegram.Say("/lang")
		telegram.Tap("Account")
		telegram.Tap("Unlink")
		telegram.Sees("Unlink Discord?")
		telegram.Tap("Yes, unlink")
		walk(discord, 0)
		discord.Sees("Annie has made 0 steps")
		walk(telegram, 0)
		telegram.Sees("3 steps")
		w.Check()
	})
}

func TestTwoAccountsWithProgressAreNeverMerged(t *testing.T) {
	for keep, want := range map[string]string{"Keep Telegram": "2 steps and holds 0", "Keep Discord": "1 step and holds 100"} {
		onBoth(t, func(_ *bottest.World, telegram, discord *bottest.Player) {
			walk(telegram, 2)
			walk(discord, 1)
			discord.Tap("earn")
			code := getCode(telegram)
			openLink(discord)
			discord.Answer("Enter a code", code)
			discord.Sees("lost for good")
			discord.Tap(keep)
			telegram.Sees("deleted for good")
			telegram.Tap("Link them")
			for _, p := range []*bottest.Player{telegram, discord} {
				walk(p, 0)
				p.Sees(want)
			}
		})
	}
}

func TestProgressMadeWhileLinkingIsNotLostUnwarned(t *testing.T) {
	onBoth(t, func(_ *bottest.World, telegram, discord *bottest.Player) {
		code := getCode(telegram)
		openLink(discord)
		discord.Answer("Enter a code", code)
		discord.Tap("Link them")
		walk(discord, 1)
		telegram.Tap("Link them")
		telegram.Told("has been played meanwhile")
		if telegram.ID() == discord.ID() {
			t.Error("linked")
		}
	})
}

func TestACodeExpiresWorksOnceAndCannotBeGuessed(t *testing.T) {
	onBoth(t, func(w *bottest.World, telegram, discord *bottest.Player) {
		enter := func(p *bottest.Player, code, told string) {
			t.Helper()
			openLink(p)
			p.Answer("Enter a code", code)
			p.Told(told)
		}
		code := getCode(telegram)
		enter(w.Player(bottest.Telegram, "Boris", "en"), code, "from this platform")
		w.Pass(10 * time.Minute)
		enter(discord, code, "out of time")
		enter(discord, "hello", "not a code")

		code = getCode(telegram)
		for range 4 {
			enter(discord, "AAAA-AAAA", "wrong")
		}
		enter(discord, code, "Too many codes")
		w.Pass(time.Hour)

		code = getCode(telegram)
		enter(discord, code, "")
		enter(w.Player(bottest.Discord, "Cleo", "en"), code, "used")
		telegram.Forge("account", "finish") // the guest has not agreed
		discord.Forge("account", "finish")
		telegram.Say("/start")
		telegram.Forge("account", "cancel")
		discord.Say("/start")
		discord.Forge("account", "agree", int(telegram.ID()))
		discord.Told("cancelled")
		if telegram.ID() == discord.ID() {
			t.Error("linked")
		}
	})
}

func TestNoticesGoWhereThePlayerChooses(t *testing.T) {
	onBoth(t, func(w *bottest.World, telegram, discord *bottest.Player) {
		link(telegram, discord)
		remind := func() {
			walk(discord, 0)
			discord.Tap("remind")
			w.Pass(2 * time.Hour)
		}
		remind()
		if telegram.Heard("An hour") || !discord.Heard("An hour") {
			t.Error("the notice did not go where the player last was")
		}
		discord.Say("/lang")
		discord.Tap("Notices")
		discord.Tap("Telegram")
		remind()
		if !telegram.Heard("An hour") {
			t.Error("the notice did not go to Telegram")
		}
	})
}

func TestAPlayerGetsTheirDataAsJSON(t *testing.T) {
	bottest.Each(t, setup(), func(w *bottest.World, platform games.Platform) {
		ann := w.Player(platform, "Ann", "en")
		walk(ann, 2)
		ann.Tap("earn")
		ann.Say("/lang")
		ann.Tap("Account")
		ann.Tap("My data")
		var data struct {
			Profile struct{ Name string }
			Goods   map[string]int
			Ledger  []struct{ Text string }
			Games   struct{ Duel struct{ Steps int } }
		}
		file := ann.Messages()[0].File
		if file == nil || json.Unmarshal(file.Data, &data) != nil {
			t.Fatalf("the file is %v", file)
		}
		if data.Profile.Name != "Ann" || data.Goods["coin"] != 100 || data.Ledger[0].Text != "Duel" || data.Games.Duel.Steps != 2 {
			t.Errorf("the file holds %s", file.Data)
		}
	})
}

func TestDeletionRemovesTheNameEverywhereAndKeepsTheBooks(t *testing.T) {
	onBoth(t, func(w *bottest.World, telegram, discord *bottest.Player) {
		telegram.Name, telegram.Lang = "Zebedee", "en"
		walk(telegram, 1)
		for range 3 {
			telegram.Tap("earn")
		}
		telegram.Answer("stake", "5") // a panel
		link(telegram, discord)
		w.Admin(bottest.Telegram, "en").Say("/start")
		telegram.Say("/report my name is Zebedee")
		id := telegram.ID()

		discord.Say("/lang")
		discord.Tap("Account")
		discord.Tap("Delete")
		discord.Sees("for good")
		discord.Tap("Yes, delete everything")
		if !discord.Heard("Your account is deleted") || telegram.ID() != games.Nobody {
			t.Fatalf("not deleted:\n%s", discord.Screen())
		}
		w.View(func(r store.Reader) {
			store.Walk(r, "", func(e store.Entry) bool {
				stored := bytes.ToLower(append([]byte(e.Key), e.Value...))
				for _, trace := range []string{"zebedee", "annie", id.Key(""), "@" + telegram.User} {
					if bytes.Contains(stored, []byte(trace)) {
						t.Errorf("%s still holds %s", e.Key, trace)
					}
				}
				return true
			})
		})
		walk(telegram, 0)
		telegram.Sees("0 steps and holds 0")
	})
}
