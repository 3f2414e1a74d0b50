package scenarios

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/till"
	"gatehouse/games/portal/internal/tournament"
)

func leadOut(p *bottest.Player) {
	p.World().T.Helper()
	p.Say("/guild")
	p.Taps("Raid", "Prepare and go")
}

func watchRaid(p *bottest.Player) {
	p.World().T.Helper()
	p.Say("/guild")
	p.Tap("Back to the raid")
}

func TestTheChatWhereFriendsAreInvitedCountsThemAndSeesTheirRaids(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(bottest.Telegram), func(w *bottest.World) {
		ann, boris, _ := smallGuild(w, bottest.Telegram, bottest.Telegram)
		members, friends, later := w.Group(bottest.Telegram), w.Group(bottest.Telegram), w.Group(bottest.Telegram)
		for _, p := range []*bottest.Player{boris.In(members), ann.In(friends), ann.In(later)} {
			p.Say("/guild")
			p.Taps("Invite", "Post a Join button")
		}
		require.Contains(w.T, chat(friends.Messages()), "members: 2/30")
		cleo := veteran(w, bottest.Telegram, "Cleo").In(friends)
		cleo.Tap("Join the guild")
		require.Contains(w.T, chat(later.Messages()), "members: 3/30")
		assert.Len(w.T, friends.Messages(), 1, "the chat's messages")
		leadOut(ann)
		assert.Contains(w.T, chat(friends.Messages()), "At the helm: Ann")
		assert.NotContains(w.T, chat(members.Messages()), "At the helm", "a member cannot bind")
		assert.NotContains(w.T, chat(later.Messages()), "At the helm", "the first chat stays bound")
	})
}

func TestAGuildOnTwoPlatformsRaidsTogetherAndSplitsAPrize(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(bottest.Telegram, bottest.Discord), func(w *bottest.World) {
		ann, boris, hall := smallGuild(w, bottest.Telegram, bottest.Discord)
		ann.Say("/guild")
		ann.Taps("Members", "Boris", "Appoint: officer")
		group, channel := w.Group(bottest.Telegram), w.Group(bottest.Discord)
		for _, p := range []*bottest.Player{ann.In(group), boris.In(channel)} {
			p.Say("/guild")
			p.Taps("Manage", "Bind this chat")
		}
		leadOut(ann)
		require.Contains(w.T, chat(group.Messages()), "At the helm: Ann")
		require.Contains(w.T, chat(channel.Messages()), "At the helm: Ann")
		boris.In(channel).Tap("Join as a scout")
		ann.Sees("Boris joins as a scout")
		boris.In(channel).Tap("Warn the squad")
		steer(ann, oneBand)
		require.Contains(w.T, chat(channel.Messages()), "Beaten: 1/5")
		ann.Taps("Pass helm", "Boris")
		boris.Say("/portal")
		steer(boris, func(r *rules.Raid) bool { return r.Pearls > 160 && r.Walking() })
		e, _ := raidOf(boris)
		goHome(boris)
		require.Contains(w.T, chat(group.Messages()), "🧭 Ann: ")
		require.NotContains(w.T, chat(group.Messages()), "Bands ")
		repaid := min(153, e.Raid.Pearls/2) // the fare, or half of the haul
		shared := e.Raid.Pearls - repaid
		require.Equal(w.T, repaid, stock(w, hall)[rules.Pearl])
		borises := (shared-shared/10)/3 + shared/10/2
		require.InDelta(w.T, borises, has(boris, rules.Pearl), 1)
		require.Equal(w.T, shared, has(ann, rules.Pearl)+has(boris, rules.Pearl))
		ann.Visit(game, "guilds")
		ann.Sees("🥇 ⚜️ Moles")

		w.Skip(untilSunday)
		w.Pass(time.Minute)
		require.Equal(w.T, 99_000+304, has(ann, rules.Coin))
		require.Equal(w.T, 100_000+152, has(boris, rules.Coin))
		require.Contains(w.T, chat(boris.Messages()), "Your share: 152")
		require.Contains(w.T, chat(group.Messages()), "456 🪙")
		require.Contains(w.T, chat(channel.Messages()), "456 🪙")
		require.Len(w.T, boris.Events("portal.helped"), 1)
		require.Len(w.T, boris.Events("portal.guild"), 1)
	})
}

