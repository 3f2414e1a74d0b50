package scenarios

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

var sixNames = []string{"Ann", "Boris", "Cleo", "Dima", "Eve", "Fay"}

// partyOn returns so many members of a guild. The first steers on a drawn level, and up to four others scout.
// The vault is under the entry, and its plates are to the right of each.
func partyOn(w *bottest.World, members int, rows []string, foes ...dungeon.Foe) []*bottest.Player {
	people := guildOf(w, sixNames[:members], bottest.Direct)
	leadOut(people[0])
	editParty(people[0], func(e *raid.Ongoing) {
		e.Raid.Progress.Floor = dungeon.Drawn(rows, foes...)
		e.Raid.At = e.Raid.Floor().Entry
		e.Raid.Floor().LiftFog()
		e.Party.Level.Beaten = int(dungeon.BandCount) - e.Raid.Floor().BandsLeft()
		e.Party.Level.Vault = party.Vault{At: dungeon.SpotAt(0, 1), Plates: [2]dungeon.Spot{1, dungeon.SpotAt(1, 1)}}
	})
	for _, p := range people[1:min(members, 1+party.Places)] {
		scout(p)
	}
	return people
}

// farBand is a level whose only band sleeps out of the way.
var farBand = []string{"@...", "....", "........1"}

func editParty(helm *bottest.Player, edit func(*raid.Ongoing)) {
	e, _ := raidOf(helm)
	edit(e)
	setUp(helm.World(), func(w games.World) error {
		raid.Record(e.Owner, e.Raid.Size).Put(w, *e)
		return nil
	})
	visit(helm, route.Raid.At(e.Slot()))
}

func scout(p *bottest.Player) {
	p.World().T.Helper()
	p.Say("/guild")
	plays(p, "🔭")
}

// plays taps, and waits until the others' screens have followed.
func plays(p *bottest.Player, labels ...string) {
	p.World().T.Helper()
	p.Taps(labels...)
	p.World().Pass(time.Second)
}

func inParty(t *testing.T, test func(*bottest.World)) {
	t.Helper()
	t.Parallel()
	bottest.Run(t, onFriday(), test)
}

func TestAMusterPostsOneCardAndTellsThoseWhoListen(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people, group := guildOf(w, sixNames[:3], bottest.Direct), w.Group(bottest.Direct)
		ann, boris, cleo := people[0], people[1], people[2]
		bind(ann, group)
		cleo.Say("/guild")
		cleo.Taps("Manage", "Tell me of raids")
		ann.Say("/guild")
		ann.Tap("Raid")
		ann.Sees("1 of 3 are yours")
		ann.Tap("Prepare and go")
		assert.Equal(t, 1, strings.Count(chat(group.Messages()), "At the helm: Ann"))
		assert.False(t, cleo.Heard("leads the guild's squad out"), "Cleo has switched that off")
		boris.Tap("To the raid")
		plays(boris, "Join as a scout")
		assert.True(t, group.Heard("Boris joins as a scout"))
	})
}

func TestARaidIsCalledForATimeAndRemindsThoseWhoAreIn(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people, group := guildOf(w, sixNames[:3], bottest.Direct), w.Group(bottest.Direct)
		ann, boris, cleo := people[0], people[1], people[2]
		bind(ann, group)
		ann.Say("/guild")
		ann.Tap("Plan a raid")
		ann.Answer("At a time", "soon")
		ann.Told("cannot read that as a time")
		ann.Answer("At a time", "23.00")
		assert.True(t, cleo.Heard("Ann calls a raid"))
		boris.In(group).Tap("I'm in")
		assert.True(t, group.Heard("In (2): Ann, Boris"))
		w.Pass(54 * time.Minute)
		assert.False(t, boris.Heard("about to start"), "six minutes before")
		w.Pass(time.Minute)
		assert.True(t, boris.Heard("about to start"), "five minutes before")
		assert.False(t, cleo.Heard("about to start"), "Cleo is not in")
		leadOut(boris) // which waits for nobody
		assert.True(t, group.Heard("This call is over"))

		ann.Say("/guild")
		ann.Taps("Plan a raid", "+15")
		w.Pass(15*time.Minute + state.CallSlack)
		ann.Say("/guild")
		ann.Lacks("A raid is called")
	})
}

func TestTheHelmPicksTheMomentOfALure(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		patrol := dungeon.Foe{
			Habit: dungeon.Patrol, Facing: dungeon.Right, From: dungeon.SpotAt(3, 0), To: dungeon.SpotAt(5, 2), Spotted: true,
		}
		people := partyOn(w, 3, []string{"@..1..", "......", "......"}, patrol)
		ann, boris, cleo := people[0], people[1], people[2]
		lacksButton(ann, "🪝")
		plays(boris, "Ready a lure")
		lacksButton(cleo, "lure")
		plays(ann, "🪝")
		cleo.Sees("fall for the lure of Boris")
		ann.Taps("Wait", "Wait")
		e, _ := raidOf(ann)
		assert.Equal(t, dungeon.SpotAt(3, 0), e.Raid.Floor().Foes[0].At, "the patrol after two beats")
	})
}

