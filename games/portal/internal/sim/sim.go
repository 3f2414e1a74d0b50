// Package sim plays Portal squads with pilots and whole servers, to measure its balance.
package sim

import (
	"context"
	"fmt"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/stats"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// A Scale says how much to play.
type Scale struct {
	// Seed makes all dice and maps.
	Seed dice.Dice
	// Crowd is the players of all habits on a server that runs for CrowdDays.
	Crowd, CrowdDays int
	// Regulars play ten minutes a day on another server for RegularDays, and a keen player of each size for KeenDays.
	Regulars, RegularDays, KeenDays int
	// Traders are as mixed as the Crowd, and sell their surplus to each other for as many days.
	Traders int
	// Trials is how often each single raid is tried.
	Trials int
}

// Usual is the scale of `gatehouse simulate`, and Full that of `simulate --full`.
var (
	Usual = Scale{
		Seed: 1, Crowd: 36, CrowdDays: 14, Traders: 50, Regulars: 6, RegularDays: 112, KeenDays: 14 * fortnights, Trials: 120,
	}
	Full = Scale{
		Seed: 2, Crowd: 240, CrowdDays: 14, Traders: 50, Regulars: 14, RegularDays: 112, KeenDays: 14 * fortnights, Trials: 240,
	}
)

var open = math.Inf(1)

// Profits holds the coins that a tap in a raid of each size earns a regular player, after the raid's cost.
type Profits [rules.SizeCount]float64

// Figures plays, and returns each figure with its target. The game closes and pays the weeks.
func Figures(ctx context.Context, game games.Game, scale Scale) (figures []games.Figure, profits Profits, err error) {
	luck, maps := scale.Seed, new(mapCache)
	seed := dice.Dice(luck.Next())
	newServer := func() *server {
		return &server{luck: dice.Dice(luck.Next()), seed: seed, maps: maps, books: newBooks(game)}
	}
	crowd, regulars, keenest := newServer(), newServer(), newServer()
	keenest.boosted = true
	traders := newServer()
	traders.bazaar = new(bazaar)
	for i := range scale.Traders {
		traders.newPlayer(habits[i%len(habits)])
	}
	relaxed, sprint := newServer(), newServer()
	relaxed.setUp(games.Relaxed)
	sprint.setUp(games.Sprint)
	for i := range max(1, scale.Regulars/3) * 2 {
		relaxed.newPlayer([]habit{steady, steadyRobber}[i%2])
		sprint.newPlayer([]habit{steady, steadyRobber}[i%2])
	}
	for i := range scale.Crowd {
		crowd.newPlayer(habits[i%len(habits)])
	}
	for i := range scale.Regulars {
		regulars.newPlayer([]habit{steady, steadyRobber}[i%2])
	}
	for size := range rules.SizeCount {
		keenest.newPlayer(keen).largest = size + 1
	}
	var dungeon, omens, others []games.Figure
	pilots, rest := dice.Dice(luck.Next()), dice.Dice(luck.Next())
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return crowd.run(ctx, scale.CrowdDays) })
	group.Go(func() error { return regulars.run(ctx, scale.RegularDays) })
	group.Go(func() error { return relaxed.run(ctx, scale.RegularDays*3/2) })
	group.Go(func() error { return sprint.run(ctx, scale.RegularDays/2) })
	group.Go(func() error { return traders.run(ctx, scale.CrowdDays) })
	group.Go(func() error { return keenest.run(ctx, scale.KeenDays) })
	group.Go(func() (err error) { dungeon, err = dungeonFigures(ctx, pilots, scale.Trials); return err })
	group.Go(func() (err error) { omens, err = omenFigures(ctx, pilots+1, scale.Trials); return err })
	group.Go(func() (err error) { others, err = lapAndGuild(rest, maps, scale.Trials/30); return err })
	var parties []games.Figure
	group.Go(func() (err error) { parties, err = partyFigures(ctx, scale.Seed, scale.Trials); return err })
	if err := group.Wait(); err != nil {
		return nil, profits, err
	}
	for size, profit := range regulars.profitPerTap {
		profits[size] = profit.value()
	}
	figures = slices.Concat(dungeon, omens, parties, others, returnFigures((scale.KeenDays+13)/14, crowd, regulars, keenest))
	for _, road := range []struct {
		name  string
		habit habit
	}{{"by land", steady}, {"by authority", steadyRobber}} {
		figures = append(figures,
			figure("Medium portal "+road.name, medianDay(road.habit, rules.Medium, regulars, crowd), "days", 5, 10),
			figure("Large portal "+road.name, medianDay(road.habit, rules.Large, regulars), "days", 23, 38),
			figure("Great portal "+road.name, medianDay(road.habit, rules.Great, regulars), "days", 72, 108))
	}
	figures = slices.Concat(figures, presetFigures(relaxed, 108, 168), presetFigures(sprint, 24, 33))
	figures = append(figures, longGameFigures(regulars, traders)...)
	wear := regulars.forgeLoad.value() * 100 / float64(economy.Plans[rules.Forge].Limit)
	weeks := float64(scale.CrowdDays/7 + scale.RegularDays/7 + scale.KeenDays/7)
	return append(figures,
		figure("A Great squad's melee wear", wear, "% of a forge", -open, 100),
		figure("Best round of trades or crafts returns", bestRound(), "% of its cost", -open, 99),
		figure("Weeks paid out with the books in balance", float64(crowd.sound+regulars.sound+keenest.sound), "weeks", weeks, weeks),
	), profits, nil
}

