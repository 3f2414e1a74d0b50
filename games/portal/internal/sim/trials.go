package sim

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
)

// squadFor returns a full, stocked squad with so much training, in levels: its rank and weapons grow with it.
// It stands on a level.
func squadFor(size rules.Size, training, level int, maps rules.Atlas, luck dice.Dice) *rules.Raid {
	base := economy.Base{Tier: rules.Megapolis, Stock: rules.Goods{rules.Coin: int(1000 * rules.Gold)}}
	base.Portals[size] = true
	base.Squads[size].Progress.Passed = level - 1
	clone := rules.Veteran()
	rank := min(rules.MaxRank, training)
	clone.Accuracy, clone.Initiative = clone.Accuracy*rank*rank/400, clone.Initiative*rank*rank/400
	clone.Melee = rules.NewArm(rules.Treated(min(rules.Sabre, rules.Knuckles+rules.Good(training/3))))
	clone.Gun = rules.NewArm(rules.Treated(min(rules.MachineGun, rules.Pistol+rules.Good(max(0, training-10)/2))))
	for range rules.Portals[size].Most {
		base.Admit(clone, size)
	}
	r, _ := base.Depart(economy.Trip{Size: size}, maps, luck) // it is rich, and has its portal
	return r
}

func (m *mean) chance(happened bool) {
	m.add(0, 1)
	if happened {
		m.add(100, 0)
	}
}

// trials is what the pilots have measured, each with the same squads and maps.
type trials struct {
	luck    dice.Dice
	maps    mapCache
	atlases []rules.Atlas
	// sizes are those of the squads, which take turns.
	sizes []rules.Size
	// omen holds for each squad that sets out.
	omen rules.Omen
	// matched holds the flights of levels that match their squad, and lost, ambushes and levels what came of them.
	matched        [Planner + 1]flight
	lost, ambushes [Planner + 1]mean
	// gained holds by how many levels a pilot got deeper than the one before it.
	gained [Planner + 1]mean
	raids  flight
	// newcomers counts the first raids that clear level 1 under Labels, and hasty those under Hasty.
	newcomers, hasty  mean
	outgrownTaps      int
	planned, greedy   mean
	offered, favoured [rules.RelicCount]int
	chiefs            [dungeon.RegionCount]mean
}

func (t *trials) dice() dice.Dice { return dice.Dice(t.luck.Next()) }

func (t *trials) squad(i, training, level int) *rules.Raid {
	r := squadFor(t.sizes[i%len(t.sizes)], training, level, t.atlases[i%len(t.atlases)], t.dice())
	r.Omen = t.omen
	return r
}

// matchedLevel has each pilot play one level, and Planner's orders and the best forecast fight its five bands from the
// same openings.
func (t *trials) matchedLevel(i int) error {
	level := 1 + i*7%rules.Levels
	start := t.squad(i/rules.Levels+i, level, level)
	for p := range Planner + 1 {
		r := start.Copy()
		if _, err := fly(&t.matched[p], p, r); err != nil {
			return err
		}
		t.lost[p].add(1000*r.Lost/start.Setting().FullHealth, 1)
		t.ambushes[p].add(r.Ambushes, 1)
	}
	planned, greedy := start.Copy(), start.Copy()
	for band := range dungeon.BandCount {
		opening := dungeon.Opening(t.luck.Below(2))
		for r, p := range map[*rules.Raid]Pilot{planned: Planner, greedy: Labels} {
			r.Floor().Foes[band].Habit = dungeon.Sleeper
			r.Dice = start.Dice + dice.Dice(band)
			for r.Engage(band, opening); r.Fight != nil; {
				if err := p.fight(r).Play(r); err != nil {
					return err
				}
			}
		}
	}
	t.planned.add(1000*planned.Lost/start.Setting().FullHealth, 1)
	t.greedy.add(1000*greedy.Lost/start.Setting().FullHealth, 1)
	return nil
}

// wholeRaid has each pilot take the same squad from level 1 as deep as it gets, counting bands as fifths of a level.
// Planner, who is slow and far ahead, flies one raid in six.
func (t *trials) wholeRaid(i int) error {
	start, bands := t.squad(i+i/6, i*5%13, 1), 0
	for p := range Planner + 1 {
		if p == Planner && i%6 != 0 {
			break
		}
		r := start.Copy()
		for r.Ending == 0 {
			outgrown := r.Outgrown
			taps, err := fly(&t.raids, p, r)
			if err != nil {
				return err
			}
			if outgrown {
				t.outgrownTaps = max(t.outgrownTaps, taps)
			}
		}
		t.gained[p].add(r.Bands-bands, int(dungeon.BandCount))
		bands = r.Bands
	}
	return nil
}

