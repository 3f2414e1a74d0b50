package war

import (
	"slices"
	"strings"

	"gatehouse/games"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
)

const (
	wars   games.Pattern = warPrefix + "*"
	armies games.Pattern = armyPrefix + "*"
)

// idIn returns the id that ends a key.
func idIn[ID ~int](key string) ID { return games.ParseOrdered[ID](key[strings.LastIndex(key, "/")+1:]) }

// Records claims the keys of wars.
func Records() []games.Claim {
	return []games.Claim{
		games.Holds[War](string(wars)), games.Holds[Army](string(armies)), games.Holds[Soldier]("player/*/portal/soldier"),
		games.Holds[storm.Tape](tapePrefix + "**"),
		// Pairing leaves out the guilds that have this week's war, so it may run twice.
		games.Holds[games.Week](string(weeks)).Disposable(),
		games.Holds[Side](queuePrefix + "**").Rebuilt(func(w games.World, key string) error {
			army := ArmyOf(idIn[state.GuildID](key)).Value(w)
			if players := recruits(w, army, games.WeekOf(w.Now())); len(players) > 0 {
				games.Record[Side](key).Put(w, sideOfArmy(w, army, players))
			} else {
				w.Delete(key)
			}
			return nil
		}),
	}
}

// An Export is a player's part in wars. It has no fort: their own are exported with the others that they have built.
type Export struct {
	Soldier Soldier
	Storms  []StormExport `json:",omitempty"`
}

// A StormExport is one storm of a war that is still kept.
type StormExport struct {
	Week        games.Week
	Fort, Score int
}

// Exported returns what is held about the player's wars, or nil.
func Exported(r games.Reader) *Export {
	soldier, found := SoldierOf(r.Player()).Get(r)
	if !found {
		return nil
	}
	all := &Export{Soldier: soldier}
	for _, id := range soldier.Wars {
		w := Record(id).Value(r)
		for _, e := range w.Entries {
			if e.By == r.Player() {
				all.Storms = append(all.Storms, StormExport{w.Week, e.Fort + 1, e.Score})
			}
		}
	}
	return all
}

// Forget takes the player's name out of their wars. Their fort and their scores stay, and their seat is free to take.
// Their storm must have ended first.
func Forget(world games.World) {
	for _, id := range SoldierOf(world.Player()).Value(world).Wars {
		if w, found := Record(id).Get(world); found {
			w.forget(world, func(p games.PlayerID) bool { return p == world.Player() })
			w.store(world)
		}
	}
}

func (w *War) forget(world games.World, gone func(games.PlayerID) bool) {
	blank := func(p *games.PlayerID) bool {
		goes := *p != games.Nobody && gone(*p)
		if goes {
			*p = games.Nobody
		}
		return goes
	}
	for side := range w.Sides {
		s := &w.Sides[side]
		for i := range s.Seats {
			blank(&s.Seats[i].Player)
			blank(&s.Seats[i].Builder)
		}
		for i := range s.Forts {
			blank(&s.Forts[i].Builder)
		}
	}
	for i := range w.Winners {
		blank(&w.Winners[i].Player)
	}
	for i := range w.Entries {
		if !blank(&w.Entries[i].By) {
			continue
		}
		if tape, kept := tapeOf(w.ID, i).Get(world); kept {
			tape.By = games.Nobody
			tapeOf(w.ID, i).Put(world, tape)
		}
	}
}

// Check checks that each war's sides are even, that no seat has had too many storms, that no guild has two wars in a week,
// and that a war has a result and a list of pay exactly if it has ended.
func Check(a *state.Audit) {
	type guildWeek struct {
		guild state.GuildID
		week  games.Week
	}
	seen := map[guildWeek]bool{}
	state.Each(a, warPrefix, func(w War) {
		a.Want(w.Counted == w.Ended(), "war %d has a list of pay without a result, or the reverse", w.ID)
		a.Want(w.Stage != Over || w.Done(), "war %d is over, and has not paid everybody", w.ID)
		for side, s := range w.Sides {
			a.Want(w.Stage == Building || len(s.Forts) == w.Forts, "a side of war %d has %d forts of %d", w.ID, len(s.Forts), w.Forts)
			if s.Tower() {
				continue
			}
			a.Want(!seen[guildWeek{s.Guild, w.Week}], "guild %d has two wars in week %d", s.Guild, w.Week)
			seen[guildWeek{s.Guild, w.Week}] = true
			used := 0
			for _, seat := range s.Seats {
				used += seat.Used
				a.Want(seat.Used <= StormsEach, "a seat of war %d has made %d storms", w.ID, seat.Used)
			}
			made := slices.DeleteFunc(slices.Clone(w.Entries), func(e Entry) bool { return e.Side != side })
			a.Want(used == len(made), "a side of war %d has used %d storms and made %d", w.ID, used, len(made))
		}
	})
}

// Repair takes a restored war on from where its copy stands, unless that could give its result or its pay again.
// It then leads each army to its latest war.
func Repair(world games.World, r games.Repair) {
	for _, loss := range r.Losses(wars) {
		id := idIn[route.WarID](loss.Key)
		w, copied := Record(id).Get(world)
		if !copied || w.Stage != Over && !world.Now().Before(w.Closes) {
			r.Say("War %d has no copy from its end, and is dropped. What it has paid stays.", id)
			for more := true; more; {
				more = purge(world, id)
			}
			continue
		}
		w.forget(world, func(p games.PlayerID) bool { return world.Joined(p).IsZero() })
		w.store(world)
		w.setClock(world)
		if w.Open() {
			w.callGarrison(world)
		}
	}
	if len(r.Losses(armies)) == 0 {
		return
	}
	for _, stored := range games.All[War](world, wars) {
		stored.Value.repairArmies(world, r)
	}
}

func (w *War) repairArmies(world games.World, r games.Repair) {
	for side, s := range w.Sides {
		if !ArmyOf(s.Guild).IsLost(r) {
			continue
		}
		updateArmy(world, s.Guild, func(a *Army) {
			if a.Week < w.Week {
				a.On, a.Gained = true, s.Rating-firstRating
				a.Earlier, a.War, a.Week, a.Rival = a.War, w.ID, w.Week, w.Sides[1-side].Guild
			}
			if a.Week == w.Week && w.Ended() {
				a.Gained, a.Closed = s.Rating+s.Gain-firstRating, w.Week
			}
		})
	}
}
