package economy

import (
	"cmp"
	"time"

	"gatehouse/games/portal/internal/rules"
)

// Today holds what has a daily limit.
type Today struct {
	Day rules.Day
	// Treated is the value of the weapons that each workshop has treated.
	Treated map[rules.Building]rules.Coins `cbor:",omitempty"`
	Bought  map[rules.Good]int             `cbor:",omitempty"`
	// Passed is the value that went to other players.
	Passed rules.Coins `cbor:",omitempty"`
	// Pit is the authority that the day's best run has paid.
	Pit int `cbor:",omitempty"`
}

func (t *Today) noteBought(good rules.Good, n int) {
	if n > 0 {
		if t.Bought == nil {
			t.Bought = map[rules.Good]int{}
		}
		t.Bought[good] += n
	}
}

// A World is what an owner's settings and boosts come to. The zero World is the usual one.
type World struct {
	// Pace is a percent, or 0 for 100.
	Pace int
	// Harvest is the percent that is added to what is collected.
	Harvest int
}

// AtPace returns what a holding or a portal costs at a pace.
func AtPace(cost rules.Goods, pace int) rules.Goods {
	pace = cmp.Or(pace, 100)
	for good, n := range cost {
		cost[good] = (n*100 + pace - 1) / pace
	}
	return cost
}

// A Base is all that a player or a guild has at home.
type Base struct {
	// Stock mirrors the owner's account. It changes only by Gain and Spend.
	Stock rules.Goods `cbor:"-" json:"-"`
	// Members is how many a guild has, and 0 for a player's own base.
	Members int `cbor:"-" json:"-"`
	// World is what the server sets for everybody.
	World World `cbor:"-" json:"-"`
	// Supplier, if set, sells to bills what is cheaper than at the trader's.
	Supplier Supplier `cbor:"-" json:"-"`

	Tier      rules.Tier
	Buildings [rules.BuildingCount]int
	// Batches counts each workshop's batches since it was built or mended.
	Batches [rules.BuildingCount]int
	// Collected is the hour up to which the plots' goods were taken.
	Collected int
	Portals   [rules.SizeCount]bool
	Squads    [rules.SizeCount]Squad
	Clones    []rules.Clone
	// Grown counts the clones ever grown, and so numbers them.
	Grown int
	// RaidDays counts the days on which a squad came home from beating a band, and Raided is the last of them.
	RaidDays int       `cbor:",omitempty"`
	Raided   rules.Day `cbor:",omitempty"`
	// Landmarks is how many are built.
	Landmarks int `cbor:",omitempty"`
	Today     Today
	// FreeBuilding is part of the Tower's gift of an estate: its first own building costs nothing.
	FreeBuilding bool     `cbor:",omitempty"`
	Wardrobe     Wardrobe `cbor:",omitzero"`

	hour int
	// change is what Gain and Spend have come to since TakeChange.
	change rules.Goods
}

// Gain adds goods that the game creates to the stock.
func (b *Base) Gain(goods rules.Goods) {
	b.Stock.Add(goods, 1)
	b.change.Add(goods, 1)
}

// Spend takes goods that the game uses up from the stock.
func (b *Base) Spend(goods rules.Goods) {
	b.Stock.Add(goods, -1)
	b.change.Add(goods, -1)
}

// TakeChange returns what was gained, less what was spent, since it was last called. The caller books it.
func (b *Base) TakeChange() rules.Goods {
	change := b.change
	b.change = rules.Goods{}
	return change
}

// Open sets the base's clock. It comes before anything else.
func (b *Base) Open(day rules.Day, now time.Time) {
	b.hour = int(now.Unix() / 3600)
	if b.Today.Day != day {
		b.Today = Today{Day: day}
	}
	for size := range b.Squads {
		b.Squads[size].startDay(day)
	}
}

// Endow gives a newcomer an estate or authority, a Small portal, three equipped clones and some fares.
func (b *Base) Endow(robber bool, passes int) {
	if robber {
		b.Gain(rules.Of(rules.Authority, rules.Portals[rules.Small].Authority))
	} else {
		b.Tier, b.Collected = max(b.Tier, rules.Estate), b.hour
		b.Buildings[rules.Saltworks], b.Buildings[rules.Laboratory] = 1, 1
		b.FreeBuilding = true
	}
	b.Portals[rules.Small] = true
	b.Gain(rules.Of(rules.Pass, passes))
	for range rules.Portals[rules.Small].Most {
		clone := rules.Cadet() // its rig is full, so the first raid takes nothing but passes
		if robber {
			clone.Authority = rules.MemberAuthority
		}
		b.Admit(clone, rules.Small)
	}
}

