package rules

import (
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// A tally sums up one round or several.
type tally struct {
	kills, lost, healed, drunk, fell, robbed int
	over                                     bool
}

// round fights one round, and lets the clones feel it.
func (r *Raid) round(o combat.Order, sum *tally) combat.Result {
	f, strikers := r.Fight, r.Enemies()
	trained := f.Round <= TrainedRounds && !r.Standard()
	result := f.Resolve(o, r.Setting(), &r.Rests)
	r.Roster.mend(result.Heal)
	r.train(result.Shooting, trained)
	r.suffer(result.Loss, strikers, sum)
	sum.healed += result.Heal
	sum.kills += result.Kills
	r.Floor().Killed[f.Band] += result.Kills
	r.Crystals += r.crystals(result.Kills)
	switch result.Suffered {
	case combat.Steal:
		sum.robbed += r.takeElixirs(r.thirds())
	case combat.Howl:
		r.raiseAlarm(combat.HowlAlarm)
	}
	sum.over = f.Over() || r.Roster.weakest() == nil
	if !sum.over {
		f.Announce(&r.Dice)
	}
	return result
}

// crystals returns what so many kills give.
func (r *Raid) crystals(kills int) int {
	if !r.Scores() {
		return 0
	}
	return kills * r.Level()
}

// thirds returns a third of the roster, rounded up: what scales a number that suits three clones.
func (r *Raid) thirds() int { return (len(r.Roster) + 2) / 3 }

func (r *Raid) takeElixirs(most int) (taken int) {
	for taken < most && r.Roster.takeElixir(taken) {
		taken++
	}
	return taken
}

func (r *Raid) raiseAlarm(by int) {
	var e dungeon.Event
	if !r.Outgrown {
		r.Floor().Raise(by, &e)
	}
	r.tellOfBands(e)
}

// train has each clone take its shot or blow. Dice decide only what it learns: the damage is the mean.
func (r *Raid) train(shooting, learning bool) {
	for i := range r.Roster {
		c := &r.Roster[i]
		if c.Fallen {
			continue
		}
		if shooting && c.shoots() {
			c.Rounds--
		}
		if !learning {
			continue
		}
		c.Accuracy += MissTraining
		if r.Dice.Chance(c.hitPercent()) {
			c.Accuracy += HitTraining - MissTraining
		}
		if r.Dice.Chance(c.firstPercent(r.Level())) {
			c.Initiative++
		}
	}
}

// suffer spreads a loss over as many standing clones as there are strikers.
func (r *Raid) suffer(loss, strikers int, sum *tally) {
	if loss == 0 {
		return
	}
	r.Lost += loss
	sum.lost += loss
	elixir := ElixirPercent
	if relic, held := r.Progress.Relics.with(DeepensElixirs); held {
		elixir = relic.N
	}
	struck, start := min(strikers, r.Roster.Muster().Standing), r.Dice.Below(len(r.Roster))
	for n := 0; struck > 0; n++ {
		i := (start + n) % len(r.Roster)
		if r.Roster[i].Fallen {
			continue
		}
		blow := loss / struck
		sum.drunk += r.Roster.wound(i, blow, elixir)
		if r.Roster[i].Fallen {
			sum.fell++
		}
		loss -= blow
		struck--
	}
}

// report puts a tally into the news.
func (r *Raid) report(sum tally) {
	r.News = append(r.News, News{Exchanged, sum.kills, sum.lost})
	r.tellAny(Scored, r.crystals(sum.kills))
	r.tellAny(Healed, sum.healed)
	r.tellAny(Drank, sum.drunk)
	r.tellAny(Fell, sum.fell)
	r.tellAny(Robbed, sum.robbed)
}

// endFight ends a fight that is over. A second band that has joined it fights on, and one that was still on its way hunts.
func (r *Raid) endFight() {
	f, floor := r.Fight, r.Floor()
	if rank := r.Roster.Muster().Rank; rank > f.Rank {
		r.tell(Promoted, rank)
	}
	r.wear()
	r.Fight = nil
	r.endIfFallen()
	if f.Helper > 0 {
		floor.Foes[f.Helper-1].Hunting, floor.Foes[f.Helper-1].Spotted = true, true
	}
	switch {
	case f.Health == 0:
		r.win(f)
	case r.Ending == 0:
		floor.Foes[f.Band].Hunting = true
		r.tell(BrokeOff, combat.MaxRounds)
	}
	r.stand(r.At)
	if f.Health == 0 && f.Helper > 0 && f.Round > combat.HelperRound && r.Ending == 0 {
		r.tell(Joined, int(f.Helper-1))
		r.engage(f.Helper-1, dungeon.FaceToFace, true)
	}
}

func (r *Raid) win(f *combat.Fight) {
	p := r.party()
	e := r.Floor().Defeat(&p, f.Band, !f.Held)
	r.At = p.At
	r.Bands++
	r.tell(Beaten, int(f.Band))
	r.tellOfBands(e)
	if relic, held := r.Progress.Relics.with(ShortensRests); held {
		r.Rests.Shorten(uint8(relic.N))
	}
	if r.Kind == Storm && r.Ending == 0 && r.Floor().BandsLeft() == 0 {
		r.Ending = Finished
	}
	if r.Kind == Guided && r.Bands == guidedRelicBands {
		r.Progress.Owed = 1
		r.offerRelics()
	}
}

// wear uses up the gear after a fight, the more the deeper it was.
func (r *Raid) wear() {
	gone := 0
	use := func(left *int) {
		if *left > 0 && r.Dice.Chance(wearPercent+wearPercentPerLevel*r.Level()) {
			*left--
			if *left == 0 {
				gone++
			}
		}
	}
	shot := r.Fight.Used&(1<<combat.Volley) != 0
	for i := range r.Roster {
		c := &r.Roster[i]
		if c.Fallen {
			continue
		}
		if shot {
			use(&c.Gun.Left)
		}
		if !shot || r.Fight.Used&(1<<combat.Charge) != 0 {
			use(&c.Melee.Left)
		}
		use(&c.Clothes)
		c.Authority += authorityPerFight
	}
	if gone > 0 {
		r.tell(WornOut, gone)
	}
}
