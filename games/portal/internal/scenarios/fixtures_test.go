// Package scenarios tests Portal by playing it: taps in, screens out.
package scenarios

import (
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/portal"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
	"gatehouse/store"
)

const game = "portal"

// setUp changes the store in one transaction, to set a scene that would take too many taps.
func setUp(w *bottest.World, change func(games.World) error) {
	w.T.Helper()
	require.NoError(w.T, w.As(game, games.Nobody, change))
}

// untilSunday is how long the first week of a test's world lasts, with a minute to spare.
const untilSunday = 26*time.Hour + time.Minute

func onFriday(platforms ...games.Platform) bottest.Setup {
	friday := time.Date(2026, time.January, 9, 22, 0, 0, 0, time.UTC)
	return bottest.Setup{Games: []games.Game{portal.New(), bottest.Ear{}}, Platforms: platforms, Start: friday}
}

func visitor(w *bottest.World, platform games.Platform, called, lang string) *bottest.Player {
	p := w.Player(platform, called, lang)
	p.Say("/portal")
	return p
}

// withEstate returns a player who has walked out of the guided raid and taken the estate.
func withEstate(w *bottest.World, platform games.Platform, called, lang string) *bottest.Player {
	p := visitor(w, platform, called, lang)
	p.Choose("guide")
	p.Choose("leave", 0, int(route.Borrowed)) // the place that asks
	p.Choose("leave", 0, int(route.Borrowed))
	p.Choose("choose", 0)
	return p
}

// veteran returns a player with an estate who has cleared a level and has some coins.
func veteran(w *bottest.World, platform games.Platform, called string) *bottest.Player {
	p := withEstate(w, platform, called, "en")
	editOwnBase(p, func(base *state.Base) { base.Stock[rules.Coin] = 100_000 })
	p.As(game, func(w games.World) error {
		state.UpdateSave(w, w.Player(), func(s *state.Save) { s.Cleared = true })
		return nil
	})
	visit(p, route.Home.At(route.Own))
	return p
}

func someone(w *bottest.World, called string) *bottest.Player {
	return veteran(w, bottest.Direct, called)
}

func admin(w *bottest.World) *bottest.Player { return w.Admin(bottest.Direct, "en") }

// editBase edits a base, and books whatever that does to its stock.
func editBase(w *bottest.World, o state.Owner, edit func(*state.Base)) {
	w.T.Helper()
	setUp(w, func(w games.World) error {
		base := state.OpenBase(w, o)
		before := base.Stock
		edit(base)
		gained, spent := base.Stock.Change(before)
		base.Stock = before
		base.Gain(gained)
		base.Agree(spent)
		base.Spend(spent)
		return base.Store(w, games.Sym("!"))
	})
}

func editOwnBase(p *bottest.Player, change func(*state.Base)) {
	editBase(p.World(), state.Owner(p.ID()), change)
}

// lacksButton fails the test if the player's screen has a button.
func lacksButton(p *bottest.Player, label string) {
	p.World().T.Helper()
	require.False(p.World().T, p.Offers(label), "%q is offered:\n%s", label, p.Screen())
}

func saveOf(p *bottest.Player) state.Save {
	return bottest.Stored(p.World(), state.SaveOf(p.ID()))
}

func stock(w *bottest.World, o state.Owner) (goods rules.Goods) {
	w.View(func(s store.Reader) { goods = state.Balance(s, o.Account()) })
	return goods
}

func has(p *bottest.Player, good rules.Good) int { return stock(p.World(), state.Owner(p.ID()))[good] }

func funded(w *bottest.World, id tournament.ID) (fund rules.Coins) {
	w.View(func(s store.Reader) { fund = id.FundTotal(s) })
	return fund
}

// raidOf returns the raid that the player last steered, while it lasts.
func raidOf(p *bottest.Player) (*raid.Ongoing, bool) {
	s := saveOf(p)
	o, _ := state.OwnerOn(s.Last.Side, p.ID(), s)
	e := bottest.Stored(p.World(), raid.Record(o, s.Last.Size))
	return &e, e.Raid != nil
}

// tap presses the button of a pilot's move.
func tap(p *bottest.Player, e *raid.Ongoing, m sim.Move) {
	p.World().T.Helper()
	at := e.Slot()
	if m.Kind == sim.Pick && len(e.Raid.Progress.Relics) == rules.MostRelics {
		p.Choose("swap", int(at.Side), int(at.Size), m.Arg)
	}
	if m.Kind == sim.Use {
		p.Choose("kit", int(at.Side), int(at.Size))
	}
	p.Choose(m.Command(at).Verb, m.Command(at).Args...)
}

// steer taps the buttons that the simulation's pilot picks, until the raid has come far enough or has ended.
func steer(p *bottest.Player, enough func(*rules.Raid) bool) {
	p.World().T.Helper()
	steerAs(p, sim.Careful, enough)
}

