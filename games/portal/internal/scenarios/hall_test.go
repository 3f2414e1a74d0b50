package scenarios

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

func codeOf(member *bottest.Player) string {
	member.Visit(game, "share")
	return codeForm.FindString(member.Screen().Text)
}

func setPolicy(officer *bottest.Player, label string) {
	officer.World().T.Helper()
	officer.Say("/guild")
	officer.Taps("Manage", "Joining", label)
}

// startAgain deletes a player's account, and has the same person open the game.
func startAgain(p *bottest.Player) {
	p.World().T.Helper()
	deleteAccount(p)
	p.World().Pass(time.Minute)
	p.Say("/portal")
}

func clearALevel(p *bottest.Player) {
	p.As(game, func(w games.World) error {
		state.UpdateSave(w, w.Player(), func(s *state.Save) { s.Cleared = true })
		return nil
	})
}

func takeOut(p *bottest.Player, coins string) {
	p.World().T.Helper()
	p.Visit(game, "good", int(route.Hall), int(rules.Coin))
	p.Answer("Take out", coins)
}

func TestAnOldCardObeysTodaysPolicyAndItsStrangerWaitsTwoDays(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		ann, _, hall := smallGuild(w, bottest.Direct, bottest.Direct)
		group, eve := w.Group(bottest.Direct), someone(w, "Eve")
		ann.In(group).Say("/guild")
		ann.In(group).Taps("Invite", "Post a Join button")
		var card bottest.Message
		for _, m := range group.Messages() {
			if m.Has("Join the guild") {
				card = m
			}
		}
		setPolicy(ann, "Closed")
		assert.False(t, group.Heard("Join the guild"), "the card follows")
		eve.In(group).TapOn(card, "Join the guild")
		eve.Told("takes no new members")

		setPolicy(ann, "Approval")
		eve.In(group).TapOn(card, "Join the guild")
		assert.Zero(t, saveOf(eve).Guild, "before the answer")
		ann.Taps("Requests", "Decline")
		assert.True(t, eve.Heard("has not taken you in"))
		eve.In(group).Tap("Ask to join")
		ann.Taps("Requests", "✅ Eve")
		assert.True(t, eve.Heard("Eve has joined"))

		w.Skip(state.ProbationDays*state.Day - time.Minute)
		takeOut(eve, "1")
		eve.Told("A new member takes nothing")
		w.Pass(time.Minute)
		takeOut(eve, "1")
		assert.Equal(t, 49_999, stock(w, hall)[rules.Coin])
	})
}

func TestStartingAgainBringsNoNewAllowanceOrFreeClones(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		ann, boris, hall := smallGuild(w, bottest.Direct, bottest.Direct)
		sponsor(boris, 1)
		appoint(ann, boris)
		takeOut(boris, "20000")
		startAgain(boris)
		joinGuild(boris, codeOf(ann))
		clearALevel(boris)
		appoint(ann, boris)
		takeOut(boris, "1")
		boris.Told("0 🪙 worth is left")
		assert.Equal(t, 30_000, stock(w, hall)[rules.Coin])
		boris.Visit(game, "barracks")
		boris.Sees("Sponsor a clone · 1500")
	})
}

func TestSponsoringShowsItsBillAndPaysNoOther(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		ann, _, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		ann.Visit(game, "barracks")
		editOwnBase(ann, func(base *state.Base) { base.Stock = rules.Of(rules.Pearl, 556) })
		ann.Tap("Sponsor a clone")
		assert.Equal(t, 556, has(ann, rules.Pearl), "after a tap on a bill without pearls")
		ann.Sees("250 of those pearls will be sold")
		ann.Tap("Sponsor a clone")
		assert.Equal(t, 556-250, has(ann, rules.Pearl))
	})
}

func TestBindingASecondGroupAsksAndTellsTheFirst(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		ann, first, second := someone(w, "Ann"), w.Group(bottest.Direct), w.Group(bottest.Direct)
		foundGuild(ann, "Moles")
		bind(ann, first)
		bind(ann, second)
		ann.In(second).Sees("in place of the other?")
		assert.False(t, second.Heard("This chat now gets"), "before the answer")
		ann.In(second).Tap("Bind this chat")
		assert.True(t, second.Heard("This chat now gets"))
		assert.True(t, first.Heard("now go to another chat"))
	})
}

