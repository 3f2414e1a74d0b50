package portal

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/rules"
)

func (p person) leadOut() {
	p.realm.T.Helper()
	p.Say("/guild")
	p.taps("Raid", "Prepare and go")
}

func (p person) watch() {
	p.realm.T.Helper()
	p.Say("/guild")
	p.Tap("Back to the raid")
}

func TestAGuildOnTwoPlatformsRaidsTogetherAndSplitsAPrize(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(bottest.Telegram, bottest.Discord), func(r realm) {
		ann, boris, hall := r.band(bottest.Telegram, bottest.Discord)
		ann.Say("/guild")
		ann.taps("Members", "Boris", "Appoint: officer")
		group, channel := r.Group(bottest.Telegram), r.Group(bottest.Discord)
		for _, p := range []person{ann.in(group), boris.in(channel)} {
			p.Say("/guild")
			p.taps("Manage", "Bind this chat")
		}
		ann.leadOut()
		r.expect(group.Heard("At the helm: Ann") && channel.Heard("At the helm: Ann"), "the chats have no card: %v", channel.Messages())
		boris.in(channel).Tap("Scout")
		ann.Tap("To the helm")
		ann.Sees("Boris has scouted")
		ann.steer(oneBand)
		r.expect(channel.Heard("Bands 1/5"), "the card is not live: %v", channel.Messages())
		ann.taps("Pass", "Boris")
		boris.Say("/portal")
		boris.steer(func(r *rules.Raid) bool { return r.Pearls > 160 && r.Walking() })
		e, _ := boris.raid()
		boris.goHome()
		r.expect(group.Heard("Helped: Boris, Ann") && !group.Heard("Bands "), "the card did not become a report: %v", group.Messages())
		shared := e.Raid.Pearls - 153
		r.expect(r.stock(hall)[rules.Pearl] == 153 && boris.has(rules.Pearl) == shared/3 && ann.has(rules.Pearl) == shared-shared/3,
			"of %d pearls the chest has %d, Ann %d and Boris %d", e.Raid.Pearls, r.stock(hall)[rules.Pearl], ann.has(rules.Pearl), boris.has(rules.Pearl))
		ann.visit(games.At("guilds"))
		ann.Sees("🥇 Moles")

		r.skip(untilSunday)
		r.Pass(time.Minute)
		r.expect(ann.has(rules.Coin) == 99_000+304 && boris.has(rules.Coin) == 100_000+152, "Ann has %d and Boris %d", ann.has(rules.Coin), boris.has(rules.Coin))
		r.expect(boris.Heard("Your share: 152") && group.Heard("wins 456") && channel.Heard("wins 456"), "the result was not told: %v", boris.Messages())
		r.expect(len(boris.Events("portal.helped")) == 1 && len(boris.Events("portal.guild")) == 1, "events are missing")
	})
}

func TestInvitationsByLinkCodeAndButton(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(bottest.Telegram), func(r realm) {
		ann := r.veteran(bottest.Telegram, "Ann")
		ann.Say("/guild")
		for _, bad := range []string{"x", strings.Repeat("long", 6)} {
			ann.Answer("Found a guild", bad)
			ann.Told("2 to 20")
		}
		code := ann.found("Moles")
		link := regexp.MustCompile(`https://\S+`).FindString(ann.Screen().Text)
		boris, cleo, dima := r.visitor(bottest.Telegram, "Boris", "en"), r.visitor(bottest.Direct, "Cleo", "en"), r.visitor(bottest.Telegram, "Dima", "en")
		boris.Follow(link)
		boris.Tap("Join the guild")
		cleo.Say("/guild " + strings.ToLower(code))
		cleo.Tap("Join the guild")
		group := r.Group(bottest.Telegram)
		ann.in(group).Say("/guild")
		ann.in(group).taps("Invite", "Post a Join button")
		dima.in(group).Tap("Join the guild")
		dima.in(group).Sees("4/30")
		cleo.Forge(name, sponsor)
		cleo.Told("first clear a level")

		ann.visit(games.At("share"))
		ann.Tap("Replace the code")
		eve := r.someone("Eve")
		eve.Say("/guild " + code)
		eve.Told("No guild has this code")
		eve.Say("/guild")
		eve.Answer("Found a guild", "MOLES")
		eve.Told("has that name")
	})
}

func TestOfTwoForTheLastPlaceOneJoins(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.someone("Ann")
		code := ann.found("Moles")
		var people []person
		for i := range rules.MaxMembers {
			p := person{r.Player(bottest.Direct, nth(i), "en"), r}
			if p.Say("/guild " + code); i < rules.MaxMembers-2 {
				p.Tap("Join the guild")
			} else {
				people = append(people, p)
			}
		}
		r.Together(func() {
			people[0].Tap("Join the guild")
			people[1].Tap("Join the guild")
		})
		r.expect(strings.Count(people[0].Toast()+people[1].Toast(), "is full") == 1, "exactly one must be told")
		ann.visit(games.At("members", 4))
		ann.Sees("30/30", "Player27")
	})
}

func TestTheHelmGoesToOneOfTwoHandsAfterFiveIdleMinutes(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann, boris, _ := r.band(bottest.Direct, bottest.Direct)
		cleo := r.someone("Cleo")
		ann.visit(games.At("share"))
		cleo.join(codeForm.FindString(ann.Screen().Text))
		ann.leadOut()
		boris.watch()
		cleo.watch()
		r.Pass(rules.HelmIdle - time.Second)
		boris.Tap("Take the helm")
		boris.Told("in 1 s")
		r.Pass(time.Second)
		r.Together(func() {
			boris.Tap("Take the helm")
			cleo.Tap("Take the helm")
		})
		r.expect(strings.Count(boris.Toast()+cleo.Toast(), "is steering") == 1, "the toasts: %q, %q", boris.Toast(), cleo.Toast())
		ann.Tap("➡️")
		ann.Told("Somebody else has the helm")
		ann.Tap("Raise")
		ann.Told("Nobody has fallen")
		ann.Tap("Scout")
		ann.Tap("Elixir")
		ann.Told("helped today")
	})
}