func steerAs(p *bottest.Player, pilot sim.Pilot, enough func(*rules.Raid) bool) {
	p.World().T.Helper()
	for {
		e, out := raidOf(p)
		if !out || enough(e.Raid) {
			return
		}
		p.FitsPhone()
		e, _ = raidOf(p) // enough may have had others move
		tap(p, e, pilot.Next(e.Raid))
	}
}

func toTheEnd(*rules.Raid) bool { return false }

func oneBand(r *rules.Raid) bool { return r.Bands > 0 && r.Fight == nil }

func oneLevel(r *rules.Raid) bool { return r.Cleared > 0 }

func setOut(p *bottest.Player) {
	p.World().T.Helper()
	p.Visit(game, "squad", int(route.Own))
	p.Tap("Prepare and go")
}

func goHome(p *bottest.Player) {
	p.World().T.Helper()
	p.Taps("Leave", "end the raid")
}

// score enters a squad in the Small tournament, as if it had raided.
func score(w games.World, o state.Owner, crystals int) {
	id := tournament.Current(w, rules.Small)
	id.Enter(w, o, rules.Roster{{}})
	id.ScorelessMark(o).Delete(w)
	id.Table().Set(w, ranking.Row[state.Owner]{Member: o, Score: crystals, At: w.Now()})
}

// crowd fills the Small tournament with so many squads that have scored 1,000 and up, and its fund.
func crowd(w *bottest.World, squads int, fund rules.Coins) {
	const perTransaction = 500
	for from := 0; from < squads; from += perTransaction {
		setUp(w, func(w games.World) error {
			for i := from; i < min(squads, from+perTransaction); i++ {
				state.SaveOf(games.PlayerID(i+1)).Put(w, state.Save{Stage: state.Settled})
				score(w, state.Owner(i+1), 1_000+i%5_000)
			}
			return nil
		})
	}
	setUp(w, func(w games.World) error {
		return state.Transfer(w, state.Mint, tournament.Current(w, rules.Small).Fund(), state.Coins(fund), games.Text{})
	})
}

var codeForm = regexp.MustCompile(`[0-9A-Z]{4}-[0-9A-Z]{4}`)

// foundGuild has the player found a guild, and returns its invitation code.
func foundGuild(p *bottest.Player, called string) string {
	p.World().T.Helper()
	p.Say("/guild")
	p.Answer("Found a guild", called)
	p.Tap("Invite")
	return codeForm.FindString(p.Screen().Text)
}

func joinGuild(p *bottest.Player, code string) {
	p.World().T.Helper()
	p.Say("/guild")
	p.Answer("Enter a code", code)
	p.Tap("Join the guild")
}

func sponsor(p *bottest.Player, clones int) {
	p.World().T.Helper()
	p.Visit(game, "barracks")
	for range clones {
		p.Tap("Sponsor a clone")
	}
}

// smallGuild returns a guild whose leader sponsors two clones and whose member one, with coins in its chest.
func smallGuild(w *bottest.World, leads, follows games.Platform) (ann, boris *bottest.Player, hall state.Owner) {
	ann, boris = veteran(w, leads, "Ann"), veteran(w, follows, "Boris")
	joinGuild(boris, foundGuild(ann, "Moles"))
	sponsor(ann, 2)
	sponsor(boris, 1)
	hall = saveOf(ann).Guild.Owner()
	editBase(w, hall, func(base *state.Base) { base.Stock[rules.Coin] = 50_000 })
	return ann, boris, hall
}

func deleteAccount(p *bottest.Player) {
	p.World().T.Helper()
	p.Say("/lang")
	p.Taps("Account", "Delete", "Yes, delete everything")
}

// errUnchanged rolls a staged transaction back.
var errUnchanged = errors.New("only looking")

func nth(i int) string { return fmt.Sprintf("Player%d", i) }

// hooks is the game with the optional interfaces that the tests call, and the names that it serves.
type hooks interface {
	games.Game
	games.Waker
	games.Aborter
	games.Exporter
	games.Checker
	games.Managed
	Verbs() []games.Verb
	Places() []string
}

var theGame = portal.New().(hooks)

func visit(p *bottest.Player, at games.Place) { p.Visit(game, at.Name, at.Args...) }

// chat returns the text of messages, for a check that shows them when it fails.
func chat(messages []bottest.Message) string { return fmt.Sprint(messages) }

// editRaid changes the raid that the player steers, and shows it anew.
func editRaid(p *bottest.Player, edit func(*rules.Raid)) {
	e, _ := raidOf(p)
	edit(e.Raid)
	setUp(p.World(), func(w games.World) error {
		raid.Record(e.Owner, e.Slot().Size).Put(w, *e)
		return nil
	})
	visit(p, route.Raid.At(e.Slot()))
}
