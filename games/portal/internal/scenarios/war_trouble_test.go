package scenarios

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/games/portal/internal/storm"
	"gatehouse/games/portal/internal/war"
	"gatehouse/store"
)

func TestAWarOutlastsItsGuildAndAnOutage(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		moles, owls := enlistedArmy(w, "Moles", "Ann", "Boris"), enlistedArmy(w, "Owls", "Cleo", "Dima")
		ann, cleo := moles[0], owls[0]
		passTo(w, time.Thursday)
		id, molesID := owls.record().War, saveOf(ann).Guild
		assault(ann, sim.Planner)
		ann.Forge(game, route.Disband.Verb())
		passTo(w, time.Saturday)
		beginAssault(cleo)
		stormAs(cleo, sim.Planner, func(r *rules.Raid) bool { return r.Bands == 3 })
		w.Skip(9 * 24 * time.Hour)

		assert.False(w.T, stormOf(cleo).UnderWay())
		assert.Equal(w.T, 1, count(ann, "Victory"))
		assert.Equal(w.T, 1, count(cleo, "You broke 1 seal"))
		assert.Equal(w.T, war.Over, warOf(w, id).Stage)
		assert.Zero(w.T, bottest.Stored(w, war.ArmyOf(molesID)).Guild, "a disbanded guild's army is deleted")
		assert.Equal(w.T, [war.Won + 1]int{war.Lost: 1}, owls.record().Outcomes, "the week of the outage does not count")
		assert.Equal(w.T, war.Building, owls.war().Stage)
		assert.Equal(w.T, 1, count(cleo, "The gates are open"), "no news of a war that is over")
	})
}

func TestEachKillOfSundaysWorkLeavesOneResultAndOnePay(t *testing.T) {
	t.Parallel()
	for _, prefix := range []string{"portal/war/", "portal/army/", "portal/warqueue/", "quota/", "rank/portal/wars"} {
		t.Run(prefix, func(t *testing.T) {
			bottest.Run(t, onFriday(), func(w *bottest.World) {
				moles, owls := enlistedArmy(w, "Moles", "Ann"), enlistedArmy(w, "Owls", "Cleo")
				passTo(w, time.Saturday)
				passTo(w, time.Saturday)
				seals, before := fort.Seals(assault(moles[0], sim.Planner)), has(moles[0], rules.Pearl)
				w.Pass(12*time.Hour - time.Minute)
				w.FailWrites(prefix)
				w.Pass(2 * time.Minute)
				w.Logged("timer")
				w.Restart()
				w.Pass(time.Hour)
				assert.Equal(w.T, seals*war.SealPearls*3, has(moles[0], rules.Pearl)-before)
				assert.Equal(w.T, [war.Won + 1]int{war.Won: 1}, moles.record().Outcomes)
				assert.Equal(w.T, games.WeekOf(w.Now()), moles.war().Week)
				assert.Equal(w.T, moles.record().War, owls.record().War)
			})
		})
	}
}

// The bot is killed in each tap and on each day, just before the commit. The button that the player has then works once.
func TestAKillAtEveryStepOfAWarLosesNothing(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		moles, owls := enlistedArmy(w, "Moles", "Ann"), enlistedArmy(w, "Owls", "Cleo")
		ann, cleo := moles[0], owls[0]
		killedIn := func(step func()) {
			w.FailCommits(true)
			step()
			w.Logged("no space left")
			w.Restart()
		}
		press := func(p *bottest.Player, label string) {
			screen := p.Screen()
			killedIn(func() { p.TapOn(screen, label) })
			p.TapOn(screen, label)
		}
		play := func(p *bottest.Player) int {
			for s := stormOf(p); s.UnderWay(); s = stormOf(p) {
				move := sim.Planner.Next(s.Raid).Command(route.StormSlot)
				killedIn(func() { p.Choose(move.Verb, move.Args...) })
				require.Equal(w.T, s, stormOf(p))
				p.Choose(move.Verb, move.Args...)
				require.Len(w.T, stormOf(p).Tape.Moves, len(s.Tape.Moves)+1)
			}
			return stormOf(p).Tape.Score
		}
		until := func(day time.Weekday) {
			passTo(w, (day+6)%7)
			w.Pass(12*time.Hour - time.Minute)
			killedIn(func() { w.Pass(2 * time.Minute) })
			w.Pass(time.Hour)
		}
		until(time.Sunday)
		id := moles.record().War
		visit(ann, route.Editor.At(route.WarSite))
		for _, label := range []string{"Redcaps", "Patrol", "Back", "Test it"} {
			press(ann, label)
		}
		play(ann)
		until(time.Wednesday)
		visit(cleo, route.WarFort.At(route.WarFortArgs{Side: route.WarSideArgs{War: id}}))
		press(cleo, "Use a storm here")
		assert.Equal(w.T, dungeon.Patrol, stormOf(cleo).Tape.Plan.Guards[0].Habit)
		score, before := play(cleo), has(cleo, rules.Pearl)
		until(time.Saturday)
		w.Pass(23*time.Hour - 2*time.Minute)
		killedIn(func() { w.Pass(2 * time.Minute) })
		w.Pass(time.Hour)

		require.Len(w.T, warOf(w, id).Entries, 1)
		assert.Equal(w.T, score, warOf(w, id).Entries[0].Score)
		assert.Equal(w.T, war.Pearls(rules.Small, fort.Seals(score), 100), has(cleo, rules.Pearl)-before)
		assert.Equal(w.T, 1, count(cleo, "Victory"))
	})
}

