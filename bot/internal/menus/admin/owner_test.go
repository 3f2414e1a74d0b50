package admin_test

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal"
	"gatehouse/internal/testing/darts"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

var (
	pace = games.Setting{
		Name: "tide", Label: games.Sym("Pace"), About: games.Sym("How fast."),
		Default: 100, Min: 50, Max: 400, Presets: map[games.Preset]int{games.Sprint: 300},
	}
	prize = games.Setting{
		Name: "bucket", Label: games.Sym("Prize"), About: games.Sym("How much."), Default: 10, Max: 99, Ranked: true,
	}
	shells = games.Boost{Name: "shells", Label: games.Sym("Shells")}
)

// beach is a game that only shows its settings, and what 100 shells come to.
type beach struct{}

func (beach) Info() games.Info {
	return games.Info{
		Name: "beach", Title: games.Sym("Beach"), Entries: []games.Entry{{Command: "beach", About: games.Sym("Beach")}},
	}
}

func (beach) Settings() []games.Setting { return []games.Setting{pace, prize} }
func (beach) Boosts() []games.Boost     { return []games.Boost{shells} }

func (beach) Handle(games.World, games.Command) (games.Outcome, error) { return games.Outcome{}, nil }

func (beach) View(r games.Reader, _ games.Place) (s games.Screen, _ error) {
	values := fmt.Sprintf("pace %d, prize %d, shells %d", pace.Value(r), prize.Value(r), shells.Raise(r, 100))
	s.Say(games.Sym(values), shells.Line(r))
	s.Row(games.Do(games.Sym("Dig"), "dig").Repeatable(), ui.Menu())
	return s, nil
}

func ownerSetup() bottest.Setup {
	return bottest.Setup{Games: []games.Game{darts.New(), beach{}, portal.New()}, Locales: darts.Locales, Pictures: true}
}

func asOwner(t *testing.T, test func(w *bottest.World, boss, ann *bottest.Player)) {
	t.Helper()
	bottest.Run(t, ownerSetup(), func(w *bottest.World) {
		boss, ann := w.Admin(bottest.Direct, "en"), w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/darts")
		boss.Say("/admin")
		test(w, boss, ann)
	})
}

// confirmed gives an order and confirms its draft.
func confirmed(boss *bottest.Player, order string) {
	boss.Say("/admin " + order)
	boss.Say("/admin confirm")
}

func onBeach(p *bottest.Player, text string) {
	p.Say("/beach")
	p.Sees(text)
}

func coinsOf(p *bottest.Player) (held ledger.Amount) {
	id := p.ID()
	p.World().View(func(r store.Reader) { held = ledger.Balance(r, ledger.Of(id))["coin"] })
	return held
}