// newcomer has Labels and Hasty each play a first raid with the Tower's gift.
func (t *trials) newcomer(i int) error {
	var base economy.Base
	base.Endow(false, economy.StarterPasses)
	start, err := base.Depart(economy.Trip{Lean: true, Omen: t.omen}, t.atlases[i%len(t.atlases)], t.dice())
	if err != nil {
		return err
	}
	reader, hasty := start.Copy(), start.Copy()
	_, readerErr := fly(nil, Labels, reader)
	_, hastyErr := fly(nil, Hasty, hasty)
	t.newcomers.chance(reader.Cleared > 0)
	t.hasty.chance(hasty.Cleared > 0)
	return cmp.Or(readerErr, hastyErr)
}

// offer has Planner play one level with each of some relics, and judges every offer of three among them.
// The best pick leaves it strictly better off than both others, in health, elixirs, clones, pearls and taps.
func (t *trials) offer(i int) error {
	const tried = 8
	level := 2 + i%(rules.Levels-1)
	start, relics := t.squad(i, level, level), make(rules.Relics, rules.RelicCount)
	for relic := range relics {
		relics[relic] = rules.Relic(relic)
	}
	dice.Shuffle(&t.luck, relics)
	start.Progress.Relics, start.Progress.Offer, start.Progress.Owed = relics[tried:tried+2], relics[:tried], 1
	start.Roster[0].Wounds, start.Roster[1].Fallen = start.Roster[0].MaxHealth()/2, i%4 == 0
	var worth [tried]int
	for n, relic := range relics[:tried] {
		r := start.Copy()
		if err := r.Pick(relic, 0); err != nil {
			return err
		}
		taps, err := fly(nil, Planner, r)
		if err != nil {
			return err
		}
		worth[n] = int(outfitWorth(r.Roster)) + r.Pearls/level - taps
	}
	pairs := func(n int) int { return n * (n - 1) / 2 }
	for n, relic := range relics[:tried] {
		worse := slices.DeleteFunc(slices.Clone(worth[:]), func(other int) bool { return other >= worth[n] })
		t.offered[relic] += pairs(tried - 1)
		t.favoured[relic] += pairs(len(worse))
	}
	return nil
}

// chief finds the weakest squad that Careful takes through the level before a chief's on each of three maps.
// It sends that squad, restocked and with the relic that it has earned, to the chief's level on others.
func (t *trials) chief(i int) error {
	const tests, attempts = 3, 6
	region := dungeon.Region(i) % dungeon.RegionCount
	level := (int(region) + 1) * dungeon.RegionLevels
	// Each squad has maps of its own: a few shared ones would decide the figure between them.
	var atlases [tests + attempts]rules.Atlas
	maps := new(mapCache)
	for n := range atlases {
		atlases[n] = maps.atlas(t.dice())
	}
	// Strength counts elixirs for each clone, and past full rigs levels of training.
	clears := func(strength, level, n int) (bool, error) {
		r := squadFor(t.sizes[0], max(0, strength-rules.RigElixirs), level, atlases[n], t.dice())
		for c := range r.Roster {
			r.Roster[c].Elixirs = min(strength, rules.RigElixirs)
		}
		if n >= tests {
			r.Progress.Relics = rules.Relics{rules.Relic(t.luck.Below(int(rules.RelicCount)))}
		}
		_, err := fly(nil, Careful, r)
		return r.Cleared > 0, err
	}
	weak, strong := -1, rules.RigElixirs+level
	for strong-weak > 1 {
		tried, manages := (weak+strong+1)/2, true
		for n := 0; n < tests && manages; n++ {
			cleared, err := clears(tried, level-1, n)
			if err != nil {
				return err
			}
			manages = cleared
		}
		if manages {
			strong = tried
		} else {
			weak = tried
		}
	}
	for n := range attempts {
		cleared, err := clears(strong, level, tests+n)
		if err != nil {
			return err
		}
		t.chiefs[region].chance(!cleared)
	}
	return nil
}

func newTrials(luck *dice.Dice, n int, sizes ...rules.Size) *trials {
	t := &trials{luck: dice.Dice(luck.Next()), sizes: sizes}
	for range n/10 + 9 {
		t.atlases = append(t.atlases, t.maps.atlas(t.dice()))
	}
	return t
}

func repeat(ctx context.Context, times int, try func(int) error) error {
	for i := range times {
		if err := cmp.Or(ctx.Err(), try(i)); err != nil {
			return err
		}
	}
	return nil
}

// threeSizes are the squads that omens and parties are tried with.
var threeSizes = []rules.Size{rules.Small, rules.Medium, rules.Large}

