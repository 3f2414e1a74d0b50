package outvaders

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/outvaders/internal/rules"
)

func TestTheFirstJumpIsThreeTapsFromStart(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/start")
		ann.Tap("Outvaders")
		ann.Tap("Launch")
		ann.Sees("jump 1 of 12", "🚀10 🚢12 ✈️8 🔧8", "8¢", "12:  A👾")
		ann.Tap("A · ")
		ann.Say("/start")
		ann.Sees("1 of 12 jumps made")
	})
}

func TestARunIsWonByTapsOnEveryAdapter(t *testing.T) {
	seeds := map[games.Platform]dice.Dice{}
	for i, platform := range bottest.Adapters {
		seeds[platform] = winnable(rules.Bosses[i]).Seed
	}
	for lang, words := range map[string][2]string{"en": {"Launch", "Through the gate!"}, "ru": {"На взлёт", "Врата пройдены!"}} {
		t.Run(lang, func(t *testing.T) {
			t.Parallel()
			bottest.Each(t, pictured(lang == "ru"), func(w *bottest.World, platform games.Platform) {
				ann, seed := arrive(w, platform, "Ann", lang), seeds[platform]
				ann.Tap(words[0])
				setRun(ann, rules.NewRun(seed, seed, rules.Standard(1)))
				run := finish(ann)
				ann.Sees(words[1], strconv.Itoa(run.Score()))
				pictured := ann.Screen().Picture != nil
				assert.Equal(w.T, lang == "ru", pictured, "a picture: %v", pictured)
				assert.Equal(w.T, []int{1}, ann.Events("outvaders.won"))
				battles, chart := 0, saved(ann).Run.Chart()
				for c, i := range run.Route {
					b := chart.Columns[c][i]
					ambush := b.Site == rules.EventSite && rules.Events[b.Event].Options[0].Good.Ambush
					if b.Site == rules.EnemySite || b.Site == rules.GateSite || ambush {
						battles++
					}
				}
				assert.Equal(w.T, slices.Repeat([]int{1}, battles), ann.Events("outvaders.battle"))
			})
		})
	}
}

func TestEveryOptionOfEveryEvent(t *testing.T) {
	for _, lang := range []string{"en", "ru"} {
		bottest.Run(t, hosting(), func(w *bottest.World) {
			ann, endings := arrive(w, bottest.Direct, "Ann", lang), map[string]bool{}
			for e, event := range rules.Events {
				for i, option := range event.Options {
					for _, fails := range slices.Compact([]bool{false, option.Risk > 0}) {
						run := atEvent(e)
						for trial := run.Dice; trial.Chance(option.Risk) != fails; trial = run.Dice {
							run.Dice++
						}
						setRun(ann, run)
						ann.FitsPhone()
						ann.Choose(decide.Verb(), i)
						after := saved(ann).Run
						got := after.News.Decision
						assert.Equal(w.T, fails, got.Failed, "%s, option %d leaves %+v", event.Name, i, after)
						assert.Equal(w.T, run.Credits-option.Cost+got.Effect().Credits, after.Credits,
							"%s, option %d leaves %+v", event.Name, i, after)
						assert.Equal(w.T, got.Effect().Scrap, after.Scrap, "%s, option %d leaves %+v", event.Name, i, after)
						ending, _, _ := strings.Cut(ann.Screen().Text, "▸")
						assert.False(w.T, endings[ending], "%s, option %d has another's ending: %s", event.Name, i, ending)
						endings[ending] = true
					}
				}
			}
		})
	}
}

func TestEveryEventHasAPicture(t *testing.T) {
	bottest.Run(t, pictured(true), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "ru")
		for i, event := range rules.Events {
			setRun(ann, atEvent(i))
			assert.NotNil(w.T, ann.Screen().Picture, "%s has no picture", event.Name)
		}
	})
}

func TestAnOptionNeedsItsShipAndItsPrice(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		run := atEvent(slices.IndexFunc(rules.Events, func(e rules.Event) bool { return e.Name == "toll" }))
		run.Credits, run.Battle.Wings[rules.Ours] = 1, run.Wing()[1:]
		ann := flying(w, run)
		ann.Sees("🔒 Snatch and run: your wing has no Interceptor", "a battle 💀")
		ann.Forge("outvaders", decide.Verb(), 2)
		ann.Told("out of date")
		ann.Tap("Pay the toll")
		ann.Told("1 credit short")
		ann.Tap("Rob the booth")
		ann.Sees("They have engines", "An enemy wing!")
	})
}