func TestACommunitysMonthIsRunFromTheChat(t *testing.T) {
	bottest.Each(t, ownerSetup(), func(w *bottest.World, platform games.Platform) {
		owner, mod, script := w.Player(platform, "Ann", "en"), w.Player(platform, "Boris", "en"), w.Player(platform, "Cleo", "en")
		group := w.Group(platform)
		for _, p := range []*bottest.Player{owner, mod, script} {
			p.In(group).Say("/event")
		}
		owner.Say("/admin " + invite(owner, 0xABCDEF1234))
		owner.Taps("Your world", "Name and access")
		owner.Answer("Name", "Moonhold")
		owner.Tap("Confirm")
		script.Say("/start")
		script.Sees("Welcome to Moonhold")

		owner.Taps("Back", "Rules and pace", "Sprint")
		owner.Sees("Pace: 100 → 300", "at once")
		onBeach(script, "pace 100")
		owner.Tap("Confirm")
		onBeach(script, "pace 300")

		owner.Say("/admin")
		owner.Answer("Find a player", "boris")
		owner.Taps("Role", "Moderator")
		require.True(t, mod.Heard("Moderator"))

		owner.Say("/admin")
		owner.Taps("Occasions", "Boosts", "Shells", "The next weekend")
		owner.Sees("+100%")
		owner.Tap("Confirm")
		owner.Say("/event")
		owner.Taps("For everyone", "Darts", "Name and time")
		owner.Answer("Name", "Moon Weekend")
		owner.Answer("Prize in words", "a month of Nitro")
		owner.Answer("Winner's title", "Moonshot")
		owner.Tap("Start time")
		owner.Answer("Type a time", "сб 19:00")
		owner.Taps("Done", "The Tower pays", "1000")
		owner.Sees("Moon Weekend", "It starts", "The Tower puts up")
		owner.Tap("▶️ Start")
		mod.Say("/event")
		mod.Taps("Moon Weekend", "Remind me")
		w.Skip(5*day + 6*time.Hour)
		w.Pass(time.Hour + time.Minute)
		require.True(t, mod.Heard("Moon Weekend has begun"))
		onBeach(script, "shells 200")
		for score, p := range []*bottest.Player{script, mod} {
			p.Say("/event")
			p.Taps("Moon Weekend", "Play my attempt")
			p.Forge("darts", "finish", score+1)
		}
		w.Pass(2 * day)
		assert.EqualValues(t, 1000, coinsOf(mod))
		assert.True(t, owner.Heard("has won your prize: a month of Nitro"))
		mod.Say("/profile")
		mod.Sees("Moonshot")
		onBeach(script, "shells 100")

		mod.Forge("darts", "week", 40)
		for range 14 {
			script.Forge("darts", "week", 900)
			w.Skip(time.Hour)
		}
		w.Skip(-w.Now().Sub(games.DayOf(w.Now()).Start(time.UTC)) + day)
		for range 14 {
			script.Forge("darts", "week", 900)
			w.Skip(time.Hour)
		}
		mod.Say("/admin")
		mod.Tap("Who stands out")
		mod.Sees("🚩 Cleo")
		mod.Taps("Cleo", "Back", "Results", "Strike 1")
		script.Forge("darts", "week", 901)
		mod.Visit("event", "top")
		mod.Sees("🥇 Boris")
		mod.Lacks("Cleo")

		owner.Say("/admin gift all 1000000 coins oops")
		owner.Sees("That is a lot")
		owner.Tap("Pay 4 players") // The fourth is the account through which the test reads the store.
		owner.Say("/admin take Cleo 400 coins spent")
		owner.Say("/admin audit")
		owner.Tap("Undo №" + strconv.Itoa(bottest.Stored(w, menu.AuditCount)-1))
		owner.Sees("4 players", "3,999,600", "Short: 400, from 1")
		owner.Tap("Take it back")
		assert.Equal(t, []ledger.Amount{0, 1000, 0}, []ledger.Amount{coinsOf(owner), coinsOf(mod), coinsOf(script)})
	})
}

func TestASettingKeepsToItsBoundsAndARankedOneWaitsForSunday(t *testing.T) {
	asOwner(t, func(w *bottest.World, boss, ann *bottest.Player) {
		for _, wrong := range []string{"49", "401", "0", "-5", "fast", ""} {
			boss.Say("/admin set tide " + wrong)
			boss.Told("from 50 to 400")
		}
		boss.Say("/admin set BUCKET ２０")
		boss.Sees("starts on Sunday")
		boss.Tap("Discard")
		boss.Say("/admin confirm")
		boss.Told("draft is gone")
		confirmed(boss, "set bucket 20")
		boss.Sees("from Sunday: 20")
		onBeach(ann, "prize 10")
		w.Restart()
		w.Skip(6 * day)
		onBeach(ann, "prize 20")
	})
}

func TestEachKindOfActionIsUndoneOnceAndWithinAWeek(t *testing.T) {
	for order, place := range map[string]string{
		"grant Ann 50 coins": "find Ann", "take Ann 5 coins": "find Ann",
		"ban Ann 3d spam": "find Ann", "mute Ann forever spam": "find Ann",
		"rename Ann Nice": "find Ann", "role Ann host": "admins", "set tide 200": "settings",
		"preset sprint": "settings", "set rivals off": "settings",
		"say en staff.hosting Hi": "words", "forbid casino": "filter",
		"boost shells 50 2d": "boosts", "maintenance on": "", "game beach off": "",
		"name Moon": "", "strike Ann darts": "find Ann", "stars Ann 5": "find Ann",
		"title Ann Hero": "find Ann", "look Ann profile.ivy": "find Ann",
	} {
		t.Run(order, func(t *testing.T) {
			asOwner(t, func(w *bottest.World, boss, ann *bottest.Player) {
				ann.Forge("darts", "week", 7)
				boss.Say("/admin grant Ann 10 coins")
				state := func() (all []string) {
					for _, command := range []string{"/admin " + place, "/top", "/profile"} {
						p := map[bool]*bottest.Player{true: boss, false: ann}[strings.HasPrefix(command, "/admin")]
						p.Say(command)
						all = append(all, p.Screen().Text)
					}
					boss.Visit("event", "top")
					return append(all, boss.Screen().Text, fmt.Sprint(bottest.Stored(w, looks.Of(ann.ID())).Names))
				}
				before := state()
				confirmed(boss, order)
				require.NotEqual(w.T, before, state())
				boss.Say("/admin undo")
				assert.Equal(w.T, before, state())
				audited(boss, "Undid №2", "undone")
				boss.Say("/admin undo 2")
				boss.Told("happens once")
				confirmed(boss, order)
				w.Skip(7 * day)
				boss.Say("/admin undo 4")
				boss.Told("seven days")
			})
		})
	}
}

