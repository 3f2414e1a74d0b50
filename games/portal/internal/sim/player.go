package sim

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

const (
	// TapsPerMinute allows two and a half seconds for a tap.
	TapsPerMinute = 24
	// choreTaps is what a raid takes outside the dungeon.
	choreTaps = 4
	// levelTaps is about what a level takes.
	levelTaps = 45
	// fortnights is how many a server's first half year has.
	fortnights = 13
	// guidePearls is what the guided raid brings.
	guidePearls = 3 * (rules.ChestPearls + rules.DepositPearls)
	// reservePerClone is the coins that a player keeps back for raids.
	reservePerClone = 1_200
)

// A habit is how somebody plays.
type habit struct {
	minutes, raids int
	// days is how many of ten they come on.
	days   int
	robber bool
	pilot  Pilot
}

var (
	steady       = habit{minutes: 10, raids: 2, days: 10, pilot: Careful}
	steadyRobber = habit{minutes: 10, raids: 2, days: 10, robber: true, pilot: Careful}
	// keen raids four times a day, which is what a fourth raid is measured on.
	keen   = habit{minutes: 16, raids: 4, days: 10, pilot: Careful}
	habits = []habit{
		steady, steadyRobber, {minutes: 5, raids: 1, days: 5},
		{minutes: 10, raids: 2, days: 7}, {minutes: 5, raids: 1, days: 3, robber: true}, keen,
	}
)

// A mean gathers the values of one figure.
type mean struct{ sum, count float64 }

func (m *mean) add(sum, count int) { m.sum, m.count = m.sum+float64(sum), m.count+float64(count) }

func (m mean) value() float64 { return m.sum / m.count }

// A measures is what a server's players have measured.
type measures struct {
	// returns holds haul over cost, for each fortnight, size and transfer of a day.
	returns [fortnights][rules.SizeCount][4]mean
	// forgeLoad is the value of the melee weapons that a Great squad wears out in a day.
	forgeLoad mean
	// fromLots is the percent of what trips use up that lots have supplied.
	fromLots mean
	// pearlsPerTap is what raids of each size bring, and bestExpedition the most that one of that size has.
	pearlsPerTap   [rules.SizeCount]mean
	bestExpedition [rules.SizeCount]int
	// firstWeek is the face value of what raids bring home in the first seven days.
	firstWeek rules.Coins
	// profitPerTap is what raids of each size bring in coins, less what they cost.
	profitPerTap [rules.SizeCount]mean
}

type player struct {
	habit
	economy.Base
	*server
	owner state.Owner
	// largest, if set, is the size plus one beyond which the player does not grow.
	largest rules.Size
	luck    dice.Dice
	// reached is the day on which each portal was built, counted from 1.
	reached [rules.SizeCount]int
	raid    *rules.Raid
	taps    int
	// cost and nth are what the raid under way cost to start, and which of its day it was.
	cost rules.Coins
	nth  int
	// stuck tells that the last ranked raid was lost without clearing two levels.
	stuck bool
	// opened counts what has opened of each kind, lastNew is the day when that last grew, and longestWait the most days between.
	opened               [5]int
	lastNew, longestWait int
}

func (s *server) newPlayer(h habit) *player {
	p := &player{habit: h, server: s, owner: state.Owner(len(s.players) + 1), luck: dice.Dice(s.luck.Next())}
	s.players = append(s.players, p)
	if s.bazaar != nil {
		p.Supplier = stall{p}
	}
	p.open()
	p.Endow(h.robber, s.setting(state.Gift))
	p.Gain(rules.Of(rules.Pearl, guidePearls))
	return p
}

func (p *player) open() {
	p.Open(rules.Day(p.day), time.Unix(int64(p.day)*24*60*60, 0))
	p.World.Pace = p.setting(state.Pace)
	for size := range p.Squads {
		p.Squads[size].Join(p.season())
	}
}