func TestAStationDoesNotAdviseWhatEveryShipHas(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		run := rules.NewRun(1, 1, rules.Standard(1))
		run.Phase, run.Credits, run.Trade = rules.Docked, 15, rules.Dock
		run.Battle.Wings[rules.Ours] = slices.Repeat(rules.Wing{rules.NewShip(rules.Bomber, true)}, rules.MaxShips)
		ann := flying(w, run)
		ann.Sees("(Upgrade 4¢)", "No use or room now: Repair, Upgrade, New ship")
		ann.Forge("outvaders", pick.Verb(), int(rules.UPG))
		ann.Told("Every ship has this already")
	})
}

func TestAStation(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		run := rules.NewRun(1, 1, rules.Standard(1))
		run.Phase, run.Credits, run.Stock = rules.Docked, 15, []rules.Item{rules.ATK, rules.MSL}
		run.Trade = rules.Dock
		run.Wing()[0].Health, run.Wing()[0].Mods = 1, [2]rules.Item{rules.SP, rules.ARM}
		ann := flying(w, run)
		ann.Tap("Repair 2¢")
		ann.Forge("outvaders", buy.Verb(), int(rules.HEAL))
		ann.Told("No ship is damaged")
		ann.Tap("New ship")
		ann.Tap("Bomber")
		ann.Sees("A new Bomber joins", "10¢")
		ann.Forge("outvaders", pick.Verb(), int(rules.NEW))
		ann.Told("5 ships at most")
		ann.Tap("Cannon")
		ann.Tap("Interceptor 🔁")
		ann.Tap("Replace the Armour")
		ann.Tap("Upgrade")
		ann.Tap("Interceptor")
		ann.Sees("(Torpedo 4¢)", "Too dear: Upgrade")
		ann.Lacks("[Torpedo")
		ann.Forge("outvaders", pick.Verb(), int(rules.MSL))
		ann.Told("1 credit short")
		ann.Tap("My wing")
		ann.Sees("Interceptor II ❤️15/15 ⚔️6 Boost Cannon", "3¢")
		ann.Tap("Back")
		ann.Tap("Fly on")
		ann.Sees("jump 1 of 12")
	})
}

func TestGiftsAreChosenFittedOrScrapped(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		run := rules.NewRun(1, 1, rules.Standard(1))
		run.Phase, run.Gifts = rules.Fitting, [][]rules.Item{{rules.HP, rules.ARM, rules.REB}, {rules.SP}}
		ann := flying(w, run)
		ann.Tap("Revive")
		ann.Tap("Support")
		ann.Sees("Support gets: Revive", "+1 power")
		ann.Tap("Sell it")
		ann.Sees("9¢", "jump 1 of 12")
	})
}

func duel(ours, theirs rules.Wing) *rules.Run {
	run := rules.NewRun(1, 1, rules.Standard(1))
	run.Phase, run.Battle = rules.Fighting, rules.Battle{Wings: [2]rules.Wing{ours, theirs}, Turn: 1}
	return run
}

func wingOf(kinds ...rules.Kind) (wing rules.Wing) {
	for _, kind := range kinds {
		wing = append(wing, rules.NewShip(kind, false))
	}
	return wing
}

func TestTheWingIsReorderedBeforeABattle(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := flying(w, in(rules.Briefing))
		ann.Tap("4️⃣ Support")
		ann.Tap("Engage")
		ann.Sees("Turn 1", "Your Support:", "2️⃣ 🚀 Interceptor")
	})
}

func TestButtonsTellWhatAnAttackWillDo(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		foes := wingOf(rules.Bomber, rules.Destroyer)
		foes[0].Health = 6
		ann := flying(w, duel(wingOf(rules.Interceptor), foes))
		ann.Sees("Finish it with 6")
		foes[0].Mods[0] = rules.REB
		setRun(ann, duel(wingOf(rules.Interceptor), foes))
		ann.Sees("Attack for 6")
		foes[1].Guarding = true
		setRun(ann, duel(wingOf(rules.Interceptor), foes))
		ann.Sees("Their Destroyer is on guard, and takes your attack")
		ann.Tap("Attack for 2")
		ann.Sees("Interceptor hits their Destroyer for 2")
	})
}

func TestEachBossAnnouncesItsTrick(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		for i, played := range []string{"fires a volley of 4", "launches a fighter", "to the front"} {
			boss := rules.Bosses[i]
			setRun(ann, duel(wingOf(rules.Destroyer, rules.Destroyer), wingOf(boss)))
			for turns := boss.Period() - 1; turns > 0; turns-- {
				ann.Sees("in " + strconv.Itoa(turns) + " turn")
				ann.Tap("Attack")
			}
			ann.Sees("right after your move")
			ann.Tap("Attack")
			ann.Sees(played)
		}
	})
}