func TestAnUndoDoesNotReachPastALaterChange(t *testing.T) {
	asOwner(t, func(_ *bottest.World, boss, ann *bottest.Player) {
		boss.Say("/admin ban Ann 1d first")
		boss.Say("/admin ban Ann forever second")
		boss.Say("/admin undo 1")
		boss.Told("Undo №2 first")
		boss.Say("/admin undo 2")
		ann.Say("/darts")
		ann.Told("The reason: first")
	})
}

func TestStaffActOnlyWithinTheirRoles(t *testing.T) {
	asOwner(t, func(w *bottest.World, boss, mod *bottest.Player) {
		host, player := w.Player(bottest.Direct, "Hana", "en"), w.Player(bottest.Direct, "Pete", "en")
		host.Say("/start")
		player.Say("/start")
		boss.Say("/admin role Ann moderator")
		boss.Say("/admin role Hana host")
		boss.Say("/admin grant Pete 5 coins")
		orders := []string{
			"grant Pete 5 coins", "gift all 5 coins", "role Pete host", "set tide 60", "undo 3", "maintenance on", "fund small 5",
		}
		for _, order := range orders {
			mod.Say("/admin " + order)
			mod.Told("role does not allow")
		}
		mod.Say("/admin ban Hana 1d rival")
		mod.Told("Only an owner")
		mod.Visit("admin", "state", int(player.ID()))
		assert.Nil(w.T, mod.Screen().File)
		mod.Say("/admin find Pete")
		assert.False(w.T, mod.Offers("Give or take") || mod.Offers("All data") || mod.Offers("Role"))
		mod.Tap("Sanctions")
		old := mod.Screen()
		mod.Answer("Warning", "1w rude")
		audited(mod, "1 action", "Warning for Pete")

		host.Say("/admin find Pete")
		host.Told("role does not allow")
		for _, answer := range []string{"It closes", "It closes", "will put up 0"} {
			host.Say("/event")
			host.Taps("For everyone", "Darts", "The Tower pays")
			host.Forge("event", "start", 3, 0, 0, 3, 0, 1)
			assert.Contains(w.T, host.Screen().Text+host.Toast(), answer)
		}

		boss.Say("/admin revoke Ann")
		mod.TapOn(old, "Ban")
		mod.Forge("admin", "lift", int(player.ID()), 0)
		mod.Told("for the bot's admins")
	})
}

func TestSanctionsTakeOneRightEach(t *testing.T) {
	asOwner(t, func(w *bottest.World, boss, ann *bottest.Player) {
		ann.Forge("darts", "week", 7)
		boss.Say("/admin mute Ann 1d rude")
		boss.Say("/admin unrank Ann 8d script")
		ann.Say("/profile")
		ann.Answer("Name", "Anna")
		ann.Told("may not write")
		ann.Forge("darts", "week", 9)
		ann.Visit("event", "top")
		ann.Lacks("🥇 Ann")
		w.Skip(7 * day)
		ann.Say("/profile")
		ann.Answer("Name", "Anna")
		ann.Sees("Anna")
		w.Skip(2 * day)
		ann.Visit("season", "top")
		ann.Lacks("🥇 Anna")
		ann.Visit("event", "top", 0, 0, 2)
		ann.Sees("🥇 Anna")
	})
}

func TestAStruckResultLeavesItsSeasonAndTheHallOfFame(t *testing.T) {
	asOwner(t, func(w *bottest.World, boss, ann *bottest.Player) {
		ann.Forge("darts", "week", 900)
		boss.Forge("darts", "week", 5)
		week := games.WeekOf(w.Now())
		w.Skip((menu.SeasonOf(week) + 1).FirstWeek().Start(time.UTC).Sub(w.Now()) + time.Hour)
		champion := func(p *bottest.Player) {
			ann.Visit("season", "fame")
			ann.Sees("🥇\u00a0" + p.Name)
			p.Say("/profile")
			p.Sees("Champion of the season")
		}
		champion(ann)
		boss.Say("/admin strike Ann darts " + strconv.Itoa(int(week)))
		champion(boss)
		ann.Visit("event", "top", 0, 0, 2)
		ann.Lacks("900")
		boss.Say("/admin undo")
		champion(ann)
	})
}

