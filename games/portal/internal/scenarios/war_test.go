package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/war"
	"gatehouse/store"
)

// An army is the members of a guild that goes to war. The first leads it.
type army []*bottest.Player

func raiseArmy(w *bottest.World, called string, names []string, platforms ...games.Platform) (members army) {
	w.T.Helper()
	var code string
	for i, name := range names {
		p := veteran(w, platforms[i%len(platforms)], name)
		if members = append(members, p); i == 0 {
			code = foundGuild(p, called)
		} else {
			joinGuild(p, code)
		}
	}
	return members
}

func (a army) enlist() army {
	a[0].World().T.Helper()
	for i, p := range a {
		p.Say("/guild")
		p.Taps("War", []string{"Switch wars on", "Enlist"}[min(i, 1)])
	}
	return a
}

func enlistedArmy(w *bottest.World, called string, names ...string) army {
	return raiseArmy(w, called, names, bottest.Direct).enlist()
}

func (a army) record() war.Army { return bottest.Stored(a[0].World(), war.ArmyOf(saveOf(a[0]).Guild)) }

func (a army) war() *war.War { return new(bottest.Stored(a[0].World(), war.Record(a.record().War))) }

// passTo lets time go by until noon on the next such day.
func passTo(w *bottest.World, day time.Weekday) {
	ahead := games.Day((day-w.Now().Weekday()+6)%7 + 1)
	w.Pass((games.DayOf(w.Now()) + ahead).Start(time.UTC).Add(12 * time.Hour).Sub(w.Now()))
}

// beginAssault spends one of the player's storms on the fort that the screen recommends, or on another.
func beginAssault(p *bottest.Player, target ...int) {
	p.World().T.Helper()
	visit(p, route.War.At())
	p.Press(p.Screen(), stressed(p, -1))
	if len(target) > 0 {
		p.Press(p.Screen(), p.Screen().Buttons()[target[0]])
	} else {
		p.Press(p.Screen(), stressed(p, 0))
	}
	p.Press(p.Screen(), p.Screen().Rows[0][0])
	require.True(p.World().T, stormOf(p).UnderWay(), "%s\n%s", p.Toast(), p.Screen())
}

// stressed returns the first or the last highlighted button of the player's screen.
func stressed(p *bottest.Player, which int) bottest.Button {
	p.World().T.Helper()
	buttons := slices.DeleteFunc(p.Screen().Buttons(), func(b bottest.Button) bool { return !b.Primary })
	require.NotEmpty(p.World().T, buttons, "%s", p.Screen())
	return buttons[(which+len(buttons))%len(buttons)]
}

func assault(p *bottest.Player, pilot sim.Pilot, target ...int) int {
	p.World().T.Helper()
	beginAssault(p, target...)
	return stormAs(p, pilot, toTheEnd).Tape.Score
}

func warOf(w *bottest.World, id route.WarID) *war.War { return new(bottest.Stored(w, war.Record(id))) }