// live plays one day.
func (p *player) live() error {
	p.open()
	if p.luck.Below(10) >= p.days {
		return nil
	}
	p.taps = p.minutes * TapsPerMinute
	p.Collect()
	if p.robber {
		p.FinishJob(economy.Jobs[len(economy.Jobs)-1], p.luck.Below(100))
	}
	p.sellSurplus()
	p.invest()
	for p.taps > choreTaps && p.setOut() {
		if err := p.steer(); err != nil {
			return err
		}
	}
	p.noteNovelty()
	return p.explore()
}

// sellSurplus sells what the plots make beyond two days' need.
func (p *player) sellSurplus() {
	keep := 2 * rules.RigElixirs * len(p.Clones)
	for _, good := range []rules.Good{rules.Salt, rules.Powder, rules.Elixir} {
		if spare := p.Stock[good] - keep; p.bazaar != nil && p.bazaar.list(p, good, spare) || p.Sell(good, spare) == nil {
			p.taps -= choreTaps
		}
	}
}

// afford does a work if that leaves enough for a raid or two.
func (p *player) afford(w economy.Work) bool {
	need, err := p.Needs(w)
	need[rules.Coin] += reservePerClone * (len(p.Clones) + w.Count)
	if err != nil || p.Quote(need).Short > 0 {
		return false
	}
	p.taps -= 2
	return p.Do(w) == nil
}

// invest saves for the next portal, and on the way keeps the plots and the workshops busy.
func (p *player) invest() {
	size := p.Largest()
	if next := size + 1; next < rules.SizeCount && next != p.largest {
		if !p.Leads(next) && !p.robber {
			p.afford(economy.Work{Task: economy.Expand, Subject: int(p.Tier + 1)})
		}
		if p.afford(economy.Work{Task: economy.OpenPortal, Subject: int(next)}) {
			p.reached[next], size = p.day+1, next
		}
	}
	// The veterans move up only into a full squad: until then the smaller one earns.
	if lacking := p.Vacancies(size) - len(p.Available(size)); lacking == 0 || p.afford(economy.Work{
		Task: economy.Grow, Subject: int(size), Count: lacking,
	}) {
		p.Fill(size)
	}
	p.afford(economy.Work{Task: economy.Raise, Subject: p.Landmarks})
	if p.FreeBuilding {
		_ = p.Do(economy.Work{Task: economy.Build, Subject: int(rules.Mine)}) // it costs nothing
	}
	if size == rules.Small || p.Vacancies(size) > 0 {
		return
	}
	for _, b := range []rules.Building{rules.Forge, rules.GunShop, rules.Laboratory} {
		if b.Workshop() || p.FreePlots() > 2 {
			p.afford(economy.Work{Task: economy.Build, Subject: int(b)})
		}
		p.afford(economy.Work{Task: economy.Mend, Subject: int(b)})
	}
	p.rearm(size, rules.Knuckles, []rules.Good{rules.Knife, rules.Club, rules.Sabre}[size-1], func(c rules.Clone) rules.Arm {
		return c.Melee
	})
	if size == rules.Great {
		p.rearm(size, rules.Pistol, rules.Revolver, func(c rules.Clone) rules.Arm { return c.Gun })
	}
}

// rearm gets a weapon for the clones who have worse, from a workshop or else the trader, and sells the simplest ones.
func (p *player) rearm(size rules.Size, simplest, weapon rules.Good, held func(rules.Clone) rules.Arm) {
	lacking := -p.Stock[rules.Treated(weapon)]
	for _, c := range p.Roster(size) {
		if arm := held(c); arm.Left == 0 || arm.Kind < rules.Treated(weapon) {
			lacking++
		}
	}
	recipe := int(weapon - rules.Knuckles)
	p.afford(economy.Work{Task: economy.Craft, Subject: recipe, Count: min(lacking, p.Capacity(rules.Recipes[recipe]))})
	if spare := p.Stock[rules.Treated(simplest)]; spare > 0 && lacking <= 0 {
		_ = p.Sell(rules.Treated(simplest), spare) // it is in stock
	}
}