func TestTheOthersGoOnAndEveryShareIsPaidWhenTheLeaderIsGoneInMidRaid(t *testing.T) {
	t.Parallel()
	for how, vanish := range map[string]func(ann person){
		"leaves":    func(ann person) { ann.visit(games.At("manage")); ann.taps("Leave the guild", "Leave the guild") },
		"is banned": func(ann person) { ann.realm.boss().Say("/admin ban Ann forever a test") },
		"is quiet":  func(ann person) { ann.realm.Pass(rules.HelmIdle) },
		"deletes":   person.deleteAccount,
	} {
		t.Run(how, func(t *testing.T) {
			inRealm(t, hosting(), func(r realm) {
				ann, boris, _ := r.band(bottest.Direct, bottest.Direct)
				anns := owner(ann.ID())
				ann.leadOut()
				vanish(ann)
				boris.watch()
				boris.Tap("Take the helm")
				boris.steer(oneBand)
				r.Pass(untilSunday) // which brings the raid home
				want := [2]int{99_304, 100_152}
				if how == "deletes" {
					want = [2]int{0, 100_456}
				}
				got := [2]int{r.stock(anns)[rules.Coin], boris.has(rules.Coin)}
				r.expect(got == want, "Ann and Boris have %v, want %v", got, want)
				boris.Say("/guild")
				if how != "is quiet" {
					boris.Sees("👑 Boris")
				}
				if how == "leaves" || how == "deletes" {
					boris.Sees("Small: 👥 1 ")
				}
			})
		})
	}
}

func TestAnAbsentLeaderIsSucceededAfter14Days(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		_, boris, _ := r.band(bottest.Direct, bottest.Direct)
		r.skip(13 * day)
		boris.sponsor(1)
		r.Pass(day)
		boris.Say("/guild")
		boris.Sees("👑 Ann")
		r.Pass(day)
		r.expect(boris.Heard("Boris now leads"), "nobody succeeded Ann")
	})
}

func TestTheChestHasALogAndLimitsByRank(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann, boris, hall := r.band(bottest.Direct, bottest.Direct)
		boris.Say("/guild")
		boris.taps("Chest", "Coins", "📥 1000")
		boris.Answer("Put in", "2 001")
		boris.Told("first 7 days")
		boris.Answer("Take out", "1500")
		boris.Answer("Take out", "501")
		boris.Told("500 🪙 worth is left")
		boris.visit(hallSide.at("work", int(rules.Build), int(rules.Farm)))
		boris.Sees("rank of officer")
		boris.lacks("Build ·")
		boris.Forge(name, work, int(hallSide), int(rules.Build), int(rules.Farm))
		boris.Told("rank of officer")
		boris.Forge(name, expel, int(ann.ID()))
		boris.Told("rank of officer")
		r.change(hall, func(h *holder) { h.Squads[rules.Small].Transfers, h.Stock[rules.Coin] = 50, 100_000 })
		boris.Say("/guild")
		boris.Tap("Raid")
		boris.Sees("daily limit")
		boris.lacks("Prepare")
		var seal int
		r.change(hall, func(h *holder) { _, need := h.Prepare(rules.Trip{}); seal = h.Quote(need).Seal() })
		boris.Forge(name, depart, int(hallSide), 0, 0, 0, seal)
		boris.Told("daily limit")
		ann.visit(hallSide.at("work", int(rules.Expand), int(rules.Village)))
		ann.Sees("needs 3 members")
		ann.visit(hallSide.at("history"))
		ann.Sees("Boris: out of the chest", "Boris: into the chest")
	})
}

func TestExpellingAndDisbandingLoseNothing(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann, boris, hall := r.band(bottest.Direct, bottest.Direct)
		ann.leadOut()
		ann.steer(oneBand)
		ann.visit(games.At("share"))
		code := codeForm.FindString(ann.Screen().Text)
		ann.visit(games.At("members"))
		ann.taps("Boris", "Expel", "Expel")
		boris.Tap("Sponsor a clone")
		boris.Told("for the guild's members")
		boris.Say("/guild " + code)
		boris.Sees("You were expelled")
		g, _ := fetch(r, ann.save().Guild.record())
		boris.Forge(name, join, int(g.Code))
		boris.Told("You were expelled")
		ann.visit(games.At("share"))
		ann.Tap("Replace the code")
		boris.join(codeForm.FindString(ann.Screen().Text))
		boris.sponsor(1)
		boris.Sees("Sponsor a clone · 1500")

		chest := r.stock(hall)[rules.Coin]
		ann.visit(games.At("manage"))
		ann.taps("Disband", "Disband")
		r.Pass(untilSunday)
		r.expect(ann.has(rules.Coin)+boris.has(rules.Coin) == 199_000+chest+456 && boris.has(rules.Coin) == 100_000+chest/2+152,
			"of a chest of %d Ann has %d and Boris %d", chest, ann.has(rules.Coin), boris.has(rules.Coin))
		boris.visit(contest{rules.Small, 1}.place())
		boris.Sees("Moles")
		r.expect(boris.found("Moles") != "", "the name must be free again")
	})
}