func TestAWarOfTwoAgainstThreeIsScoredAndPaidOnce(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		moles, owls := enlistedArmy(w, "Moles", "Ann", "Boris"), enlistedArmy(w, "Owls", "Cleo", "Dima", "Eve")
		ann, boris, cleo, eve := moles[0], moles[1], owls[0], owls[2]
		assert.Equal(w.T, []int{1, 1}, append(ann.Events("portal.enlisted"), boris.Events("portal.enlisted")...))
		passTo(w, time.Monday)
		id := moles.record().War
		require.Equal(w.T, id, owls.record().War)
		assert.Equal(w.T, [2]int{2, 2}, [2]int{moles.war().Champions, moles.war().Forts})
		buildFort(ann, route.WarSite)
		ann.Forge(game, route.StormInWar.Verb(), int(id))
		ann.Told("begin on Wednesday")

		passTo(w, time.Wednesday)
		frozen := moles.war().Sides[1].Forts
		assert.Equal(w.T, []games.PlayerID{ann.ID(), games.Nobody}, []games.PlayerID{frozen[0].Builder, frozen[1].Builder})
		buildFort(ann, route.WarSite)
		assert.Equal(w.T, frozen, moles.war().Sides[1].Forts, "the forts are frozen")

		scouted := assault(eve, sim.Planner, 0)
		assert.Zero(w.T, owls.war().Score(0), "a scout's storm does not score")
		beginAssault(cleo, 0)
		assert.Equal(w.T, int(dungeon.BandCount), stormOf(cleo).Raid.View().Occupied().Len(), "the scout has shown her the bands")
		theirs := stormAs(cleo, sim.Labels, toTheEnd).Tape.Score
		first, second, other := assault(ann, sim.Labels, 0), assault(ann, sim.Planner, 0), assault(ann, sim.Planner, 1)
		ann.Forge(game, route.StormInWar.Verb(), int(id))
		ann.Told("no storms left")
		ours := max(first, second) + other
		ann.Sees(fmt.Sprintf("We lead, %d to %d", ours, theirs))

		assert.Equal(w.T, games.DayOf(w.Now()), bottest.Stored(w, saveOf(ann).Guild.Record()).Active, "a guild that storms is active")

		before := map[*bottest.Player]int{}
		for _, p := range slices.Concat(moles, owls) {
			before[p] = has(p, rules.Pearl)
		}
		passTo(w, time.Saturday)
		assert.True(w.T, boris.Heard("last day of the war"))
		assert.False(w.T, ann.Heard("last day of the war"), "she has no storms left")
		passTo(w, time.Sunday)
		w.Restart()
		passTo(w, time.Monday)
		const perSeal = war.SealPearls * 3
		gain := func(p *bottest.Player) int { return has(p, rules.Pearl) - before[p] }
		assert.Equal(w.T, perSeal*(fort.Seals(first)+fort.Seals(second)+fort.Seals(other)), gain(ann))
		assert.Equal(w.T, perSeal*fort.Seals(scouted)*60/100, gain(eve), "a loser who scouted")
		assert.Zero(w.T, gain(boris), "he broke no seal")
		assert.Equal(w.T, 1, count(ann, "Victory"))
		assert.Equal(w.T, [2]int{1_020, 980}, [2]int{moles.record().Rating(), owls.record().Rating()})
		assert.Equal(w.T, 1, bottest.Stored(w, saveOf(ann).Guild.Record()).Glory.Wars)
		visit(cleo, route.War.At())
		cleo.Tap("Last war")
		cleo.Sees("The war goes to", "The best storm: Cleo", "War rating: 980 (−20)")
		visit(cleo, route.WarTable.At(route.WarTableArgs{}))
		cleo.Sees("Moles · 3")
		cleo.Tap("Moles")
		cleo.Sees("War rating 1020 · won 1 of 1")

		// Eve sat out, so it is her turn.
		next := owls.war()
		assert.True(w.T, next.IsChampion(0, 2))
		w.Skip(15 * 24 * time.Hour)
		assert.Zero(w.T, warOf(w, id).ID, "an old war is deleted")
		w.View(func(r store.Reader) {
			assert.Empty(w.T, r.Scan(store.Range{Prefix: "portal/wartape/" + games.Ordered(id)}), "with its replays")
		})
	})
}

