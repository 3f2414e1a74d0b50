package party

import (
	"slices"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// A Vault is open while scouts hold both its plates. A third scout or the squad then takes its trophy by standing on it.
type Vault struct {
	At     dungeon.Spot
	Plates [2]dungeon.Spot
	Trophy rules.VaultTrophy
	// Empty tells that the level's trophy was taken today.
	Empty bool `cbor:",omitempty"`
}

// Needs reports whether a spot is a plate that is still worth holding.
func (v Vault) Needs(s dungeon.Spot) bool { return !v.Empty && slices.Contains(v.Plates[:], s) }

// Held returns how many of the vault's plates are held.
func (p *Party) Held() (plates int) {
	for _, plate := range p.Level.Vault.Plates {
		if p.held(plate) {
			plates++
		}
	}
	return plates
}

// VaultOpen reports whether the trophy can be taken now.
func (p *Party) VaultOpen() bool {
	return !p.Level.Vault.Empty && p.Held() == len(p.Level.Vault.Plates)
}

// tryVault hands the trophy to whoever stands in the open vault. On an outgrown level the squad has nothing to keep it away.
func (p *Party) tryVault(r *rules.Raid) {
	if !p.VaultOpen() {
		return
	}
	vault, scouts := &p.Level.Vault, p.OnMap()
	var taker Member
	if i := slices.IndexFunc(scouts, func(s *Scout) bool { return s.At == vault.At }); i >= 0 {
		taker = scouts[i].Who
	} else if r.At != vault.At && !r.Outgrown {
		return
	}
	for _, s := range scouts {
		if vault.Needs(s.At) {
			s.Status = Walking
		}
	}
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
	spots := slices.Collect(f.Where(1<<dungeon.Ground | 1<<dungeon.Bones | 1<<dungeon.Sprung | 1<<dungeon.Emptied).Without(f.Occupied()).All())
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
	return Vault{At: chosen[3], Plates: [2]dungeon.Spot(chosen[1:3]), Trophy: rules.TrophyOf(r.Level(), &luck), Empty: r.VaultEmptied()}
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