func TestAFightTakesTwoSupportsFromDifferentMembers(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 4, []string{"@5", ".."})
		ann, boris, cleo, dima := people[0], people[1], people[2], people[3]
		editRaid(ann, func(r *rules.Raid) { r.Roster[2].Fallen = true })
		plays(boris, "⬇️", "➡️")
		plays(ann, "🥷")
		lacksButton(cleo, "Flank")
		dima.Sees("is fighting")
		before, _ := raidOf(ann)
		helms, dimas := ann.Screen(), dima.Screen()
		plays(cleo, "Raise")
		plays(boris, "Flank")
		lacksButton(boris, "Warn the squad")
		boris.Sees("You have supported this fight")
		ann.Sees("Boris has flanked them", "Cleo has raised a clone", "3/3")
		dima.TapOn(dimas, "Raise")
		dima.Told("has its 2 supports")
		after, _ := raidOf(ann)
		assert.Equal(t, before.Raid.Roster.Muster().Elixirs-1, after.Raid.Roster.Muster().Elixirs)
		assert.Equal(t, before.Raid.Fight.Boost+party.FlankPercent, after.Raid.Fight.Boost)
		ann.TapOn(helms, "Guard") // the supports have not outdated it
		ann.Sees("round 2")
	})
}

func TestAnIdleScoutsPlaceIsFreeAfterTwoMinutes(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 6, farBand)
		ann, boris, cleo, fay := people[0], people[1], people[2], people[5]
		plays(boris, "➡️")
		scout(fay)
		fay.Told("All 4 scouts' places are taken")
		w.Pass(party.Idle)
		plays(fay, "Join as a scout")
		ann.Sees("Boris 👣47", "Fay 👣48")
		cleo.Lacks("your scout")
	})
}

func TestScoutingNeedsAClearedLevelAndItsStepsFollowThePerson(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 2, farBand)
		ann, boris := people[0], people[1]
		const steps = party.FirstSteps + 4*party.WinSteps // four of the five bands are gone
		for range steps / 2 {
			boris.Taps("➡️", "⬅️")
		}
		lacksButton(boris, "➡️")
		boris.Taps("Stop scouting", "Join as a scout")
		boris.Sees("steps left: 0")
		boris.As(game, func(w games.World) error {
			state.ScoutSteps.Today(w).Add(w, w.Player(), party.DailySteps-steps-1)
			return nil
		})

		startAgain(boris)
		joinGuild(boris, codeOf(ann))
		scout(boris)
		boris.Told("first clear a level")
		clearALevel(boris)
		plays(boris, "Join as a scout")
		boris.Sees("steps left: 1\n")
		boris.Tap("➡️")
		lacksButton(boris, "➡️")
		w.Pass(3 * time.Hour)
		scout(boris)
		boris.Sees("steps left: 47")
	})
}

func TestEachMemberIsToldTheirShareAndWhy(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 5, farBand)
		ann, boris, cleo, dima, eve := people[0], people[1], people[2], people[3], people[4]
		boris.Tap("➡️")
		dima.Taps("⬇️", "Warn the squad")
		editRaid(ann, func(r *rules.Raid) { r.Pearls = 153 + 300 })
		ann.Tap("Wait")
		goHome(ann)
		ann.Sees("Your share: 100 ⚫ (90 for your clones + 10 for taking part)", "Dima: 1 step, 1 support")
		ann.Sees("153 repay the fare, 270 go by clones on the roster, and 30 to the party")
		assert.Contains(t, chat(cleo.Messages()), "Your share: 90 ⚫ (90 for your clones)", "a sponsor who only watched")
		assert.Contains(t, chat(dima.Messages()), "Your share: 10 ⚫ (10 for taking part)")
		assert.NotContains(t, chat(eve.Messages()), "Your share")
		for i, want := range []int{100, 100, 90, 10, 0} {
			assert.Equal(t, want, has(people[i], rules.Pearl), "the pearls of %s", people[i].Name)
		}
		dima.Say("/guild")
		dima.Taps("Hall", "Glory", "Who gave what")
		dima.Sees("Dima · clones 0, goods 0 🪙, steps 1, deeds 1")
	})
}

