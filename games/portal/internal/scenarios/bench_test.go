package scenarios

import (
	"slices"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// A walker lets beats pass in a raid of a tournament of some size, while another player looks at its table.
type walker struct {
	player       *bottest.Player
	looker       *bottest.Player
	steps, looks []time.Duration
}

func newWalker(b *testing.B, squads int) *walker {
	w := bottest.Open(b, bottest.Setup{Games: []games.Game{portal.New()}})
	crowd(w, squads, 1_000_000)
	pacer := &walker{player: someone(w, "Ann"), looker: withScore(w, "Boris", 1_100)}
	pacer.setOutIn(rules.Small)
	return pacer
}

func (w *walker) setOutIn(size rules.Size) {
	w.player.Visit(game, "squad", int(route.Own), int(size))
	w.player.Tap("Prepare and go")
	pace(w.player)
}

// changeToMedium takes the walker out of the Small squads' tournament, so that its close does not end the raid.
func (w *walker) changeToMedium() {
	goHome(w.player)
	editOwnBase(w.player, func(base *state.Base) {
		base.Tier, base.Portals[rules.Medium] = rules.Village, true
		for range rules.Portals[rules.Medium].Fewest {
			base.Admit(rules.Recruit(), rules.Medium)
		}
	})
	w.setOutIn(rules.Medium)
}

// pace empties the player's level of bands, so that they can wait in it for ever.
func pace(p *bottest.Player) {
	editRaid(p, func(r *rules.Raid) { r.Floor().Foes = [dungeon.BandCount]dungeon.Foe{} })
}

func (w *walker) step() {
	screen, start := w.player.Screen(), time.Now()
	w.player.TapOn(screen, "Wait")
	w.steps = append(w.steps, time.Since(start))
}

func (w *walker) look() {
	start := time.Now()
	visit(w.looker, firstWeek.Place())
	w.looks = append(w.looks, time.Since(start))
}

func quantile(times []time.Duration, percent int) float64 {
	return float64(slices.Sorted(slices.Values(times))[(len(times)-1)*percent/100])
}

// BenchmarkCrowd compares a step and a look at the table among 100,000 squads with the same among
// 1,000, in turns. It then closes the large week, and compares steps during its payout with those before.
func BenchmarkCrowd(b *testing.B) {
	few, many := newWalker(b, 1_000), newWalker(b, 100_000)
	for b.Loop() {
		for _, w := range []*walker{few, many} {
			w.step()
			w.look()
		}
	}
	calm := quantile(many.steps, 50)
	b.ReportMetric(calm/quantile(few.steps, 50), "step-×1000")
	b.ReportMetric(quantile(many.looks, 50)/quantile(few.looks, 50), "look-×1000")

	w := many.player.World()
	many.changeToMedium()
	admin(w).Say("/admin close small 1")
	many.stepWhile("payout/", "result/")
	b.ReportMetric(float64(len(many.steps)), "steps-while-closing")
	b.ReportMetric(quantile(many.steps, 50)/calm, "closing-p50-×calm")
	b.ReportMetric(quantile(many.steps, 99)/calm, "closing-p99-×calm")
}

// pacingInSight returns a player who can let beats pass on a level without fog, whose bands go about their habits.
func pacingInSight(w *bottest.World) *bottest.Player {
	ann := someone(w, "Ann")
	setOut(ann)
	editRaid(ann, func(r *rules.Raid) {
		r.Progress.Relics = rules.Relics{rules.RelicNamed("thread"), rules.RelicNamed("hourglass")} // or the alarm would end the walk
		r.Floor().Scout()
	})
	return ann
}

func BenchmarkStepWithPicture(b *testing.B) {
	ann := pacingInSight(bottest.Open(b, bottest.Setup{Games: []games.Game{portal.New()}, Pictures: true}))
	b.ReportAllocs()
	for b.Loop() {
		ann.Tap("Wait")
	}
}