// presetFigures tells the days to each portal under a server's preset, by either road. Only the Great portal has a target.
func presetFigures(s *server, soonest, latest float64) (figures []games.Figure) {
	for size := rules.Medium; size < rules.SizeCount; size++ {
		days := figure("the "+state.SizeIDs[size]+" portal", 0, "days", 1, open)
		days.Value = (medianDay(steady, size, s) + medianDay(steadyRobber, size, s)) / 2
		if size == rules.Great {
			days.Low, days.High = soonest, latest
		}
		figures = append(figures, days)
	}
	return headed("Preset "+string(s.preset), figures)
}

// returnFigures tells, for so many fortnights, of the size whose first raid of a day paid worst and of the one whose
// fourth paid best.
// A fortnight without such a raid has no value, and so misses its target.
func returnFigures(played int, servers ...*server) (figures []games.Figure) {
	for fortnight := range played {
		first := games.Figure{Value: math.NaN(), Unit: "% of its cost", Low: 100, High: open}
		fourth := games.Figure{Value: math.NaN(), Unit: "% of its cost", Low: -open, High: 99}
		worst, best := "none", "none"
		for size := range rules.SizeCount {
			var raids [4]mean
			for _, s := range servers {
				for nth, m := range s.returns[fortnight][size] {
					raids[nth].add(int(m.sum), int(m.count))
				}
			}
			if paid := raids[0]; paid.count > 0 && (worst == "none" || paid.value() < first.Value) {
				worst, first.Value = state.SizeIDs[size], paid.value()
			}
			if paid := raids[3]; paid.count > 0 && (best == "none" || paid.value() > fourth.Value) {
				best, fourth.Value = state.SizeIDs[size], paid.value()
			}
		}
		first.Name = fmt.Sprintf("Fortnight %d: a first raid returns at least", fortnight+1)
		fourth.Name = fmt.Sprintf("Fortnight %d: a fourth raid returns at most", fortnight+1)
		first.Unit, fourth.Unit = first.Unit+" ("+worst+")", fourth.Unit+" ("+best+")"
		figures = append(figures, first, fourth)
	}
	return figures
}

// medianDay returns the day on which the middle player of a habit built a portal. Never is infinite.
func medianDay(h habit, size rules.Size, servers ...*server) float64 {
	var days []float64
	for _, s := range servers {
		for _, p := range s.players {
			if p.habit == h && p.reached[size] > 0 {
				days = append(days, float64(p.reached[size]))
			} else if p.habit == h {
				days = append(days, math.Inf(1))
			}
		}
	}
	return stats.Median(days)
}

// bestRound returns the most that the trader gives back for what was bought at the market's lowest price, and perhaps made
// into something.
func bestRound() (percent float64) {
	try := func(takes rules.Goods, makes rules.Good, n int) {
		var cost rules.Coins
		for good, n := range takes.All() {
			lowest, _ := good.Band(n)
			cost += lowest
		}
		percent = max(percent, 100*float64(makes.Bid(n))/float64(cost))
	}
	for good := rules.Pearl; good < rules.GoodCount; good++ {
		try(rules.Of(good, 100), good, 100)
	}
	for _, recipe := range rules.Recipes {
		try(recipe.Takes, recipe.Makes, recipe.Count)
	}
	return percent
}

// lap returns how many raids a squad with all training and the best gear takes for all the levels.
func lap(luck *dice.Dice, maps *mapCache, size rules.Size) (raids int, err error) {
	s := &server{luck: dice.Dice(luck.Next()), seed: dice.Dice(luck.Next()), maps: maps}
	p := &player{habit: habit{raids: 10, pilot: Careful}, server: s, luck: s.luck, taps: math.MaxInt}
	p.open()
	p.Tier, p.Portals[size], p.Stock[rules.Coin] = rules.Megapolis, true, int(1000*rules.Gold)
	for range rules.Portals[size].Most {
		p.Admit(rules.Veteran(), size)
	}
	for ; err == nil && p.Squads[size].Progress.Lap == 0 && p.setOut(); raids++ {
		err = p.steer()
		p.stuck = false
	}
	if p.Squads[size].Progress.Lap == 0 {
		raids = p.raids // a squad that could not go on has not cleared them
	}
	return raids, err
}

func lapAndGuild(luck dice.Dice, maps *mapCache, trials int) ([]games.Figure, error) {
	var laps, guilds mean
	for i := range max(1, trials) {
		raids, err := lap(&luck, maps, rules.Size(i)%rules.SizeCount)
		if err != nil {
			return nil, err
		}
		day, err := (&server{luck: dice.Dice(luck.Next()), seed: dice.Dice(luck.Next()), maps: maps}).guildDay()
		if err != nil {
			return nil, err
		}
		laps.add(raids, 1)
		guilds.add(day, 1)
	}
	return []games.Figure{
		figure("The best squad clears 20 levels in", laps.value(), "raids of a day", 1, 4),
		figure("Five newcomers raid through a Medium portal on", guilds.value(), "day", 1, 2),
	}, nil
}
