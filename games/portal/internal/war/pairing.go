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

// Pairing is two jobs. The muster seats each guild's recruits, and puts that side into a queue whose keys sort by size and
// rating. The second job then takes pairs off its head. A transaction seats one guild or pairs two, so that taps run in between.

// weeks holds the last week after which guilds were paired.
const weeks kit.Weeks = "portal/warweek"

const (
	queuePrefix = "portal/warqueue/"
	// lookAhead is how many guilds at the head of the queue a pair is picked from.
	lookAhead = 7
)

type musterArgs struct {
	Week  games.Week
	After state.GuildID
}

func queueOf(week games.Week) string { return queuePrefix + games.Ordered(week) + "/" }

// queued returns a guild's key in the queue: the largest come first, and of one size the highest rated.
func queued(week games.Week, army Army, size int) games.Record[Side] {
	const topRating = 1 << 20
	order := []string{games.Ordered(economy.MaxMembers - size), games.Ordered(topRating - army.Rating()), games.Ordered(army.Guild)}
	return games.Record[Side](queueOf(week) + strings.Join(order, "/"))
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
	next := games.Scan[Army](w, store.Range{Prefix: armyPrefix, After: string(ArmyOf(in.After)), Limit: 1})
	if len(next) == 0 {
		goOn(w, pairTimer, in)
		return nil
	}
	in.After = next[0].Value.Guild
	goOn(w, musterTimer, in)
	// The last war's result decides the rating, so it comes first, whichever timer is first.
	if last, found := Record(next[0].Value.War).Get(w); found && !last.Ended() && last.Week < in.Week {
		last.close(w)
	}
	army := next[0].Key.Value(w)
	if _, stands := army.Guild.Record().Get(w); !stands {
		next[0].Key.Delete(w)
	} else if players := recruits(w, army, in.Week); len(players) > 0 {
		queued(in.Week, army, len(players)).Put(w, sideOfArmy(w, army, players))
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
	queue := w.Scan(store.Range{Prefix: queueOf(in.Week), Limit: lookAhead})
	if len(queue) == 0 {
		return nil
	}
	goOn(w, pairTimer, in)
	var armies []Army
	for _, waiting := range queue {
		armies = append(armies, ArmyOf(idIn[state.GuildID](waiting.Key)).Value(w))
	}
	picked := []int{0}
	if rival := rivalOfFirst(armies, len(queue) < lookAhead); rival > 0 {
		picked = append(picked, rival)
	}
	var sides []Side
	for _, i := range picked {
		if _, stands := armies[i].Guild.Record().Get(w); !stands || !armies[i].On || armies[i].Week >= in.Week {
			w.Delete(queue[i].Key) // it has disbanded or changed its mind since the muster, and the other waits on
			return nil
		}
		sides = append(sides, games.Record[Side](queue[i].Key).Value(w))
	}
	for _, i := range picked {
		w.Delete(queue[i].Key)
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
		for seat, s := range side.Seats {
			// Since the muster, they may have deleted their account, or been seated by another guild.
			if !plays(w, s.Player) || fought(week).Used(w, s.Player) > 0 {
				side.Seats[seat] = Seat{Plan: s.Plan}
			} else {
				swearIn(w, war, s.Player)
			}
		}
	}
	war.enterStage(w, Building)
}