// oneLoss is a repair that has lost one record.
type oneLoss games.Loss

func (l oneLoss) Lost(key string) (games.Loss, bool) { return games.Loss(l), key == l.Key }
func (oneLoss) Need(string)                          {}
func (oneLoss) Say(string, ...any)                   {}

func (l oneLoss) Losses(keys games.Pattern) []games.Loss {
	if !(games.Claim{Pattern: keys}).Matches(l.Key) {
		return nil
	}
	return []games.Loss{games.Loss(l)}
}

// Each record is put back to its copy from Wednesday, or deleted, on Thursday or after the war. Play then goes on.
func TestARepairedRecordOfAWarPaysNobodyTwice(t *testing.T) {
	t.Parallel()
	const during, after = time.Thursday, time.Monday
	for _, loss := range []struct {
		kind   string
		day    time.Weekday
		copied bool
	}{
		{"war", during, true}, {"war", during, false}, {"war", after, true}, {"army", during, false}, {"army", after, true},
		{"tape", during, false}, {"soldier", during, false}, {"storm", after, true}, {"works", during, false}, {"fort", during, false},
	} {
		t.Run(fmt.Sprint(loss), func(t *testing.T) {
			bottest.Run(t, onFriday(), func(w *bottest.World) { loseInWar(w, loss.kind, loss.day, loss.copied) })
		})
	}
}

func loseInWar(w *bottest.World, kind string, day time.Weekday, copied bool) {
	moles, owls := enlistedArmy(w, "Moles", "Ann"), enlistedArmy(w, "Owls", "Cleo")
	ann := moles[0]
	if kind == "works" || kind == "fort" {
		buildFort(ann, route.OpenSite)
	}
	open := openFortOf(ann).Plan
	passTo(w, time.Wednesday)
	id, before := moles.record().War, has(ann, rules.Pearl)
	key, other := map[string]string{
		"war": string(war.Record(id)), "army": string(war.ArmyOf(saveOf(ann).Guild)),
		"tape": "portal/wartape/" + games.Ordered(id) + "/" + games.Ordered(0),
	}[kind]
	if !other {
		key = ann.ID().Key("portal/" + kind)
	}
	var backup []byte
	beginAssault(ann, 0)
	w.View(func(r store.Reader) { backup = slices.Clone(r.Get(key)) })
	earned := war.Pearls(rules.Small, fort.Seals(stormAs(ann, sim.Careful, toTheEnd).Tape.Score), 100)
	passTo(w, day)
	setUp(w, func(w games.World) error {
		if w.Get(key) == nil {
			return fmt.Errorf("there is no %s to lose", key)
		}
		if w.Delete(key); copied && backup != nil {
			w.Put(key, backup)
		}
		return portal.New().(games.Repairer).Repair(w, oneLoss{Key: key, Copied: copied && backup != nil})
	})
	w.Check()
	assert.Equal(w.T, open, openFortOf(ann).Plan)
	replay := route.WarReplay.At(route.WarReplayArgs{War: id})
	for _, place := range []games.Place{route.War.At(), replay, route.OwnFort.At(), storm.Place} {
		visit(ann, place)
	}
	passTo(w, time.Tuesday)
	if kind == "war" && day == time.Thursday {
		earned = 0 // the storm is lost with the war's record
	}
	assert.Equal(w.T, earned, has(ann, rules.Pearl)-before)
	assert.LessOrEqual(w.T, moles.record().Outcomes[war.Won], 1)
	assert.Equal(w.T, games.WeekOf(w.Now()), owls.record().Week, "the next war has begun")
	if earned > 0 {
		assert.Equal(w.T, 1_020, moles.record().Rating())
	}
}

func TestSomebodyWhoGoesBetweenTheMusterAndThePairingLeavesAFreeSeat(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		moles := enlistedArmy(w, "Moles", "Ann", "Boris")
		w.FailWrites("portal/war/")
		w.Pass(untilSunday)
		w.Logged("no space left")
		deleteAccount(moles[1])
		w.Restart()
		passTo(w, time.Wednesday)
		assert.Equal(w.T, []war.Seat{{Player: moles[0].ID(), Builder: moles[0].ID()}, {}}, moles.war().Sides[0].Seats)
		visit(moles[0], route.War.At())
		moles[0].Tap("Take over 3 storms")
	})
}
