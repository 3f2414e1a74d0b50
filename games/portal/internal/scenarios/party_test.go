package scenarios

import (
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
		e.Party.Level.Vault = party.Vault{At: dungeon.SpotAt(0, 1), Plates: [2]dungeon.Spot{dungeon.SpotAt(1, 0), dungeon.SpotAt(1, 1)}}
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
		ann.Sees("10% go to the party", "1 of 3 are yours")
		ann.Tap("Prepare and go")
		assert.Equal(t, 1, strings.Count(chat(group.Messages()), "At the helm: Ann"))
		assert.False(t, cleo.Heard("leads the guild's squad out"), "Cleo has switched that off")
		boris.Tap("To the raid")
		plays(boris, "Scout")
		assert.True(t, group.Heard("Boris joins as a scout"))
	})
}

func TestARaidIsCalledForATimeAndRemindsThoseWhoAreIn(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people, group := guildOf(w, sixNames[:3], bottest.Direct), w.Group(bottest.Direct)
		ann, boris, cleo := people[0], people[1], people[2]
		bind(ann, group)
		ann.Say("/guild")
		ann.Tap("Muster")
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
		ann.Taps("Muster", "+15")
		w.Pass(15*time.Minute + state.CallSlack)
		ann.Say("/guild")
		ann.Lacks("A raid is called")
	})
}

func TestAScoutHasTwoDeedsALevelAndTheHelmSeesEach(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 3, []string{"@..^", "..*.", "........1"})
		ann, boris, cleo := people[0], people[1], people[2]
		boris.Sees("Deeds light up by a trap")
		plays(boris, "➡️", "➡️", "Disarm")
		ann.Sees("Boris disarms a trap")
		plays(boris, "Carry")
		cleo.Sees("Boris carries a deposit home")
		lacksButton(boris, "Mark")
		boris.Sees("The next level brings more")
		e, _ := raidOf(ann)
		assert.Equal(t, e.Raid.PearlsIn(dungeon.Deposit)*3/2, e.Raid.Pearls)
		assert.Equal(t, dungeon.Sprung, e.Raid.Floor().Thing(dungeon.SpotAt(3, 0)))

		editRaid(ann, func(r *rules.Raid) { r.Floor().Alarm = 10 })
		plays(cleo, "⬇️", "⬇️", "Mark")
		plays(ann, "Mark")
		cleo.Sees("the alarm falls by 2")
	})
}

func TestTheHelmPicksTheMomentOfALure(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		patrol := dungeon.Foe{Habit: dungeon.Patrol, Facing: dungeon.Right, From: dungeon.SpotAt(3, 0), To: dungeon.SpotAt(5, 2), Spotted: true}
		people := partyOn(w, 3, []string{"@..1..", "......", "......"}, patrol)
		ann, boris, cleo := people[0], people[1], people[2]
		lacksButton(ann, "🪝")
		ann.Sees("Scouts bring lures")
		plays(boris, "Lure")
		lacksButton(cleo, "Lure")
		plays(ann, "🪝")
		cleo.Sees("fall for the lure of Boris")
		ann.Taps("⏸️", "⏸️")
		e, _ := raidOf(ann)
		assert.Equal(t, dungeon.SpotAt(3, 0), e.Raid.Floor().Foes[0].At, "the patrol after two beats")
	})
}

func TestAHeldDoorIsSlammedOnAHunter(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 2, []string{"@.+.1####", "..#######", "#########"}, dungeon.Foe{Habit: dungeon.Hunter, Hunting: true})
		ann, boris := people[0], people[1]
		plays(boris, "➡️", "➡️", "Hold")
		ann.Sees("Boris holds a door shut")
		plays(ann, "⏸️", "⏸️")
		boris.Sees("Boris slams the door")
	})
}

func TestASeenScoutIsOutUntilTheNextLevel(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 2, []string{"@.....1", ">"}, dungeon.Foe{Habit: dungeon.Sentry})
		ann, boris := people[0], people[1]
		start := boris.Screen()
		for range 3 {
			boris.TapOn(start, "➡️")
		}
		boris.Told("stayed put")
		plays(boris, "➡️❗")
		ann.Sees("saw Boris")
		lacksButton(boris, "Scout")
		e, _ := raidOf(ann)
		assert.False(t, e.Raid.Floor().Foes[0].Hunting, "the band that saw him")
		editRaid(ann, func(r *rules.Raid) { r.Floor().Foes[0].Habit = 0 })
		steer(ann, oneLevel)
		w.Pass(time.Second)
		boris.Sees("Level 2", "steps: 20 · deeds: 2")
	})
}

