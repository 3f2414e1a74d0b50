package rules

import (
	"errors"
	"fmt"
	"slices"

	"gatehouse/games/kit/dice"
)

// maxAutoTurns is far beyond any battle, since the multiplier keeps growing.
const maxAutoTurns = 200

// The refusals.
var (
	// ErrNotNow is a move that the run does not offer.
	ErrNotNow = errors.New("no such move now")
	ErrRisky  = errors.New("the next hit could destroy a ship")
	ErrWhole  = errors.New("nothing needs repair")
	ErrFull   = errors.New("the wing is full")
	ErrFitted = errors.New("every ship has the item already")
)

// A Shortfall is the refusal of something that costs more than the player has.
type Shortfall struct{ Missing Credits }

func (s Shortfall) Error() string { return fmt.Sprintf("%d credits short", s.Missing) }

// A Phase is what a run waits for.
type Phase int

// The phases. They are stored, so their order stays.
const (
	Charting Phase = iota
	Briefing
	Fighting
	Fitting
	Docked
	Deciding
	Won
	Lost
)

// A Run is one flight through a sector.
type Run struct {
	Seed   dice.Dice // of the chart
	Dice   dice.Dice
	Sector int // from 1
	// Drawn, if set, is flown in place of the seed's chart.
	Drawn    *Chart   `cbor:",omitempty" json:"-"`
	Squadron Squadron `cbor:",omitempty"`
	Phase    Phase
	// Route is the beacon chosen in each column so far.
	Route []int `cbor:",omitempty"`
	// Battle holds our wing at all times, and theirs from a briefing on.
	Battle  Battle
	Credits Credits
	Scrap   int `cbor:",omitempty"`
	Turns   int `cbor:",omitempty"`
	// Gifts wait to be fitted. Each is a choice of one or more items.
	Gifts [][]Item `cbor:",omitempty"`
	// Stock is what the station still has of its mods.
	Stock []Item `cbor:",omitempty"`
	Trade Trade  `cbor:",omitempty"`
	// News is what the last move brought.
	News News
}

// News is what a move brought, beyond a battle's story.
type News struct {
	AutoTurns int       `cbor:",omitempty"`
	Spoils    *Spoils   `cbor:",omitempty"`
	Decision  *Decision `cbor:",omitempty"`
	// Item was bought, or fitted to a ship of kind On.
	Item     Item `cbor:",omitempty"`
	On       Kind `cbor:",omitempty"`
	Scrapped bool `cbor:",omitempty"`
}

// Spoils are what a won battle paid.
type Spoils struct {
	Credits Credits
	Scrap   int
	Dice    []int
	// Bonus and Items are the loot that the dice picked.
	Bonus Credits
	Items []Item
}

// Terms are what a run is flown on, beside its seeds.
type Terms struct {
	Sector   int
	Squadron Squadron
	Omen     Omen
}

// Standard returns the terms of a sector with the first squadron and no omen.
func Standard(sector int) Terms { return Terms{Sector: sector} }

// Valid reports whether each of the terms exists.
func (t Terms) Valid() bool {
	return t.Sector >= 1 && t.Sector <= Sectors &&
		t.Squadron >= Patrol && t.Squadron < Squadrons && t.Omen >= 0 && int(t.Omen) <= Omens
}

// NewRun starts a run on the chart of one seed, with the dice of another. The terms must be valid.
func NewRun(chart, own dice.Dice, t Terms) *Run {
	return &Run{
		Seed: chart, Dice: own, Sector: t.Sector, Squadron: t.Squadron, Credits: t.Squadron.Credits(),
		Battle: Battle{Wings: [2]Wing{t.Squadron.Wing()}, Omen: t.Omen},
	}
}

// Terms returns what the run began on.
func (r *Run) Terms() Terms { return Terms{r.Sector, r.Squadron, r.Battle.Omen} }

// Wing returns the player's ships.
func (r *Run) Wing() Wing { return r.Battle.Wings[Ours] }

// Over reports whether the run has ended.
func (r *Run) Over() bool { return r.Phase >= Won }

// Here returns the beacon where the wing is. Before the first jump it leads to the whole first column.
func (r *Run) Here(chart *Chart) Beacon {
	if n := len(r.Route); n > 0 {
		return chart.Columns[n-1][r.Route[n-1]]
	}
	return Beacon{Links: []int{0, 1, 2}[:len(chart.Columns[0])]}
}

