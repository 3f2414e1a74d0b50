package war

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	kit "gatehouse/games/kit/tournament"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
	"gatehouse/store"
)

// Pairing is two jobs. The muster puts each guild into a queue whose keys sort by size and rating. The second job then
// takes pairs off its head. Each transaction of either reads two guilds at most, so that taps run in between.

// weeks holds the last week after which guilds were paired.
const weeks kit.Weeks = "portal/warweek"

const (
	queuePrefix = "portal/warqueue/"
	// musterBatch is how many armies one transaction of the muster reads.
	musterBatch = 2
	// lookAhead is how many guilds at the head of the queue a pair is picked from.
	lookAhead = 7
)

type musterArgs struct {
	Week  games.Week
	After state.GuildID
}

func queueOf(week games.Week) string { return queuePrefix + games.Ordered(week) + "/" }

// queued returns a guild's key in the queue: the largest come first, and of one size the highest rated.
func queued(week games.Week, army Army, size int) games.Record[state.GuildID] {
	const topRating = 1 << 20
	order := []string{games.Ordered(economy.MaxMembers - size), games.Ordered(topRating - army.Rating()), games.Ordered(army.Guild)}
	return games.Record[state.GuildID](queueOf(week) + strings.Join(order, "/"))
}

// turnWeek starts the pairing once in each week.
func turnWeek(w games.World, _ args.None) error {
	if !weeks.Started(w) {
		weeks.Start(w, games.WeekOf(w.Now().Add(-time.Nanosecond)))
	}
	if len(weeks.CloseDue(w)) > 0 && Setting.On(w) {
		Muster(w)
	}
	return nil
}

// Muster starts the pairing of this week's wars. It leaves out the guilds that have one.
func Muster(w games.World) { goOn(w, musterTimer, musterArgs{Week: games.WeekOf(w.Now())}) }

func goOn(w games.World, job args.Verb[musterArgs], in musterArgs) {
	w.Set(job.Timer(PairingTimer, in, w.Now()))
}

// PairingTimer names the timer that is set while guilds are being paired.
const PairingTimer = "warpairing"

func muster(w games.World, in musterArgs) error {
	armies := games.Scan[Army](w, store.Range{Prefix: armyPrefix, After: string(ArmyOf(in.After)), Limit: musterBatch})
	for _, stored := range armies {
		in.After = stored.Value.Guild
		// The last war's result decides the rating, so it comes first, whichever timer is first.
		if last, found := Record(stored.Value.War).Get(w); found && !last.Ended() && last.Week < in.Week {
			last.close(w)
		}
		army := stored.Key.Value(w)
		if _, stands := army.Guild.Record().Get(w); !stands {
			stored.Key.Delete(w)
		} else if size := len(recruits(w, army, in.Week)); size > 0 {
			queued(in.Week, army, size).Put(w, army.Guild)
		}
	}
	if len(armies) == musterBatch {
		goOn(w, musterTimer, in)
	} else {
		goOn(w, pairTimer, in)
	}
	return nil
}

// recruits returns who would fight for an army in a week. There are none if it is not to be paired.
func recruits(r games.Reader, army Army, week games.Week) []games.PlayerID {
	if !army.On || army.Week >= week {
		return nil
	}
	return slices.DeleteFunc(enlisted(r, new(army.Guild.Record().Value(r))), func(p games.PlayerID) bool {
		return fought(week).Used(r, p) > 0
	})
}

func pair(w games.World, in musterArgs) error {
	queue := games.Scan[state.GuildID](w, store.Range{Prefix: queueOf(in.Week), Limit: lookAhead})
	if len(queue) == 0 {
		return nil
	}
	goOn(w, pairTimer, in)
	var armies []Army
	for _, waiting := range queue {
		armies = append(armies, ArmyOf(waiting.Value).Value(w))
	}
	picked := []int{0}
	if rival := rivalOfFirst(armies, len(queue) < lookAhead); rival > 0 {
		picked = append(picked, rival)
	}
	var sides []Side
	for _, i := range picked {
		players := recruits(w, armies[i], in.Week)
		if len(players) == 0 { // it has changed its mind or disbanded since the muster, and the other waits on
			queue[i].Key.Delete(w)
			return nil
		}
		sides = append(sides, sideOfArmy(w, armies[i], players))
	}
	for _, i := range picked {
		queue[i].Key.Delete(w)
	}
	tier := armies[0].Tier
	sides = append(sides, Side{Tier: tier, Rating: garrisons[tier].rating})
	declare(w, Between(sides[0], sides[1]), in.Week)
	return nil
}

// rivalOfFirst returns which of some waiting armies the first is to fight, or 0 for the garrison. It takes the nearest,
// unless another leaves fewer of them with their last rival. last tells that no more wait, so that an odd one meets the garrison.
func rivalOfFirst(armies []Army, last bool) int {
	waiting := slices.Clone(armies)
	switch {
	case len(waiting)%2 == 0:
	case last:
		waiting = append(waiting, Army{})
	default:
		waiting = waiting[:len(waiting)-1]
	}
	rival, _ := fewestRematches(waiting)
	return rival % len(armies)
}

// fewestRematches returns the first army's rival in the pairing of an even number that repeats the fewest wars.
func fewestRematches(armies []Army) (rival, fewest int) {
	for i := 1; i < len(armies); i++ {
		_, rematches := fewestRematches(slices.Concat(armies[1:i], armies[i+1:]))
		if first := armies[0]; first.War != 0 && first.Rival == armies[i].Guild {
			rematches++
		}
		if i == 1 || rematches < fewest {
			rival, fewest = i, rematches
		}
	}
	return rival, fewest
}

// sideOfArmy seats an army's recruits. Whoever has waited longest is a champion first, and the forts that held best are fielded.
func sideOfArmy(r games.Reader, army Army, players []games.PlayerID) Side {
	side := Side{Guild: army.Guild, Rating: army.Rating()}
	var soldiers []Soldier
	for seat, p := range players {
		side.Seats = append(side.Seats, Seat{Player: p, Builder: p, Plan: storm.WarFortOf(r, p)})
		side.Turn, side.Offers = append(side.Turn, seat), append(side.Offers, seat)
		soldiers = append(soldiers, SoldierOf(p).Value(r))
	}
	slices.SortStableFunc(side.Turn, func(a, b int) int { return cmp.Compare(soldiers[a].Championed, soldiers[b].Championed) })
	slices.SortStableFunc(side.Offers, func(a, b int) int { return soldiers[b].holds() - soldiers[a].holds() })
	return side
}

// declare stores a new war, and tells its sides.
func declare(w games.World, war *War, week games.Week) {
	war.ID, war.Week = route.WarID(w.NewID()), week
	war.Opens, war.Closes = (week.Sunday() + buildingDays).Start(w.Zone()), (week + 1).Start(w.Zone())
	for i, side := range war.Sides {
		if side.Tower() {
			continue
		}
		updateArmy(w, side.Guild, func(a *Army) { a.Earlier, a.War, a.Week, a.Rival = a.War, war.ID, week, war.Sides[1-i].Guild })
		for _, p := range side.players() {
			swearIn(w, war, p)
		}
	}
	war.enterStage(w, Building)
}
