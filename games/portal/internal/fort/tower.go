package fort

import (
	"embed"
	"strings"

	"gatehouse/games/kit/dice"
)

// A Tier is how hard the Tower's garrison is, in its forts and in its storms. Tiers are stored, so their order stays.
type Tier int

// The tiers.
const (
	Novices Tier = iota
	Adepts
	Archmages
	TierCount
)

// Valid reports whether there is such a tier.
func (t Tier) Valid() bool { return t >= Novices && t < TierCount }

// TierFiles names the file of each tier's forts, which has a plan on each line.
var TierFiles = [TierCount]string{"tower/novices.txt", "tower/adepts.txt", "tower/archmages.txt"}

// The forts are searched for beforehand, so that no tap waits for the solver. To make them anew, run
// go test ./games/portal/internal/fortsim -run TestTheTowersForts -tower.
//
//go:embed tower
var towerFiles embed.FS

// TowerForts holds each tier's forts. Each is sound, and a pilot has cleared it.
var TowerForts = func() (all [TierCount][]Plan) {
	for tier, name := range TierFiles {
		text, err := towerFiles.ReadFile(name)
		if err != nil {
			panic(err)
		}
		for line := range strings.Lines(string(text)) {
			all[tier] = append(all[tier], MustParse(line))
		}
	}
	return all
}()

// Forts returns so many different forts of the tier.
func (t Tier) Forts(luck dice.Dice, n int) (plans []Plan) {
	first := luck.Below(len(TowerForts[t]))
	for i := range n {
		plans = append(plans, TowerForts[t][(first+i)%len(TowerForts[t])])
	}
	return plans
}

// ReadyMade returns so many different forts for builders who do not build their own.
// They are middling, so that a fort built with thought is better.
func ReadyMade(luck dice.Dice, n int) []Plan { return Adepts.Forts(luck, n) }