func TestInvitationsByLinkCodeAndButton(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(bottest.Telegram), func(w *bottest.World) {
		ann := veteran(w, bottest.Telegram, "Ann")
		ann.Say("/guild")
		for _, bad := range []string{"x", strings.Repeat("long", 6)} {
			ann.Answer("Found a guild", bad)
			ann.Told("2 to 20")
		}
		code := foundGuild(ann, "Moles")
		link := regexp.MustCompile(`https://\S+`).FindString(ann.Screen().Text)
		boris, cleo := visitor(w, bottest.Telegram, "Boris", "en"), visitor(w, bottest.Direct, "Cleo", "en")
		dima := visitor(w, bottest.Telegram, "Dima", "en")
		boris.Follow(link)
		boris.Tap("Join the guild")
		cleo.Say("/guild " + strings.ToLower(code))
		cleo.Tap("Join the guild")
		group := w.Group(bottest.Telegram)
		ann.In(group).Say("/guild")
		ann.In(group).Taps("Invite", "Post a Join button")
		dima.In(group).Tap("Join the guild")
		dima.In(group).Sees("4/30")
		cleo.Forge(game, "sponsor", int(till.Show(&games.Screen{}, nil, economy.Bill{})))
		cleo.Told("first clear a level")

		ann.Visit(game, "share")
		ann.Tap("Replace the code")
		eve := someone(w, "Eve")
		eve.Say("/guild " + code)
		eve.Told("No guild has this code")
		eve.Say("/guild")
		eve.Answer("Found a guild", "MOLES")
		eve.Told("has that name")
	})
}

func TestOfTwoForTheLastPlaceOneJoins(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		code := foundGuild(ann, "Moles")
		var people []*bottest.Player
		for i := range economy.MaxMembers {
			p := w.Player(bottest.Direct, nth(i), "en")
			p.Say("/guild " + code)
			if i < economy.MaxMembers-2 {
				p.Tap("Join the guild")
			} else {
				people = append(people, p)
			}
		}
		w.Together(func() {
			people[0].Tap("Join the guild")
			people[1].Tap("Join the guild")
		})
		require.Equal(w.T, 1, strings.Count(people[0].Toast()+people[1].Toast(), "is full"), "exactly one must be told")
		ann.Visit(game, "members", 5)
		ann.Sees("30/30", "Player27")
	})
}

func TestTheHelmGoesToOneOfTwoHandsAfterFiveIdleMinutes(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		cleo := someone(w, "Cleo")
		ann.Visit(game, "share")
		joinGuild(cleo, codeForm.FindString(ann.Screen().Text))
		leadOut(ann)
		watchRaid(boris)
		watchRaid(cleo)
		w.Pass(economy.HelmIdle - time.Second)
		boris.Tap("Take the helm")
		boris.Told("in 1 s")
		w.Pass(time.Second)
		w.Together(func() {
			boris.Tap("Take the helm")
			cleo.Tap("Take the helm")
		})
		require.Equal(w.T, 1, strings.Count(boris.Toast()+cleo.Toast(), "is steering"))
		ann.Forge(game, "step", int(route.Hall))
		ann.Told("Somebody else has the helm")
		ann.Sees("At the helm: ")
	})
}

func TestTheOthersGoOnAndEveryShareIsPaidWhenTheLeaderIsGoneInMidRaid(t *testing.T) {
	t.Parallel()
	for how, vanish := range map[string]func(ann *bottest.Player){
		"leaves":    func(ann *bottest.Player) { ann.Visit(game, "manage"); ann.Taps("Leave the guild", "Leave the guild") },
		"is banned": func(ann *bottest.Player) { admin(ann.World()).Say("/admin ban Ann forever a test") },
		"is quiet":  func(ann *bottest.Player) { ann.World().Pass(economy.HelmIdle) },
		"deletes":   deleteAccount,
	} {
		t.Run(how, func(t *testing.T) {
			bottest.Run(t, onFriday(), func(w *bottest.World) {
				ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
				anns := state.Owner(ann.ID())
				leadOut(ann)
				vanish(ann)
				watchRaid(boris)
				boris.Tap("Take the helm")
				steer(boris, oneBand)
				w.Pass(untilSunday) // which brings the raid home
				want := [2]int{99_304, 100_152}
				if how == "deletes" {
					want = [2]int{0, 100_456}
				}
				if how == "is banned" {
					want = [2]int{99_000, 100_456}
				}
				got := [2]int{stock(w, anns)[rules.Coin], has(boris, rules.Coin)}
				require.Equal(w.T, want, got)
				boris.Say("/guild")
				if how != "is quiet" {
					boris.Sees("Led by Boris")
				}
				if how == "leaves" || how == "deletes" {
					boris.Taps("Raid", "Roster")
					boris.Sees("1 of 3 places filled")
				}
			})
		})
	}
}

func TestAnAbsentLeaderIsSucceededAfter14Days(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		_, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		w.Skip(13 * state.Day)
		sponsor(boris, 1)
		w.Pass(state.Day)
		boris.Say("/guild")
		boris.Sees("Led by Ann")
		w.Pass(state.Day)
		require.Contains(w.T, chat(boris.Messages()), "Boris now leads")
	})
}

