package scenarios

import (
	"bytes"
	"encoding/json"
	"image/gif"
	"regexp"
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
	"gatehouse/games/portal/internal/storm"
)

func stormOf(p *bottest.Player) *storm.Storm { return new(bottest.Stored(p.World(), storm.Of(p.ID()))) }

// stormAs taps the buttons that a pilot picks, until the player's storm has come far enough or has ended.
func stormAs(p *bottest.Player, pilot sim.Pilot, enough func(*rules.Raid) bool) *storm.Storm {
	p.World().T.Helper()
	for {
		s := stormOf(p)
		if !s.UnderWay() || enough(s.Raid) {
			return s
		}
		p.FitsPhone()
		command := pilot.Next(s.Raid).Command(route.StormSlot)
		p.Choose(command.Verb, command.Args...)
	}
}

// prove has the player clear the fort in their editor, in as many tries as that takes.
func prove(p *bottest.Player, site route.Site) {
	p.World().T.Helper()
	for range 5 {
		visit(p, route.Editor.At(site))
		p.Press(p.Screen(), p.Screen().Rows[3][1])
		if stormAs(p, sim.Planner, toTheEnd).Tape.Ending == rules.Finished {
			return
		}
	}
	p.World().T.Fatalf("the fort cannot be cleared:\n%s", p.Screen())
}

func buildFort(p *bottest.Player, site route.Site) {
	p.World().T.Helper()
	visit(p, route.Editor.At(site))
	p.Choose(route.BuildForMe.Verb(), int(site))
	prove(p, site)
}

func builder(w *bottest.World, platform games.Platform, called string) *bottest.Player {
	p := veteran(w, platform, called)
	buildFort(p, route.OpenSite)
	return p
}

func openFortOf(p *bottest.Player) storm.OpenFort {
	return bottest.Stored(p.World(), storm.OpenFortOf(p.ID()))
}

// visitFort has a player storm another's fort to its end, and returns the score.
func visitFort(p, owner *bottest.Player, pilot sim.Pilot) int {
	p.World().T.Helper()
	visit(p, route.Fort.At(owner.ID()))
	p.Choose(route.StormFort.Verb(), int(owner.ID()))
	return stormAs(p, pilot, toTheEnd).Tape.Score
}

func count(p *bottest.Player, text string) int { return strings.Count(chat(p.Messages()), text) }

func exportOf(p *bottest.Player) (text string) {
	p.As(game, func(w games.World) error {
		data, err := json.Marshal(theGame.Export(w))
		text = string(data)
		return err
	})
	return text
}

func TestAFortIsBuiltTestedSharedAndStormed(t *testing.T) {
	t.Parallel()
	setup := onFriday()
	setup.Pictures = true
	bottest.Each(t, setup, func(w *bottest.World, platform games.Platform) {
		ann, boris := veteran(w, platform, "Ann"), visitor(w, platform, "Boris", "en")
		ann.Taps("Fort", "Build a fort")
		ann.Sees("All five bands are asleep", "12 points")
		ann.Taps("Build it for me", "Test it")
		require.Equal(w.T, rules.Finished, stormAs(ann, sim.Planner, toTheEnd).Tape.Ending)
		ann.Sees("so it is open")
		assert.Equal(w.T, []int{1}, ann.Events("portal.fort"))

		boris.Visit("profile", "player", int(ann.ID()))
		boris.Taps("Storm their fort", "Storm it")
		purse := has(boris, rules.Pearl)
		s := stormAs(boris, sim.Planner, toTheEnd)
		boris.Sees("The fort of Ann", "on this fort's list")
		assert.Equal(w.T, purse, has(boris, rules.Pearl), "a storm outside a war pays nothing")
		assert.Empty(w.T, boris.Events("portal.band"), "nor does it count for tasks or sieges")
		assert.Equal(w.T, []int{fort.Seals(s.Tape.Score)}, boris.Events("portal.storm"))

		require.True(w.T, ann.Heard("Boris has stormed your fort"))
		ann.TapOn(ann.Messages()[0], "Replay")
		ann.Sees("Boris", "health −")
		replay, err := gif.DecodeAll(bytes.NewReader(ann.Screen().Picture))
		require.NoError(w.T, err)
		assert.Greater(w.T, len(replay.Image), 20, "frames")
		ann.Tap("Back")
		ann.Sees("Stormed 1 time", "🥇 Boris", "of the harm")
	})
}