func TestALoneGuildMeetsTheGarrisonThatItsOfficerPicks(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		moles := enlistedArmy(w, "Moles", "Ann", "Boris")
		ann, boris := moles[0], moles[1]
		buildFort(ann, route.WarSite)
		passTo(w, time.Monday)
		boris.Forge(game, route.ChooseTier.Verb(), int(fort.Archmages))
		boris.Told("officer")
		visit(ann, route.War.At())
		ann.Sees("Novices (the Tower's bots)", "ready: 1 of 2")
		ann.Taps("Settings", "Adepts", "Back")
		ann.Sees("Adepts (the Tower's bots)")
		passTo(w, time.Wednesday)
		ann.Taps("Settings", "Archmages")
		for _, f := range moles.war().Sides[1].Forts {
			assert.Contains(w.T, fort.TowerForts[fort.Adepts], f.Plan)
		}
		seals := fort.Seals(assault(ann, sim.Planner, 0)) + fort.Seals(assault(ann, sim.Planner, 1))
		passTo(w, time.Saturday)
		fought := moles.war()
		assert.Len(w.T, fought.Entries, 4, "the garrison has stormed each fort before the last day")
		require.True(w.T, ann.Heard("has stormed your war fort"))
		require.Equal(w.T, war.Won, fought.Outcome(0))
		before := has(ann, rules.Pearl)
		passTo(w, time.Sunday)
		assert.Equal(w.T, seals*war.SealPearls*3*80/100, has(ann, rules.Pearl)-before)
		assert.Equal(w.T, fort.Archmages, moles.war().Sides[1].Tier, "the next war")

		passTo(w, time.Sunday)
		assert.True(w.T, boris.Heard("no longer enlisted"))
		assert.Equal(w.T, [2]int{1, 2}, [2]int{moles.war().Champions, moles.war().Forts})
	})
}

func TestAnOfficerPicksChampionsAndForts(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		enlistedArmy(w, "Moles", "Ann", "Boris")
		owls := enlistedArmy(w, "Owls", "Cleo", "Dima", "Eve")
		cleo, dima, eve := owls[0], owls[1], owls[2]
		passTo(w, time.Sunday)
		for _, p := range owls {
			buildFort(p, route.WarSite)
		}
		dima.Forge(game, route.PickChampion.Verb(), int(owls.record().War), 2)
		dima.Told("officer")
		visit(cleo, route.War.At())
		cleo.Taps("Champions", "Eve")
		cleo.Taps("Back", "Our forts", "Eve", "Field this fort")
		passTo(w, time.Wednesday)
		fought := owls.war()
		assert.Equal(w.T, []int{2, 0, 1}, fought.Sides[0].Turn)
		assert.Equal(w.T, eve.ID(), fought.Sides[0].Forts[0].Builder)
		assert.True(w.T, dima.Heard("You scout this week"))
		cleo.Forge(game, route.PickChampion.Verb(), int(fought.ID), 1)
		cleo.Told("are fixed")
	})
}

func TestWhoeverGoesInMidWarSpoilsItForNobody(t *testing.T) {
	t.Parallel()
	for name, goes := range map[string]func(leader, p *bottest.Player){
		"leaves":   func(_, p *bottest.Player) { p.Forge(game, route.Quit.Verb()) },
		"expelled": func(leader, p *bottest.Player) { leader.Forge(game, route.Expel.Verb(), int(p.ID())) },
		"banned": func(_, p *bottest.Player) {
			admin(p.World()).Say("/admin ban " + p.ID().String() + " forever cheating")
		},
		"deleted": func(_, p *bottest.Player) { deleteAccount(p) },
	} {
		t.Run(name, func(t *testing.T) {
			bottest.Run(t, onFriday(), func(w *bottest.World) {
				moles, owls := enlistedArmy(w, "Moles", "Ann", "Boris"), enlistedArmy(w, "Owls", "Cleo", "Dima")
				ann, boris, borisID := moles[0], moles[1], moles[1].ID()
				buildFort(boris, route.WarSite)
				passTo(w, time.Wednesday)
				id := moles.record().War
				side := slices.IndexFunc(warOf(w, id).Sides[:], func(s war.Side) bool { return s.Guild == saveOf(ann).Guild })
				plan := warOf(w, id).Sides[side].Forts[0].Plan
				beginAssault(boris, 0)
				stormAs(boris, sim.Planner, func(r *rules.Raid) bool { return r.Bands == 3 })
				goes(ann, boris)
				w.Pass(2 * time.Hour)
				assert.Equal(w.T, 30, warOf(w, id).Score(side), "his storm keeps its bands")

				visit(ann, route.War.At())
				ann.Tap("Take over 2 storms")
				ann.Sees("5 storms to score")
				assault(owls[0], sim.Labels, 0)
				assert.Equal(w.T, plan, stormOf(owls[0]).Tape.Plan, "his fort stands")
				if name == "deleted" {
					assert.NotContains(w.T, fmt.Sprint(*warOf(w, id)), fmt.Sprint(int(borisID)), "the war names him no more")
				}
				passTo(w, time.Sunday)
				assert.Equal(w.T, war.Over, warOf(w, id).Stage)
				if name != "deleted" {
					assert.Equal(w.T, name != "banned", boris.Heard("the Tower pays you"))
				}
			})
		})
	}
}