func TestAScoutWhoIsGoneInMidRaidLeavesTheMap(t *testing.T) {
	t.Parallel()
	for how, vanish := range map[string]func(ann, boris *bottest.Player){
		"leaves": func(_, boris *bottest.Player) {
			boris.Visit(game, "manage")
			boris.Taps("Leave the guild", "Leave the guild")
		},
		"is expelled": func(ann, _ *bottest.Player) { ann.Visit(game, "members"); ann.Taps("Boris", "Expel", "Expel") },
		"is banned":   func(ann, _ *bottest.Player) { admin(ann.World()).Say("/admin ban Boris forever a test") },
		"deletes":     func(_, boris *bottest.Player) { deleteAccount(boris) },
	} {
		t.Run(how, func(t *testing.T) {
			bottest.Run(t, onFriday(), func(w *bottest.World) {
				people := partyOn(w, 3, farBand)
				ann, boris, cleo := people[0], people[1], people[2]
				plays(boris, "➡️")
				walking := boris.Screen()
				vanish(ann, boris)
				w.Pass(time.Second)
				cleo.Lacks("Boris 👣")
				boris.TapOn(walking, "⬇️")
				e, _ := raidOf(ann)
				require.Len(t, e.Party.OnMap(), 1)
				w.Pass(untilSunday)
				cleo.Lacks("your scout")
			})
		})
	}
}

func TestAScoutIsOfferedTheDeedInItsReachAndTheHelmSeesIt(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 3, []string{"@..^", "..*.", "........1"})
		ann, boris, cleo := people[0], people[1], people[2]
		assert.Contains(t, labels(boris), "~Nothing in reach")
		plays(boris, "➡️", "➡️", "Carry pearls")
		cleo.Sees("Boris carries a deposit home")
		plays(boris, "Disarm trap")
		ann.Sees("Boris disarms a trap")
		e, _ := raidOf(ann)
		assert.Equal(t, e.Raid.PearlsIn(dungeon.Deposit)*3/2, e.Raid.Pearls)
		assert.Equal(t, dungeon.Sprung, e.Raid.Floor().Thing(dungeon.SpotAt(3, 0)))
	})
}

func TestEachScoutStealsFromABandOnceAndItHasFourPurses(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 6, []string{"@..1", "...."})
		ann, boris, fay := people[0], people[1], people[5]
		for _, p := range people[1:5] {
			plays(p, "➡️", "➡️")
			offer := p.Screen()
			plays(p, "Steal purse")
			lacksButton(p, "Steal purse")
			p.TapOn(offer, "Steal purse")
		}
		ann.Sees("Eve steals 3 pearls")
		plays(boris, "Stop scouting")
		scout(fay)
		plays(fay, "➡️", "➡️")
		lacksButton(fay, "Steal purse")
		e, _ := raidOf(ann)
		assert.Equal(t, 4*3, e.Party.Pearls)
	})
}

func TestAWinBringsASeenScoutBackWithMoreSteps(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 2, []string{"@.....1", "2"}, dungeon.Foe{Habit: dungeon.Sentry})
		ann, boris := people[0], people[1]
		start := boris.Screen()
		for range 3 {
			boris.TapOn(start, "➡️")
		}
		boris.Told("stayed put")
		plays(boris, "➡️❗")
		ann.Sees("saw Boris")
		lacksButton(boris, "Join as a scout")
		e, _ := raidOf(ann)
		assert.False(t, e.Raid.Floor().Foes[0].Hunting, "the band that saw him")
		ann.Tap("🥷")
		steer(ann, oneBand)
		w.Pass(time.Second)
		boris.Sees("gets 8 more steps", fmt.Sprint("steps left: ", party.FirstSteps+4*party.WinSteps-3))
	})
}

func TestOneScoutCanOpenAVaultWhichPaysOnceADay(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 3, farBand)
		ann, boris, cleo := people[0], people[1], people[2]
		plays(boris, "➡️")
		cleo.Sees("still to step on: 1")
		lacksButton(ann, "To the vault")
		plays(boris, "⬇️", "➡️")
		ann.Sees("The vault is open")
		plays(ann, "To the vault")
		cleo.Sees("The squad takes the Singing Conch")
		goHome(ann)
		assert.True(t, boris.Heard("The hall has 1 trophy"))
		assert.Equal(t, 3*party.VaultPearls/2, has(boris, rules.Pearl), "half of the vault, and none of it for the fare")
		boris.Say("/guild")
		boris.Taps("Hall", "Glory")
		boris.Sees("Singing Conch ×1")
		leadOut(ann)
		scout(boris)
		boris.Lacks("vault")
	})
}

func TestAGuildsFirstRaidPaysAllWhoTookPart(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := guildOf(w, sixNames[:4], bottest.Direct)
		ann := people[0]
		leadOut(ann)
		for _, p := range people[1:] {
			scout(p)
		}
		steer(ann, func(r *rules.Raid) bool {
			for _, p := range people[1:] {
				w.Pass(time.Second)
				e, _ := raidOf(ann)
				tapAsScout(p, e)
			}
			w.Pass(time.Second)
			return afterLevels(1)(r)
		})
		goHome(ann)
		ann.Sees("Trophies: 1")
		for _, p := range people {
			assert.GreaterOrEqual(t, has(p, rules.Pearl), 10, "the pearls of %s", p.Name)
			t.Log(p.Name, has(p, rules.Pearl))
		}
	})
}
