package party

import (
	"slices"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// VaultPearls is what a vault holds for each level and clone, beside its trophy.
const VaultPearls = 10

// A Vault opens once scouts have stepped on both its plates. A scout or the squad then empties it by stepping on it.
type Vault struct {
	At      dungeon.Spot
	Plates  [2]dungeon.Spot
	Pressed [2]bool `cbor:",omitzero"`
	Trophy  rules.VaultTrophy
	// Empty tells that the level's trophy was taken today.
	Empty bool `cbor:",omitempty"`
}

// Unpressed returns the plates that are still to be stepped on.
func (v Vault) Unpressed() (plates dungeon.Set) {
	for i, plate := range v.Plates {
		if !v.Pressed[i] && !v.Empty {
			plates.Add(plate)
		}
	}
	return plates
}

// Open reports whether the vault can be emptied now.
func (v Vault) Open() bool { return !v.Empty && v.Unpressed().Empty() }

// pressPlate presses the plate that a scout has stepped on, which counts as a deed.
func (p *Party) pressPlate(s *Scout) {
	vault := &p.Level.Vault
	if !vault.Unpressed().Has(s.At) {
		return
	}
	vault.Pressed[slices.Index(vault.Plates[:], s.At)] = true
	p.work(s.Who).Deeds++
	if vault.Open() {
		p.tell(Opened, s.Who, 0)
	} else {
		p.tell(Pressed, s.Who, 0)
	}
}

// tryVault empties the open vault if a scout or the squad stands in it. On an outgrown level nobody needs to walk there.
func (p *Party) tryVault(r *rules.Raid) {
	if !p.Level.Vault.Open() {
		return
	}
	vault, scouts := &p.Level.Vault, p.OnMap()
	var taker Member
	if i := slices.IndexFunc(scouts, func(s *Scout) bool { return s.At == vault.At }); i >= 0 {
		taker = scouts[i].Who
	} else if r.At != vault.At && !r.Outgrown {
		return
	}
	p.Pearls += r.Yield(VaultPearls)
	vault.Empty = true
	r.EmptyVault()
	p.Trophies = append(p.Trophies, vault.Trophy)
	p.tell(Won, taker, int(vault.Trophy))
}

// placeVault puts the plates and the vault on bare ground: out of every band's sight, within a scout's
// steps of the squad, apart from each other and with an unwatched way to them, as far as the level allows and in that order.
func placeVault(r *rules.Raid) Vault {
	const nearSteps, apart = 12, 4
	f, luck := r.Floor(), r.Atlas.Seed+dice.Dice(r.Progress.Lap*rules.Levels+r.Level())
	open, exposed := f.Where(^dungeon.Walls), Exposed(r)
	near, unwatched := reach(r.At, open, nearSteps), reach(r.At, open.Without(exposed).Without(f.Occupied()), nearSteps)
	const bare = 1<<dungeon.Ground | 1<<dungeon.Bones | 1<<dungeon.Sprung | 1<<dungeon.Emptied
	spots := slices.Collect(f.Where(bare).Without(f.Occupied()).All())
	dice.Shuffle(&luck, spots)
	chosen := []dungeon.Spot{r.At}
	worth := func(s dungeon.Spot) int {
		room := apart
		for _, other := range chosen {
			room = min(room, s.Distance(other))
		}
		return 1000*min(1, room) + 100*count(!exposed.Has(s)) + 50*count(near.Has(s)) + 4*room + 3*count(unwatched.Has(s))
	}
	for range 3 {
		chosen = append(chosen, slices.MaxFunc(spots, func(a, b dungeon.Spot) int { return worth(a) - worth(b) }))
	}
	return Vault{
		At: chosen[3], Plates: [2]dungeon.Spot(chosen[1:3]), Trophy: rules.TrophyOf(r.Level(), &luck), Empty: r.VaultEmptied(),
	}
}

func count(so bool) int {
	if so {
		return 1
	}
	return 0
}

// reach returns the spots within so many steps over the open ones.
func reach(from dungeon.Spot, open dungeon.Set, steps int) dungeon.Set {
	reached := dungeon.SetOf(from)
	for range steps {
		reached = reached.Or(reached.Beside().And(open))
	}
	return reached
}
