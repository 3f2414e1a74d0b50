// Package sim plays Portal squads on the rules alone, to measure its balance.
package sim

import (
	"context"
	"math"

	"golang.org/x/sync/errgroup"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/stats"
	"gatehouse/games/portal/internal/rules"
)

// A Scale says how much to play.
type Scale struct {
	// Crowd is the players of all habits on a server that runs for CrowdDays.
	Crowd, CrowdDays int
	// Regulars play ten minutes a day, on another server, for RegularDays.
	Regulars, RegularDays int
	// Trials is how often each single raid is tried.
	Trials int
}

// Full is the scale of `gatehouse simulate`.
var Full = Scale{Crowd: 240, CrowdDays: 14, Regulars: 20, RegularDays: 119, Trials: 300}

// Figures plays, and returns each figure with its target.
func Figures(ctx context.Context, scale Scale) ([]games.Figure, error) {
	crowd, regulars := &server{luck: 1}, &server{luck: 2}
	for i := range scale.Crowd {
		crowd.players = append(crowd.players, crowd.newPlayer(habits[i%len(habits)]))
	}
	for i := range scale.Regulars {
		regulars.players = append(regulars.players, regulars.newPlayer([]habit{steady, steadyRobber}[i%2]))
	}
	var figures []games.Figure
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return crowd.run(ctx, scale.CrowdDays) })
	group.Go(func() error { return regulars.run(ctx, scale.RegularDays) })
	group.Go(func() (err error) { figures, err = raidFigures(scale.Trials); return err })
	if err := group.Wait(); err != nil {
		return nil, err
	}
	none := math.Inf(-1)
	figures = append(figures,
		games.Figure{Name: "Taps for a level", Value: crowd.levelTaps.value(), Unit: "taps", Low: 25, High: 60},
		games.Figure{Name: "A day's first raid returns", Value: crowd.returns[0].value(), Unit: "% of its cost", Low: 100, High: math.Inf(1)},
		games.Figure{Name: "The second", Value: crowd.returns[1].value(), Unit: "% of its cost", Low: none, High: math.Inf(1)},
		games.Figure{Name: "The third", Value: crowd.returns[2].value(), Unit: "% of its cost", Low: none, High: math.Inf(1)},
		games.Figure{Name: "The fourth", Value: crowd.returns[3].value(), Unit: "% of its cost", Low: none, High: 100},
	)
	for _, road := range []struct {
		name  string
		habit habit
	}{{"by land", steady}, {"by authority", steadyRobber}} {
		figures = append(figures,
			games.Figure{Name: "Medium portal " + road.name, Value: regulars.median(road.habit, rules.Medium), Unit: "days", Low: 5, High: 10},
			games.Figure{Name: "Large portal " + road.name, Value: regulars.median(road.habit, rules.Large), Unit: "days", Low: 23, High: 38},
			games.Figure{Name: "Great portal " + road.name, Value: regulars.median(road.habit, rules.Great), Unit: "days", Low: 72, High: 108})
	}
	return append(figures,
		games.Figure{Name: "A Great squad's melee wear", Value: regulars.forgeLoad.value() * 100 / float64(rules.Plans[rules.Forge].Limit), Unit: "% of a forge", Low: none, High: 100},
		games.Figure{Name: "Best round of trades or crafts returns", Value: bestRound(), Unit: "% of its cost", Low: none, High: 99},
		games.Figure{Name: "Weeks closed", Value: float64(crowd.weeks + regulars.weeks), Unit: "weeks", Low: none, High: math.Inf(1)},
		games.Figure{Name: "Weeks that left the books wrong", Value: float64(crowd.unsound + regulars.unsound), Unit: "weeks", Low: 0, High: 0},
	), nil
}

// median returns the day on which the middle player of a habit built a portal. Never is infinite.
func (s *server) median(h habit, size rules.Size) float64 {
	var days []float64
	for _, p := range s.players {
		if p.habit == h && p.reached[size] > 0 {
			days = append(days, float64(p.reached[size]))
		} else if p.habit == h {
			days = append(days, math.Inf(1))
		}
	}
	return stats.Median(days)
}

// bestRound returns the most that the trader gives back for what was bought at the market's lowest price, and perhaps made into something.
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

// firstRaid plays a newcomer's first raid until it has cleared so many levels, and returns the health that it lost.
func firstRaid(luck *dice.Dice, pilot Pilot, levels int) (r *rules.Raid, lost int, err error) {
	var base rules.Base
	base.Endow(false)
	base.Stock[rules.Pearl] = guidePearls
	r, err = base.Depart(rules.Trip{}, rules.Atlas{Seed: dice.Dice(luck.Next())}, dice.Dice(luck.Next()))
	if err != nil {
		return nil, 0, err
	}
	for err == nil && r.Ending == 0 && r.Cleared < levels {
		r.Begin(0)
		err = pilot.Next(r).play(r)
		for _, news := range r.News {
			lost += news.M
		}
	}
	return r, lost, err
}

// lap returns how many raids a squad with all training and the best gear takes for all the levels.
func lap(luck *dice.Dice, size rules.Size) (raids int, err error) {
	s := &server{luck: dice.Dice(luck.Next()), day: 7 * luck.Below(1000)}
	p := &player{habit: habit{raids: 10}, server: s, luck: s.luck, taps: math.MaxInt}
	p.open()
	p.Tier, p.Portals[size], p.Stock[rules.Coin] = rules.Megapolis, true, int(1000*rules.Gold)
	for range rules.Portals[size].Most {
		p.Admit(rules.Veteran(), size)
	}
	for ; err == nil && p.Squads[size].Progress.Lap == 0 && p.setOut(); raids++ {
		err = p.steer()
		p.stuck = false
	}
	return raids, err
}

func raidFigures(trials int) ([]games.Figure, error) {
	luck := dice.Dice(3)
	var cleared, fell, reading, charging, laps, guilds mean
	count := func(m *mean, happened bool) {
		m.add(0, 1)
		if happened {
			m.add(100, 0)
		}
	}
	for range trials {
		r, _, err := firstRaid(&luck, Pilot{}, rules.Levels)
		if err != nil {
			return nil, err
		}
		count(&cleared, r.Cleared > 0)
		count(&fell, r.Level() >= 2 && r.Level() <= 4)
		for i, loss := range []*mean{&reading, &charging} {
			same := luck
			r, lost, err := firstRaid(&same, Pilot{Rash: i == 1}, 2)
			if err != nil {
				return nil, err
			}
			loss.add(lost, r.Bands)
		}
	}
	for i := range max(1, trials/25) {
		raids, err := lap(&luck, rules.Size(i)%rules.SizeCount)
		if err != nil {
			return nil, err
		}
		day, err := (&server{luck: dice.Dice(luck.Next())}).guildDay()
		if err != nil {
			return nil, err
		}
		laps.add(raids, 1)
		guilds.add(day, 1)
	}
	return []games.Figure{
		{Name: "A new squad clears level 1", Value: cleared.value(), Unit: "%", Low: 90, High: 100},
		{Name: "It falls on levels 2 to 4", Value: fell.value(), Unit: "%", Low: 80, High: 100},
		{Name: "Reading the enemy saves, against charging", Value: 100 - 100*reading.value()/charging.value(), Unit: "% of health", Low: 33.4, High: 100},
		{Name: "The best squad clears 20 levels in", Value: laps.value(), Unit: "raids of a day", Low: 1, High: 4},
		{Name: "Five newcomers raid through a Medium portal on", Value: guilds.value(), Unit: "day", Low: 1, High: 2},
	}, nil
}
