package games

import (
	"time"

	"gatehouse/store"
)

// A Boosted game has rewards that can be raised for a time, by an owner or as a boon of the chronicle.
type Boosted interface {
	// Boosts is read once, at start-up.
	Boosts() []Boost
}

// A Boost is something that a game can give more of. It must never change a ranked score.
type Boost struct {
	// Name is stored, typed by owners and shared by all games. It is one lowercase word.
	Name string
	// Label says what there is more of, as in "Pearls from raids".
	Label Text
	// Theme tells the chronicle which of its boons this belongs to.
	Theme Theme
}

// A Theme is a kind of boon.
type Theme int

// The themes.
const (
	// Plunder is what is found or won by fighting, and Harvest what is produced while the player is away.
	Plunder Theme = iota + 1
	Harvest
	// Fortune is better odds at what is risky, and Spoils what one game brings for another.
	Fortune
	Spoils
)

// MaxBoost is the most per cent that all spells together add to a boost.
const MaxBoost = 200

// A Spell is a time in which a boost adds some per cent.
type Spell struct {
	ID       int
	Boost    string
	Percent  int
	From, To time.Time
}

// Spells holds those that are planned, running or lately over.
const Spells = Record[[]Spell]("world/spells")

// At returns how many per cent the boost adds at a moment of the last 30 days or later, and until when at least.
func (b Boost) At(r store.Reader, at time.Time) (percent int, until time.Time) {
	for _, s := range Spells.Value(r) {
		if s.Boost == b.Name && !at.Before(s.From) && at.Before(s.To) {
			if percent += s.Percent; until.IsZero() || s.To.Before(until) {
				until = s.To
			}
		}
	}
	return min(percent, MaxBoost), until
}

// Percent returns how many per cent the boost adds now.
func (b Boost) Percent(r Reader) int {
	percent, _ := b.At(r, r.Now())
	return percent
}

// Raise returns an amount with what the boost adds now.
func (b Boost) Raise(r Reader, amount int) int { return amount + amount*b.Percent(r)/100 }

// Line words the boost for a screen that it affects, or nothing while it adds nothing.
func (b Boost) Line(r Reader) Text {
	percent, until := b.At(r, r.Now())
	if percent == 0 {
		return Text{}
	}
	return T("kit.boost").With("what", b.Label).N("percent", percent).With("when", Countdown(until))
}