func dungeonFigures(ctx context.Context, luck dice.Dice, n int) ([]games.Figure, error) {
	lesser := newTrials(&luck, 4*n, rules.Small, rules.Medium)
	relics, chiefs := newTrials(&luck, 10*n, rules.Small), newTrials(&luck, 0, rules.Small)
	large := newTrials(&luck, 4*n, rules.Large)
	largeChiefs := newTrials(&luck, 0, rules.Large)
	group, ctx := errgroup.WithContext(ctx)
	for _, t := range []*trials{lesser, large} {
		group.Go(func() error { return cmp.Or(repeat(ctx, n, t.matchedLevel), repeat(ctx, n, t.wholeRaid)) })
	}
	group.Go(func() error { return cmp.Or(repeat(ctx, n*3/2, relics.offer), repeat(ctx, n, relics.newcomer)) })
	for _, t := range []*trials{chiefs, largeChiefs} {
		group.Go(func() error { return repeat(ctx, max(4, n*5/2), t.chief) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return slices.Concat(
		headed("Small and Medium", lesser.pilotFigures(n)), headed("Large", large.pilotFigures(n)),
		headed("Small", slices.Concat(relics.newcomerFigures(), relics.relicFigures(), chiefs.chiefFigures())),
		headed("Large", largeChiefs.chiefFigures()),
	), nil
}

// headed starts each figure's name with what it was measured on.
func headed(heading string, figures []games.Figure) []games.Figure {
	for i := range figures {
		figures[i].Name = heading + ": " + figures[i].Name
	}
	return figures
}

func figure(name string, value float64, unit string, low, high float64) games.Figure {
	return games.Figure{Name: name, Value: value, Unit: unit, Low: low, High: high}
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

func saving(less, more mean) float64 { return 100 - 100*less.value()/more.value() }

// pilotFigures tells what the pilots have made of so many levels and raids.
func (t *trials) pilotFigures(n int) []games.Figure {
	careful, planner := &t.matched[Careful], &t.matched[Planner]
	rounds, broken := 0, t.raids.broken
	for o := range combat.OrderCount {
		rounds += planner.orders[o]
	}
	for _, f := range t.matched {
		broken += f.broken
	}
	return []games.Figure{
		figure("Careful loses less health a level than Labels by", saving(t.lost[Careful], t.lost[Labels]), "%", 40, 100),
		figure("Planner loses less than Careful by", saving(t.lost[Planner], t.lost[Careful]), "%", 1, 100),
		figure("a raid takes Careful deeper than Labels by", t.gained[Careful].value(), "levels", 2, open),
		figure("and Planner deeper than Careful by", t.gained[Planner].value(), "levels", 0.1, open),
		figure("a level that matches the squad takes Careful", float64(careful.taps)/float64(n), "taps", 30, 60),
		figure("of those, with a band in view or in a fight", percent(careful.tense, careful.taps), "%", 50, 100),
		figure("an outgrown level takes at most", float64(t.outgrownTaps), "taps", 1, 8),
		figure("fights of two to five rounds", percent(careful.fits, careful.fights), "%", 90, 100),
		figure("Planner ambushes", t.ambushes[Planner].value(), "bands of five", 2, 4),
		figure("Planner waits in", percent(planner.waits, planner.taps), "% of taps", 0, 14.9),
		figure("Planner's commonest order has", percent(slices.Max(planner.orders[:]), rounds), "% of rounds", 0, 35),
		figure("its orders lose less than the best forecast's by", saving(t.planned, t.greedy), "%", 15, 100),
		figure("taps that did not do what was announced", float64(broken), "taps", 0, 0),
	}
}

func (t *trials) newcomerFigures() []games.Figure {
	return []games.Figure{
		figure("a new squad under Labels clears level 1", t.newcomers.value(), "%", 100, 100),
		figure("a new squad under Hasty clears level 1", t.hasty.value(), "%", 100, 100),
	}
}

func (t *trials) relicFigures() []games.Figure {
	unpicked, favourite := 0, 0.0
	for relic, best := range t.favoured {
		favourite = max(favourite, percent(best, max(1, t.offered[relic])))
		unpicked += 1 - min(1, best)
	}
	return []games.Figure{
		figure("relics that are never Planner's best pick", float64(unpicked), "relics", 0, 0),
		figure("the favourite relic is best in", favourite, "% of its offers", 0, 60),
	}
}

func (t *trials) chiefFigures() (figures []games.Figure) {
	for region, id := range display.RegionIDs {
		name := "the chief of the " + id + " beats a squad that just got there"
		figures = append(figures, figure(name, t.chiefs[region].value(), "%", 30, 60))
	}
	return figures
}