func TestAMessageIsFoundRewrittenAndReset(t *testing.T) {
	asOwner(t, func(w *bottest.World, boss, ann *bottest.Player) {
		boss.Taps("Your world", "Messages")
		boss.Answer("Find a message", "What shall we PLAY")
		boss.Tap("✏️ 1")
		for text, why := range map[string]string{"Hi {who}": "has no {who}", "Hi *{name}": "Close each", "**": "Close each"} {
			boss.Answer("Rewrite", text)
			boss.Told(why)
		}
		boss.Answer("Rewrite", "Ahoy <b>{name}</b>")
		boss.Sees("Ahoy <b>‹name›</b>")
		boss.Tap("Confirm")
		ann.Forge("beach", "dig")
		w.Restart()
		ann.Say("/start")
		ann.Sees("Ahoy <b>Ann</b>")
		boss.Tap("Reset")
		ann.Say("/start")
		ann.Sees("Welcome back")
	})
}

func TestNamesAreFilteredToldApartAndReported(t *testing.T) {
	asOwner(t, func(w *bottest.World, boss, ann *bottest.Player) {
		ann.Say("/profile")
		for name, why := range map[string]string{"sh1t": "not allowed", "win.com": "Links", "Аdmin": "pass for"} {
			ann.Answer("Name", name)
			ann.Told(why)
		}
		rude, twin := w.Player(bottest.Direct, "xyйло", "en"), w.Player(bottest.Direct, "Аnn", "en")
		rude.Say("/profile")
		rude.Sees("Player ")
		twin.Say("/profile")
		twin.Sees("Аnn #")
		ann.Visit("profile", "player", int(twin.ID()))
		ann.Taps("Report the name", "Report the name")
		boss.Sees("not all right: Аnn #")
		boss.Say("/admin forbid ann")
		twin.Say("/profile")
		twin.Sees("Player ")
	})
}

func TestAWorldCanBeForTheMembersOfOneCommunity(t *testing.T) {
	asOwner(t, func(w *bottest.World, boss, ann *bottest.Player) {
		club := w.Group(bottest.Direct)
		boss.In(club).Say("/start")
		boss.Taps("Your world", "Name and access", club.ID, "Confirm")
		ann.Say("/beach")
		ann.Told("for the members of")
		ann.In(w.Group(bottest.Direct)).Say("/beach")
		ann.Told("for the members of")
		ann.In(club).Say("/start")
		onBeach(ann, "pace")
		ann.Say("/nonsense")
		ann.Sees("don't know that command")
	})
}

// shore has the settings and the boost of beach.
type shore struct{ beach }

func (shore) Info() games.Info { return games.Info{Name: "shore"} }

func TestTheBotDoesNotStartWithTwoSettingsOfOneName(t *testing.T) {
	db, err := bolt.Open(filepath.Join(t.TempDir(), "test.db"))
	require.NoError(t, err)
	_, err = engine.New(t.Context(), hosting.Options{Store: db, Menus: menus.With(beach{}, shore{})})
	require.ErrorContains(t, err, "two settings are named tide")
	require.NoError(t, db.Close())
}

func TestADashTakesOffTypedTitles(t *testing.T) {
	asOwner(t, func(_ *bottest.World, boss, ann *bottest.Player) {
		boss.Say("/admin title Ann Hero")
		ann.Say("/profile")
		ann.Sees("👑 Hero")
		boss.Say("/admin title Ann -")
		ann.Say("/profile")
		ann.Lacks("Hero")
		boss.Say("/admin title Ann -")
		boss.Told("That is so already")
	})
}

func TestADraftSaysThatItWaitsAndWhenItDropsAnother(t *testing.T) {
	asOwner(t, func(_ *bottest.World, boss, _ *bottest.Player) {
		boss.Say("/admin name Moon Harbour")
		boss.Sees("Nothing changes until you confirm")
		boss.Lacks("is dropped")
		boss.Say("/admin preset sprint")
		boss.Sees("earlier change was not confirmed")
	})
}