// Jump flies to a beacon of the next column.
func (r *Run) Jump(to int) error {
	chart := r.Chart()
	if r.Phase != Charting || !slices.Contains(r.Here(&chart).Links, to) {
		return ErrNotNow
	}
	r.Route, r.News, r.Battle.Story = append(r.Route, to), News{}, nil
	switch beacon := r.Here(&chart); beacon.Site {
	case EnemySite:
		r.meet(beacon.Level, enemyWing(&r.Dice, beacon.Level, r.Wing()))
	case GateSite:
		r.meet(BossLevel, bossWing(beacon.Boss))
	case StationSite:
		r.dock(beacon)
	case EventSite:
		r.Phase = Deciding
	}
	return nil
}

func (r *Run) meet(level int, foes Wing) {
	for i := range foes {
		foes[i].Hull = (r.Sector - 1) * SectorHull * (1 + 3*count(foes[i].Kind.IsBoss()))
	}
	foes.heal()
	r.Phase, r.Battle = Briefing, Battle{Wings: [2]Wing{r.Wing(), foes}, Turn: 1, Level: level, Omen: r.Battle.Omen}
}

// Lead moves a ship to the front before a battle. Any order can be made so.
func (r *Run) Lead(ship int) error {
	if r.Phase != Briefing || ship < 1 || ship >= len(r.Wing()) {
		return ErrNotNow
	}
	r.Wing().lead(ship)
	return nil
}

// Engage shuffles the enemy wing and starts the battle.
func (r *Run) Engage() error {
	if r.Phase != Briefing {
		return ErrNotNow
	}
	dice.Shuffle(&r.Dice, r.Battle.Wings[Theirs])
	r.Phase, r.News = Fighting, News{}
	return nil
}

// Fight plays one turn.
func (r *Run) Fight(move Move) error {
	if r.Phase != Fighting || !slices.Contains(r.Battle.Moves(Ours), move) {
		return ErrNotNow
	}
	r.Turns, r.News = r.Turns+1, News{}
	r.Battle.Play(move, r.Dice.Chance(50))
	if len(r.Wing()) == 0 {
		r.Phase = Lost
	} else if r.Battle.Over() {
		r.win()
	}
	return nil
}

// Auto fights until the battle ends, or until a ship could be lost.
func (r *Run) Auto() error {
	if r.Phase != Fighting {
		return ErrNotNow
	}
	turns := 0
	for ; turns < maxAutoTurns && r.Phase == Fighting && !r.Battle.Risky(r.Battle.AutoMove()); turns++ {
		if err := r.Fight(r.Battle.AutoMove()); err != nil {
			return err
		}
	}
	if turns == 0 {
		return ErrRisky
	}
	r.News.AutoTurns = turns
	return nil
}

func (r *Run) win() {
	for i := range r.Wing() {
		r.Wing()[i].Guarding = false
	}
	r.Wing().repair(VictoryRepair)
	level := r.Battle.Level
	spoils := &Spoils{Credits: Credits(level + 1), Scrap: r.Battle.Scrap}
	r.Credits += spoils.Credits
	if level == BossLevel {
		r.Phase = Won
		return
	}
	sum := 0
	r.Scrap += spoils.Scrap
	for r.Scrap >= ScrapPerDie && len(spoils.Dice) < MaxDice {
		r.Scrap -= ScrapPerDie
		roll := r.Dice.Between(1, 4)
		spoils.Dice, sum = append(spoils.Dice, roll), sum+roll
	}
	spoils.Bonus, spoils.Items = loot[sum].credits, loot[sum].items
	r.Credits, r.News.Spoils = r.Credits+spoils.Bonus, spoils
	for _, item := range spoils.Items {
		r.receive(item)
	}
	if level >= EliteLevel {
		r.Gifts = append(r.Gifts, shuffled(&r.Dice, Mods)[:3])
	}
	r.resume()
}

// resume leads to the chart, by way of any gifts.
func (r *Run) resume() {
	r.Phase = Charting
	if len(r.Gifts) > 0 {
		r.Phase = Fitting
	}
}

// Abandon ends the run where it is.
func (r *Run) Abandon() error {
	if r.Over() {
		return ErrNotNow
	}
	r.Phase, r.Battle.Story = Lost, nil
	return nil
}

// Score returns what the run is worth. Ships, credits and speed count only past the gate.
func (r *Run) Score() int {
	points := BeaconPoints * max(len(r.Route)-1, 0)
	if r.Phase == Won {
		points += BeaconPoints + ShipPoints*len(r.Wing()) + CreditPoints*int(r.Credits) + max(0, GatePoints-TurnPoints*r.Turns)
	}
	return points * (100 + SectorPercent*(r.Sector-1)) / 100
}