func TestTheChestHasALogAndLimitsByRank(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, hall := smallGuild(w, bottest.Direct, bottest.Direct)
		boris.Say("/guild")
		boris.Taps("Chest", "Coins", "📥 +1000")
		boris.Answer("Put in", "2 001")
		boris.Told("first 7 days")
		boris.Answer("Take out", "1")
		boris.Told("A new member takes nothing")
		w.Skip(state.ProbationDays * state.Day)
		boris.Answer("Take out", "1500")
		boris.Answer("Take out", "501")
		boris.Told("500 🪙 worth is left")
		boris.Visit(game, "work", int(route.Hall), int(economy.Build), int(rules.Farm))
		boris.Sees("rank of officer")
		lacksButton(boris, "Build ·")
		boris.Forge(game, "work", int(route.Hall), int(economy.Build), int(rules.Farm))
		boris.Told("rank of officer")
		boris.Forge(game, "expel", int(ann.ID()))
		boris.Told("rank of officer")
		editBase(w, hall, func(base *state.Base) { base.Squads[rules.Small].Transfers, base.Stock[rules.Coin] = 50, 100_000 })
		boris.Say("/guild")
		boris.Tap("Raid")
		boris.Sees("daily limit")
		lacksButton(boris, "Prepare")
		var seal int
		editBase(w, hall, func(base *state.Base) {
			_, need := base.Prepare(economy.Trip{})
			seal = int(till.Show(&games.Screen{}, base, base.Quote(need)))
		})
		boris.Forge(game, "depart", int(route.Hall), 0, 0, 0, seal)
		boris.Told("daily limit")
		ann.Visit(game, "work", int(route.Hall), int(economy.Expand), int(rules.Village))
		ann.Sees("needs 3 members")
		ann.Visit(game, "history", int(route.Hall))
		ann.Sees("Boris: out of the chest", "Boris: into the chest")
	})
}

func TestExpellingAndDisbandingLoseNothing(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, hall := smallGuild(w, bottest.Direct, bottest.Direct)
		leadOut(ann)
		steer(ann, oneBand)
		ann.Visit(game, "share")
		code := codeForm.FindString(ann.Screen().Text)
		ann.Visit(game, "members")
		ann.Taps("Boris", "Expel", "Expel")
		boris.Tap("Sponsor a clone")
		boris.Told("for the guild's members")
		boris.Say("/guild " + code)
		boris.Sees("You were expelled")
		g := bottest.Stored(w, saveOf(ann).Guild.Record())
		boris.Forge(game, "join", int(g.Code))
		boris.Told("You were expelled")
		ann.Visit(game, "share")
		ann.Tap("Replace the code")
		joinGuild(boris, codeForm.FindString(ann.Screen().Text))
		sponsor(boris, 1)
		boris.Sees("Sponsor a clone · 1500")

		chest := stock(w, hall)[rules.Coin]
		ann.Visit(game, "manage")
		ann.Taps("Disband", "Disband")
		w.Pass(untilSunday)
		require.Equal(w.T, 199_000+chest+456, has(ann, rules.Coin)+has(boris, rules.Coin))
		require.Equal(w.T, 100_000+chest/2+152, has(boris, rules.Coin))
		visit(boris, tournament.ID{Size: rules.Small, Season: 1}.Place())
		boris.Sees("Moles")
		require.NotEqual(w.T, "", foundGuild(boris, "Moles"), "the name must be free again")
	})
}

// guildOf returns the members of a new guild, on each platform in turn.
// The first leads, the first three sponsor a clone, and the chest has coins.
func guildOf(w *bottest.World, names []string, platforms ...games.Platform) (people []*bottest.Player) {
	var code string
	for i, name := range names {
		p := veteran(w, platforms[i%len(platforms)], name)
		if i == 0 {
			code = foundGuild(p, "Moles")
		} else {
			joinGuild(p, code)
		}
		if i < rules.Portals[rules.Small].Most {
			sponsor(p, 1)
		}
		people = append(people, p)
	}
	editBase(w, saveOf(people[0]).Guild.Owner(), func(base *state.Base) { base.Stock[rules.Coin] = 50_000 })
	return people
}

func appoint(leader, officer *bottest.Player) {
	leader.World().T.Helper()
	leader.Say("/guild")
	leader.Taps("Members", officer.Name, "Appoint: officer")
}

func bind(officer *bottest.Player, group *bottest.Group) {
	officer.World().T.Helper()
	officer.In(group).Say("/guild")
	officer.In(group).Taps("Manage", "Bind this chat")
}

func TestAYoungAccountsGiftCountsForWhoeverTakesItOut(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		cleo, boss := someone(w, "Cleo"), admin(w)
		ann.Visit(game, "share")
		joinGuild(cleo, codeForm.FindString(ann.Screen().Text))
		coins := route.GoodAt(route.Hall, rules.Coin)
		visit(cleo, coins)
		cleo.Answer("Put in", "2000")
		assert.Contains(t, labels(cleo), "~🤲 Take out")
		cleo.Sees("takes nothing from the chest for 2 days")
		w.Skip(3 * state.Day) // into the next week
		visit(cleo, coins)
		cleo.Answer("Take out", "300")
		visit(boris, coins)
		boris.Answer("Take out", "1200")
		boss.Say("/admin flows")
		boss.Sees("Boris — Coins: 1200 from 1 account", "Ann — Coins: 500 from 1 account")
	})
}
