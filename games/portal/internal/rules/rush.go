package rules

import (
	"errors"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
)

// A Rush goes from the first level with every habit to the first chief, with a Medium squad.
const (
	RushFrom    = 3
	RushTo      = 5
	rushRank    = 3
	rushElixirs = 5
	// healthPoints is more than a squad's Reserve, so that one crystal outscores any health.
	healthPoints = 10_000
)

// NewRush returns a Rush on the maps of a course. All get the same squad; luck turns their maps and hides their traps.
func NewRush(course, luck dice.Dice) *Raid {
	maps := Atlas{Seed: course, Turn: uint8(luck.Below(8)), Traps: dice.Dice(luck.Next() | 1)}
	r := &Raid{Kind: Rush, Size: Medium, Atlas: maps, Dice: luck, Progress: Progress{Passed: RushFrom - 1}}
	r.Roster = standardSquad(rushElixirs)
	r.arrive()
	return r
}

// NewStorm returns the Rush's squad, with so many elixirs each, at the entry of a fort whose bands fight as those of a level do.
func NewStorm(fort *dungeon.Floor, level, elixirs int, luck dice.Dice) *Raid {
	r := &Raid{Kind: Storm, Size: Medium, Dice: luck, Progress: Progress{Passed: level - 1, Floor: fort}}
	r.Roster = standardSquad(elixirs)
	r.stand(fort.Entry)
	return r
}

func standardSquad(elixirs int) (squad Roster) {
	for number := range Portals[Medium].Most {
		c := Recruit()
		c.Number, c.Melee, c.Elixirs = number+1, NewArm(Treated(Knife)), elixirs
		c.Accuracy, c.Initiative = accuracyFor(rushRank), initiativePerStep*rushRank*rushRank
		squad = append(squad, c)
	}
	return squad
}

// Reserve returns the squad's health, with what its elixirs would restore. A squad that has fallen has none.
func (r *Raid) Reserve() int {
	m := r.Roster.Muster()
	if m.Standing == 0 {
		return 0
	}
	return m.Health + m.Elixirs*(m.MaxHealth/len(r.Roster)*ElixirPercent/100)
}

// RushScore orders Rushes by crystals, and then by Reserve. Without a kill it is 0.
func (r *Raid) RushScore() int {
	if r.Crystals == 0 {
		return 0
	}
	return r.Crystals*healthPoints + min(r.Reserve(), healthPoints-1)
}

// SplitRushScore undoes RushScore.
func SplitRushScore(score int) (crystals, health int) {
	return score / healthPoints, score % healthPoints
}

// CheckRush returns what is wrong with a stored Rush.
func (r *Raid) CheckRush() error {
	offCourse := r.Floor() == nil || r.Level() < RushFrom || r.Level() > RushTo
	if r.Kind != Rush || len(r.Roster) != Portals[Medium].Most || r.Ending == 0 && offCourse {
		return errors.New("it is not a Rush on its course")
	}
	return nil
}