func TestAPersonFightsForOneGuildAWeekAndASpySeesNoPlan(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		moles, owls := enlistedArmy(w, "Moles", "Ann", "Boris"), enlistedArmy(w, "Owls", "Cleo", "Dima")
		boris, cleo, dima := moles[1], owls[0], owls[1]
		passTo(w, time.Wednesday)
		id := moles.record().War
		assault(moles[0], sim.Labels, 0)
		dima.Forge(game, route.Quit.Verb())
		boris.Forge(game, route.Quit.Verb())
		visit(cleo, route.Share.At())
		joinGuild(boris, codeForm.FindString(cleo.Screen().Text))

		visit(boris, route.War.At())
		boris.Sees("already been in a war this week")
		boris.Forge(game, route.TakeSeat.Verb(), int(id), 1)
		boris.Told("already been in a war")
		boris.Forge(game, route.StormInWar.Verb(), int(id))
		boris.Told("no storms left")
		own := route.WarFortArgs{Side: route.WarSideArgs{War: id, Own: true}}
		for _, place := range []games.Place{route.WarFort.At(own), route.WarReplay.At(route.WarReplayArgs{War: id})} {
			visit(boris, place)
			boris.Sees("Only officers and those who fight")
			boris.Lacks("⬜")
			visit(dima, place)
			dima.Lacks("⬜")
			visit(cleo, place)
			cleo.Lacks("⬛")
		}
		own.Side.Own = false
		visit(cleo, route.WarFort.At(own))
		assert.Greater(w.T, strings.Count(cleo.Screen().Text, "⬛"), dungeon.Spots/2, "her guild has not stormed it")
	})
}

func TestTheOwnersSwitchStopsNewWarsOnly(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		moles := enlistedArmy(w, "Moles", "Ann")
		passTo(w, time.Wednesday)
		id := moles.record().War
		setUp(w, func(w games.World) error { war.Setting.Record().Put(w, games.Chosen{}); return nil })
		assault(moles[0], sim.Careful)
		passTo(w, time.Monday)
		assert.Equal(w.T, war.Over, moles.war().Stage)
		assert.Equal(w.T, id, moles.record().War)
		moles[0].Say("/guild")
		lacksButton(moles[0], "War")
	})
}

func TestGuildsArePairedBySizeAndThenMeetSomebodyNew(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		var armies []army
		for i, size := range []int{1, 3, 1, 3, 2} {
			names := []string{nth(10 * i), nth(10*i + 1), nth(10*i + 2)}
			armies = append(armies, enlistedArmy(w, fmt.Sprint("Guild ", i), names[:size]...))
		}
		rivals := func() (all []state.GuildID) {
			for _, a := range armies {
				require.Equal(w.T, games.WeekOf(w.Now()), a.record().Week, "everybody has a war")
				all = append(all, a.record().Rival)
			}
			return all
		}
		passTo(w, time.Sunday)
		first := rivals()
		assert.Equal(w.T, saveOf(armies[3][0]).Guild, first[1], "the two of three members meet")
		assert.Zero(w.T, min(first[0], first[2]), "one of the smallest meets the garrison")
		passTo(w, time.Sunday)
		for i, rival := range rivals() {
			assert.NotEqual(w.T, first[i], rival, "guild %d", i)
		}
	})
}

func TestAStormBegunJustBeforeTheCloseSaysHowLittleTimeItHas(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		moles := enlistedArmy(w, "Moles", "Ann")
		passTo(w, time.Monday)
		passTo(w, time.Saturday)
		w.Pass(12*time.Hour - 7*time.Minute)
		beginAssault(moles[0])
		moles[0].Sees("The storm ends in 7 min")
	})
}