// Exhaust empties the plots and the clones' pockets, so that an old copy of a base yields nothing twice.
func (b *Base) Exhaust() {
	b.Collected = b.hour
	for i := range b.Clones {
		b.Clones[i].Rounds, b.Clones[i].Elixirs = 0, 0
	}
}

// NewHall returns the base of a guild that has just been founded.
func NewHall() Base {
	return Base{Tier: rules.Estate, Portals: [rules.SizeCount]bool{rules.Small: true}}
}

// Largest returns the largest portal that is built, or Small.
func (b *Base) Largest() rules.Size {
	for size := rules.Great; size > rules.Small; size-- {
		if b.Portals[size] {
			return size
		}
	}
	return rules.Small
}

// Leads reports whether the owner may lead a squad of a size, by holding or by authority.
func (b *Base) Leads(size rules.Size) bool {
	return b.Tier >= rules.Portals[size].Tier || b.Stock[rules.Authority] >= rules.Portals[size].Authority
}

// Robber reports whether only authority lets the owner lead a squad of a size.
func (b *Base) Robber(size rules.Size) bool {
	return b.Leads(size) && b.Tier < rules.Portals[size].Tier
}

// FreePlots returns how many plots are empty.
func (b *Base) FreePlots() int {
	free := Holdings[b.Tier].Plots
	for _, n := range b.Buildings {
		free -= n
	}
	return free
}

// Daily returns what the plots and the landmarks produce in a day.
func (b *Base) Daily() (daily rules.Goods) {
	for building, n := range b.Buildings {
		daily.Add(Plans[building].Daily, n*Holdings[b.Tier].Yield)
	}
	daily = daily.Percent(100 + b.Perk(Irrigation))
	for i := range b.Landmarks {
		daily.Add(Landmarks[i].Daily, 1)
	}
	return daily
}

// Ripe returns what waits on the plots. It is counted from a fixed hour, so
// that collecting often loses no fraction.
func (b *Base) Ripe() (ripe rules.Goods) {
	since := min(b.hour, max(b.Collected, b.hour-b.KeepsHours()))
	for good, n := range b.Daily().All() {
		ripe[good] = n*b.hour/24 - n*since/24
		ripe[good] += ripe[good] * b.World.Harvest / 100
	}
	return ripe
}

// Collect takes what waits on the plots into the stores.
func (b *Base) Collect() rules.Goods {
	ripe := b.Ripe()
	b.Gain(ripe)
	b.Collected = max(b.Collected, b.hour)
	return ripe
}

// Ruined reports whether the owner can pay for no raid, and has little to sell.
func (b *Base) Ruined() bool {
	for size := range rules.SizeCount {
		trip := Trip{Size: size, Lean: true}
		if b.Squads[size].Away || b.Squads[size].Exploring() {
			return false
		}
		if b.Ready(trip) == nil {
			if _, need := b.Prepare(trip); b.Quote(need).Short == 0 {
				return false
			}
		}
	}
	return b.Stock.Worth() < rules.RuinedBelow
}

// PassOn counts a value that goes to other players against a young account's daily limit.
func (b *Base) PassOn(value rules.Coins) error {
	if left := rules.YoungLimit - b.Today.Passed; value > left {
		return rules.Reason{Name: "young", N: int(left)}
	}
	b.Today.Passed += value
	return nil
}

// Respect returns what a gain in authority comes to for this owner: less, the more they have.
func (b *Base) Respect(gain int) int {
	gain = gain * cmp.Or(b.World.Pace, 100) * (100 + b.Perk(Renown)) / (100 * 100)
	return gain * (fullGainUpTo + gainEase) / (max(b.Stock[rules.Authority], fullGainUpTo) + gainEase)
}

// Safer returns the job with its risk lowered by a boost of some percent.
func (j Job) Safer(percent int) Job {
	j.RiskPercent = j.RiskPercent * 100 / (100 + percent)
	return j
}

// FinishJob pays for a job that has ended, unless the roll, from 0 to 99, falls within its risk.
func (b *Base) FinishJob(job Job, roll int) (paid rules.Goods) {
	if roll >= job.RiskPercent {
		paid = rules.Goods{rules.Authority: b.Respect(job.Authority), rules.Coin: int(job.Pay)}
		b.Gain(paid)
	}
	return paid
}

// Pit pays for a run in the Den's pit. A better run on the same day pays only
// the difference, so that the day's best is paid once.
func (b *Base) Pit(score int) (authority int) {
	earned := min(score/pitPointsPerAuthority, PitCap)
	if earned > b.Today.Pit {
		authority = b.Respect(earned - b.Today.Pit)
		b.Today.Pit = earned
		b.Gain(rules.Of(rules.Authority, authority))
	}
	return authority
}
