package outvaders

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/share"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/store"
)

// Migrations implements games.Migrator.
func (game) Migrations() []games.Migration {
	return []games.Migration{
		games.Migrate("count a win for each sector passed, and store the first release's charts", savesKeys, upgradeSave),
		games.Migrate("store the first release's charts in attempts", "player/*/outvaders/race/*", upgradeAttempt),
		games.Migrate("withdraw the seeds of shared runs on those charts", "player/*/shared", withdrawFirstSeeds),
		{About: "forget since when the weekly sector has had today's chart", Run: func(w games.World, _ store.Entry) error {
			w.Delete("outvaders/varied")
			return nil
		}},
	}
}

func upgradeSave(w games.World, key string, s save) error {
	s.Wins = max(s.Wins, s.Cleared)
	keepFirstChart(w, key, s.Run)
	games.Record[save](key).Put(w, s)
	return nil
}

func upgradeAttempt(w games.World, key string, e raceEntry) error {
	keepFirstChart(w, key, e.Run)
	games.Record[raceEntry](key).Put(w, e)
	return nil
}

// keepFirstChart gives a run its chart, if the record at key says that the first release's rules drew it.
func keepFirstChart(w games.World, key string, run *rules.Run) {
	type withLayout struct{ Run *struct{ Layout int } }
	if stored, _ := games.Record[withLayout](key).Sound(w); stored.Run != nil && stored.Run.Layout == 0 {
		run.Drawn = firstChart(run.Seed)
		if run.Phase == rules.Docked {
			run.Trade = firstTrade
		}
	}
}

// withdrawFirstSeeds takes Beat this from the results whose seed would now give another chart.
func withdrawFirstSeeds(w games.World, key string, results []share.Result) error {
	for i, result := range results {
		if result.Game == saveName && args.Decode[sharedTerms](result.Terms).Edition == 0 {
			results[i].Seed = 0
		}
	}
	games.Record[[]share.Result](key).Put(w, results)
	return nil
}

// firstTrade is given to the first release's stations, which had none.
const firstTrade = rules.Armoury

// firstChart draws the chart that the first release made of a seed.
func firstChart(d dice.Dice) *rules.Chart {
	const eventCount, eventPercent, stocked = 20, 70, 4
	levels := map[int][2]int{1: {0, 0}, 2: {1, 1}, 4: {1, 3}, 5: {2, 4}, 6: {3, 5}, 8: {4, 6}, 9: {5, 7}, 10: {6, 8}}
	var chart rules.Chart
	boss, events := dice.Pick(&d, rules.Bosses), make([]int, eventCount)
	for i := range events {
		events[i] = i
	}
	dice.Shuffle(&d, events)
	for c := range rules.Columns - 1 {
		column := make([]rules.Beacon, d.Between(2, 3))
		span, hostile := levels[c+1]
		for i := range column {
			if hostile {
				column[i].Level = d.Between(span[0], span[1])
				continue
			}
			mods := slices.Clone(rules.Mods)
			dice.Shuffle(&d, mods)
			column[i] = rules.Beacon{Site: rules.StationSite, Trade: firstTrade, Stock: slices.Sorted(slices.Values(mods[:stocked]))}
		}
		if hostile && d.Chance(eventPercent) {
			column[d.Below(len(column))] = rules.Beacon{Site: rules.EventSite, Event: events[c]}
		}
		chart.Columns[c] = column
	}
	chart.Columns[rules.Columns-1] = []rules.Beacon{{Site: rules.GateSite, Level: rules.BossLevel, Boss: boss}}
	for c := range rules.Columns - 1 {
		linkAsFirst(&d, chart.Columns[c], len(chart.Columns[c+1]))
	}
	return &chart
}

// linkAsFirst joins a column to the next. A beacon's height is 0 to 4, and it always reaches one of the same height.
func linkAsFirst(d *dice.Dice, column []rules.Beacon, next int) {
	const linkPercent = 70
	for i := range column {
		height := i * 4 / (len(column) - 1)
		for j := range next {
			gap := 0
			if next > 1 {
				gap = max(height-j*4/(next-1), j*4/(next-1)-height)
			}
			linked := gap == 0 ||
				gap == 2 && (len(column) != next || d.Chance(linkPercent)) ||
				gap == 4 && len(column)+next == 4 && d.Chance(linkPercent)
			if linked {
				column[i].Links = append(column[i].Links, j)
			}
		}
	}
}