func TestEachPieceIsChangedInThreeTapsAndEachFlawNamesItsPiece(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		from := func(taps ...string) {
			require.LessOrEqual(w.T, len(taps), 3)
			visit(ann, route.Editor.At(route.OpenSite))
			ann.Taps(taps...)
			ann.FitsPhone()
		}
		flawed := func(words string) {
			ann.Sees(words)
			visit(ann, route.Editor.At(route.OpenSite))
			lacksButton(ann, "Test it")
			ann.Tap("Undo")
			ann.Lacks("⚠️")
		}
		from("Redcaps", "Sentry")
		from("Redcaps", "⬅️")
		ann.Sees("🟥🟥🟥👊", "Points 2/12")
		from("Redcaps", "Move", "F")
		ann.Sees("on post F")
		from("Inkcaps", "Keeper")
		ann.Tap("Call 🗡️")
		ann.Sees("Points 5/12")
		from("Stumps", "Sentry")
		from("Stokers", "Sentry")
		flawed("Stokers need another habit")

		from("Gates", "5 · gap", "5 · 🚪 door")
		from("Traps", "Q")
		flawed("The trap on Q")
		from("Gates", "1 · gap", "1 · 🚪 door")
		from("Gates", "2 · gap", "2 · 🚪 door")
		from("Gates", "3 · gap", "3 · 🚪 door")
		from("Gates", "4 · gap", "4 · 🚪 door")
		flawed("Wall 5 cuts off")
		from("Smiths", "Hunter")
		flawed("2 points over")
		from("Layout", "Yards")
		from("Redcaps", "Move", "L")
		from("Redcaps", "⬇️")
		ann.Sees("Redcaps watch the entry")
	})
}

func TestAFortOpensOnlyOnceItIsSoundAndCleared(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, novice := someone(w, "Ann"), withEstate(w, bottest.Direct, "Boris", "en")
		novice.Forge(game, route.BuildForMe.Verb())
		novice.Told("Clear a level")

		visit(ann, route.Editor.At(route.OpenSite))
		ann.Tap("Build it for me")
		ann.Forge(game, route.ProveFort.Verb(), int(route.OpenSite), 12345)
		ann.Told("Look at it again")
		ann.Tap("Test it")
		stormAs(ann, sim.Planner, oneBand)
		ann.Taps("Leave", "Yes, give up")
		ann.Sees("10 points", "only once its builder has beaten")
		visit(novice, route.Fort.At(ann.ID()))
		novice.Sees("not open")
		novice.Visit("profile", "player", int(ann.ID()))
		lacksButton(novice, "Storm their fort")

		// What opens is the plan that was cleared, and not what the editor holds by then.
		visit(ann, route.Editor.At(route.OpenSite))
		ann.Tap("Test it")
		tested := stormOf(ann).Tape.Plan
		ann.Forge(game, route.BuildForMe.Verb())
		ann.Say("/portal")
		require.Equal(w.T, rules.Finished, stormAs(ann, sim.Planner, toTheEnd).Tape.Ending)
		assert.Equal(w.T, tested, openFortOf(ann).Plan)
		ann.Tap("My own fort")
		ann.Sees("latest changes open once")
	})
}

func TestStormsOfOneHourMakeOneNoticeAndAChangeStartsANewList(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, cleo := builder(w, bottest.Direct, "Ann"), someone(w, "Boris"), someone(w, "Cleo")
		best := max(visitFort(boris, ann, sim.Labels), visitFort(boris, ann, sim.Planner))
		visitFort(cleo, ann, sim.Careful)
		assert.Equal(w.T, 1, count(ann, " broken."))
		w.Pass(time.Hour)
		assert.Equal(w.T, 2, count(ann, " broken."))
		assert.True(w.T, ann.Heard("1 more storm before that"))
		assert.Contains(w.T, openFortOf(ann).Best, storm.Stormer{Player: boris.ID(), Score: best})
		assert.Len(w.T, openFortOf(ann).Best, 2)

		admin(w).Say("/admin ban " + boris.ID().String() + " 1h cheating")
		visit(cleo, route.Fort.At(ann.ID()))
		cleo.Lacks("Boris")
		w.Pass(2 * time.Hour)
		visit(cleo, route.Fort.At(ann.ID()))
		cleo.Sees("Boris", "Cleo")
		deleteAccount(boris)
		assert.Len(w.T, openFortOf(ann).Best, 1)
		assert.Len(w.T, openFortOf(ann).Recent, 1)

		cleo.Tap("Storm it")
		buildFort(ann, route.OpenSite)
		stormAs(cleo, sim.Careful, toTheEnd)
		assert.Empty(w.T, openFortOf(ann).Best, "a storm of the old plan is not on the new list")
	})
}

