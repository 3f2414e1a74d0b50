package combat

import (
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
)

// The numbers of a fight. Those without a unit are percents.
const (
	// MaxRounds is when both sides draw back.
	MaxRounds = 8
	// HelperRound is when a second band joins in, with HelperPercent of a whole band's blows.
	HelperRound   = 3
	HelperPercent = 60
	// NarrowPercent of a band can strike in a corridor.
	NarrowPercent = 50
	// CaughtPercent of a plain strike is a band's free round.
	CaughtPercent = 150
	// AmbushPercent more is dealt in an ambush's free round, and the band deals ReelingPercent less in the next.
	AmbushPercent  = 30
	ReelingPercent = 70
	// HowlAlarm is what a howl adds to the alarm, and TangleRounds how long a tangle makes skills rest.
	HowlAlarm    = 4
	TangleRounds = 2

	// firstLevelPercent of the usual blow lets a newcomer make every mistake on level 1 and still clear it.
	firstLevelPercent = 50

	trickChance, restChance = 55, 12
	restPercent             = 30
	foiledDeals, foiledBlow = 110, 60
	ripostePercent          = 180
	ragePercent             = 50
	// exposedPercent is what a squad takes on the surface while it does not shoot.
	exposedPercent = 125
)

// EnemyHealth returns the health of one enemy on a level.
func EnemyHealth(level int) int { return 33 + 5*level + level*level/6 + level*level*level/15 }

// EnemyBlow returns the damage of one enemy's plain strike, times 100.
func EnemyBlow(level int, band dungeon.Band) int {
	blow := (1_250 + 460*level + 16*level*level) * (80 + 10*int(band)) / 100
	if level == 1 {
		return blow * firstLevelPercent / 100
	}
	return blow
}

// A Setting is all that a round depends on, besides the fight.
type Setting struct {
	Level int
	// Most is how many a whole band has.
	Most int
	// Melee and Guns are the squad's damage in a round; Guns is 0 where it cannot shoot.
	Melee, Guns int
	// First is the percent of it that lands before the band strikes, and Exposure of a blow that gets through clothes.
	First, Exposure int
	// FullHealth is that of the clones who stand, and Wounds what they lack of it.
	FullHealth, Wounds int
	Surface, Alarmed   bool
	Perks
}

// A Fight is the squad against one band, whose enemies fall one after another.
type Fight struct {
	Band dungeon.Band
	Spot dungeon.Spot
	// Health is that of all the enemies who stand.
	Health int
	Round  int
	Intent Intent
	// Used has a bit for each order given so far.
	Used uint16 `cbor:",omitempty"`
	// Rank is the squad's when the fight began.
	Rank int `cbor:",omitempty"`

	Region dungeon.Region `cbor:",omitempty"`
	// Each is one enemy's health, and Chief what the last of them has on top.
	Each    int             `cbor:",omitempty"`
	Chief   int             `cbor:",omitempty"`
	Next    Intent          `cbor:",omitempty"`
	Opening dungeon.Opening `cbor:",omitempty"`
	// Held tells that the band came to the squad, which stays where it is.
	Held   bool `cbor:",omitempty"`
	Narrow bool `cbor:",omitempty"`
	// Helper is the band that comes in HelperRound, plus one.
	Helper dungeon.Band `cbor:",omitempty"`
	// Spoilt tells that the band is still to lose a trick.
	Spoilt bool `cbor:",omitempty"`
	// Phase is a chief's, from 0, and Bar the place in its pattern.
	Phase int `cbor:",omitempty"`
	Bar   int `cbor:",omitempty"`
	// In this round the squad deals Boost percent more and the band Harm, and a mine goes off for Fuse. Rage lasts.
	Boost int `cbor:",omitempty"`
	Harm  int `cbor:",omitempty"`
	Fuse  int `cbor:",omitempty"`
	Rage  int `cbor:",omitempty"`
}

// Start gives so many enemies their health, less the percent that they are hurt, and announces two rounds.
func (f *Fight) Start(level, standing, most, hurt int, luck *dice.Dice) {
	f.Region = dungeon.RegionOf(level)
	f.Each = EnemyHealth(level) * (100 - hurt) / 100
	if Led(level, f.Band) {
		f.Chief = f.Each * most * Chiefs[f.Region].Might / 100
	}
	f.Health = standing*f.Each + f.Chief
	f.Next, f.Spoilt = Stunned, f.Opening == dungeon.Ambush
	if !f.Spoilt {
		f.Announce(luck)
	}
	f.Round, f.Intent = 1, f.Next
	f.Announce(luck)
}

func (f *Fight) standing(health int) int {
	if health <= 0 {
		return 0
	}
	return max(1, (health-f.Chief+f.Each-1)/f.Each)
}

// Enemies returns how many of the band still stand.
func (f *Fight) Enemies() int { return f.standing(f.Health) }

// FullHealth returns the health of the whole band.
func (f *Fight) FullHealth(s *Setting) int { return s.Most*f.Each + f.Chief }

// Helped reports whether a second band has joined the fight.
func (f *Fight) Helped() bool { return f.Helper > 0 && f.Round >= HelperRound }

// PlainStrike returns what the squad loses to a plain strike of a band with so much health.
func (f *Fight) PlainStrike(health int, s *Setting) int {
	if health <= 0 {
		return 0
	}
	strikers := 100 * f.standing(health)
	if f.Chief > 0 {
		strikers += s.Most * Chiefs[f.Region].Might
	}
	if f.Helped() {
		strikers += s.Most * HelperPercent
	}
	if f.Narrow {
		strikers = strikers * NarrowPercent / 100
	}
	return strikers * EnemyBlow(s.Level, f.Band) * s.Exposure * (100 + s.Fury) / 10_000 * (100 + f.Rage) / 1_000_000
}