func TestAVaultIsOpenOnlyWhileBothPlatesAreHeld(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 3, farBand)
		ann, boris, cleo := people[0], people[1], people[2]
		plays(boris, "➡️", "Hold")
		ann.Sees("held: 1/2")
		plays(cleo, "➡️", "⬇️", "Hold")
		ann.Sees("The vault is open")
		plays(boris, "➡️")
		lacksButton(ann, "Vault")
		plays(boris, "⬅️", "Hold")
		w.Pass(time.Hour) // they need not stay at their screens
		plays(ann, "Vault")
		cleo.Sees("The squad takes the Singing Conch")
		e, _ := raidOf(ann)
		assert.Zero(t, e.Raid.Crystals)
		goHome(ann)
		assert.True(t, boris.Heard("The hall has 1 trophy"))
		boris.Say("/guild")
		boris.Tap("Glory")
		boris.Sees("Singing Conch ×1")
		leadOut(ann)
		ann.Lacks("In the vault")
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
		cleo.Sees("must stand beside the band")
		before, _ := raidOf(ann)
		helms, dimas := ann.Screen(), dima.Screen()
		plays(boris, "Flank")
		lacksButton(boris, "Shout")
		boris.Sees("You have supported this fight")
		plays(cleo, "Raise")
		ann.Sees("Boris has flanked them", "Cleo has raised a clone", "3/3")
		dima.TapOn(dimas, "Shout")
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
		plays(boris, "➡️", "Hold")
		scout(fay)
		fay.Told("All 4 scouts' places are taken")
		plays(fay, "Cheer")
		ann.Sees("Fay cheers")
		w.Pass(party.Idle)
		plays(fay, "Scout")
		ann.Sees("Boris ✊", "Fay 👣20")
		cleo.Lacks("Your scout")
	})
}

func TestScoutingNeedsAClearedLevelAndItsStepsFollowThePerson(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 2, farBand)
		ann, boris := people[0], people[1]
		for range party.LevelSteps / 2 {
			boris.Taps("➡️", "⬅️")
		}
		lacksButton(boris, "➡️")
		boris.Taps("Rest", "Scout")
		boris.Sees("steps: 0")
		boris.As(game, func(w games.World) error {
			state.ScoutSteps.Today(w).Add(w, w.Player(), party.DailySteps-party.LevelSteps-1)
			return nil
		})

		startAgain(boris)
		joinGuild(boris, codeOf(ann))
		scout(boris)
		boris.Told("first clear a level")
		clearALevel(boris)
		plays(boris, "Scout")
		boris.Sees("steps: 1 ·")
		boris.Tap("➡️")
		lacksButton(boris, "➡️")
		w.Pass(3 * time.Hour)
		scout(boris)
		boris.Sees("steps: 19 ·")
	})
}

func TestEachMemberIsToldTheirShareAndWhy(t *testing.T) {
	inParty(t, func(w *bottest.World) {
		people := partyOn(w, 5, farBand)
		ann, boris, cleo, dima, eve := people[0], people[1], people[2], people[3], people[4]
		boris.Tap("➡️")
		dima.Taps("⬇️", "Shout")
		editRaid(ann, func(r *rules.Raid) { r.Pearls = 153 + 300 })
		ann.Tap("⏸️")
		goHome(ann)
		ann.Sees("Your share: 100 ⚫ (90 for 1 of 3 clones + 10 as one of a party of 3)", "Dima: 1 step, 1 support", "153 repay the fare, 270 go by clones on the roster, and 30 to the party")
		assert.Contains(t, chat(cleo.Messages()), "Your share: 90 ⚫ (90 for 1 of 3 clones)", "a sponsor who only watched")
		assert.Contains(t, chat(dima.Messages()), "Your share: 10 ⚫ (10 as one of a party of 3)")
		assert.NotContains(t, chat(eve.Messages()), "Your share")
		for i, want := range []int{100, 100, 90, 10, 0} {
			assert.Equal(t, want, has(people[i], rules.Pearl), "the pearls of %s", people[i].Name)
		}
		dima.Say("/guild")
		dima.Taps("Glory", "Who gave what")
		dima.Sees("Dima · 🧬 0 · 🪙 0 · 👣 1 · 🤝 1")
	})
}

func TestAScoutWhoIsGoneInMidRaidLetsGoOfThePlate(t *testing.T) {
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
				plays(boris, "➡️", "Hold")
				holding := boris.Screen()
				vanish(ann, boris)
				w.Pass(time.Second)
				cleo.Sees("held: 0/2")
				boris.TapOn(holding, "⬇️")
				e, _ := raidOf(ann)
				require.Len(t, e.Party.OnMap(), 1)
				w.Pass(untilSunday)
				cleo.Lacks("Your scout")
			})
		})
	}
}
