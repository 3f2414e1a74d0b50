package scenarios

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
	"gatehouse/games/portal/internal/war"
	"gatehouse/store"
)

func timed(do func()) time.Duration {
	start := time.Now()
	do()
	return time.Since(start)
}

// BenchmarkEditor compares a change in the editor, with its solver and its picture, with a dungeon step and its picture.
// It turns a gate of each of the Tower's forts to a door, a wall and a gap, so that some changes leave a flaw.
// It also times the change's command alone, which is all that holds the store's writer, and the solver alone.
func BenchmarkEditor(b *testing.B) {
	w := bottest.Open(b, bottest.Setup{Games: []games.Game{portal.New()}, Pictures: true})
	ann, boris := pacingInSight(w), someone(w, "Boris")
	plans, works := slices.Concat(fort.TowerForts[:]...), games.Record[storm.Works](boris.ID().Key("portal/works"))
	var steps, changes, commands, solves []time.Duration
	visit(boris, route.EditGates.At(route.OpenSite))
	for i := 0; b.Loop(); i++ {
		if i%int(fort.GateCount) == 0 {
			plan := plans[i%len(plans)]
			change := route.ChangeArgs{Change: fort.Change{Part: fort.GatePart, Value: int(fort.Door)}}
			boris.As(game, func(w games.World) (err error) {
				command := games.Command{Verb: route.ChangeFort.Verb(), Args: args.Encode(change)}
				commands = append(commands, timed(func() { _, err = theGame.Handle(w, command) }))
				works.Put(w, storm.Works{{Draft: plan}})
				return err
			})
			solves = append(solves, timed(func() { plan.Flaw() }))
		}
		screen, gate := ann.Screen(), boris.Screen()
		steps = append(steps, timed(func() { ann.TapOn(screen, "Wait") }))
		changes = append(changes, timed(func() { boris.Press(gate, gate.Buttons()[i/int(fort.GateCount)%fort.Gates]) }))
	}
	step := quantile(steps, 50)
	b.ReportMetric(quantile(changes, 50)/step, "change-p50-×step")
	b.ReportMetric(quantile(changes, 95)/quantile(steps, 95), "change-p95-×step-p95")
	b.ReportMetric(quantile(commands, 50)/step, "command-p50-×step")
	b.ReportMetric(quantile(solves, 50)/step, "solver-p50-×step")
}

// conscript stores so many guilds that go to war, each with members of its own. They have only the records that pairing reads,
// so dismiss must delete them before the world is checked.
func conscript(w *bottest.World, guilds int, size func(guild int) int) (dismiss func()) {
	const perTransaction, firstPlayer = 50, 1_000_000
	var keys []string
	for from := 0; from < guilds; from += perTransaction {
		setUp(w, func(w games.World) error {
			for i := from; i < min(guilds, from+perTransaction); i++ {
				g := state.Guild{ID: state.GuildID(i + 1)}
				for m := range size(i) {
					p := games.PlayerID(firstPlayer + 100*i + m)
					g.Members = append(g.Members, state.Member{Player: p})
					state.SaveOf(p).Put(w, state.Save{Stage: state.Settled, Guild: g.ID, Seen: games.DayOf(w.Now())})
					war.SoldierOf(p).Put(w, war.Soldier{Enlisted: g.ID})
					keys = append(keys, string(state.SaveOf(p)), string(g.ID.Record()))
				}
				g.ID.Record().Put(w, g)
				war.ArmyOf(g.ID).Put(w, war.Army{Guild: g.ID, On: true, Gained: i * 37 % 200})
			}
			return nil
		})
	}
	return func() {
		setUp(w, func(w games.World) error {
			for _, key := range keys {
				w.Delete(key)
			}
			return nil
		})
	}
}

// stepWhile takes steps for as long as some timers are set, and returns how long each took.
func (w *walker) stepWhile(timers ...string) []time.Duration {
	w.steps = nil
	for set := true; set; {
		w.step()
		w.player.World().View(func(s store.Reader) {
			set = slices.ContainsFunc(timers, func(name string) bool {
				return len(s.Scan(store.Range{Prefix: "timer/portal/" + name, Limit: 1})) > 0
			})
		})
	}
	return w.steps
}

// BenchmarkPairing compares steps while 1,000 guilds of 2 to 20 members are paired with steps while 10,000 squads are paid.
func BenchmarkPairing(b *testing.B) {
	const guilds = 1_000
	var pairing, paying []time.Duration
	for b.Loop() {
		pacer := newWalker(b, 10_000)
		w := pacer.player.World()
		pacer.changeToMedium()
		admin(w).Say("/admin close small 1")
		paying = append(paying, pacer.stepWhile("payout/", "result/")...)
		dismiss := conscript(w, guilds, func(guild int) int { return 2 + guild%19 })
		setUp(w, func(w games.World) error { war.Muster(w); return nil })
		pairing = append(pairing, pacer.stepWhile(war.PairingTimer)...)
		w.View(func(s store.Reader) { require.Len(b, s.Scan(store.Range{Prefix: "portal/war/"}), guilds/2) })
		dismiss()
	}
	b.ReportMetric(float64(len(pairing))/float64(b.N), "steps-while-pairing")
	b.ReportMetric(quantile(pairing, 50)/quantile(paying, 50), "p50-×payout")
	b.ReportMetric(quantile(pairing, 99)/quantile(paying, 99), "p99-×payout")
}