// setOut starts the largest squad's next raid, if there is one that the player wants and can pay for.
func (p *player) setOut() bool {
	size := p.Largest()
	for size > rules.Small && p.Vacancies(size) > 0 {
		size--
	}
	squad, trip := &p.Squads[size], economy.Trip{Size: size, Omen: p.omen()}
	if squad.Transfers >= p.raids {
		return false
	}
	if p.stuck && !squad.Foraged && squad.Progress.Deepest > 0 {
		trip.Forage = max(1, squad.Progress.Deepest-3)
	}
	_, need := p.Prepare(trip)
	trip.Lean = p.Quote(need).Short > 0
	fares, nth := p.Fares(size), squad.Transfers
	// Foragers' maps come from these dice too, so that they share them.
	var raid *rules.Raid
	_, need = p.Prepare(trip)
	err := p.supplied(need, func() (err error) {
		raid, err = p.Depart(trip, p.maps.atlas(p.seed+dice.Dice(p.season())<<32), dice.Dice(p.season()))
		return err
	})
	if err != nil {
		return false
	}
	raid.Dice = dice.Dice(p.luck.Next())
	p.raid, p.nth, p.taps = raid, nth, p.taps-choreTaps
	p.cost = rules.Fare.Worth()*rules.Coins(fares) + outfitWorth(raid.Roster)
	return true
}

// steer plays the raid until it ends. When the day's time is up, it leaves at the next way out.
func (p *player) steer() error {
	r := p.raid
	melee := meleeWorth(r.Roster)
	// The keen share their time among the day's raids.
	until, had := 0, p.taps+choreTaps
	if p.habit == keen {
		until = p.taps - p.taps/(p.raids-p.nth)
	}
	for r.Ending == 0 {
		taps, err := fly(nil, p.pilot, r)
		if err != nil {
			return err
		}
		p.taps -= taps
		if r.Ending == 0 && p.taps < until+levelTaps/2 {
			r.Ending = rules.Withdrew
		}
	}
	if p.day < firstDays {
		p.firstWeek += r.Haul().Worth()
	}
	p.pearlsPerTap[r.Size].add(r.Pearls, had-p.taps)
	p.profitPerTap[r.Size].add(int(r.Haul().Worth()-p.cost+outfitWorth(r.Roster)), had-p.taps)
	if r.Size == rules.Great && p.habit == steady {
		p.forgeLoad.add(int(melee-meleeWorth(r.Roster)), 1-min(1, p.nth))
	}
	return p.comeHome()
}

func (p *player) comeHome() error {
	r := p.raid
	if p.boosted && p.season()%2 == 0 {
		r.Pearls += r.Pearls * games.MaxBoost / 100
	}
	p.Return(r)
	p.Gain(r.Haul())
	p.returns[min(p.day/14, fortnights-1)][r.Size][min(p.nth, 3)].add(100*int(r.Haul().Worth()), int(p.cost-outfitWorth(r.Roster)))
	p.raid = nil
	if r.Kind == rules.Ranked {
		p.stuck = r.Ending == rules.Defeated && r.Cleared < 2
	}
	return p.books.enter(p, r)
}

func armWorth(arm rules.Arm, kind rules.Good) rules.Coins {
	if arm.Left == 0 {
		return 0
	}
	return kind.Face(arm.Left) / rules.Coins(rules.NewArm(arm.Kind).Left)
}

// meleeWorth is what is left of the melee weapons, as a forge's limit counts them.
func meleeWorth(roster rules.Roster) (worth rules.Coins) {
	for _, c := range roster {
		worth += armWorth(c.Melee, c.Melee.Kind.Untreated())
	}
	return worth
}

// outfitWorth is the face value of what is left of the clones' gear, less what healing them will cost.
func outfitWorth(roster rules.Roster) (worth rules.Coins) {
	for _, c := range roster {
		worth += armWorth(c.Melee, c.Melee.Kind) + armWorth(c.Gun, c.Gun.Kind) + rules.Leather.Face(c.Clothes) +
			rules.Rig.Face(c.Rig)/rules.RigUses + rules.Elixir.Face(c.Elixirs) + rules.Round.Face(c.Rounds) - c.HealingPrice()
	}
	return worth
}