func TestAFullCarrierAnnouncesNoLaunch(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		escort := slices.Repeat([]rules.Kind{rules.Support}, rules.MaxShips-1)
		run := duel(wingOf(rules.Destroyer), wingOf(append(escort, rules.Carrier)...))
		run.Battle.Turn = rules.Carrier.Period()
		ann := flying(w, run)
		ann.Sees("no launch")
		ann.Lacks("a new fighter")
	})
}

func TestAutoWinsOrStopsBeforeALoss(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := flying(w, duel(wingOf(rules.Interceptor), wingOf(rules.Support)))
		ann.Tap("Auto")
		ann.Sees("Support is shot down", "Victory!")
		setRun(ann, duel(wingOf(rules.Interceptor), wingOf(rules.Destroyer)))
		ann.Tap("Auto")
		ann.Sees("Auto played 2 turns", "▰▱▱▱▱ 2/10", "You could lose a ship")
		ann.Forge("outvaders", auto.Verb())
		ann.Told("You could lose a ship")
		ann.Tap("Attack")
		ann.Sees("Interceptor is shot down", "The flight ends", "Fly again")
		assert.Equal(w.T, []int{1}, ann.Events("outvaders.battle"))
		assert.Empty(w.T, ann.Events("outvaders.won"))
	})
}

func TestEachWinOpensAHarderSector(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		for sector := 1; sector <= rules.Sectors; sector++ {
			ann.Forge("outvaders", launch.Verb(), sector+1)
			ann.Told("out of date")
			ann.Choose(launch.Verb(), sector)
			run := saved(ann).Run
			for run.Phase != rules.Briefing {
				follow(ann, run)
				run = saved(ann).Run
			}
			foe := run.Battle.Wings[rules.Theirs][0]
			assert.Equal(w.T, sector-1, foe.Hull, "sector %d has the enemy %+v", sector, foe)
			assert.Zero(w.T, foe.Missing(), "sector %d has the enemy %+v", sector, foe)
			setRun(ann, nearlyWon(sector))
			ann.Tap("Finish")
			ann.Sees("A new personal best")
		}
		assert.Equal(w.T, []int{1, 2, 3, 4, 5}, ann.Events("outvaders.won"))
		ann.Forge("outvaders", launch.Verb(), rules.Sectors+1)
		ann.Tap("Title screen")
		ann.FitsPhone()
		ann.Tap("Sector 2")
		ann.Sees("Sector 2 · jump 1")
	})
}

func TestOldButtonsWorkAfterARestartInMidBattle(t *testing.T) {
	start := in(rules.Fighting)
	bottest.Each(t, hosting(), func(w *bottest.World, platform games.Platform) {
		ann := arrive(w, platform, "Ann", "en")
		setRun(ann, start)
		ann.Tap("Retreat")
		old := ann.Screen()
		w.Restart()
		ann.Say("/outvaders")
		assert.Equal(w.T, old.String(), ann.Screen().String())
		w.Together(func() {
			ann.TapOn(old, "Retreat")
			ann.TapOn(old, "Retreat")
		})
		assert.Equal(w.T, 3, saved(ann).Run.Battle.Turn)
	})
}

func TestTheFullestScreensFitUnderAPicture(t *testing.T) {
	bottest.Run(t, pictured(true), func(w *bottest.World) {
		for _, lang := range []string{"en", "ru"} {
			ann, seen := arrive(w, bottest.Direct, "Ann", lang), map[string]bool{}
			for page := range helpPages {
				ann.Visit("outvaders", "help", page)
				ann.FitsPhone()
				seen[ann.Screen().Text] = true
			}
			assert.Len(w.T, seen, len(helpPages), "%d different pages in %s", len(seen), lang)
			for _, kind := range rules.Kinds {
				ship := rules.Ship{Kind: kind, Tier2: true, Health: 1, Mods: [2]rules.Item{rules.REB, rules.SUP}}
				wing := slices.Repeat(rules.Wing{ship}, rules.MaxShips)
				run := duel(wing, slices.Concat(wing[1:], wingOf(rules.Dreadnought)))
				run.Phase, run.Battle.Turn = rules.Briefing, rules.Dreadnought.Period()
				setRun(ann, run)
				for _, verb := range []games.Verb{"wing", "", engage.Verb()} {
					ann.FitsPhone()
					ann.Choose(verb)
				}
				ann.FitsPhone()
				ann.Choose(fight.Verb(), int(rules.Attack))
			}
		}
	})
}