func TestAStormSurvivesARestartAndKeepsItsBandsWhenTimeRunsOut(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := visitor(w, bottest.Direct, "Ann", "en")
		visit(ann, route.Practice.At())
		ann.Tap("Novices")
		stormAs(ann, sim.Planner, func(r *rules.Raid) bool { return r.Bands == 3 })
		w.Restart()
		ann.Say("/portal")
		ann.Forge(game, route.Practise.Verb())
		ann.Told("Finish the storm")
		w.Pass(storm.Time + time.Minute)
		ann.Press(ann.Screen(), ann.Screen().Rows[0][0])
		visit(ann, storm.Place)
		ann.Sees("run out of time", "30 points, 1 seal")
		assert.Equal(w.T, []int{1}, ann.Events("portal.storm"))
	})
}

var mapRow = regexp.MustCompile(`(?m)^.*[⬛⬜🟫🟪🌲].*$`)

func TestNobodySeesMoreOfAFortThanTheyHaveUncovered(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, group := builder(w, bottest.Direct, "Ann"), someone(w, "Boris"), w.Group(bottest.Direct)
		ann.In(group).Say("/portal")
		ann.In(group).Taps("Fort")
		visit(ann.In(group), route.ShareFort.At())
		ann.In(group).Tap("Post it in this chat")
		require.True(w.T, group.Heard("The fort of Ann"))
		assert.Empty(w.T, mapRow.FindAllString(chat(group.Messages()), -1), "a map in the group")

		visit(boris, route.Fort.At(ann.ID()))
		boris.Tap("Storm it")
		s := stormAs(boris, sim.Careful, oneBand)
		fog := s.Raid.View().Fog.Len()
		require.Positive(w.T, fog)
		boris.Taps("Leave", "Yes, give up", "Replay")
		assert.Equal(w.T, fog, strings.Count(boris.Screen().Text, "⬛"), "the fog of the attacker's replay")
		_, forts, _ := strings.Cut(exportOf(boris), `"Forts"`)
		for _, hidden := range []string{"Guards", "Traps", "Dice", "Cells", "Marks"} {
			assert.NotContains(w.T, forts, hidden)
		}
		assert.Contains(w.T, forts, `"BestScores":[10]`)
		assert.Contains(w.T, exportOf(ann), "Guards")
		visit(boris, route.Stormed.At(0))
		boris.Lacks("⬜")

		visit(ann, route.Stormed.At(0))
		ann.Lacks("⬛")
		assert.True(w.T, group.Heard("🥇 Boris"), "the card is live")
		deleteAccount(ann)
		assert.True(w.T, group.Heard("not open"))
	})
}

func TestAReplayEndsWhereItsStormDid(t *testing.T) {
	t.Parallel()
	for i, plan := range fort.TowerForts[fort.Archmages][:30] {
		tape := storm.Tape{Plan: plan, Dice: 77 * 1e9 * 3}
		played := tape.Start()
		for played.Ending == 0 {
			_, err := tape.Play(played, sim.Pilot(i%4).Next(played).Command(route.StormSlot))
			require.NoError(t, err)
		}
		again, replayed, lost := storm.Tape{}, tape.Start(), 0
		for _, move := range tape.Moves {
			_, err := again.Play(replayed, move.Command())
			require.NoError(t, err)
		}
		assert.Equal(t, played, replayed)
		for _, clash := range tape.Clashes {
			lost += clash.Lost
			assert.False(t, plan.Floor().Thing(clash.At).Is(dungeon.Walls), "a clash in a wall")
		}
		assert.Equal(t, fort.FullHealth-played.Reserve(), lost, "the clashes account for all lost health")
	}
}
