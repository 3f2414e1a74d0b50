package combat

import (
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
)

// An Intent is what a band announces for a round.
type Intent int

// The intents. They are stored, so their order stays.
const (
	Strike Intent = iota
	FirstTrick
	Rest
	SecondTrick
	ThirdTrick
	FourthTrick
	// Signature is a chief's own trick.
	Signature
	// Stunned is the round that an ambush gives.
	Stunned
)

// TrickIntents lists a band's four tricks.
var TrickIntents = [...]Intent{FirstTrick, SecondTrick, ThirdTrick, FourthTrick}

// An Effect is what a trick does unless it is foiled.
type Effect int

// The effects. Each comes with a blow: see Blows.
const (
	// Crush is only a heavy blow.
	Crush Effect = iota + 1
	// Shield lets the band take a third of the damage.
	Shield
	// Riposte returns the more, the harder the squad strikes.
	Riposte
	// Rage makes all later blows half as heavy again.
	Rage
	// Daze halves what the squad deals in the next round.
	Daze
	// Poison doubles what it takes in the next round.
	Poison
	// Steal takes elixirs.
	Steal
	// Howl raises the alarm.
	Howl
	// Tangle makes every skill rest.
	Tangle
	EffectCount
)

// Blows holds the percent of a plain strike that comes with each effect.
var Blows = [EffectCount]int{
	Crush: 260, Shield: 110, Riposte: 60, Rage: 120, Daze: 160, Poison: 150, Steal: 140, Howl: 150, Tangle: 160,
}

// A Trick is foiled by any skill of a Role, or if it has none by a plain Order.
type Trick struct {
	ID     string
	Effect Effect
	Role   Role
	Order  Order
}

// FoiledBy reports whether an order answers the trick.
func (t Trick) FoiledBy(o Order) bool {
	return t.Effect != 0 && (t.Role == 0 && o == t.Order || t.Role != 0 && Drills[o].Role == t.Role)
}

// Tricks holds each band's tricks.
var Tricks = [dungeon.BandCount][len(TrickIntents)]Trick{
	dungeon.Brawlers: {
		{"pile", Crush, 0, Guard}, {"whistle", Howl, 0, Charge}, {"sand", Daze, Sapper, 0}, {"filch", Steal, Marksman, 0},
	},
	dungeon.Cutthroats: {
		{"backstab", Crush, Medic, 0}, {"venom", Poison, 0, Guard}, {"net", Tangle, Vanguard, 0}, {"shadows", Shield, Sapper, 0},
	},
	dungeon.Ogres: {
		{"windup", Crush, 0, Charge}, {"stomp", Daze, Marksman, 0}, {"huddle", Shield, Sapper, 0}, {"stench", Poison, Medic, 0},
	},
	dungeon.Berserkers: {
		{"whirl", Crush, Vanguard, 0}, {"frenzy", Rage, Medic, 0}, {"warcry", Howl, Marksman, 0}, {"leap", Crush, 0, Guard},
	},
	dungeon.Duellists: {
		{"riposte", Riposte, Marksman, 0}, {"bind", Tangle, 0, Guard}, {"lunge", Crush, Sapper, 0}, {"salute", Rage, Vanguard, 0},
	},
}

// RegionTricks holds which of its tricks a band uses in each region.
var RegionTricks = [dungeon.RegionCount][]Intent{
	{FirstTrick, SecondTrick}, {FirstTrick, SecondTrick, ThirdTrick}, {FirstTrick, ThirdTrick, FourthTrick}, TrickIntents[:],
}

// A Chief leads the sabre band of a region's last level, and falls last of it.
type Chief struct {
	Signature Trick
	// Patterns holds what the band does round after round, above half of its health and below.
	Patterns [2][]Intent
	// Might is the percent of the band's health, and of its blows, that the chief adds.
	Might int
}

// Chiefs holds each region's chief.
var Chiefs = [dungeon.RegionCount]Chief{
	{Trick{"wave", Crush, 0, Guard}, [2][]Intent{{Rest, Signature}, {Rest, Signature, Rest, Strike}}, 5},
	{Trick{"slag", Poison, 0, Charge}, [2][]Intent{{Signature, Strike, FirstTrick}, {ThirdTrick, Signature, Rest}}, 10},
	{Trick{"deadeye", Daze, 0, Guard}, [2][]Intent{{Rest, Signature, ThirdTrick}, {Signature, FirstTrick, Strike}}, 20},
	{Trick{"decree", Rage, 0, Charge}, [2][]Intent{{Signature, SecondTrick, Strike}, {ThirdTrick, FirstTrick, Signature}}, 13},
}

// Trick returns what an intent of this band is, if it is a trick.
func (f *Fight) Trick(intent Intent) (Trick, bool) {
	if intent == Signature {
		return Chiefs[f.Region].Signature, true
	}
	for i, known := range TrickIntents {
		if known == intent {
			return Tricks[f.Band][i], true
		}
	}
	return Trick{}, false
}

// Announce draws the intent of the next round. An ambushed band loses its first trick, and only a chief plays one twice running.
func (f *Fight) Announce(luck *dice.Dice) {
	switch roll := luck.Below(100); {
	case f.Chief > 0:
		pattern := Chiefs[f.Region].Patterns[f.Phase]
		f.Next = pattern[f.Bar%len(pattern)]
		f.Bar++
	case roll < trickChance:
		f.Next = dice.Pick(luck, RegionTricks[f.Region])
	case roll >= 100-restChance && f.Round > 0 && f.Intent != Stunned:
		f.Next = Rest
	default:
		f.Next = Strike
	}
	_, trick := f.Trick(f.Next)
	if trick && (f.Spoilt || f.Next == f.Intent && f.Chief == 0) {
		f.Next, f.Spoilt = Strike, false
	}
}

// Led reports whether a band of a level has a chief.
func Led(level int, band dungeon.Band) bool {
	return dungeon.HasChief(level) && band == dungeon.Duellists
}
