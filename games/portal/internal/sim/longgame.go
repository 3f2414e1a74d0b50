package sim

import (
	"gatehouse/games"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
)

const (
	// noveltyDays is for how long something new must keep opening.
	noveltyDays = 60
	// otherGames is the most that the three other games bring in a day, in coins: 1,170 of metals, 428 of salt and water,
	// and authority at the coin a point that the Den asks. It is set against the first days, when income is lowest.
	otherGames, firstDays = 1_170 + 428 + economy.PitCap, 7
	tapsPerHour           = 60 * TapsPerMinute
)

// explore sends each squad that would gain by it on the long expedition. It is back by the player's next visit.
func (p *player) explore() error {
	const long = len(economy.Lengths) - 1
	for size := range rules.SizeCount {
		if p.CanExplore(size) != nil {
			continue
		}
		fares := p.Fares(size)
		fare := rules.Fare.Worth() * rules.Coins(fares)
		if rules.Pearl.Bid(p.Plan(size, long).Pearls) <= fare || p.Quote(p.ExpeditionNeed(size)).Short > 0 {
			continue
		}
		var trip *economy.Expedition
		err := p.supplied(p.ExpeditionNeed(size), func() (err error) { trip, err = p.Explore(size, long, firstSunday); return err })
		if err != nil {
			return err
		}
		p.bestExpedition[size] = max(p.bestExpedition[size], trip.Pearls)
		p.EndExpedition(size, trip.Ends)
		if err := p.books.payFund(p, size, fares); err != nil {
			return err
		}
	}
	return nil
}

// supplied pays for a trip, and counts the goods that it uses up and how much of them the lots gave.
func (p *player) supplied(need rules.Goods, pay func() error) error {
	if p.bazaar == nil {
		return pay()
	}
	before := p.bazaar.supplied
	if err := pay(); err != nil {
		return err
	}
	need[rules.Coin], need[rules.Pass] = 0, 0
	p.fromLots.add(100*int(p.bazaar.supplied-before), int(need.Worth()))
	return nil
}

// noteNovelty notes the day if it has opened a landmark, a holding, a portal, a region or a skill.
func (p *player) noteNovelty() {
	deepest, rank := 0, 0
	for size := range p.Squads {
		deepest = max(deepest, p.Squads[size].Record())
	}
	for i := range p.Clones {
		rank = max(rank, p.Clones[i].Rank())
	}
	region := dungeon.RegionOf(min(deepest+1, rules.Levels))
	now := [...]int{p.OpenLandmarks(), int(p.Tier), int(p.Largest()), int(region), rank}
	if now != p.opened {
		p.opened, p.lastNew = now, p.day
	} else if p.day < noveltyDays {
		p.longestWait = max(p.longestWait, p.day+1-p.lastNew)
	}
}

// longGameFigures tells how often something opens for the regulars, what an expedition is worth beside an hour of their
// raids, and what the lots supply on a server with a market.
func longGameFigures(regulars, traders *server) []games.Figure {
	wait, expedition := 1, 0.0
	for _, p := range regulars.players {
		wait = max(wait, p.longestWait)
	}
	for size, pace := range regulars.pearlsPerTap {
		if pace.count > 0 {
			expedition = max(expedition, 100*float64(regulars.bestExpedition[size])/(pace.value()*tapsPerHour))
		}
	}
	return []games.Figure{
		figure("Longest wait for something new in the first 60 days", float64(wait), "days", 1, 3),
		figure("The best expedition brings", expedition, "% of an hour's raids", 1, 99),
		figure("The other games bring at most", percent(otherGames*firstDays*len(regulars.players), int(regulars.firstWeek)),
			"% of a first week's raids", 1, 25),
		figure("Players' lots supply, on a server of 50", traders.fromLots.value(), "% of what raids use up", -open, open),
	}
}