func TestTheDirectorySuggestsThreeByLanguageAndActivity(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		leaders := map[string]*bottest.Player{}
		for _, name := range []string{"Ants", "Bats", "Cats", "Dogs", "Eels"} {
			leaders[name] = someone(w, name+"man")
			foundGuild(leaders[name], name)
		}
		setPolicy(leaders["Ants"], "Closed")
		setPolicy(leaders["Bats"], "Show in the directory")
		w.Pass(3 * time.Hour)
		ivan := withEstate(w, bottest.Direct, "Ivan", "ru")
		clearALevel(ivan)
		editOwnBase(ivan, func(base *state.Base) { base.Stock[rules.Coin] = 1_000 })
		ivan.Say("/guild")
		ivan.Answer("Основать", "Кроты")
		sponsor(leaders["Eels"], 2)
		editBase(w, saveOf(leaders["Eels"]).Guild.Owner(), func(base *state.Base) { base.Stock[rules.Coin] = 50_000 })
		leadOut(leaders["Eels"])

		eve, olga := someone(w, "Eve"), visitor(w, bottest.Direct, "Olga", "ru")
		olga.Say("/guild")
		olga.Sees("[Кроты] [Eels] [")
		eve.Say("/guild")
		eve.Sees("[Eels] [", "[Cats]", "[Dogs]")
		eve.Tap("Directory")
		eve.Lacks("Ants", "Bats", "Кроты")
		eve.Taps("All languages", "Кроты", "Join the guild")
		assert.Equal(t, saveOf(ivan).Guild, saveOf(eve).Guild)
	})
}

func TestAGuildHasANameANoticeAndAnEmblemThatTablesShow(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		ann.Visit(game, "manage")
		ann.Answer("Name", "Otters")
		assert.True(t, boris.Heard("It was Moles"))
		ann.Tap("Manage")
		ann.Answer("Notice", "Raid at *nine*")
		ann.Taps("Manage", "Emblem", "Colour", "Sign", "Take this emblem")
		boris.Say("/guild")
		boris.Sees("🔴🌙 Otters", "📌 Raid at *nine* (Ann")
		boris.Tap("Manage")
		lacksButton(boris, "Emblem")
		leadOut(ann)
		steer(ann, oneBand)
		goHome(ann)
		for _, table := range []string{"top", "guilds"} {
			boris.Visit(game, table)
			boris.Sees("🔴🌙 Otters")
		}
	})
}

func TestTheMonumentGrowsAndTheBoardCountsTheWeekAndAllTime(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		editOwnBase(boris, func(base *state.Base) { base.Stock[rules.Pearl] = 1_000 })
		boris.Say("/guild")
		boris.Taps("Hall", "Glory", "Monument", "Give 100")
		boris.Answer("Give…", "all")
		boris.Sees("3 stones, of 1000")
		assert.Zero(t, has(boris, rules.Pearl))
		assert.True(t, ann.Heard("The monument is 3 stones high"))
		boris.Taps("Back", "Who gave what")
		boris.Sees("1. Boris · clones 1, goods 10,000", "2. Ann · clones 2")
		w.Skip(untilSunday)
		boris.Tap("All time")
		boris.Sees("1. Boris · clones 1, goods 10,000")
		boris.Tap("This week")
		boris.Sees("Boris · clones 0, goods 0")
	})
}

func TestAGuildAloneIsChampionOnlyIfItBeatsOneOfTheTowersSquads(t *testing.T) {
	t.Parallel()
	weakest := economy.RivalCrystals(rules.Small, 0)
	for crystals, champion := range map[int]bool{weakest: false, weakest + 1: true} {
		bottest.Run(t, onFriday(), func(w *bottest.World) {
			ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
			leadOut(ann)
			editRaid(ann, func(r *rules.Raid) { r.Crystals = crystals })
			goHome(ann)
			w.Pass(untilSunday)
			assert.Equal(w.T, !champion, boris.Heard("stayed behind all the Tower's own"), "with %d crystals", crystals)
			assert.Equal(w.T, champion, boris.Events("portal.prize")[0] == 1, "first place with %d crystals", crystals)
		})
	}
}

func TestAnOfficerHoldsAnEventForTheGuildWhichHasATableOfItsOwn(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		group, zoe := w.Group(bottest.Direct), someone(w, "Zoe")
		bind(ann, group)
		boris.Say("/event")
		lacksButton(boris, "For my guild")
		ann.Say("/event")
		ann.Taps("For my guild", "Rush", "▶️ Start")
		zoe.In(group).Tap("Play my attempt")
		zoe.Told("members of another guild")
		boris.Tap("🎪 Open")
		boris.Tap("Play my attempt")
		boris.Sees("· Rush")

		for _, p := range []*bottest.Player{ann, zoe} {
			setOut(p)
			steer(p, oneBand)
			goHome(p)
		}
		boris.Say("/top")
		boris.Taps("Portal squads", "Guild")
		boris.Sees("Ann")
		boris.Lacks("Zoe")
	})
}