// A Result is what one round has done.
type Result struct {
	Order                     Order
	Damage, Kills, Loss, Heal int
	// Shooting tells that the order was carried out with firearms.
	Shooting, Foiled bool
	// Suffered is the effect of a trick that was not foiled.
	Suffered Effect
}

// Resolve fights a round under an order. It leaves the round after the next a plain strike, until Announce.
func (f *Fight) Resolve(o Order, s *Setting, rests *Rests) Result {
	drill := &Drills[o]
	r := Result{Order: o, Shooting: o == Volley || o != Charge && s.Guns > s.Melee}
	trick, _ := f.Trick(f.Intent)
	r.Foiled = trick.FoiledBy(o)
	if !r.Foiled {
		r.Suffered = trick.Effect
	}
	early, late := f.damage(r, s)
	before := f.Enemies()
	r.Damage = min(f.Health, early+late)
	if s.Reaping && (f.Health-r.Damage)*100 < f.FullHealth(s)*ReapPercent {
		r.Damage = f.Health
	}
	r.Loss = f.PlainStrike(f.Health-early, s) * f.takes(r, s) / 100
	heals := drill.Heals
	if s.Fanged && f.Intent == Stunned {
		heals += FangPercent
	}
	r.Heal = min(s.Wounds, s.FullHealth*heals/100)
	f.Health -= r.Damage
	r.Kills = before - f.Enemies()
	if f.Health == 0 {
		r.Suffered = 0
	}
	f.rest(r, s, rests)
	f.advance(r, s)
	return r
}

// damage returns what an order deals before the band strikes, and after.
func (f *Fight) damage(r Result, s *Setting) (early, late int) {
	drill, strength := &Drills[r.Order], s.Melee
	if r.Shooting {
		strength = s.Guns
	}
	deals, bonus := drill.Deals, 100+f.Boost
	if r.Order == Guard && s.Thorned {
		deals = Drills[Volley].Deals
	}
	if r.Order == Charge && s.Frenzied {
		deals = FrenzyPercent
	}
	if r.Foiled {
		deals = deals * foiledDeals / 100
	}
	if f.Intent == Stunned {
		bonus += AmbushPercent
	}
	if s.Piked && f.Narrow {
		bonus += PikePercent
	}
	if s.Horned && s.Alarmed {
		bonus += HornPercent
	}
	if s.Versatile && f.Used&(1<<r.Order) == 0 {
		bonus += VersatilePercent
	}
	if r.Suffered == Shield {
		bonus /= 3
	}
	late = strength * deals * bonus / 10_000
	early = late * s.First / 100
	if drill.First || s.Bannered && f.Opening == dungeon.FaceToFace {
		early = late
	}
	late -= early
	early += max(s.Melee, s.Guns) * f.Fuse / 100
	if s.Venomous && f.Round > 1 {
		early += f.FullHealth(s) * VenomPercent / 100
	}
	if s.Plagued {
		early += f.FullHealth(s) * PlaguePercent / 100
	}
	return early, late
}

// takes returns the percent of a plain strike that the squad takes under an order.
func (f *Fight) takes(r Result, s *Setting) int {
	blow := 100
	switch {
	case f.Intent == Stunned:
		return 0
	case f.Intent == Rest:
		blow = restPercent
	case r.Foiled:
		blow = foiledBlow
	case r.Suffered == Riposte:
		blow = Blows[Riposte] + ripostePercent*Drills[r.Order].Deals/100
	case r.Suffered != 0:
		blow = Blows[r.Suffered]
	}
	if s.Warded {
		blow = min(blow, WardPercent)
	}
	if s.Surface && !r.Shooting {
		blow = blow * exposedPercent / 100
	}
	return blow * Drills[r.Order].Takes * (100 + f.Harm) / 10_000
}

func (f *Fight) rest(r Result, s *Setting, rests *Rests) {
	rests.Shorten(1)
	if !s.Tireless && (!s.Honed || f.Intent != Stunned) {
		rests[r.Order] = uint8(Drills[r.Order].Rest)
	}
	if s.Drummed && r.Foiled {
		rests.Shorten(2)
	}
	for o := Dodge; o < OrderCount && r.Suffered == Tangle; o++ {
		rests[o] = max(rests[o], TangleRounds)
	}
}

func (f *Fight) advance(r Result, s *Setting) {
	drill := &Drills[r.Order]
	f.Used |= 1 << r.Order
	if r.Shooting {
		f.Used |= 1 << Volley
	}
	f.Boost, f.Harm, f.Fuse = drill.Boost, -drill.Weakens, drill.Fuse
	if s.Coiled && r.Order == Guard {
		f.Boost = CoiledPercent
	}
	if f.Intent == Stunned {
		f.Harm = (100+f.Harm)*(100-ReelingPercent)/100 - 100
	}
	switch r.Suffered {
	case Rage:
		f.Rage += ragePercent
	case Daze:
		f.Boost -= 50
	case Poison:
		f.Harm += 100
	}
	if f.Chief > 0 && f.Phase == 0 && 2*f.Health <= f.FullHealth(s) {
		f.Phase, f.Bar = 1, 0
	}
	f.Round++
	f.Intent, f.Next = f.Next, Strike
}

// Over reports whether the band has fallen, or the last round was fought.
func (f *Fight) Over() bool { return f.Health == 0 || f.Round > MaxRounds }

// Toll estimates what finishing the band with plain orders costs. It falls off evenly, so on average half of it strikes.
func (f *Fight) Toll(s *Setting) int {
	return (f.PlainStrike(f.Health, s) + f.PlainStrike(min(1, f.Health), s)) * f.Health * 2 / (3 * max(1, s.Melee, s.Guns))
}
